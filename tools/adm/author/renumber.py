"""Give an unpublished entry another ID."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from adm.author.ids import free_ids, used_ids
from adm.author.mentions import mentions
from adm.author.references import retarget, set_attribute
from adm.author.rehash import rehashed
from adm.loader.files import is_entry
from adm.model.address import ENTRY_ID, entry_id, path_of, tidy_id
from adm.model.edit import Edit
from adm.model.entry import LETTERS, TARGET_ATTRIBUTES, Entry
from adm.model.fault import Fault, InputError, errors_among
from adm.model.manual import Manual
from adm.model.resolve import resolve
from adm.model.spelling import listing, quoted

# What a merge leaves when both sides took one ID. Any other error may hide a reference.
_OF_A_COLLISION = ("duplicate-document", "duplicate-relationship", "duplicate-local-id")


class Renumbering(NamedTuple):
    old: str
    new: str
    edits: list[Edit]
    undecided: list[Fault]  # References that could mean either of two entries with the old ID.


def renumber(manual: Manual, typed: str, wanted: str | None = None) -> Renumbering:
    """`typed` is an ID or a file's path. Nothing is recorded: the old ID is someone else's."""
    entry = _entry(manual, typed)
    rivals = [
        other for other in manual.corpus.entries if other.id == entry.id and other is not entry
    ]
    excused = (*_OF_A_COLLISION, "unresolved-reference", "moves") if rivals else _OF_A_COLLISION
    if errors := [fault for fault in errors_among(manual.faults) if fault.code not in excused]:
        raise InputError(*errors)
    old, new = entry.id, _new_id(manual, entry, wanted)
    edits, undecided = [set_attribute(entry, 0, "id", new)], []
    theirs = {address for rival in rivals for address in rival.addresses}
    for holder in manual.corpus.entries:
        for reference in holder.relationships:
            target = reference.target
            # `D001#relations/I003/when` has the ID of an intervention in its path.
            if not rivals and (step := re.search(rf"(?<=#relations/){old}(?![^/])", target)):
                edits.append(retarget(holder, reference, *step.span(), new))
            elif entry_id(target) != old and f"#relations/{old}/" not in f"{target}/":
                continue
            elif entry_id(target) == old and (holder is entry or target not in theirs):
                edits.append(retarget(holder, reference, 0, len(old), new))
            elif entry_id(target) != old or (holder.id != old and target in entry.addresses):
                name = TARGET_ATTRIBUTES[reference.relation]
                undecided.append(
                    _undecided(holder.fault(reference.position, name, "", "", ""), entry, new)
                )
    for source, span, target in mentions(manual, old):
        now = manual.corpus.moves.follow(target)
        if not rivals or (path_of(now) and now in entry.addresses and now not in theirs):
            edits.append(source.edit(span, new))
        elif now in entry.addresses or now not in theirs:
            undecided.append(_undecided(source.fault(span, "", "", ""), entry, new))
    return Renumbering(old, new, edits + rehashed(manual, edits), undecided)


def _entry(manual: Manual, typed: str) -> Entry:
    corpus = manual.corpus
    if is_entry(Path(typed).name):
        files = {Path(typed).resolve(), (manual.root / typed).resolve()}
        if entry := next(
            (e for e in corpus.entries if (manual.root / e.path).resolve() in files), None
        ):
            return entry
    identifier = resolve(corpus, typed).address
    paths = [entry.path for entry in corpus.entries if entry.id == identifier]
    if not paths:
        raise _refusal(f"{identifier} is a part of an entry", "give an ID, or use `adm rename`")
    if len(paths) > 1:
        help = f"name the one that was not published yet: {listing(paths)}"
        raise _refusal(f"{len(paths)} files have the ID {identifier}", help)
    return corpus.by_id[identifier]


def _new_id(manual: Manual, entry: Entry, wanted: str | None) -> str:
    used = used_ids(manual)
    free = next(free_ids(used, entry.kind))
    if wanted is None:
        return free
    new = wanted.strip().upper()
    if not ENTRY_ID.fullmatch(new) or new[0] != LETTERS[entry.kind]:
        raise _refusal(f"{quoted(wanted)} is not an ID for this {entry.kind}", f"write `{free}`")
    if tidy_id(new) in map(tidy_id, used):
        raise _refusal(f"{new} is or was in use, here or on another branch", f"{free} is free")
    return new


def _undecided(place: Fault, entry: Entry, new: str) -> Fault:
    message = (
        f"this could mean either of the entries that had the ID {entry.id}, so it is unchanged"
    )
    help = f"write {new} if it means {entry.path}; `git blame` shows which branch wrote it"
    return replace(place, code="ambiguous-id", message=message, help=help)


def _refusal(message: str, help: str) -> InputError:
    return InputError(Fault.placeless("rename", message, help))

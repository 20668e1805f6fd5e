"""Give an unpublished entry another ID."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from adm.author.ids import free_ids, used_ids
from adm.author.mentions import mentions
from adm.author.own import refuse_inherited
from adm.author.references import retarget, set_attribute
from adm.author.rehash import rehashed
from adm.history import git
from adm.history.snapshot import read_snapshot
from adm.loader.files import is_entry
from adm.model.address import ENTRY_ID, entry_id, path_of, tidy_id
from adm.model.edit import Edit
from adm.model.entry import LETTERS, TARGET_ATTRIBUTES, Entry
from adm.model.fault import Fault, InputError, errors_among
from adm.model.manual import Manual
from adm.model.phrases import listing, quoted
from adm.model.resolve import resolve

# What a merge leaves when both sides took one ID. Any other error may hide a reference.
_OF_A_COLLISION = ("duplicate-document", "duplicate-relationship", "duplicate-local-id")
# What else a base may bring along with an ID: the same file name, or a record that the ID is gone.
_OF_A_NEW_BASE = ("output-collision", "id-reused")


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
    excused = [*_OF_A_COLLISION]
    if rivals:
        excused += ("unresolved-reference", "moves")
    if manual.corpus.base:
        excused += _OF_A_NEW_BASE
    if any(rival.inherited_from for rival in rivals) and _was_ours_first(manual, entry.id):
        rivals = [rival for rival in rivals if not rival.inherited_from]
    if errors := [fault for fault in errors_among(manual.faults) if fault.code not in excused]:
        raise InputError(*errors)
    old, new = entry.id, _new_id(manual, entry, wanted)
    edits, undecided = [set_attribute(entry, 0, "id", new)], []
    theirs = {address for rival in rivals for address in rival.addresses}
    for holder in manual.corpus.own_entries:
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
            (e for e in corpus.own_entries if (manual.root / e.path).resolve() in files), None
        ):
            return entry
    identifier = resolve(corpus, typed).address
    own = [entry for entry in corpus.own_entries if entry.id == identifier]
    paths = [entry.path for entry in own]
    if not paths:
        refuse_inherited(corpus.entry(identifier), "rename")
        raise _refusal(f"{identifier} is a part of an entry", "give an ID, or use `adm rename`")
    if len(paths) > 1:
        help = f"name the one that was not published yet: {listing(paths)}"
        raise _refusal(f"{len(paths)} files have the ID {identifier}", help)
    return own[0]


def _was_ours_first(manual: Manual, identifier: str) -> bool:
    """Whether the last commit has that ID for an entry of the manual's own, and for no other."""
    if not (commit := git.head(manual.root)):
        return False
    before = read_snapshot(commit, manual.root).corpus.by_id.get(identifier)
    return before is not None and not before.inherited_from


def _new_id(manual: Manual, entry: Entry, wanted: str | None) -> str:
    used = used_ids(manual)
    free = next(free_ids(manual, used, entry.kind))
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
    help = f"write {new} if it means {entry.path}; `git blame` shows when it was written"
    return replace(place, code="ambiguous-id", message=message, help=help)


def _refusal(message: str, help: str) -> InputError:
    return InputError(Fault.placeless("rename", message, help))

"""Give an unpublished entry another ID."""

from pathlib import Path
from typing import Literal, NamedTuple

from adm.author.ids import free_ids, used_ids
from adm.author.mentions import mentions
from adm.author.own import refuse_inherited
from adm.author.references import RELATIONS, is_under_relation, retarget, set_attribute
from adm.author.rehash import rehashed
from adm.history import git
from adm.history.snapshot import read_snapshot
from adm.loader.files import is_entry
from adm.model.address import ENTRY_ID, entry_id, path_of, tidy_id
from adm.model.edit import Edit
from adm.model.entry import LETTERS, Entry, Relationship
from adm.model.fault import Fault, InputError, errors_among
from adm.model.manual import Manual
from adm.model.phrases import listing, quoted
from adm.model.resolve import resolve
from adm.model.source import Source, Span

# What a merge leaves when both sides took one ID. Any other error may hide a reference.
_OF_A_COLLISION = ("duplicate-document", "duplicate-relationship", "duplicate-local-id")
# What else a base may bring along with an ID: the same file name, or a record that the ID is gone.
_OF_A_NEW_BASE = ("output-collision", "id-reused")


class Renumbering(NamedTuple):
    old: str
    new: str
    edits: list[Edit]
    undecided: list[Fault]  # References that could mean either of two entries with the old ID.


# Which entry a reference means: the one that gets the new ID, or a rival that keeps the old.
_Meant = Literal["entry", "rival", "either"]


def renumber(manual: Manual, typed: str, wanted: str | None = None) -> Renumbering:
    """`typed` is an ID or a file's path. Nothing is recorded: the old ID is someone else's."""
    entry = _entry(manual, typed)
    rivals = _rivals(manual, entry)
    _refuse_other_errors(manual, entry)
    old, new = entry.id, _new_id(manual, entry, wanted)
    edits, undecided = [set_attribute(entry, 0, "id", new)], []
    for holder in manual.corpus.own_entries:
        for reference in holder.relationships:
            start = _start_of(old, reference.target)
            if start is None:
                continue
            meant = _meant_by_reference(holder, reference, entry, rivals)
            if meant == "entry":
                edits.append(retarget(holder, reference, start, start + len(old), new))
            elif meant == "either":
                span = holder.target_span(reference)
                undecided.append(_undecided(holder.markup, span, entry, new))
    for mention in mentions(manual, old):
        meant = _meant_by_address(manual.corpus.moves.follow(mention.address), entry, rivals)
        if meant == "entry":
            edits.append(mention.source.edit(mention.span, new))
        elif meant == "either":
            undecided.append(_undecided(mention.source, mention.span, entry, new))
    return Renumbering(old, new, edits + rehashed(manual, edits), undecided)


def _namesakes(manual: Manual, entry: Entry) -> list[Entry]:
    return [other for other in manual.corpus.entries if other.id == entry.id and other is not entry]


def _rivals(manual: Manual, entry: Entry) -> list[Entry]:
    """The other entries that a reference to its ID could mean."""
    rivals = _namesakes(manual, entry)
    if any(rival.inherited_from for rival in rivals) and _was_ours_first(manual, entry.id):
        return [rival for rival in rivals if not rival.inherited_from]
    return rivals


def _refuse_other_errors(manual: Manual, entry: Entry) -> None:
    excused = [*_OF_A_COLLISION]
    if _namesakes(manual, entry):
        excused += ("unresolved-reference", "moves")
    if manual.corpus.base:
        excused += _OF_A_NEW_BASE
    if errors := [fault for fault in errors_among(manual.faults) if fault.code not in excused]:
        raise InputError(*errors)


def _start_of(identifier: str, target: str) -> int | None:
    """Where `target` has that ID, if it does."""
    if is_under_relation(path_of(target), identifier):
        return len(f"{entry_id(target)}#{RELATIONS}")
    if entry_id(target) == identifier:
        return 0
    return None


def _meant_by_address(address: str, entry: Entry, rivals: list[Entry]) -> _Meant:
    if not rivals:
        return "entry"
    in_entry = address in entry.addresses
    in_a_rival = any(address in rival.addresses for rival in rivals)
    if in_entry and not in_a_rival:
        return "entry"
    if in_a_rival and not in_entry:
        return "rival"
    return "either"


def _meant_by_reference(
    holder: Entry, reference: Relationship, entry: Entry, rivals: list[Entry]
) -> _Meant:
    """An entry that names its own ID means itself, and a part that no rival has is not theirs."""
    target = reference.target
    if entry_id(target) == entry.id:
        if holder is entry or not any(target in rival.addresses for rival in rivals):
            return "entry"
        if holder.id == entry.id:
            return "rival"
    return _meant_by_address(target, entry, rivals)


def _entry(manual: Manual, typed: str) -> Entry:
    corpus = manual.corpus
    if is_entry(Path(typed).name):
        files = {Path(typed).resolve(), (manual.root / typed).resolve()}
        for entry in corpus.own_entries:
            if (manual.root / entry.path).resolve() in files:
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


def _undecided(source: Source, span: Span, entry: Entry, new: str) -> Fault:
    message = (
        f"this could mean either of the entries that had the ID {entry.id}, so it is unchanged"
    )
    help = f"write {new} if it means {entry.path}; `git blame` shows when it was written"
    return source.fault(span, "ambiguous-id", message, help)


def _refusal(message: str, help: str) -> InputError:
    return InputError(Fault.placeless("rename", message, help))

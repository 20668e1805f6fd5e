"""Change a list member's local ID, and every reference to it."""

from typing import NamedTuple

from adm.author.own import refuse_inherited
from adm.author.references import recording, retarget, set_attribute
from adm.author.rehash import rehashed
from adm.model.address import (
    LOCAL_ID,
    LOCAL_ID_RULE,
    child_of,
    last_segment,
    parent_of,
    tidy_local_id,
    within,
)
from adm.model.corpus import Corpus
from adm.model.edit import Edit
from adm.model.fault import Fault, InputError
from adm.model.manual import Manual
from adm.model.phrases import quoted
from adm.model.resolve import resolve


class Renaming(NamedTuple):
    old: str
    new: str
    edits: list[Edit]  # They rename the part, and record the move.


def rename(manual: Manual, typed: str, new: str) -> Renaming:
    corpus = manual.valid().corpus
    old, local_id = resolve(corpus, typed).address, last_segment(new)
    if local_id:
        new = child_of(corpus.respelled(parent_of(new), any_zeros=True), local_id)
    refuse_inherited(corpus.entry(old), "rename")
    _check_renaming(corpus, old, new)
    start = len(old) - len(last_segment(old))
    edits = recording(corpus.moves, "move", {"from": old, "to": new})
    for entry in corpus.own_entries:
        if old in entry.addresses:
            edits.append(set_attribute(entry, entry.addresses[old], "id", local_id))
        inside = (each for each in entry.relationships if within(each.target, old))
        edits += [retarget(entry, each, start, len(old), local_id) for each in inside]
    return Renaming(old, new, edits + rehashed(manual, edits))


def _check_renaming(corpus: Corpus, old: str, new: str) -> None:
    parent, local_id = parent_of(old), last_segment(new) or new
    if "id" not in corpus.part(old).attributes or not parent:
        help = "give a list member, such as `S001#observations/same-file`"
        raise _refusal(f"{old} has no local ID to change", help)
    suggestion = child_of(parent, tidy_local_id(local_id))
    if parent_of(new) != parent:
        help = f"write both in full, and keep the list: `{suggestion}`"
        raise _refusal(f"{quoted(new)} is not in the same list as {old}", help)
    if not LOCAL_ID.fullmatch(local_id):
        help = f"write `{suggestion}`: a local ID is {LOCAL_ID_RULE}"
        raise _refusal(f"{quoted(local_id)} is not a local ID", help)
    if new in corpus:
        raise _refusal(f"{new} is already in use", "choose another ID")
    if corpus.moves.is_gone(new):
        help = "choose an ID that was never used, since old citations may name this one"
        raise _refusal(f"moves.toml says that {new} was in use before", help)


def _refusal(message: str, help: str) -> InputError:
    return InputError(Fault.placeless("rename", message, help))

"""Retire an entry, and record why and what follows it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from adm.author.own import refuse_inherited
from adm.author.references import recording, set_attribute
from adm.author.typed_text import checked_text
from adm.model.edit import Edit
from adm.model.entry import Entry
from adm.model.fault import Fault, InputError
from adm.model.hashes import hashes
from adm.model.manual import Manual
from adm.model.moves import Moves
from adm.model.resolve import resolve


def retire(
    manual: Manual, typed: str, reason: str, by: Sequence[str] = ()
) -> tuple[str, list[Edit]]:
    """The entry's ID, and the edits."""
    corpus = manual.valid().corpus
    addresses = [resolve(corpus, each).address for each in (typed, *by)]
    entry, *successors = map(corpus.entry, addresses)
    refuse_inherited(entry, "retire")
    for address in addresses:
        if "#" in address:
            raise _refusal(f"{address} is a part of an entry", "give the ID of a whole one")
    _check_retirement(corpus.moves, entry, successors)
    values = {"status": "retired", "updated": date.today().isoformat()}
    values = {name: value for name, value in values.items() if name in entry.attributes}
    edits = [set_attribute(entry, 0, name, value) for name, value in values.items()]
    retired = replace(entry.tree, attributes={**entry.tree.attributes, **values})
    fields = {
        "reason": checked_text(reason, "a reason"),
        "by": list(dict.fromkeys(each.id for each in successors)),
        "hash": hashes(entry.tree, entry.id)[entry.id],
        "hash_after": hashes(retired, entry.id)[entry.id],
        "id": entry.id,
    }
    return entry.id, edits + recording(corpus.moves, "retirement", fields)


def _check_retirement(moves: Moves, entry: Entry, successors: list[Entry]) -> None:
    if entry.id in moves.retired:
        if entry.retired:
            raise _refusal(f"moves.toml already says why {entry.id} is retired", "edit that record")
        message = f"moves.toml has an earlier retirement of {entry.id}"
        raise _refusal(message, "delete that record first")
    if "status" not in entry.attributes:
        raise _refusal(f"{entry.id} has no status", "allow one in the manual's schema")
    for successor in successors:
        if successor.retired or successor is entry:
            message = f"{successor.id} cannot follow {entry.id}, since it would be retired too"
            raise _refusal(message, "name a live entry")


def _refusal(message: str, help: str) -> InputError:
    return InputError(Fault.placeless("retire", message, help))

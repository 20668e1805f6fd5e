"""Retire an entry, and record why and what follows it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from adm.author.new import checked_text
from adm.author.own import refuse_inherited
from adm.author.references import recording, set_attribute
from adm.model.edit import Edit
from adm.model.fault import Fault, InputError
from adm.model.hashes import hashes
from adm.model.manual import Manual
from adm.model.resolve import resolve


def retire(
    manual: Manual, typed: str, reason: str, by: Sequence[str] = ()
) -> tuple[str, list[Edit]]:
    """The entry's ID, and the edits."""
    corpus = manual.valid().corpus
    addresses = [resolve(corpus, each).address for each in (typed, *by)]
    entry, *successors = map(corpus.entry, addresses)
    refuse_inherited(entry, "retire")
    problem = None
    if part := next((address for address in addresses if "#" in address), None):
        problem = f"{part} is a part of an entry", "give the ID of a whole one"
    elif entry.id in corpus.moves.retired and not entry.retired:
        problem = f"moves.toml has an earlier retirement of {entry.id}", "delete that record first"
    elif entry.id in corpus.moves.retired:
        problem = f"moves.toml already says why {entry.id} is retired", "edit that record"
    elif "status" not in entry.attributes:
        problem = f"{entry.id} has no status", "allow one in the manual's schema"
    elif dead := next((each for each in successors if each.retired or each is entry), None):
        problem = (
            f"{dead.id} cannot follow {entry.id}, since it would be retired too",
            "name a live entry",
        )
    if problem:
        raise InputError(Fault.placeless("retire", *problem))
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

"""Edits to the places where a manual spells an address."""

import re

from adm.model.edit import Edit
from adm.model.entry import Entry, Relationship
from adm.model.fault import Fault, InputError
from adm.model.moves import FILE, Moves
from adm.model.recording import Fields, appending

_CHARACTER = re.compile(r"&[^;]*;|.", re.DOTALL)
RELATIONS = "relations/"


def is_under_relation(path: str, intervention: str) -> bool:
    """`D001#relations/I003/when` has the ID of an intervention in its path, after the `#`."""
    member = RELATIONS + intervention
    return path == member or path.startswith(f"{member}/")


def retarget(entry: Entry, reference: Relationship, start: int, end: int, new: str) -> Edit:
    """Replace some characters of a reference's target, of which any may be written as `&#35;`."""
    markup = entry.markup
    written = list(_CHARACTER.finditer(markup.text, *entry.target_span(reference)))
    return markup.edit((written[start].start(), written[end - 1].end()), new)


def set_attribute(entry: Entry, position: int, name: str, new: str) -> Edit:
    """Replace the value of an attribute that the element has."""
    return entry.markup.edit(entry.markup.value(position, name), new)


def recording(moves: Moves, kind: str, fields: Fields) -> list[Edit]:
    if edits := appending(moves, kind, fields):
        return list(edits)
    message = f"a {kind} cannot be added to `{kind} = […]`"
    help = f"write each as a `[[{kind}]]` table"
    raise InputError(Fault.placeless("moves", message, help, FILE))

"""An entry cut into the pieces of text that a search compares with a query."""

from collections.abc import Iterator
from typing import NamedTuple

from adm.model.entry import Entry
from adm.model.tree import Node, own_content, plain_text


class Passage(NamedTuple):
    address: str
    text: str


def passages(entry: Entry) -> Iterator[Passage]:
    """What each part says itself, without the parts inside it.

    The first has the entry's own address, and holds its title and summary.
    """
    for address, node in entry.parts.items():
        text = plain_text(Node(node.name, node.attributes, own_content(node)))
        if text or address == entry.id:
            yield Passage(address, text)


def examples(entry: Entry) -> list[str]:
    """Each paragraph and list item of the entry's examples."""
    parts = (node for node in entry.parts.values() if node.name == "example")
    inside = (node for part in parts for node in part.descendants())
    return [plain_text(node) for node in inside if node.name in ("p", "li")]

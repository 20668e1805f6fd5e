"""An entry's content, as a tree that owes nothing to any XML library."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol

from adm.model.address import child_of

NAMESPACE = "urn:adm:1"
INLINE = frozenset({"strong", "em", "code", "a", "ref"})
PROSE = INLINE | {"p", "ul", "ol", "li"}
UNADDRESSED = PROSE | {"summary", "symptom-ref"}
KEEPS_SPACE = INLINE | {"p", "li", "summary", "when"}

# XML's white space. A no-break space is text.
SPACE = " \t\r\n"
# A pattern that is slow to compile, and seldom used.
NOT_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
_SPACES = re.compile(r"[ \t\r\n]+")


@dataclass(frozen=True, slots=True)
class Node:
    name: str
    attributes: Mapping[str, str]
    content: "tuple[Node | str, ...]"

    @property
    def text(self) -> str:
        """All the characters inside, as written."""
        return "".join([item if isinstance(item, str) else item.text for item in self.content])

    def children(self, name: str | None = None) -> "list[Node]":
        return [i for i in self.content if isinstance(i, Node) and name in (None, i.name)]

    def descendants(self) -> "Iterator[Node]":
        for item in self.content:
            if isinstance(item, Node):
                yield item
                yield from item.descendants()

    def as_json(self) -> dict[str, Any]:
        content = [item if isinstance(item, str) else item.as_json() for item in self.content]
        return {"name": self.name, "attributes": self.attributes, "content": content}


class Attributes(Protocol):
    def get(self, name: str, /) -> str | None: ...


def segment(name: str, attributes: Attributes) -> str:
    """The last step of the address of an element with the tag `name`."""
    return attributes.get("ref" if name == "intervention-ref" else "id") or name


def address_in(parent: str, node: Node) -> str:
    """The address of `node`, which is a child of the part at `parent`."""
    return child_of(parent, segment(node.name, node.attributes))


def subparts(node: Node, address: str) -> Iterator[tuple[str, Node]]:
    """The addressable children of the part at `address`."""
    for item in node.content:
        if isinstance(item, Node) and item.name not in UNADDRESSED:
            yield address_in(address, item), item


def parts(node: Node, address: str) -> dict[str, Node]:
    """The part at `address` and every part inside it, in document order."""
    found = {address: node}
    for inner, child in subparts(node, address):
        found.update(parts(child, inner))
    return found


def own_content(node: Node) -> tuple[Node | str, ...]:
    """What a part holds itself, without the parts inside it."""
    return tuple(item for item in node.content if isinstance(item, str) or item.name in UNADDRESSED)


def collapse(text: str) -> str:
    """Turn each run of white space into one space."""
    # These scans cost far less than the substitution, which most text does not need.
    if "\n" in text or "  " in text or "\t" in text or "\r" in text:
        return _SPACES.sub(" ", text)
    return text


def one_line(text: str) -> str:
    # `split` is the quickest, but outside ASCII it would take a no-break space too.
    return " ".join(text.split()) if text.isascii() else collapse(text).strip(" ")


def plain_text(node: Node) -> str:
    """What a reader sees of a node, on one line. Titles count, and an empty `ref` has its label."""
    return one_line(_reading(node))


def _reading(node: Node) -> str:
    text = "".join([item if isinstance(item, str) else _reading(item) for item in node.content])
    if node.name == "ref" and not text.strip(SPACE):
        return node.attributes.get("target", "")
    if node.name in INLINE:
        return text
    title = node.attributes.get("title", "").strip()
    stop = "." if title[-1:].isalnum() else ""
    return f" {title}{stop} {text} "


def heading(node: Node) -> str:
    """What to call a part: its title, or else its ID or tag as words."""
    return _heading(node.attributes.get("title", ""), node.attributes.get("id", node.name))


@lru_cache(maxsize=1024)  # Each view of an entry asks again.
def _heading(title: str, name: str) -> str:
    words = name.replace("-", " ")
    return one_line(title) or words[:1].upper() + words[1:]

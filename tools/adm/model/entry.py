"""One entry of a manual."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from adm.model.edit import Fix
from adm.model.fault import Fault
from adm.model.source import Span
from adm.model.tree import Node, one_line, parts
from adm.model.xml_source import XmlSource, xml_source

FOLDERS = {"symptom": "symptoms", "diagnosis": "diagnoses", "intervention": "interventions"}
LETTERS = {"symptom": "S", "diagnosis": "D", "intervention": "I"}
# The attribute in which each kind of reference keeps its target.
TARGET_ATTRIBUTES = {"ref": "target", "symptom-ref": "ref", "intervention-ref": "ref"}
# The kind of whole entry that a reference must name. A `ref` may name any address.
WANTED_KINDS = {"symptom-ref": "symptom", "intervention-ref": "intervention"}


def entry_stem(path: str) -> str:
    """Where the views of the entry at `path` lie, from the site's root and without a suffix."""
    return path.partition("/")[2][: -len(".xml")]


class Relationship(NamedTuple):
    """One `ref`, `symptom-ref` or `intervention-ref`."""

    origin: str  # The address of the nearest addressable ancestor.
    target: str
    relation: str  # The element's tag.
    when: str  # The condition of an `intervention-ref`, as written.
    position: int  # How many elements start before this one in the file.

    @property
    def listed(self) -> bool:
        """Whether this is a member of a diagnosis's `relations` list."""
        return self.relation != "ref" and self.origin.endswith("#relations")

    @property
    def wanted_kind(self) -> str | None:
        return WANTED_KINDS.get(self.relation)


class Remark(NamedTuple):
    """Something in an entry's prose that a rule may object to."""

    position: int
    # "href", "nested" for a link in a link, "empty" for a block with no text, or "lines" for
    # code with two or more line breaks that is no block.
    kind: Literal["href", "nested", "empty", "lines"]
    value: str  # The URL, or else the element's tag.


class Origin(NamedTuple):
    """The manual in which an inherited entry or case was written."""

    name: str  # The public builder's catalog has none.
    url: str  # Of its site, or "".

    @property
    def label(self) -> str:
        return self.name or "another manual"


@dataclass(frozen=True)
class Entry:
    id: str
    kind: str
    path: str  # From the root of the manual that has the file, with forward slashes.
    attributes: Mapping[str, str]
    summary: str
    addresses: Mapping[str, int] = field(repr=False)  # Each with its element's position.
    relationships: tuple[Relationship, ...] = field(repr=False)
    source: bytes = field(repr=False)
    # A check needs no trees, and a build needs one at a time. So the loader leaves a way to make
    # the tree from the bytes that it validated, and 10,000 entries fit in little memory.
    make_tree: Callable[[bytes], Node] = field(repr=False, compare=False)
    remarks: tuple[Remark, ...] = field(default=(), repr=False)
    # For a file with faults, the XML that its author meant. It has the addresses above.
    mended: bytes = field(default=b"", repr=False)
    mended_text: str = field(default="", repr=False)  # The source, with stray characters blanked.
    inherited_from: Origin | None = None

    @property
    def markup(self) -> XmlSource:
        return xml_source(self.path, self.source, self.mended_text)

    def fault(
        self,
        position: int,
        attribute: str,
        code: str,
        message: str,
        help: str,
        fix: Fix | None = None,
    ) -> Fault:
        """A fault at the value of an attribute, or at the tag if it has no such attribute."""
        return self.markup.fault(self.markup.value(position, attribute), code, message, help, fix)

    def fault_at_tag(self, position: int, code: str, message: str, help: str) -> Fault:
        return self.markup.fault(self.markup.tag(position), code, message, help)

    def fault_at_root(self, code: str, message: str, help: str, fix: Fix | None = None) -> Fault:
        """A fault of the entry as a whole."""
        return self.markup.fault(self.markup.tag(0), code, message, help, fix)

    def target_span(self, reference: Relationship) -> Span:
        """Where the file spells the target of one of its relationships."""
        return self.markup.value(reference.position, TARGET_ATTRIBUTES[reference.relation])

    @property
    def tree(self) -> Node:
        return self.make_tree(self.mended or self.source)

    @property
    def parts(self) -> Mapping[str, Node]:
        """Each address of this entry with its node, in document order."""
        return _parts(self.make_tree, self.mended or self.source, self.id)

    @cached_property
    def tags(self) -> Mapping[str, str]:
        """The tag at each address. Unlike the tree it is kept, since many cases may ask."""
        return {address: node.name for address, node in self.parts.items()}

    @cached_property
    def title(self) -> str:
        return one_line(self.attributes.get("title", self.id))

    @property
    def metadata(self) -> dict[str, str]:
        """The ID, kind and summary, then the root's other attributes."""
        own = {"id": self.id, "kind": self.kind, "summary": self.summary}
        return own | {key: value for key, value in self.attributes.items() if key not in own}

    @property
    def status(self) -> str:
        return self.attributes.get("status", "")

    @property
    def evidence(self) -> str:
        return self.attributes.get("evidence", "")

    @property
    def retired(self) -> bool:
        return self.attributes.get("status") == "retired"

    @cached_property
    def stem(self) -> str:
        """The path of this entry's views from the site's root, without a suffix."""
        return entry_stem(self.path)

    def listed(self, relation: str) -> list[Relationship]:
        """The members of this diagnosis's `relations` list that have the tag `relation`."""
        return self._listed.get(relation, [])

    @cached_property
    def listed_targets(self) -> frozenset[str]:
        return frozenset(each.target for group in self._listed.values() for each in group)

    @cached_property
    def _listed(self) -> dict[str, list[Relationship]]:
        groups: dict[str, list[Relationship]] = {}
        for relationship in self.relationships:
            if relationship.listed:
                groups.setdefault(relationship.relation, []).append(relationship)
        return groups


@lru_cache(maxsize=32)
def _parts(make_tree: Callable[[bytes], Node], source: bytes, address: str) -> dict[str, Node]:
    return parts(make_tree(source), address)

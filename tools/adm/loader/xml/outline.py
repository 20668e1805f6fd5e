"""Collect an entry's addresses and relationships, in one pass over its elements."""

from collections.abc import Iterator

from adm.loader.xml.document import Document, Gap
from adm.loader.xml.parse import (
    Element,
    attributes_of,
    local_name,
    make_tree,
    name_of,
    node_of,
    text_of,
)
from adm.model.address import ENTRY_ID, child_of, tidy_id
from adm.model.blocks import block_of
from adm.model.entry import LETTERS, TARGET_ATTRIBUTES, Entry, Relationship, Remark
from adm.model.fault import Fault
from adm.model.phrases import quoted
from adm.model.tree import NAMESPACE, UNADDRESSED, segment

_REF = f"{{{NAMESPACE}}}ref"
_LINKS = (f"{{{NAMESPACE}}}a", _REF)


def meant_id(root: Element) -> str:
    """The entry's ID, or the one that its author probably meant, or ""."""
    written, letter = root.get("id", ""), LETTERS[name_of(root)]
    if ENTRY_ID.fullmatch(written):
        return letter + written[1:]
    digits = "".join(str(int(character)) for character in written if character.isdecimal())
    return tidy_id(letter + digits) if digits else ""


class Outline:
    def __init__(self, document: Document, identifier: str) -> None:
        self.document, self.identifier = document, identifier
        self.address_of = {document.root: identifier}
        self.addresses = {identifier: 0}
        self.relationships: list[Relationship] = []
        self.remarks: list[Remark] = []
        self.clashes: list[tuple[Element, str]] = []  # Elements whose address was taken.
        self._inside_links: set[Element] = set()
        self._walk()

    def _walk(self) -> None:
        """A large check spends more time here than anywhere, so the common cases call nothing."""
        address_of, addresses = self.address_of, self.addresses
        for position, element in enumerate(self.document.root.iterdescendants(), start=1):
            name = local_name(element.tag)  # type: ignore[arg-type]
            if name == "p" or name == "li":
                if not (text := element.text) or text.isspace():
                    self._note_if_empty(position, element, name)
                continue
            if name == "ref" or name == "a":
                self._note_link(position, element, name)
            elif name == "code" and (element.text or "").count("\n") > 1:
                self._note_lines(position, element)
            if name in TARGET_ATTRIBUTES:
                self._note_relationship(position, element, name)
            if name in UNADDRESSED:
                continue
            parent = address_of.get(element.getparent())  # type: ignore[arg-type]
            if parent is None:  # It lies in prose, or in a second copy of a part.
                continue
            address = child_of(parent, segment(name, element))
            if addresses.setdefault(address, position) == position:
                address_of[element] = address
            else:
                self.clashes.append((element, address))

    def _note_if_empty(self, position: int, block: Element, name: str) -> None:
        # An empty `ref` shows its target.
        if not text_of(block).strip() and next(block.iter(_REF), None) is None:
            self.remarks.append(Remark(position, "empty", name))

    def _note_lines(self, position: int, code: Element) -> None:
        holder = code.getparent()
        is_block = holder is not None and len(holder) == 1 and block_of(node_of(holder))
        if not is_block and text_of(code).strip():
            self.remarks.append(Remark(position, "lines", "code"))

    def _note_link(self, position: int, link: Element, name: str) -> None:
        if link in self._inside_links:
            self.remarks.append(Remark(position, "nested", name))
        elif len(link):
            self._inside_links.update(link.iterdescendants(*_LINKS))
        if name == "a" and (href := link.get("href")) is not None:
            self.remarks.append(Remark(position, "href", href))

    def _note_relationship(self, position: int, element: Element, name: str) -> None:
        if (target := element.get(TARGET_ATTRIBUTES[name])) is None:
            return
        ancestor = element.getparent()
        while ancestor is not None and ancestor not in self.address_of:
            ancestor = ancestor.getparent()
        origin = self.identifier if ancestor is None else self.address_of[ancestor]
        when = _text_in(element, "when") if name == "intervention-ref" else ""
        self.relationships.append(Relationship(origin, target, name, when, position))

    def entry(self, source: bytes, mended: bytes = b"") -> Entry:
        root, markup = self.document.root, self.document.markup
        return Entry(
            id=self.identifier,
            kind=name_of(root),
            path=markup.path,
            attributes=attributes_of(root),
            summary=_text_in(root, "summary"),
            addresses=self.addresses,
            relationships=tuple(self.relationships),
            source=source,
            make_tree=make_tree,
            remarks=tuple(self.remarks),
            mended=mended,
            mended_text="" if markup.text == markup.written else markup.text,
        )

    def lost(self, gaps: list[Gap]) -> tuple[str, ...]:
        """The addresses that mistakes may have cost."""
        gaps = gaps + [Gap(element.getparent()) for element, _ in self.clashes]
        lost = [
            child_of(self.address_of[gap.parent], gap.segment)
            for gap in gaps
            if gap.parent is not None and gap.parent in self.address_of
        ]
        written = self.document.root.get("id", "")
        return (*lost, written) if written != self.identifier else tuple(lost)

    def duplicate_local_ids(self, fits_schema: bool) -> Iterator[Fault]:
        """Two parts with one address could not be told apart by a link or a citation."""
        markup = self.document.markup
        for element, address in self.clashes:
            name, line = name_of(element), markup.line_at(markup.tag(self.addresses[address])[0])
            if local_id := element.get("id"):
                message = f"the ID {quoted(local_id)} is already used in this list, on line {line}"
                help = "give this one an ID of its own"
                yield self.document.at_value(element, "id", "duplicate-local-id", message, help)
            elif fits_schema and name != "intervention-ref":
                message = f"this <{name}> has the same address as the one on line {line}"
                help = "give each an `id`, and allow that attribute in the schema"
                yield self.document.at_tag(element, "duplicate-local-id", message, help)


def _text_in(element: Element, name: str) -> str:
    child = next(element.iterchildren(f"{{{NAMESPACE}}}{name}"), None)
    return "" if child is None else text_of(child)

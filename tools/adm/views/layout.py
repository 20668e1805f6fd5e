"""Arrange an entry for the templates. It follows the tree's structure, not a list of sections."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import ClassVar, NamedTuple

from adm.model.address import entry_id, path_of, rebased, within
from adm.model.anchors import title_anchors
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.hashes import hashes
from adm.model.tree import INLINE, PROSE, Node, address_in, one_line

NUMBERED = ("criterion", "step")
_IN_HEADING = ("id", "title", "ref", "operator")


@dataclass(frozen=True, slots=True)
class Prose:
    role: ClassVar[str] = "prose"
    blocks: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Symptoms:
    role: ClassVar[str] = "symptoms"
    entries: tuple[Entry, ...]
    holder: str  # The tag of the part that names them.


class End:
    """Follows the last item of a part."""

    role = "end"


class Part(NamedTuple):
    name: str
    address: str
    anchor: str
    hash: str
    heading: str
    level: int  # Of its heading.
    facts: Mapping[str, str]  # The attributes that the heading does not show.
    target: Entry | None  # The entry that an `intervention-ref` names.
    old_anchors: tuple[str, ...]
    body: "tuple[Part | Prose | Symptoms, ...]"

    role: str = "part"

    def flattened(self) -> "list[Part | Prose | Symptoms | End]":
        """Everything inside, in reading order. One loop over it costs a template far less than a
        macro for each part."""
        items: list[Part | Prose | Symptoms | End] = []
        for item in self.body:
            items.append(item)
            if isinstance(item, Part):
                items += (*item.flattened(), End())
        return items


class Departure(NamedTuple):
    """An address of this entry that was removed, or that now lies in another entry."""

    address: str
    anchor: str
    now: str
    reason: str


class Layout:
    def __init__(self, corpus: Corpus, entry: Entry) -> None:
        self.corpus, self.entry = corpus, entry
        self.hashes = hashes(entry.tree, entry.id)
        self.old_anchors: dict[str, list[str]] = {}
        self.departures: list[Departure] = []
        self._trace_moves()

    def part(self, address: str) -> Part:
        return self._part(self.entry.parts[address], address, 1, 0)

    def prose(self, address: str) -> list[Node]:
        """Every block of text inside a part."""
        items = self.part(address).flattened()
        return [block for item in items if isinstance(item, Prose) for block in item.blocks]

    @cached_property
    def titled(self) -> dict[str, str]:
        """The anchor of each heading that has one. A former address has the first claim."""
        taken = self.former_anchors
        anchors = title_anchors(self.corpus, self.entry)
        return {address: anchor for address, anchor in anchors.items() if anchor not in taken}

    @property
    def former_anchors(self) -> set[str]:
        return {gone.anchor for gone in self.departures}.union(*self.old_anchors.values())

    @cached_property
    def referrers(self) -> list[tuple[Entry, list[str]]]:
        """Each other entry whose prose links here, with the parts that do."""
        references = self.corpus.references_to(self.entry.id)
        origins = dict.fromkeys(r.origin for r in references if r.relation == "ref")
        return [
            (self.corpus.by_id[identifier], list(addresses))
            for identifier, addresses in groupby(origins, entry_id)
            if identifier != self.entry.id
        ]

    def _part(self, node: Node, address: str, level: int, number: int) -> Part:
        is_reference = node.name == "intervention-ref"
        target = self.corpus.by_id.get(node.attributes.get("ref", "")) if is_reference else None
        title = f"{target.id} {target.title}" if target else self.corpus.heading(node)
        return Part(
            name=node.name,
            address=address,
            anchor=path_of(address),
            hash=self.hashes[address],
            heading=f"{number}. {title}" if node.name in NUMBERED and number else title,
            level=min(level, 6),
            facts={k: one_line(v) for k, v in node.attributes.items() if k not in _IN_HEADING},
            target=target,
            old_anchors=tuple(self.old_anchors.get(address, ())),
            body=tuple(self._body(node, address, level)),
        )

    def _body(self, node: Node, address: str, level: int) -> Iterator[Part | Prose | Symptoms]:
        for role, run in groupby(node.content, _role):
            items = tuple(run)
            nodes = tuple(item for item in items if isinstance(item, Node))
            if role == "part":
                for number, child in enumerate(nodes, start=1):
                    yield self._part(child, address_in(address, child), level + 1, number)
            elif role == "symptoms":
                named = (self.corpus.by_id.get(child.attributes.get("ref", "")) for child in nodes)
                yield Symptoms(tuple(filter(None, named)), node.name)
            elif role == "text":  # As in `when`, which has no paragraph around its text.
                yield Prose((Node("p", {}, items),))
            elif role == "blocks" or address != self.entry.id:  # The page's head has the summary.
                yield Prose(nodes)

    def _trace_moves(self) -> None:
        """Give every address that this entry once had a place on its page."""
        moves, entry = self.corpus.moves, self.entry
        for old in moves.former_addresses(entry.id):
            now, reason = moves.follow(old), moves.removal(old)
            if now not in entry.addresses:
                self.departures.append(
                    Departure(old, path_of(old), now if now in self.corpus else "", reason or "")
                )
                continue
            for address in entry.addresses:
                if within(address, now):
                    former = rebased(address, now, old)
                    if former == old or not moves.is_gone(former):
                        self.old_anchors.setdefault(address, []).append(path_of(former))


def _role(item: Node | str) -> str:
    if isinstance(item, str) or item.name in INLINE:
        return "text"
    if item.name in PROSE:
        return "blocks"
    return {"summary": "summary", "symptom-ref": "symptoms"}.get(item.name, "part")

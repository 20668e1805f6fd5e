"""catalog.json and index.json. docs/catalog.md describes their keys.

Each entry's piece is serialised alone, so that workers can do it and no one holds every tree.
"""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self

from adm.model import hashes
from adm.model.address import child_of, parent_of, path_of
from adm.model.corpus import Corpus
from adm.model.entry import Entry, Relationship
from adm.model.manual import Manual
from adm.model.tree import NAMESPACE, Node, heading
from adm.model.urls import encoded, url_of
from adm.views.case_json import case_json, origin_json, whole_case_json

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def to_json(value: Any) -> bytes:
    return _encode(value).encode()


def _members(collection: Any) -> bytes:
    """A list or a map as JSON, without the brackets around it."""
    return to_json(collection)[1:-1]


class EntryJson(NamedTuple):
    """One entry's members of each collection, as JSON without the brackets around them."""

    hash: str
    document: bytes
    objects: bytes
    relationships: bytes


def entry_json(entry: Entry, hash_of: Mapping[str, str]) -> EntryJson:
    parts = entry.parts
    document = _metadata(entry, hash_of[entry.id]) | {"document": entry.tree.as_json()}
    objects = {
        address: {
            "document": entry.id,
            "kind": node.name,
            "source": entry.path,
            "url": url_of(entry, path_of(address)),
            "hash": hash_of[address],
            "title": heading(node),
            "parent": parent_of(address) or None,
        }
        for address, node in parts.items()
    }
    relationships = [_relationship(each, parts) for each in entry.relationships]
    return EntryJson(
        hash_of[entry.id], to_json(document), _members(objects), _members(relationships)
    )


class Catalog:
    def __init__(self, manual: Manual, pieces: Sequence[EntryJson]) -> None:
        """`pieces` are in the order of the corpus's entries."""
        self.manual = manual
        self.pairs = list(zip(manual.corpus.entries, pieces, strict=True))
        self.by_source = sorted(self.pairs, key=lambda pair: pair[0].path.split("/"))
        self.revision = hashes.revision({entry.id: piece.hash for entry, piece in self.pairs})

    @classmethod
    def of(cls, manual: Manual) -> Self:
        entries = manual.corpus.entries
        return cls(manual, [entry_json(e, hashes.hashes(e.tree, e.id)) for e in entries])

    def _head(self) -> dict[str, Any]:
        return {
            "schema_version": 7 if self.manual.schema.has_predictions else 3,
            "xml_namespace": NAMESPACE,
            "site_name": self.manual.name,
            "site_url": self.manual.config.site_url or None,
            "revision": self.revision,
            "moves": moves_json(self.manual.corpus),
            "headings": self.manual.corpus.headings,
            "topics": self.manual.corpus.topics,
            "guides": [
                {"source": guide.path, "url": encoded(guide.page), "title": guide.label}
                for guide in self.manual.guides.values()
                if not guide.is_home
            ],
        }

    def full(self) -> Iterator[bytes]:
        cases = [whole_case_json(case) for case in self.manual.corpus.cases]
        yield b"{" + _members(self._head() | {"cases": cases}) + b',"documents":['
        yield from _joined(piece.document for _, piece in self.pairs)
        yield b'],"objects":{'
        yield from _joined(piece.objects for _, piece in self.pairs)
        yield b'},"relationships":['
        yield from _joined(piece.relationships for _, piece in self.by_source)
        yield b"]}\n"

    def index(self) -> Iterator[bytes]:
        documents = [_metadata(entry, piece.hash) for entry, piece in self.pairs]
        relationships = [_relationship(r, {}) for e, _ in self.by_source for r in e.relationships]
        cases = [case_json(case) for case in self.manual.corpus.cases]
        rest = {"cases": cases, "documents": documents, "relationships": relationships}
        yield to_json(self._head() | rest)
        yield b"\n"


def moves_json(corpus: Corpus) -> dict[str, Any]:
    """The records of moves.toml, less those that the entries have overtaken."""
    moves = corpus.moves
    retired = {
        identifier: {"reason": record.reason, "by": record.by}
        for identifier, record in moves.retired.items()
        if identifier not in corpus.by_id or corpus.by_id[identifier].retired
    }
    earlier = {identifier: corpus.hash_before_retiring(identifier) for identifier in retired}
    return {
        "moved": dict(moves.moved),
        "removed": dict(moves.removed),
        "retired": retired,
        "retired_hashes": {identifier: hash for identifier, hash in earlier.items() if hash},
        "pages": dict(moves.pages),
        "guides": dict(moves.guides),
    }


def _joined(members: Iterable[bytes]) -> Iterator[bytes]:
    for index, member in enumerate(filter(None, members)):
        yield b"," + member if index else member


def _metadata(entry: Entry, hash: str) -> dict[str, Any]:
    return entry.metadata | {
        "source": entry.path,
        "url": url_of(entry),
        "markdown_url": url_of(entry, suffix=".md"),
        "hash": hash,
        **origin_json(entry.inherited_from),
    }


def _relationship(relationship: Relationship, parts: Mapping[str, Node]) -> dict[str, Any]:
    origin, target, relation, when, _ = relationship
    record: dict[str, Any] = {"from": origin, "to": target, "relation": relation}
    if relation == "intervention-ref":
        address = child_of(origin, target)
        record |= {"address": address, "when": when}
        if predictions := parts.get(child_of(address, "predictions")):
            record["predictions"] = predictions.as_json()
    return record

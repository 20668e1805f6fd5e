"""Hashes of parts, and the revision of a corpus.

Users store these values, so the method in docs/history.md can never change.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

from adm.model.entry import Entry
from adm.model.tree import INLINE, UNADDRESSED, Node, address_in, collapse, one_line

_Canonical = tuple[str, dict[str, str], list[Any]]  # A plain tuple, which JSON writes as a list.

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


def hashes(tree: Node, identifier: str) -> dict[str, str]:
    """The hash of each address of an entry."""
    found: dict[str, str] = {}
    _canonical(tree, identifier, found)
    return found


def revision(entry_hashes: Mapping[str, str]) -> str:
    """The revision of a corpus, given each entry's ID and hash."""
    return _digest("".join(f"{key} {value}\n" for key, value in sorted(entry_hashes.items())))


def revision_of(entries: Iterable[Entry]) -> str:
    return revision({entry.id: hashes(entry.tree, entry.id)[entry.id] for entry in entries})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _canonical(node: Node, address: str | None, found: dict[str, str]) -> _Canonical:
    """Return the name, attributes and content without the layout, and note the hash of each part.

    An inline element's edges are left for its parent to trim.
    """
    if address:
        found[address] = ""  # Holds its place, so that the addresses come in document order.
    content: list[Any] = []
    text = ""
    for item in node.content:
        if isinstance(item, str):
            text += item
            continue
        inner = address_in(address, item) if address and item.name not in UNADDRESSED else None
        name, attributes, inside = _canonical(item, inner, found)
        before, after = _trim(inside) if name in INLINE else ("", "")
        if text or before:
            content.append(collapse(text + before))
        content.append((name, attributes, inside))
        text = after
    if text:
        content.append(collapse(text))
    if node.name not in INLINE:
        _trim(content)
    attributes = _tidy(node.attributes) if node.attributes else {}
    if address:
        without_id = {key: value for key, value in attributes.items() if key != "id"}
        found[address] = _digest(_encode((node.name, without_id, content)))
    return node.name, attributes, content


def _tidy(attributes: Mapping[str, str]) -> dict[str, str]:
    return {key: one_line(value) for key, value in sorted(attributes.items())}


def _trim(content: list[Any]) -> tuple[str, str]:
    """Take the space off each end of `content`, and return what was taken."""
    before = after = ""
    if content and isinstance(content[0], str) and content[0].startswith(" "):
        before = " "
        if rest := content.pop(0)[1:]:
            content.insert(0, rest)
    if content and isinstance(content[-1], str) and content[-1].endswith(" "):
        after = " "
        if rest := content.pop()[:-1]:
            content.append(rest)
    return before, after

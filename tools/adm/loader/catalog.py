"""Read a catalog.json, ours or the public builder's, back into a corpus."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from lxml import etree

from adm.loader import files
from adm.loader.text import decode
from adm.loader.xml.document import Document
from adm.loader.xml.outline import Outline
from adm.loader.xml.parse import MAX_DEPTH, Element, name_of
from adm.model.address import ENTRY_ID, id_order
from adm.model.corpus import Corpus
from adm.model.entry import FOLDERS, Entry, Origin
from adm.model.fault import Fault, InputError
from adm.model.guide import Guide
from adm.model.moves import Moves, Retirement
from adm.model.phrases import quoted
from adm.model.tree import NAMESPACE, one_line
from adm.model.urls import as_folder, is_base_url
from adm.model.xml_source import XmlSource

BUILTIN = "builtin"
NEWEST = 7  # The highest `schema_version` that we know.
HELP = "download the site's catalog.json again, whole"


def broken(path: str, message: str, help: str) -> InputError:
    return InputError(Fault.placeless("catalog", message, help, path))


def is_builtin(file: str | Path) -> bool:
    return str(file) == BUILTIN and not os.path.isfile(file)


class Downloaded(NamedTuple):
    corpus: Corpus
    guides: list[Guide]  # With a title, and no text.
    case_files: dict[str, bytes]  # As if they lay in cases/.
    case_origins: dict[str, Origin]  # Of those of them that are inherited.
    record: dict[str, Any]  # The JSON.

    @property
    def edition(self) -> str:
        return "predictions" if self.record.get("schema_version") == 7 else "base"

    @property
    def has_a_base(self) -> bool:
        return any(each.get("inherited") is True for each in self.record["documents"])


def read_catalog(file: Path) -> Downloaded:
    return parse_catalog(str(file), files.read(file, str(file), files.MAX_CATALOG_BYTES), HELP)


def parse_catalog(path: str, content: bytes, help: str) -> Downloaded:
    """Raises InputError."""
    with explaining(path, help):
        catalog = _json(path, content, help)
        if not isinstance(catalog, dict) or catalog.get("xml_namespace", NAMESPACE) != NAMESPACE:
            raise broken(path, "this is not the catalog of an ADM manual", help)
        if (version := catalog.get("schema_version", NEWEST)) > NEWEST:
            message = (
                f"this catalog has schema_version {version}, and this adm reads up to {NEWEST}"
            )
            raise broken(path, message, "install a newer adm")
        entries = sorted(map(_entry, catalog["documents"]), key=lambda entry: id_order(entry.id))
        corpus = Corpus(
            tuple(entries),
            _moves(catalog.get("moves", {})),
            headings=_table(catalog, "headings"),
            topics={_text(k): [*map(_text, ids)] for k, ids in catalog.get("topics", {}).items()},
        )
        if len(corpus.by_id) < len(entries):
            raise ValueError("two entries have one ID")
        guides = [_guide(each) for each in catalog.get("guides", ())]
        cases = {f"cases/{_text(each['name'])}.json": each for each in catalog.get("cases", ())}
        case_files = {name: _case_file(each) for name, each in cases.items()}
        origins = {name: origin for name, each in cases.items() if (origin := _inherited(each))}
        return Downloaded(corpus, guides, case_files, origins, catalog)


@contextmanager
def explaining(path: str, help: str) -> Iterator[None]:
    """Turn whatever goes wrong in taking a catalog's JSON apart into an InputError."""
    try:
        yield
    except KeyError as error:
        raise broken(path, f"this is not a whole catalog: it lacks the key {error}", help) from None
    except (AttributeError, TypeError, RecursionError):
        raise broken(path, "this is not shaped like a catalog", help) from None
    except (ValueError, etree.XMLSyntaxError) as error:
        raise broken(path, f"this catalog is broken: {error}", help) from None


def _json(path: str, content: bytes, help: str) -> Any:
    source = decode(path, content, "catalog")
    try:
        return json.loads(source.text)
    except json.JSONDecodeError as error:
        is_cut = _is_cut_off(source.text.strip(), error.pos)
        message = "this catalog is cut off" if is_cut else f"this is not valid JSON: {error.msg}"
        span = error.pos, error.pos + 1
        raise InputError(source.fault(span, "catalog", message, help)) from None


def _is_cut_off(text: str, error_at: int) -> bool:
    if not text:
        return True
    # A cut may fall just after a closing brace.
    return text.startswith("{") and (not text.endswith("}") or error_at >= len(text))


def read_origin(record: dict[str, Any]) -> Origin:
    name, url = (_text(record.get(key) or "") for key in ("site_name", "site_url"))
    if url and not is_base_url(url):
        raise ValueError(f"{quoted(url)} is not a web address")
    return Origin(one_line(name), as_folder(url))


def _inherited(record: dict[str, Any]) -> Origin | None:
    """In an earlier release's catalog, such keys can only be attributes of an entry."""
    return read_origin(record["inherited_from"]) if record.get("inherited") is True else None


def _entry(record: dict[str, Any]) -> Entry:
    """By way of XML, so that the entry is outlined as one from a file is."""
    root = _element(record["document"], 1)
    if name_of(root) not in FOLDERS or not ENTRY_ID.fullmatch(record["id"]):
        raise ValueError("one of its documents is not an entry")
    outline = Outline(Document(root, XmlSource(_text(record.get("source", "")), "")), record["id"])
    entry = outline.entry(etree.tostring(root, encoding="utf-8"))
    return replace(entry, inherited_from=_inherited(record))


def _guide(record: dict[str, Any]) -> Guide:
    return Guide(_text(record["source"]), is_home=False, title=_text(record["title"]))


def _case_file(record: dict[str, Any]) -> bytes:
    """By way of JSON, so that the case is read as one from a file is."""
    from adm.loader.data.shape import schema_of

    known = _with_known_keys(record["assessment"], schema_of("assessment"))
    return json.dumps(known).encode()


def _with_known_keys(value: Any, schema: dict[str, Any]) -> Any:
    """A later adm may have published keys that this one lacks."""
    if "properties" in schema:
        rules = schema["properties"]
        return {k: _with_known_keys(each, rules[k]) for k, each in value.items() if k in rules}
    if isinstance(value, list) and "items" in schema:
        return [_with_known_keys(each, schema["items"]) for each in value]
    return value


def _element(node: dict[str, Any], depth: int) -> Element:
    if depth > MAX_DEPTH:
        raise ValueError(f"a tree is more than {MAX_DEPTH} deep")
    element = etree.Element(f"{{{NAMESPACE}}}{node['name']}", nsmap={None: NAMESPACE})
    for name, value in node["attributes"].items():
        if name == "xmlns" or name.startswith("{"):
            raise ValueError("an attribute has a namespace")
        element.set(name, value)
    last = None
    for item in node["content"]:
        if not isinstance(item, str):
            element.append(last := _element(item, depth + 1))
        elif last is None:
            element.text = (element.text or "") + item
        else:
            last.tail = (last.tail or "") + item
    return element


def _moves(record: dict[str, Any]) -> Moves:
    hashes = _table(record, "retired_hashes")
    retired = {
        key: Retirement(_text(each["reason"]), tuple(map(_text, each["by"])), hashes.get(key, ""))
        for key, each in record.get("retired", {}).items()
    }
    moves = Moves(
        moved=_table(record, "moved"),
        removed=_table(record, "removed"),
        retired=retired,
        pages=_table(record, "pages"),
        guides=_table(record, "guides"),
    )
    if moves.first_cycle(moves.moved) is not None:
        raise ValueError("its moves go round in a cycle")
    return moves


def _table(record: dict[str, Any], name: str) -> dict[str, str]:
    return {_text(key): _text(value) for key, value in record.get(name, {}).items()}


def _text(value: Any) -> str:
    """Raises for anything but a string, and for one with a lone surrogate."""
    if not isinstance(value, str):
        raise TypeError(value)
    return value.encode().decode()

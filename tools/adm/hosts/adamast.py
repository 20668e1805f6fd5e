"""Symptoms to and from AdaMAST's flat taxonomy record."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from adm.author.new import new_entries
from adm.author.skeleton import Draft
from adm.history.citations import Citations
from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.model.edit import Edit
from adm.model.fault import Fault, InputError, errors_among
from adm.model.hashes import revision_of
from adm.model.manual import Manual
from adm.model.tree import NOT_IN_XML, one_line

_FIELDS = ("id", "name", "description", "category")
_HELP = "give a taxonomy from AdaMAST's store, whose `codes` have " + ", ".join(_FIELDS)


class Imported(NamedTuple):
    added: dict[str, Edit]  # Each new symptom's file, by its ID.
    skipped: list[str]  # The codes that the manual already had.


def export_taxonomy(manual: Manual) -> dict[str, Any]:
    corpus = manual.valid().corpus
    symptoms = [entry for entry in corpus.of_kind("symptom") if not entry.retired]
    if not symptoms:
        message = "the manual has no live symptom, and AdaMAST refuses an empty taxonomy"
        raise InputError(Fault.placeless("taxonomy", message, "add one with `adm new symptom`"))
    citations = Citations(corpus)
    return {
        # AdaMAST never changes a stored taxonomy, so each revision is a new one.
        "taxonomy_id": f"adm-{revision_of(corpus.entries)}",
        "repo": manual.config.site_url or manual.config.site_name or "adm",
        "domain": "general",
        "codes": [
            {
                "id": entry.id,
                "name": entry.title,
                "description": one_line(entry.summary) or entry.title,
                # An entry says nothing of AdaMAST's A, B and C, and A is what it assumes then.
                "category": "A",
                "citation": citations.cite(entry.id),
            }
            for entry in symptoms
        ],
    }


def import_taxonomy(manual: Manual, content: bytes, name: str) -> Imported:
    """Make a draft symptom for each code that the manual does not have yet."""
    record = Record.parse(name, content, "taxonomy", syntax="json")
    if faults := list(_faults(record)):
        raise InputError(*faults)
    # A file that cannot be read may hold the mark of one of these codes.
    if errors := [f for f in errors_among(manual.faults) if f.code != "empty-corpus"]:
        raise InputError(*errors)
    symptoms = manual.corpus.of_kind("symptom")
    # The mark outlasts an author's edits. The plain text catches our own export coming back.
    known = {_mark(entry.title, entry.summary) for entry in symptoms}
    drafts, skipped = [], []
    for code in record.data["codes"]:
        mark = _mark(code["name"], code["description"])
        if mark in known or any(mark.encode() in entry.source for entry in manual.corpus.entries):
            skipped.append(code["id"])
        else:
            known.add(mark)
            drafts.append(_draft(code, record.data.get("taxonomy_id"), mark))
    return Imported(new_entries(manual, drafts), skipped)


def _mark(name: str, description: str) -> str:
    """A code is known by its words, which stay when a refined taxonomy gets a new ID."""
    digest = hashlib.sha256(f"{one_line(name)}\n{one_line(description)}".encode())
    return f"adamast:{digest.hexdigest()[:16]}"


def _draft(code: dict[str, Any], taxonomy: str | None, mark: str) -> Draft:
    origin = f"the AdaMAST taxonomy {taxonomy}" if taxonomy else "an AdaMAST taxonomy"
    return Draft(
        "symptom",
        code["name"],
        texts={
            "summary": [one_line(code["description"])],
            "observation": [one_line(text) for text in code.get("detection_heuristics", ())],
            "what-to-record": [f"Origin: code {code['id']} ({code['category']}) of {origin}."],
        },
        comment=f"{mark} - keep this, so that another import adds no duplicate.",
    )


def _faults(record: Record) -> Iterator[Fault]:
    if "taxonomy_id" in record.data:
        yield from _text_faults(record, ("taxonomy_id",), record.data["taxonomy_id"])
    codes = record.data.get("codes")
    if not isinstance(codes, list) or not codes:
        yield record.fault(("codes",), "this file has no list of codes", _HELP)
        return
    for index, code in enumerate(codes):
        yield from _code_faults(record, ("codes", index), code)


def _code_faults(record: Record, key: Key, code: object) -> Iterator[Fault]:
    if not isinstance(code, dict):
        yield record.fault(key, "a code must be an object", _HELP)
        return
    for field in _FIELDS:
        yield from _text_faults(record, (*key, field), code.get(field))
    hints_key = (*key, "detection_heuristics")
    hints = code.get("detection_heuristics", [])
    if not isinstance(hints, list):
        yield _not_text(record, hints_key)
        return
    for hint in hints:
        yield from _text_faults(record, hints_key, hint)


def _text_faults(record: Record, key: Key, value: object) -> Iterator[Fault]:
    if not isinstance(value, str) or not value.strip():
        yield _not_text(record, key)
    elif found := re.search(NOT_IN_XML, value):
        message = f"XML cannot hold the character U+{ord(found[0]):04X}"
        yield record.fault(key, message, "remove it")


def _not_text(record: Record, key: Key) -> Fault:
    return record.fault(key, f"'{key[-1]}' is missing, blank or not text", _HELP)

"""Take one file from bytes to an entry and its faults."""

from dataclasses import replace
from typing import NamedTuple

from lxml import etree

from adm.loader.xml import schemas
from adm.loader.xml.document import Document, Gap
from adm.loader.xml.outline import Outline, meant_id
from adm.loader.xml.parse import parse
from adm.loader.xml.prepare import not_an_entry, prepare
from adm.model.fault import Fault, InputError, in_order
from adm.model.manual import Schema
from adm.model.reading import Reading

MAX_DIFFERENCES = 8


class _Verdict(NamedTuple):
    fits: bool
    editions: frozenset[str]  # The bundled editions that it is known to fit.
    faults: list[Fault]
    gaps: list[Gap]


def read_entry(path: str, data: bytes, schema: Schema | None) -> Reading:
    """With no schema, only note which editions fit. The caller then reads again those that the
    winning edition refuses.
    """
    try:
        root, markup, typos = parse(path, data)
    except InputError as error:
        return Reading(path, faults=error.faults)
    document = Document(root, markup)
    if fault := not_an_entry(document):
        return Reading(path, faults=(fault,) if fault.code == "version" else (*typos, fault))
    faults = prepare(document)
    verdict = _validate(document, schema, faults)
    outline = Outline(document, meant_id(root))  # After the verdict, which may mend the tree.
    if not (typos or faults or verdict.faults or outline.clashes):
        return Reading(path, outline.entry(data), editions=verdict.editions)

    faults += outline.duplicate_local_ids(fits_schema=verdict.fits)
    wrong_edition = None
    if verdict.faults and verdict.editions:
        wrong_edition = _as_one(verdict.faults)
    else:
        faults += verdict.faults
    return Reading(
        path,
        outline.entry(data, mended=etree.tostring(root)),
        faults=(*typos, *faults),
        editions=verdict.editions,
        wrong_edition=wrong_edition,
        gaps=outline.lost(verdict.gaps),
    )


def _validate(document: Document, schema: Schema | None, known: list[Fault]) -> _Verdict:
    if schema is None:
        return _Verdict(True, schemas.editions_accepting(document), [], [])
    if schemas.accepts(schema, document):
        return _Verdict(True, frozenset(), [], [])
    editions = schemas.editions_accepting(document)
    return _Verdict(False, editions, *_explain(document, schema, known))


def _explain(
    document: Document, schema: Schema, known: list[Fault]
) -> tuple[list[Fault], list[Gap]]:
    from adm.loader.xml.explain import Explanation

    explanation = Explanation.of(document, schema)
    if explanation.faults:
        taken = {fault.place for fault in known}
        return [f for f in explanation.faults if f.place not in taken], explanation.gaps
    # The manual's own schema uses something that we cannot put into our own words.
    markup, validator = document.markup, schemas.validator(schema.source)
    faults = []
    validator.validate(document.root)
    for error in validator.error_log:
        message, help = schemas.without_jargon(error.message), f"see the rule in {schema.name}"
        faults.append(markup.fault(markup.line_tag(error.line), "schema", message, help))
    return faults, []


def _as_one(faults: list[Fault]) -> Fault:
    """Writing an entry in the wrong edition is one mistake, however many differences it makes."""
    first, *others = in_order(faults)
    more = [f"; on line {fault.line}, {fault.message}" for fault in others[:MAX_DIFFERENCES]]
    if len(others) > MAX_DIFFERENCES:
        more.append(f"; and {len(others) - MAX_DIFFERENCES} more")
    help = first.help.rstrip(".") + "".join(more)
    return replace(first, help=help)

"""Find the schema that applies to a manual, and compile it."""

import re
from functools import lru_cache
from pathlib import Path

from lxml import etree

from adm.loader import files
from adm.loader.xml.document import Document
from adm.loader.xml.parse import name_of, parse
from adm.model.fault import Fault, InputError, UsageError
from adm.model.manual import Config, Schema
from adm.resources import resource

OWN_SCHEMA = "schema/adm-v1.xsd"
EDITIONS = {"base": OWN_SCHEMA, "predictions": "schema/adm-v1-predictions.xsd"}
_LARGE = 50_000  # Characters.
_XS = "{http://www.w3.org/2001/XMLSchema}"
_OTHER_FILES = {_XS + name for name in ("import", "include", "redefine", "override")}
_PLAIN_WORDS = (
    (r"\{[a-z]+:[^{}]*\}|\[facet '\w+'\] ", ""),
    (r"^Element '([^']*)'", r"<\1>"),
    (r"Duplicate key-sequence \[(.*)\] in .*", r"the value \1 is used twice, and must be unique"),
    (r": Missing child element\(s\)\.", " lacks an element."),
    (r": This element is not expected\.", " is not allowed here."),
    (r"Expected is (?:one of )?\( (.*) \)", r"The schema expects \1"),
    (r"##other\*?", "an element in another namespace"),
    (r"(?<= )\*", "any element"),
    (r"is not accepted by the pattern .*", "does not have the form that the schema asks for"),
)


@lru_cache
def bundled(edition: str) -> Schema:
    source = resource(EDITIONS[edition]).read_bytes()
    return Schema(f"the {edition} edition", source, has_predictions=edition == "predictions")


def named_schema(folder: files.Folder, flag: str | Path | None, config: Config) -> Schema | None:
    """The schema that the caller or the manual names, if either does."""
    name = str(flag or config.schema or OWN_SCHEMA)
    if name in EDITIONS:
        return bundled(name)
    try:
        source = _from_the_current_folder(name, folder) if flag else folder.read(name)
        if source is not None:
            return _checked(name, source)
    except InputError as error:
        raise UsageError(*error.faults) from None
    if config.schema:
        help = "give a path from the manual's root, or `base` or `predictions`"
        raise UsageError(Fault.placeless("config", f"there is no schema {name}", help, "adm.toml"))
    return None


def _from_the_current_folder(name: str, folder: files.Folder) -> bytes:
    """One that is missing is named in full, or it would pass for the manual's file of that name."""
    file = Path(name).resolve()
    folder.used.add(str(file))
    return files.read(name, name if file.exists() else str(file))


def _checked(path: str, source: bytes) -> Schema:
    root, markup, faults = parse(path, source)
    for position, element in enumerate(root.iter()):
        if element.tag in _OTHER_FILES:
            message = f"a schema must be self-contained, and this one uses {name_of(element)}"
            help = "paste the other file's declarations in"
            faults.append(markup.fault(markup.tag(position), "config", message, help))
    if faults:
        raise InputError(*faults)
    try:
        validator(source)
    except etree.XMLSchemaParseError as error:
        [first, *_] = error.error_log
        message = f"the schema does not compile: {without_jargon(first.message)}"
        help = "correct it, or choose a bundled edition with `--schema base` or `predictions`"
        raise InputError(
            markup.fault(markup.line_tag(first.line), "config", message, help)
        ) from None
    declared = {element.get("name") for element in root.iter(f"{_XS}element")}
    return Schema(path, source, has_predictions="predictions" in declared)


@lru_cache(maxsize=8)
def validator(source: bytes) -> etree.XMLSchema:
    """Compiled once in each process, since a compiled schema cannot be sent to a worker."""
    return etree.XMLSchema(parse("", source)[0])


def accepts(schema: Schema, document: Document) -> bool:
    if len(document.markup.text) < _LARGE:
        return validator(schema.source).validate(document.root)
    # For each error in a tree, lxml counts the node's siblings, so thousands take minutes.
    # Validating while parsing has no such cost. The text is our own serialisation, with no DTD.
    parser = etree.XMLParser(schema=validator(schema.source), no_network=True)
    try:
        etree.fromstring(etree.tostring(document.root), parser)
    except etree.XMLSyntaxError:
        return False
    return True


def editions_accepting(document: Document) -> frozenset[str]:
    if accepts(bundled("base"), document):
        # Every base symptom is a predictions symptom, and no other kind of entry fits both.
        return frozenset(EDITIONS if name_of(document.root) == "symptom" else ["base"])
    return frozenset(["predictions"] if accepts(bundled("predictions"), document) else [])


def without_jargon(message: str) -> str:
    """One of libxml2's messages, in the words that ours use."""
    for pattern, plain in _PLAIN_WORDS:
        message = re.sub(pattern, plain, message)
    return message.strip().rstrip(".")


def element_names(source: bytes) -> list[str]:
    """The tags that a sound schema declares."""
    declared = parse(OWN_SCHEMA, source)[0].iter(f"{_XS}element")
    return sorted({name for element in declared if (name := element.get("name"))})

"""What must be settled before a schema sees a file: that it is an entry, and of which kind."""

import re
from collections.abc import Iterator
from datetime import date

from lxml import etree

from adm.loader.xml.document import Document
from adm.loader.xml.parse import local_name, name_of
from adm.loader.xml.schemas import editions_accepting
from adm.model.entry import FOLDERS, LETTERS
from adm.model.fault import Fault
from adm.model.phrases import quoted
from adm.model.spelling import did_you_mean
from adm.model.tree import NAMESPACE

_XSI = "http://www.w3.org/2001/XMLSchema-instance"
_WITH_XSI = etree.XPath("//*[@xsi:*]", namespaces={"xsi": _XSI})
_KIND_BY_LETTER = {letter: kind for kind, letter in LETTERS.items()}
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def not_an_entry(document: Document) -> Fault | None:
    """A file in another format or version cannot be judged by this one's rules."""
    root = document.root
    name, namespace, version = name_of(root), etree.QName(root).namespace, root.get("version")
    if namespace != NAMESPACE:
        found = f"the namespace {quoted(namespace)}" if namespace else "no namespace"
        help = f'write `xmlns="{NAMESPACE}"` on the root'
        return document.at_value(root, "xmlns", "version", f"<{name}> has {found}", help)
    if version != "1":
        found = "no version" if version is None else f"the version {quoted(version)}"
        help = 'write `version="1"`, the only version there is'
        return document.at_value(root, "version", "version", f"<{name}> has {found}", help)
    if name not in FOLDERS:
        message = f"<{name}> is not a kind of entry"
        return document.at_tag(root, "schema", message, did_you_mean(name, FOLDERS))
    return None


def prepare(document: Document) -> list[Fault]:
    """Report what XSD lets through, and take out of the tree what would mislead it."""
    return [*_mistaken_root(document), *_updated_date(document), *_xsi_attributes(document)]


def _mistaken_root(document: Document) -> Iterator[Fault]:
    """If the folder, the ID and the content all say one kind, the root's tag is the one mistake."""
    root, written = document.root, name_of(document.root)
    kind = _KIND_BY_LETTER.get(root.get("id", "")[:1], written)
    if kind == written or document.markup.path.split("/")[1] != FOLDERS[kind]:
        return
    root.tag = f"{{{NAMESPACE}}}{kind}"
    if editions_accepting(document):
        message = f"<{written}> is the root of a file in {FOLDERS[kind]}/"
        yield document.at_tag(root, "directory", message, f"write <{kind}>, here and at the end")
    else:
        root.tag = f"{{{NAMESPACE}}}{written}"


def _updated_date(document: Document) -> Iterator[Fault]:
    """XSD would let spaces and a time zone through, which consumers do not expect."""
    written = document.root.get("updated")
    if written is not None and not _is_date(written):
        message = f"{quoted(written)} is not a date"
        help = "write a real date as YYYY-MM-DD, such as `2026-10-31`, with no time or zone"
        yield document.at_value(document.root, "updated", "schema", message, help)


def _is_date(text: str) -> bool:
    try:
        return bool(_DATE.fullmatch(text) and date.fromisoformat(text))
    except ValueError:
        return False


def _xsi_attributes(document: Document) -> Iterator[Fault]:
    """`xsi:type` and `xsi:nil` would change what the schema checks, so they are taken out."""
    if not document.markup.may_spell(_XSI):
        return
    for element in _WITH_XSI(document.root):
        for name in [key for key in element.attrib if key.startswith(f"{{{_XSI}}}")]:
            del element.attrib[name]
            name = local_name(name)
            if name != "schemaLocation" or element is not document.root:
                message = f"the attribute xsi:{name} is not allowed here"
                help = "remove it; the only one allowed is xsi:schemaLocation, on the root"
                yield document.at_name(element, name, "schema", message, help)

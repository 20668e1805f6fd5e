"""Parse XML with no DTD, entity, XInclude or network fetch."""

import re
import threading
from codecs import BOM_UTF8
from functools import lru_cache

from lxml import etree

from adm.loader.text import SAVE, decode
from adm.model.fault import Fault, InputError
from adm.model.source import Source
from adm.model.tree import KEEPS_SPACE, SPACE, Node
from adm.model.xml_source import XmlSource

Element = etree._Element

MAX_DEPTH = 64
_TOO_DEEP = etree.XPath("/*" * (MAX_DEPTH + 1))
_XINCLUDE = "http://www.w3.org/2001/XInclude"
_DECLARED = re.compile(r"""<\?xml\s[^>]*?\bencoding\s*=\s*["']([^"'<>]*)["']""")


class _Parsers(threading.local):
    """A parser keeps state, so each thread has its own."""

    def __init__(self) -> None:
        # Leave `collect_ids` alone: setting it to False has made lxml load external DTDs.
        self.parser = etree.XMLParser(
            encoding="utf-8",
            resolve_entities=False,
            load_dtd=False,
            no_network=True,
            remove_comments=True,
            remove_pis=True,
        )


_parsers = _Parsers()


def parse(path: str, data: bytes) -> tuple[Element, XmlSource, list[Fault]]:
    """Return a file's root, its text, and the faults that did not stop the parser.

    Raises InputError if no tree can be had.
    """
    markup = XmlSource(path, _text(path, data))
    # lxml never sees a DOCTYPE: a file that so much as mentions one goes to expat first.
    if "<!DOCTYPE" not in markup.text:
        try:
            root = etree.fromstring(data, _parsers.parser)
            if not _TOO_DEEP(root):
                return root, markup, _forbidden(root, markup)
        except etree.XMLSyntaxError:
            pass

    from adm.loader.xml.syntax import mend

    text, faults = mend(markup, MAX_DEPTH)
    try:
        root = etree.fromstring(text.encode(), _parsers.parser)
    except etree.XMLSyntaxError as error:  # libxml2 refuses a few things that expat allows.
        start, cause = markup.offset_of(*error.position), error.msg.rpartition(", line")[0]
        message = f"the XML is not well-formed: {cause.strip() or error.msg}"
        fault = markup.fault((start, start + 1), "xml-syntax", message, "correct the markup here")
        raise InputError(*faults, fault) from None
    markup = XmlSource(path, text, written=markup.text)
    return root, markup, faults + _forbidden(root, markup)


def _text(path: str, data: bytes) -> str:
    """An entry is UTF-8 and nothing else, since its bytes are published as they are."""
    if b"\0" in data[:4] or data.startswith((b"\xff\xfe", b"\xfe\xff")):
        message = "the file is UTF-16 or UTF-32, not UTF-8"
        raise InputError(Fault(path, 1, 1, "xml-encoding", message, SAVE))
    head = Source(path, data[:200].decode("utf-8-sig", errors="replace"))
    declared = _DECLARED.match(head.text)
    if not declared or _is_utf8(declared[1], data):
        return decode(path, data, "xml-encoding").text
    message = f"the declaration names the encoding {declared[1]}, not UTF-8"
    if declared[1].upper() == "US-ASCII":
        message = "the declaration names US-ASCII, but the file has other characters"
    help = f'{SAVE}, and declare `encoding="UTF-8"`'
    raise InputError(head.fault(declared.span(1), "xml-encoding", message, help))


def _is_utf8(declared: str, data: bytes) -> bool:
    if declared.upper() == "US-ASCII":
        return data.removeprefix(BOM_UTF8).isascii()
    return declared.upper() == "UTF-8"


def _forbidden(root: Element, markup: XmlSource) -> list[Fault]:
    faults = []
    has_only_a_declaration = markup.text.startswith("<?xml ") and markup.text.rfind("<?") == 0
    if not has_only_a_declaration:
        root_start, _ = markup.tag(0)
        for name, span in markup.instructions():
            is_schema_hint = name == "xml-model" and span[0] < root_start
            if name != "xml" and not is_schema_hint:
                message = f"the processing instruction <?{name}?> is not allowed here"
                help = "remove it; the only one allowed is <?xml-model …?>, before the root"
                faults.append(markup.fault(span, "xml-forbidden", message, help))
    if markup.may_spell("XInclude") and (includes := set(root.iter(f"{{{_XINCLUDE}}}*"))):
        help = "paste the text in, or link to it with <ref>"
        raise InputError(
            *faults,
            *(
                markup.fault(markup.tag(position), "xml-forbidden", "XInclude is not allowed", help)
                for position, element in enumerate(root.iter())
                if element in includes and element.getparent() not in includes
            ),
        )
    return faults


@lru_cache(maxsize=1024)
def local_name(tag: str) -> str:
    return tag.rpartition("}")[2]


def name_of(element: Element) -> str:
    return local_name(element.tag)  # type: ignore[arg-type]  # Only comments have other tags.


def text_of(element: Element) -> str:
    return "".join(element.itertext()) if len(element) else element.text or ""


def attributes_of(element: Element) -> dict[str, str]:
    """An element's attributes, without namespaces and without the editor's schema hint."""
    return {local_name(k): v for k, v in element.items() if not k.endswith("}schemaLocation")}


@lru_cache(maxsize=32)
def make_tree(source: bytes) -> Node:
    """The tree of a file that `parse` accepted."""
    return node_of(etree.fromstring(source, _parsers.parser))


def node_of(element: Element) -> Node:
    name = name_of(element)
    keeps_space = name in KEEPS_SPACE
    content: list[Node | str] = []
    text = element.text
    for child in element:
        if text and (keeps_space or text.strip(SPACE)):
            content.append(text)
        content.append(node_of(child))
        text = child.tail
    if text and (keeps_space or text.strip(SPACE)):
        content.append(text)
    return Node(name, attributes_of(element) if element.keys() else {}, tuple(content))

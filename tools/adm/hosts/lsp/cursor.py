"""What the cursor is on, in text that may be half typed."""

import html
import re
from typing import NamedTuple

from adm.hosts.lsp.open_manual import OpenManual
from adm.hosts.lsp.text import Text
from adm.loader.files import is_entry
from adm.model.entry import TARGET_ATTRIBUTES, Entry
from adm.model.fault import InputError
from adm.model.resolve import resolve
from adm.model.source import Span

_TARGET = re.compile(
    "|".join(
        rf"<(?:[\w.-]+:)?({tag})\s(?:[^<>]*?\s)?{attribute}\s*=\s*[\"']"
        for tag, attribute in TARGET_ATTRIBUTES.items()
    )
)
_CLOSED = re.compile(r"""[^"'<>=\r\n]*(?=["'])""")
_UNCLOSED = re.compile(r"""(?:(?!/>)[^\s"'<>])*""")


class Target(NamedTuple):
    relation: str  # The element's tag.
    span: Span


class Named(NamedTuple):
    address: str
    span: Span


def target_at(text: Text, offset: int) -> Target | None:
    """The value of a reference. It needs no closing quote, and the file need not parse."""
    found = _TARGET.match(text.text, max(text.text.rfind("<", 0, offset), 0), offset)
    if not found or not is_entry(text.path):
        return None
    value = _CLOSED.match(text.text, found.end()) or _UNCLOSED.match(text.text, found.end())
    if not value or offset > value.end():
        return None
    return Target(found[found.lastindex or 0], value.span())


def address_at(opened: OpenManual, text: Text, offset: int) -> Named | None:
    """What a reference leads to, or the part whose tag or ID is here."""
    if target := target_at(text, offset):
        written = html.unescape(text.text[slice(*target.span)])
        try:
            return Named(resolve(opened.corpus, written).address, target.span)
        except InputError:
            return None
    if entry := opened.entry_in(text):
        for named in _names_in(entry, text):
            start, end = named.span
            if start <= offset <= end and named.address in opened.corpus:
                return named
    return None


def _names_in(entry: Entry, text: Text) -> list[Named]:
    """Where each part's tag lies in `text`, and then where each one's ID does."""
    tags = [Named(address, entry.markup.tag(at)) for address, at in entry.addresses.items()]
    ids = [Named(address, id_of(entry, address)) for address in entry.addresses]
    as_checked = tags + ids
    spans = text.since(entry.markup.written, [named.span for named in as_checked])
    return [Named(named.address, span) for named, span in zip(as_checked, spans, strict=True)]


def id_of(entry: Entry, address: str) -> Span:
    """Where a part gets its name: its `id`, or else its tag."""
    return entry.markup.value(entry.addresses[address], "id")

"""Where a guide spells the target of each link. The parser gives lines, and no columns."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import unescape
from html.parser import HTMLParser

from markdown_it.token import Token

from adm.model.source import Source, Span, last_group

_LABEL = re.compile(r"\[(?:\\.|[^\]\\])*+\]:[\s>]*+(<(?:\\.|[^>\\])*+>|\S+)", re.DOTALL)
_MAY_LINK = re.compile(r"\]\(|=")
_VALUE = re.compile(r"""(?i)\s(?:href|src|srcset)\s*=\s*(?:"\s*([^"]*)"|'\s*([^']*)'|([^\s>]+))""")


class _Tags(HTMLParser):
    """Collects the start tags of some raw HTML, as written."""

    def __init__(self, markup: str) -> None:
        super().__init__()
        self.tags: list[str] = []
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.tags.append(self.get_starttag_text() or "")


def link_places(source: Source, tokens: Sequence[Token]) -> dict[str, list[Span]]:
    places: dict[str, list[Span]] = defaultdict(list)
    cursor = _Cursor(source)
    for token in tokens:
        if token.type not in ("inline", "html_block", "definition") or not token.map:
            continue
        if token.type == "inline" and not _MAY_LINK.search(token.content):
            continue
        cursor.enter(token.map)
        if token.type != "definition":
            for href, span in _placed_targets(token, cursor):
                places[href].append(span)
        elif found := _LABEL.search(source.text, cursor.start, cursor.end):
            places[token.meta["url"]].append(found.span(1))
    return places


class _Cursor:
    """A place in the source, which only moves forward within the lines of one token."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.start = self.at = self.end = 0
        self._lines: list[int] = []

    def enter(self, lines: list[int]) -> None:
        """The cells of a row share a line, and each goes on where the one before it ended."""
        if lines != self._lines:
            self._lines = lines
            self.start = self.at = self.source.offset_of(lines[0] + 1)
            self.end = self.source.end_of(lines[1])

    def move_to(self, words: str) -> None:
        self.at = max(self.at, self.source.text.find(words, self.at, self.end))

    def move_past(self, words: str, copies: int = 1) -> Span | None:
        """The place of the last of those copies. Where there are too few, the cursor stays."""
        at = self.at
        for _ in range(copies):
            at = self.source.text.find(words, at, self.end)
            if at < 0:
                return None
            at += len(words)
        self.at = at
        return at - len(words), at


def _placed_targets(token: Token, cursor: _Cursor) -> Iterator[tuple[str, Span]]:
    """Each target, with its place in the source.

    The token's content is the source less some markers, so the nth copy of a word in one is the
    nth in the other.
    """
    content, done = token.content, 0
    cursor.move_to(content.partition("\n")[0].partition("|")[0])
    for href, (start, end) in sorted(_targets(token), key=lambda target: target[1]):
        if not (written := content[start:end]):
            continue
        if span := cursor.move_past(written, copies=content.count(written, done, start) + 1):
            yield href, span
            done = end
    cursor.move_past(content[done:].rpartition("|")[2])


def _targets(token: Token) -> Iterator[tuple[str, Span]]:
    """Each target, with its place in the token's content."""
    if token.type == "html_block":
        yield from _raw_targets(token.content, 0)
    for child in token.children or ():
        if place := child.meta.get("place"):
            if child.type == "html_inline":
                yield from _raw_targets(child.content, place[0])
            else:
                yield str(child.attrs.get("href") or child.attrs.get("src") or ""), place


def _raw_targets(markup: str, offset: int) -> Iterator[tuple[str, Span]]:
    if "=" not in markup:
        return
    at = 0
    for tag in _Tags(markup.replace("<![", "<!-")).tags:
        at = max(at, markup.find(tag, at))
        for found in _VALUE.finditer(tag):
            start, end = last_group(found)
            yield unescape(tag[start:end]).strip(), (offset + at + start, offset + at + end)
        at += len(tag)

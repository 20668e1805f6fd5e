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
    text, lines, cursor = source.text, None, 0
    for token in tokens:
        if token.type not in ("inline", "html_block", "definition") or not token.map:
            continue
        if token.type == "inline" and not _MAY_LINK.search(token.content):
            continue
        first, last = source.offset_of(token.map[0] + 1), source.end_of(token.map[1])
        # The cells of a row share a line, and each goes on where the one before it ended.
        cursor, lines = cursor if token.map == lines else first, token.map
        if token.type == "definition":
            if found := _LABEL.search(text, first, last):
                places[token.meta["url"]].append(found.span(1))
            continue
        content, done = token.content, 0
        opening = content.partition("\n")[0].partition("|")[0]
        cursor = max(cursor, text.find(opening, cursor, last))
        # The content is the source less some markers, so the nth copy of a word in one is the
        # nth in the other.
        for href, (start, end) in sorted(_targets(token), key=lambda target: target[1]):
            written, at = content[start:end], cursor
            for _ in range(content.count(written, done, start) + 1):
                if written and at >= 0 and (at := text.find(written, at, last)) >= 0:
                    at += len(written)
            if written and at >= 0:
                places[href].append((at - len(written), at))
                cursor, done = at, end
        tail = content[done:].rpartition("|")[2]
        if (at := text.find(tail, cursor, last)) >= 0:
            cursor = at + len(tail)
    return places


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
    at = 0
    for tag in _Tags(markup.replace("<![", "<!-")).tags if "=" in markup else ():
        at = max(at, markup.find(tag, at))
        for found in _VALUE.finditer(tag):
            start, end = last_group(found)
            yield unescape(tag[start:end]).strip(), (offset + at + start, offset + at + end)
        at += len(tag)

"""Where each tag and attribute lies in the text of a well-formed file.

lxml knows no columns, so a file is scanned again once it has a fault to place, or an ID to rename.
An element is known by its position: the number of elements that start before it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from adm.model.source import Source, Span, last_group

_TOKEN = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?(?P<instruction>[^\s?]+).*?\?>"""
    r"""|(?P<end></[^>]*>)|<(?P<start>[^\s/>]+)(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""\s++([^\s=]++)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_BLANK = re.compile(r"(?:[ \t\r\n]+|<!--.*?-->)*+", re.DOTALL)


@dataclass(slots=True)
class _Tag:
    start: int
    name_end: int
    end: int  # Of the start tag.
    close: int  # The end of the whole element.


class Run(NamedTuple):
    """Text between two tags."""

    span: Span
    holder: str  # The tag of the element that it lies in, as written, or "" in a CDATA section.


class Nesting(NamedTuple):
    """Tags as written."""

    open: list[str]  # Outermost first.
    last_closed: str  # The last child of the innermost, or "".


class XmlSource(Source):
    @cached_property
    def _tags(self) -> list[_Tag]:
        tags: list[_Tag] = []
        still_open: list[_Tag] = []
        for token in _TOKEN.finditer(self.text):
            if token["start"]:
                tags.append(_Tag(token.start(), token.end("start"), token.end(), token.end()))
                if not token[0].endswith("/>"):
                    still_open.append(tags[-1])
            elif token["end"]:
                still_open.pop().close = token.end()
        return tags

    @cached_property
    def _attributes(self) -> dict[int, dict[str, re.Match[str]]]:
        return {}

    def _attribute(self, position: int, name: str) -> re.Match[str] | None:
        if position not in self._attributes:
            tag = self._tag(position)
            found = self._attributes[position] = {}
            for match in _ATTRIBUTE.finditer(self.text, tag.name_end, tag.end):
                found[match[1]] = match
                found.setdefault(match[1].rpartition(":")[2], match)
        return self._attributes[position].get(name)

    def may_spell(self, word: str) -> bool:
        """Whether the file could hold `word`. If not, a rule is spared a walk over the tree."""
        return word in self.text or ("&" in self.text and "&#" in self.text)

    def _tag(self, position: int) -> _Tag:
        if position == 0:  # Most warnings are at the root, which needs no scan of the whole file.
            root = next(token for token in _TOKEN.finditer(self.text) if token["start"])
            return _Tag(root.start(), root.end("start"), root.end(), len(self.text))
        return self._tags[position]

    def tag(self, position: int) -> Span:
        """The `<` and the name of a start tag."""
        tag = self._tag(position)
        return tag.start, tag.name_end

    def attribute(self, position: int, name: str) -> Span:
        found = self._attribute(position, name)
        return found.span(1) if found else self.tag(position)

    def has_attribute(self, position: int, name: str) -> bool:
        """In the file. A tree that was mended may have one that the file misspells."""
        return self._attribute(position, name) is not None

    def value(self, position: int, name: str) -> Span:
        """An attribute's value, inside its quotes."""
        found = self._attribute(position, name)
        return last_group(found) if found else self.tag(position)

    def names(self, position: int) -> list[Span]:
        """The local name in an element's start tag, and in its end tag if it has one."""
        tag = self._tags[position]
        written = self.text[tag.start + 1 : tag.name_end]
        starts = [tag.start + len("<")]
        if tag.close > tag.end:
            starts.append(self.text.rfind("</", 0, tag.close) + len("</"))
        return [(start + written.find(":") + 1, start + len(written)) for start in starts]

    def element(self, position: int) -> Span:
        """From the start of its start tag to the end of its end tag."""
        return self._tags[position].start, self._tags[position].close

    def inside(self, position: int) -> Span:
        """Between its start tag and its end tag."""
        tag = self._tags[position]
        return tag.end, max(tag.end, self.text.rfind("</", tag.start, tag.close))

    def prefix(self, position: int) -> str:
        start, end = self.tag(position)
        return self.text[start + 1 : end].rpartition(":")[0]

    def indent(self, position: int) -> str:
        """The white space before an element, from the last line break in it."""
        start = self._tags[position].start
        before = self.text[max(start - 200, 0) : start]
        return re.sub(r"(?s).*?(\r?\n[ \t]*)\Z", r"\1", before[len(before.rstrip()) :])

    def prose(self) -> Iterator[Run]:
        """Each run of text that a reader would see as typed: outside `code`, tags and comments."""
        start = code_depth = 0
        holders = [""]
        for token in _TOKEN.finditer(self.text):
            if not code_depth:
                yield Run((start, token.start()), holders[-1])
            if not code_depth and token[0].startswith("<![CDATA["):
                yield Run((token.start() + len("<![CDATA["), token.end() - len("]]>")), "")
            if token["start"] and not token[0].endswith("/>"):
                holders.append(token["start"])
            elif token["end"]:
                holders.pop()
            name = _tag_name(token)
            if name.rpartition(":")[2] in ("code", "pre") and not token[0].endswith("/>"):
                code_depth += 1 if token["start"] else -1
            start = token.end()

    def values(self) -> Iterator[tuple[str, Span]]:
        """Each attribute's name, and its value inside the quotes."""
        for tag in self._tags:
            for found in _ATTRIBUTE.finditer(self.text, tag.name_end, tag.end):
                yield found[1], last_group(found)

    def text_at(self, position: int, *, after: bool) -> Span:
        """The first text inside an element, or the first after it."""
        tag = self._tag(position)
        offset = tag.close if after else tag.end
        start = blank.end() if (blank := _BLANK.match(self.text, offset)) else offset
        return start, max(start + 1, self.text.find("<", start))

    def line_tag(self, line: int) -> Span:
        """The first tag from the start of `line`. libxml2's errors have no column."""
        start = self.offset_of(line)
        start = max(start, self.text.find("<", start))
        return start, start + 1

    def instructions(self) -> Iterator[tuple[str, Span]]:
        """Each processing instruction's name and place."""
        last = self.text.rfind("<?")
        for token in takewhile(lambda token: token.start() <= last, _TOKEN.finditer(self.text)):
            if token["instruction"]:
                yield token["instruction"], (token.start(), token.end("instruction"))


def nesting_at(text: str, offset: int) -> Nesting | None:
    """For text that may be half typed. None inside a comment or a CDATA section."""
    still_open: list[str] = []
    last_closed = ""
    for token in _TOKEN.finditer(text):
        if token.start() >= offset:
            break
        if token.end() > offset and not (token["start"] or token["end"]):
            return None
        name = _tag_name(token)
        if token["start"] and not token[0].endswith("/>"):
            still_open.append(name)
            last_closed = ""
        elif token["start"]:
            last_closed = name
        elif name in still_open:  # It also ends whatever was left open inside it.
            while still_open.pop() != name:
                pass
            last_closed = name
    return Nesting(still_open, last_closed)


def _tag_name(token: re.Match[str]) -> str:
    """As written, or "" for a token that is no tag."""
    return token["start"] or (token["end"] or "").strip("</> \t\r\n")


@lru_cache(maxsize=4)
def xml_source(path: str, source: bytes, mended: str = "") -> XmlSource:
    """The text of a file that was parsed before. The faults of one file come in a row."""
    written = source.decode("utf-8-sig")
    return XmlSource(path, mended or written, written)

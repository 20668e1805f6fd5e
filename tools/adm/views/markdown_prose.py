"""Prose as CommonMark that reads exactly as the XML does.

A paragraph is one line, so indentation and blank lines in the source cannot start a new block.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from urllib.parse import quote

from adm.model.blocks import block_of
from adm.model.tree import PROSE, SPACE, Node, collapse, one_line

# Makes the URL of an address. Without one, an address is written out after its label.
Link = Callable[[str], str] | None

_SPECIAL = re.compile(r"[\\`*\[\]<>~|_&!#\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_BLOCK_START = re.compile(r"[-+=]|[0-9]+(?=[.)])")
_NOT_IN_BACKTICKS = re.compile(r"[`\[\]]")
_SAFE_IN_URL = "%/:?#@!$&'*+,;=~"
_AFTER = SPACE + ".,;:?)"  # What may follow a closing delimiter.
_DELIMITERS = {"em": "*", "strong": "**"}


class Markdown(str):
    """Text that is Markdown already, which a template must not escape again."""


def escape_text(text: str) -> str:
    return _SPECIAL.sub(_escape, text)


def _escape(found: re.Match[str]) -> str:
    """Escape a character only where it could be markup, since people read the source too."""
    character, text, index = found[0], found.string, found.start()
    before, after = text[index - 1 : index], text[index + 1 : index + 2]
    if character.isspace():  # Parsers strip these from the ends of a block.
        return f"&#{ord(character)};"
    harmless = {
        "_": before.isalnum() and after.isalnum(),
        "#": before.isalnum(),
        "&": not (after.isalpha() or after == "#"),
        "!": bool(after),
    }
    return character if harmless.get(character) else f"\\{character}"


@lru_cache(maxsize=4096)
def as_inline(text: str) -> Markdown:
    """Plain text that is safe in a line that has already begun."""
    return Markdown(escape_text(one_line(text)))


@lru_cache(maxsize=4096)
def as_line(text: str) -> str:
    """Plain text that is safe anywhere in a line, also at its start."""
    return _guard(as_inline(text))


def as_lines(text: str) -> Markdown:
    """Plain text of several lines. If any is indented, only a block of code would keep that."""
    lines = text.strip().splitlines()
    if any(line[:1].isspace() and line.strip() for line in lines):
        return fenced("\n".join(lines))
    return Markdown("\n".join(map(as_line, lines)))


def destination(href: str) -> Markdown:
    """A URL, for between the parentheses of a link."""
    return Markdown(re.sub(r"&(?=#?\w+;)", "&amp;", quote(href, safe=_SAFE_IN_URL)))


def code_span(text: str) -> Markdown:
    """Brackets are kept out of backticks, where they could form a link definition."""
    text = collapse(text)
    if text and text == text.strip() and not _NOT_IN_BACKTICKS.search(text):
        return Markdown(f"`{text}`")
    return Markdown(f"<code>{escape_text(text)}</code>")


def fenced(code: str, indent: int = 0) -> Markdown:
    """A block of code. `indent` puts it inside a member of a list."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    lines = (fence, *re.split(r"\r\n?|\n", code), fence)
    return Markdown("\n".join(" " * indent + line if line else "" for line in lines))


def markdown_prose(blocks: Iterable[Node], link: Link) -> Markdown:
    chunks, previous = [], ""
    for block in blocks:
        if block.name in ("ul", "ol"):
            if block.name == previous:  # Two lists in a row would merge.
                chunks.append("<!-- -->")
            items = enumerate(block.children(), start=1)
            marked = [("-" if block.name == "ul" else f"{n}.", _line(li, link)) for n, li in items]
            chunks.append("\n".join(f"{marker} {line}".rstrip(" ") for marker, line in marked))
        elif code := block_of(block):
            chunks.append(fenced(code))
        else:
            chunks.append(_line(block, link) or "<p></p>")
        previous = block.name
    return Markdown("\n\n".join(chunks))


def _line(block: Node, link: Link) -> str:
    return _guard(_inline(block, link).strip(" "))


def _guard(line: str) -> str:
    """Keep the start of a line from opening a list, a rule or a heading's underline."""
    found = _BLOCK_START.match(line)
    if not found:
        return line
    cut = found.end() if found[0].isdigit() else 0
    return f"{line[:cut]}\\{line[cut:]}"


def _inline(node: Node, link: Link) -> str:
    written, content = "", node.content
    for index, item in enumerate(content):
        if isinstance(item, str):
            written += escape_text(collapse(item))
            continue
        following = content[index + 1] if index + 1 < len(content) else " "
        starts_free = not written or written.endswith((" ", "("))
        ends_free = isinstance(following, str) and following[0] in _AFTER
        written += _element(item, link, stands_free=starts_free and ends_free)
    return written


def _element(node: Node, link: Link, stands_free: bool) -> str:
    """`*` and backticks depend on what is next to them. Where that is in doubt, write the tag."""
    if node.name == "code" and stands_free:
        return code_span(node.text)
    inside = _inline(node, link)
    if node.name == "ref" and (target := node.attributes.get("target")):
        label = inside if node.text.strip(SPACE) else ""
        if link is None:
            return f"{label} ({escape_text(target)})" if label else escape_text(target)
        return f"[{label or escape_text(target)}]({link(target)})"
    if node.name == "a" and (href := node.attributes.get("href")):
        return f"[{inside}]({destination(href)})"
    is_text = len(node.content) == 1 and isinstance(node.content[0], str)
    has_firm_ends = inside[:1].isalnum() and not inside.endswith((" ", ";", "\x85"))
    if node.name in _DELIMITERS and stands_free and is_text and has_firm_ends:
        return f"{_DELIMITERS[node.name]}{inside}{_DELIMITERS[node.name]}"
    tag = node.name if node.name in PROSE and node.name != "ref" else "span"
    return f"<{tag}>{inside}</{tag}>"

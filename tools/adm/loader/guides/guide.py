"""Take one Markdown file from bytes to a Guide."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markdown_it.token import Token

from adm.loader.guides.markdown import PARSER, parse
from adm.loader.guides.page import Page, make_tree
from adm.loader.guides.places import link_places
from adm.loader.guides.size import TooLargeError
from adm.loader.guides.tags import MAX_DEPTH, TagFilter
from adm.loader.text import decode
from adm.model.fault import Fault, InputError
from adm.model.guide import ENTRY_INDEX, Guide
from adm.model.source import Source, Span
from adm.model.tree import one_line

MARKER = "<!-- ADM:ENTRY-INDEX -->"
_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:.*\n){0,500}?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
_FIRST_KEY = re.compile(r"---[ \t]*\n[\w-]+:")
_MAX_FRONT_MATTER = 32_000  # Characters. PyYAML is slow.
_UNUSED = -1  # What the parser notes for a footnote that nothing refers to.
_FOOTNOTE = re.compile(r"\[\^([^\]\s]{1,200})\]:")


def read_guide(path: str, data: bytes, is_home: bool) -> Guide:
    try:
        return _read(decode(path, data, "unreadable").text, path, is_home)
    except InputError as error:
        faults = error.faults
    except TooLargeError as error:
        faults = (Fault(path, 1, 1, "limit", error.message, error.help),)
    except RecursionError:
        faults = (Fault(path, 1, 1, "limit", "its markup is nested too deep", "flatten it"),)
    if path.startswith("skills/"):  # The file itself is still published, as it is.
        faults = tuple(replace(fault, code="hidden-text") for fault in faults)
    return Guide(path, is_home, faults=faults)


def _read(text: str, path: str, is_home: bool) -> Guide:
    source = Source(path, text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd"))
    front, body, faults = _front_matter(source)
    tokens, env = parse(body)
    _refuse_depth(source, tokens)
    faults += _hidden_text(source, env)
    places = link_places(source, tokens)
    own_ids = tuple(_own_ids(source, tokens))
    drawings, undrawn = _drawings(source, tokens)
    marker = _mark_entry_index(source, tokens) if is_home else None
    TagFilter(body).apply(tokens)
    markup = PARSER.renderer.render(tokens, PARSER.options, env)
    tokens.clear()  # They take more memory than all that follows.
    page = Page(markup)
    titles = [heading.text for heading in page.headings if heading.tag == "h1"]
    sections = [heading for heading in page.headings if heading.tag == "h2" and heading.anchor]
    return Guide(
        path,
        is_home,
        source.text,
        partial(make_tree, markup),
        title=front.get("title") or next(iter(titles), ""),
        description=front.get("description", ""),
        has_heading=bool(titles),
        anchors=frozenset(page.anchors),
        contents=tuple((heading.anchor, heading.text) for heading in sections),
        links={href: tuple(places.get(href, ())) for href in page.hrefs},
        index_marker=marker,
        own_ids=own_ids,
        drawings=drawings,
        faults=(*faults, *undrawn),
    )


def _front_matter(source: Source) -> tuple[dict[str, str], str, list[Fault]]:
    """Its texts by key, and the file with blank lines in its place."""
    text = source.text
    found = _FRONT_MATTER.match(text)
    fields = None
    # To YAML a heading is a comment, so a block that was never closed could take a section along.
    if found and len(found[1]) < _MAX_FRONT_MATTER and not re.search(r"\n\n#{1,6} ", found[1]):
        import yaml

        try:
            fields = yaml.load(found[1], yaml.BaseLoader) if found[1].strip() else {}
        except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
            fields = None
    if found and isinstance(fields, dict):
        texts = {
            k: one_line(v).encode(errors="replace").decode()
            for k, v in fields.items()
            if isinstance(v, str)
        }
        return texts, "\n" * found[0].count("\n") + text[found.end() :], []
    if not _FIRST_KEY.match(text):
        return {}, text, []
    message = "this front matter is not valid YAML, or is never closed, so it is shown as text"
    help = "end it with a line of `---`, and put quotes around a value that has `: ` in it"
    return {}, text, [source.fault((0, 3), "front-matter", message, help)]


def _refuse_depth(source: Source, tokens: Sequence[Token]) -> None:
    """The parser would drop what lies deeper."""
    for token in tokens:
        if token.level > MAX_DEPTH or any(each.level > MAX_DEPTH for each in token.children or ()):
            start = source.offset_of(token.map[0] + 1 if token.map else 1)
            message = f"lists, quotes or emphasis are nested more than {MAX_DEPTH} deep"
            raise InputError(source.fault((start, start + 1), "limit", message, "flatten it"))


def _hidden_text(source: Source, env: dict[str, Any]) -> Iterator[Fault]:
    for row in env["long_rows"]:
        span = source.offset_of(row + 1), source.end_of(row + 1)
        message = "this row has more cells than the table's header, and the last are not shown"
        yield source.fault(span, "hidden-text", message, "add a column, or write `\\|` for a bar")
    uses = env["footnotes"]["refs"]
    if _UNUSED not in uses.values():
        return
    for found in _FOOTNOTE.finditer(source.text):
        if uses.get(f":{found[1].lower()}") == _UNUSED:
            message = "nothing refers to this footnote, so it is not shown"
            help = f"write `[^{found[1]}]` in the text, or remove it"
            yield source.fault(found.span(), "hidden-text", message, help)


def _own_ids(source: Source, tokens: Sequence[Token]) -> Iterator[tuple[Span, str]]:
    for token in tokens:
        if (written := token.meta.get("own_id")) and token.map:
            start = source.text.rfind(written, 0, source.end_of(token.map[1]))
            yield (start, start + len(written)), str(token.attrs["id"])


def _drawings(source: Source, tokens: Sequence[Token]) -> tuple[dict[str, bytes], list[Fault]]:
    """The SVG of each diagram by its source, and the fault of each that has none."""
    drawings, faults = {}, []
    for token in tokens:
        if token.type == "fence" and token.info.lower().split()[:1] == ["mermaid"] and token.map:
            from adm.loader.guides.diagrams import draw
            from adm.loader.guides.renderer import DiagramError

            try:
                drawings[token.content] = draw(token.content)
            except DiagramError as error:
                line = token.map[0] + 1
                span = source.offset_of(line), source.end_of(line)
                message = f"this diagram is not drawn: {error.cause}"
                faults.append(source.fault(span, "diagram", message, error.help))
    return drawings, faults


def _mark_entry_index(source: Source, tokens: Sequence[Token]) -> Span | None:
    for token in tokens:
        if token.type == "html_block" and MARKER in token.content and token.map:
            token.content = token.content.replace(MARKER, f'<div class="{ENTRY_INDEX}"></div>', 1)
            start = source.text.find(MARKER, source.offset_of(token.map[0] + 1))
            return start, start + len(MARKER)
    return None

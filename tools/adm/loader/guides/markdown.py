"""GitHub Flavored Markdown: markdown-it-py, with the rules that it lacks or needs bounded.

These wrap rules that are no public part of the library, so pyproject.toml bounds its version.
"""

import re
from collections.abc import Callable
from typing import Any

from markdown_it import MarkdownIt, rules_block, rules_inline
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.token import Token
from mdit_py_plugins.gfm import gfm_plugin

from adm.loader.guides.size import Allowance, refuse_if_huge
from adm.loader.guides.tags import MAX_DEPTH, TAG_NAME, TAGS
from adm.model.source import Span

_InlineRule = Callable[[rules_inline.StateInline, bool], bool]

_OWN_ID = re.compile(r"\{:?[ \t]*#([^\s{}]+)[ \t]*\}\Z")


class _Labels(dict[str, int]):
    """A footnote's label, like a link's, may be written in any letter case."""

    def __contains__(self, label: object) -> bool:
        return super().__contains__(str(label).lower())

    def __getitem__(self, label: str) -> int:
        return super().__getitem__(label.lower())

    def __setitem__(self, label: str, number: int) -> None:
        super().__setitem__(label.lower(), number)


def _same_labels(state: Any) -> None:
    definitions = (token.meta for token in state.tokens if token.type == "footnote_reference_open")
    for note in (*definitions, *state.env["footnotes"]["list"].values()):
        note["label"] = note["label"].lower()


def _html_block(state: rules_block.StateBlock, line: int, end: int, silent: bool) -> bool:
    """A tag that will be shown as text starts no block, which could run to the end of the file."""
    start = state.bMarks[line] + state.tShift[line]
    if state.src.startswith("<!--", start):
        opens = start < state.env["last_comment_end"]
    else:
        tag = TAG_NAME.match(state.src, start)
        opens = tag is not None and tag["name"].lower() in TAGS
    return opens and rules_block.html_block(state, line, end, silent)


class _TableTokens(list[Token]):
    """Keeps one token for all the tags of a table that are alike, which halves its memory."""

    def __init__(self) -> None:
        self._tags: dict[str, Token] = {}

    def append(self, token: Token) -> None:
        # A token gets its attributes after it is added, so only the one before is complete.
        if self and (last := self[-1]).tag in ("tr", "td"):
            self[-1] = self._tags.setdefault(f"{last.type} {last.attrs}", last)
        super().append(token)


def _table(state: rules_block.StateBlock, line: int, end: int, silent: bool) -> bool:
    """Also note each row whose last cells the parser drops."""
    found = rules_block.table(state, line, end, silent=True)
    if silent or not found:
        return found
    before, state.tokens = state.tokens, _TableTokens()
    rules_block.table(state, line, end, silent=False)
    before += state.tokens
    state.tokens = before

    def cells(row: int) -> list[str]:
        return escapedSplit(getLine(state, row).strip().removeprefix("|"))

    width = sum(bool(cell.strip()) for cell in cells(line + 1))
    # Each short row is padded to the full width.
    state.env["allowance"].spend(10 * width * (state.line - line), "the empty cells of its tables")
    for row in range(line + 2, state.line):
        has_more_bars = getLine(state, row).strip("| ").count("|") >= width
        if has_more_bars and "".join(cells(row)[width:]).strip():
            state.env["long_rows"].append(row)
    return True


def _placing(rule: _InlineRule, opening: str) -> _InlineRule:
    """Have a rule note where it found a link's destination, or a raw tag, in the inline text."""

    def placed(state: rules_inline.StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        if not state.src.startswith(opening, start) or not rule(state, silent):
            return False
        if silent:
            return True
        token = next(token for token in state.tokens[count:] if token.type != "text")
        size = sum(len(str(value)) for value in token.attrs.values())
        state.env["allowance"].spend(size, "its links' targets")
        if token.type == "html_inline":
            token.meta["place"] = start, state.pos
        elif state.src[state.pos - 1] == ")":  # Any other has its destination in a definition.
            token.meta["place"] = _destination(state, label_start=state.src.index("[", start))
        return True

    return placed


def _destination(state: rules_inline.StateInline, label_start: int) -> Span:
    start = state.md.helpers.parseLinkLabel(state, label_start) + len("](")
    while state.src[start] in " \t\n":
        start += 1
    return start, max(start, state.md.helpers.parseLinkDestination(state.src, start, state.pos).pos)


def _own_ids(state: Any) -> None:
    for opening, inline in zip(state.tokens, state.tokens[1:], strict=False):
        if opening.type == "heading_open" and (found := _OWN_ID.search(inline.content[-300:])):
            opening.attrs["id"], opening.meta["own_id"] = found[1], found[0]
            inline.content = inline.content[: -len(found[0])].rstrip()


def _parser() -> MarkdownIt:
    options = {"inline_definitions": True, "maxNesting": MAX_DEPTH + 2}
    parser = MarkdownIt("commonmark", options)
    stops = parser.inline.terminator_re.pattern
    # To find a bare link, the plugin would try every rule at each "w" of the text.
    parser.use(gfm_plugin).inline.terminator_re = re.compile(rf"{stops}|www\.")
    parser.block.ruler.at(
        "html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]}
    )
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.inline.ruler.at("link", _placing(rules_inline.link, "["))
    parser.inline.ruler.at("image", _placing(rules_inline.image, "!["))
    parser.inline.ruler.at("html_inline", _placing(rules_inline.html_inline, "<"))
    parser.core.ruler.before("inline", "own_ids", _own_ids)
    parser.core.ruler.before("footnote_tail", "same_labels", _same_labels)
    parser.add_render_rule(
        "footnote_caption", lambda _, tokens, n, *__: f"[{tokens[n].meta['id'] + 1}]"
    )
    parser.add_render_rule("definition", lambda *_: "")
    parser.add_render_rule("s_open", lambda *_: "<del>")
    parser.add_render_rule("s_close", lambda *_: "</del>")
    return parser


PARSER = _parser()


def parse(text: str) -> tuple[list[Token], dict[str, Any]]:
    """Raises TooLargeError."""
    refuse_if_huge(text)
    env = {
        "last_comment_end": text.rfind("-->"),
        "long_rows": [],
        "footnotes": {"refs": _Labels(), "list": {}},
        "allowance": Allowance(text),
    }
    return PARSER.parse(text, env), env

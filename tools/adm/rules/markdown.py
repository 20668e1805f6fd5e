"""The rule for Markdown that was typed into an entry."""

import re
from collections.abc import Iterator

from adm.model.edit import Fix
from adm.model.entry import Entry
from adm.model.fault import Fault
from adm.model.tree import INLINE
from adm.model.xml_source import Run, XmlSource

_MARKDOWN = re.compile(
    r"(?<![\w*])\*\*(?P<strong>[^\s*](?:[^*]{0,300}[^\s*])?)\*\*(?![\w*])"
    r"|(?<!`)(?P<ticks>`++)(?P<code>[^`]{1,300})(?P=ticks)(?!`)"
    r"|(?<![\w\]])\[(?P<a>[^][]{1,300})\]\([^()\s]{1,2000}\)"
)
_IN_XML = {"strong": "<strong>…</strong>", "code": "<code>…</code>", "a": '<a href="…">…</a>'}
_TAKE_MARKUP = INLINE | {"p", "li"}
# What stands around markup in a sentence. Around the stars of `src/**/test/**` there is none.
_OPENS = re.compile(r"""(?<![^\s>;("'\[\u2014\u201c])""")
_CLOSES = re.compile(r"""(?![^\s<&.,;:!?)"'\]\u2014\u2019\u201d])""")


def markdown_in_entry(entry: Entry) -> Iterator[Fault]:
    """Prose is XML, so Markdown in it would be published as typed."""
    if not _has_signs(entry.source):
        return
    markup = entry.markup
    for run in markup.prose():
        for found in _MARKDOWN.finditer(markup.text, *run.span):
            yield _fault(markup, run, found)


def _has_signs(source: bytes) -> bool:
    """A search for one byte is many times quicker than one for two, so it goes first."""
    has_stars = b"*" in source and b"**" in source
    has_link = b"]" in source and b"](" in source
    return b"`" in source or has_stars or has_link


def _fault(markup: XmlSource, run: Run, found: re.Match[str]) -> Fault:
    tag = next(name for name in _IN_XML if found[name])
    message = "this looks like Markdown, and would be published as typed"
    help = f"write `{_IN_XML[tag]}`, or put the signs themselves inside <code>"
    fix = None
    if found["ticks"] == "```":
        help = "write a code block: `<p><code>…</code></p>`, with its line breaks"
    elif run.holder.rpartition(":")[2] not in _TAKE_MARKUP:
        place = f"<{run.holder}>" if run.holder else "CDATA"
        help = f"remove the signs, since {place} holds only plain text"
    elif tag != "a":
        fix = _as_element(markup, run, found, tag)
    return markup.fault(found.span(), "markdown-in-entry", message, help, fix)


def _as_element(markup: XmlSource, run: Run, found: re.Match[str], tag: str) -> Fix:
    """Only the signs change. Where they may be meant as they are, the fix is only a guess."""
    (start, end), inside = found.span(tag), found[tag]
    if found["ticks"] == "``" and inside[0] == inside[-1] == " " and inside.strip():
        start, end, inside = start + 1, end - 1, inside[1:-1]
    is_alone = markup.text[slice(*run.span)].strip() == found[0]
    is_safe = (
        inside == inside.strip()
        and not (tag == "code" and is_alone and "\n" in inside)  # It would become a block.
        and inside.count("\n") < 2
        and (tag == "code" or inside[0] not in "/\\.,")
        and bool(_OPENS.match(markup.text, found.start()))
        and bool(_CLOSES.match(markup.text, found.end()))
    )
    prefix, colon, _ = run.holder.rpartition(":")
    edits = (
        markup.edit((found.start(), start), f"<{prefix}{colon}{tag}>"),
        markup.edit((end, found.end()), f"</{prefix}{colon}{tag}>"),
    )
    return Fix(f"Write {_IN_XML[tag]}", edits, is_safe)

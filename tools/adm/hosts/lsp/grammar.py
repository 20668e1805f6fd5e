"""Complete what the schema in use allows at the cursor: an element, an attribute or a value."""

import re
from collections.abc import Mapping

from lsprotocol import types as lsp

from adm.hosts.lsp.text import Text
from adm.loader.files import is_entry
from adm.loader.xml.grammar import Shape, roots
from adm.model.manual import Schema
from adm.model.source import Span
from adm.model.xml_source import Nesting, nesting_at

# A tag as far as the cursor, which may be in its name, or in an attribute's name or value.
_TAG = re.compile(
    r"""<(?P<slash>/?)(?P<name>[\w.:-]*+)(?P<given>(?:\s++[\w.:-]++\s*=\s*(?:"[^"]*"|'[^']*'))*+)"""
    r"""(?:\s++(?P<attribute>[\w.:-]*+)(?:\s*=\s*(?:"(?P<double>[^"]*)|'(?P<single>[^']*)))?)?"""
)
_REST_OF_WORD = re.compile(r"[\w.:-]*")
_Kind = lsp.CompletionItemKind


def completions(schema: Schema, text: Text, offset: int) -> list[lsp.CompletionItem]:
    start = text.text.rfind("<", 0, offset)
    tag = _TAG.fullmatch(text.text, start, offset) if start >= 0 else None
    if not tag or not is_entry(text.path) or not (nesting := nesting_at(text.text, start)):
        return []
    allowed: Mapping[str, Shape] = roots(schema.source)
    for name in nesting.open:
        allowed = shape.children if (shape := allowed.get(_local(name))) else {}

    def offer(group: str, kind: _Kind, choices: Mapping[str, str]) -> list[lsp.CompletionItem]:
        rest = _REST_OF_WORD.match(text.text, offset)
        return _items(text, (tag.start(group), rest.end() if rest else offset), kind, choices)

    if tag["attribute"] is None:
        if tag["given"]:
            return []
        names = dict.fromkeys(nesting.open[-1:], "") if tag["slash"] else _next(allowed, nesting)
        return offer("name", _Kind.Property, names)
    attributes = shape.attributes if (shape := allowed.get(_local(tag["name"]))) else {}
    if tag.lastgroup in ("double", "single"):
        value = attributes.get(tag["attribute"])
        choices = dict.fromkeys(value.choices, value.about) if value else {}
        return offer(tag.lastgroup, _Kind.EnumMember, choices)
    given = re.findall(r"""([\w.:-]+)\s*=\s*(?:"[^"]*"|'[^']*')""", tag["given"])
    lacking = {name: value.about for name, value in attributes.items() if name not in given}
    return offer("attribute", _Kind.Field, lacking)


def _next(allowed: Mapping[str, Shape], nesting: Nesting) -> dict[str, str]:
    """Each child's name and description, from the one that the schema has after the last."""
    names, last = list(allowed), _local(nesting.last_closed)
    turn = names.index(last) + 1 if last in allowed else 0
    prefix, colon, _ = nesting.open[-1].rpartition(":") if nesting.open else ("", "", "")
    return {prefix + colon + name: allowed[name].about for name in names[turn:] + names[:turn]}


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _items(
    text: Text, span: Span, kind: _Kind, choices: Mapping[str, str]
) -> list[lsp.CompletionItem]:
    return [
        lsp.CompletionItem(
            label=label,
            kind=kind,
            detail=about or None,
            sort_text=f"{index:06}",
            text_edit=lsp.TextEdit(text.range(span), label),
        )
        for index, (label, about) in enumerate(choices.items())
    ]

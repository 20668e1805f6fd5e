"""Complete what the schema in use allows at the cursor: an element, an attribute or a value."""

import re
from collections.abc import Mapping

from lsprotocol import types as lsp

from adm.hosts.lsp.text import Text
from adm.loader.files import is_entry
from adm.loader.xml.grammar import Shape, Value, roots
from adm.model.manual import Schema
from adm.model.source import last_group
from adm.model.xml_source import Nesting, nesting_at

# A tag as far as the cursor, which may be in its name, or in an attribute's name or value.
_TAG = re.compile(
    r"""<(?P<slash>/?)(?P<name>[\w.:-]*+)(?P<given>(?:\s++[\w.:-]++\s*=\s*(?:"[^"]*"|'[^']*'))*+)"""
    r"""(?:\s++(?P<attribute>[\w.:-]*+)(?:\s*=\s*(?:"(?P<double>[^"]*)|'(?P<single>[^']*)))?)?"""
)
_GIVEN_NAME = re.compile(r"""([\w.:-]+)\s*=\s*(?:"[^"]*"|'[^']*')""")
_REST_OF_WORD = re.compile(r"[\w.:-]*")
_Kind = lsp.CompletionItemKind


def completions(schema: Schema, text: Text, offset: int) -> list[lsp.CompletionItem]:
    start = text.text.rfind("<", 0, offset)
    tag = _TAG.fullmatch(text.text, start, offset) if start >= 0 else None
    if not tag or not is_entry(text.path):
        return []
    if not (nesting := nesting_at(text.text, start)):
        return []
    allowed = _allowed_in(schema, nesting)
    if tag["attribute"] is None:
        if tag["given"]:
            return []
        names = _to_close(nesting) if tag["slash"] else _to_open(allowed, nesting)
        return _items(_word(text, tag.start("name"), offset), _Kind.Property, names)
    shape = allowed.get(_local(tag["name"]))
    if shape is None:
        return []
    if tag.lastgroup in ("double", "single"):
        value_start, _ = last_group(tag)
        choices = _choices(shape.attributes.get(tag["attribute"]))
        return _items(_word(text, value_start, offset), _Kind.EnumMember, choices)
    given = _GIVEN_NAME.findall(tag["given"])
    lacking = {name: value.about for name, value in shape.attributes.items() if name not in given}
    return _items(_word(text, tag.start("attribute"), offset), _Kind.Field, lacking)


def _allowed_in(schema: Schema, nesting: Nesting) -> Mapping[str, Shape]:
    """The children that the innermost open element may have."""
    allowed: Mapping[str, Shape] = roots(schema.source)
    for name in nesting.open:
        shape = allowed.get(_local(name))
        if shape is None:
            return {}
        allowed = shape.children
    return allowed


def _to_close(nesting: Nesting) -> dict[str, str]:
    return {nesting.open[-1]: ""} if nesting.open else {}


def _to_open(allowed: Mapping[str, Shape], nesting: Nesting) -> dict[str, str]:
    """Each child's name and description, from the one that the schema has after the last."""
    names = list(allowed)
    last = _local(nesting.last_closed)
    turn = names.index(last) + 1 if last in allowed else 0
    prefix = _prefix(nesting.open[-1]) if nesting.open else ""
    return {prefix + name: allowed[name].about for name in names[turn:] + names[:turn]}


def _choices(value: Value | None) -> dict[str, str]:
    return dict.fromkeys(value.choices, value.about) if value else {}


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _prefix(name: str) -> str:
    """With its colon, or else empty."""
    return name.removesuffix(_local(name))


def _word(text: Text, start: int, offset: int) -> lsp.Range:
    """From `start` to the end of the word that the cursor, at `offset`, is in."""
    rest = _REST_OF_WORD.match(text.text, offset)
    return text.range((start, rest.end() if rest else offset))


def _items(
    replaced: lsp.Range, kind: _Kind, choices: Mapping[str, str]
) -> list[lsp.CompletionItem]:
    return [
        lsp.CompletionItem(
            label=label,
            kind=kind,
            detail=about or None,
            sort_text=f"{index:06}",
            text_edit=lsp.TextEdit(replaced, label),
        )
        for index, (label, about) in enumerate(choices.items())
    ]

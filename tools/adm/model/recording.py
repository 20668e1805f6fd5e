"""Add a record to moves.toml."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from adm.model.edit import Edit
from adm.model.moves import FILE, FORMAT, Moves
from adm.model.source import Source

PREAMBLE = """\
# What was renamed, moved, retired or removed. Keep every record: links and citations depend on it.
"""
_HEADER = f'{PREAMBLE}format = "{FORMAT}"\n'
_INLINE_LIST = re.compile(r"""(?m)^[ \t]*["']?(\w+)["']?[ \t]*=[ \t]*\[""")

Fields = Mapping[str, str | Sequence[str]]


def appending(moves: Moves, kind: str, fields: Fields) -> tuple[Edit, ...]:
    """The edits that append a `[[kind]]`, or none if the file has `kind = […]` instead."""
    file, inline_kinds = _layout_of(moves.text)
    if kind in inline_kinds:
        return ()
    # The opening is an edit of its own, so that it is made once for any number of records.
    texts = []
    if file.text in ("", PREAMBLE):
        texts.append(_HEADER.removeprefix(file.text))
    elif not file.text.endswith("\n"):
        texts.append("\n")
    texts.append("\n".join(["", *record_lines(kind, fields), ""]))
    end = len(file.text)
    return tuple(file.edit((end, end), text.replace("\n", file.newline)) for text in texts)


def record_lines(kind: str, fields: Fields) -> list[str]:
    """A record starts and ends with a line that no other has, so that git's union merge of two
    branches keeps each record whole. So the last field must be one that sets it apart.
    """
    *_, last = fields.values()
    pairs = [f"{key} = {toml_value(value)}" for key, value in fields.items()]
    return [f"[[{kind}]] # {toml_value(last)}", *pairs]


def toml_value(value: str | int | Sequence[str]) -> str:
    """JSON's strings and lists are TOML too, but for DEL."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


class _Layout(NamedTuple):
    file: Source
    inline_kinds: set[str]  # Those written as `kind = […]`.


@lru_cache(maxsize=1)  # One check may offer thousands of records.
def _layout_of(text: str) -> _Layout:
    return _Layout(Source(FILE, text), set(_INLINE_LIST.findall(text)))

"""Refuse an argument that holds a lone surrogate, and say why.

The SDK would answer the whole request with a bare "Parse error". So each one becomes a mark on its
way in, and the argument's validator refuses the mark.
"""

import io
import json
import re
from collections.abc import Iterable
from typing import Any

_MARK = "\ufdd0"  # A noncharacter, which Unicode keeps for a program's own use.
_ESCAPED_MARK = json.dumps(_MARK).strip('"').encode()
_ESCAPE = re.compile(rb"\\(?:ud[89ab]\w\w\\ud[c-f]\w\w|(?P<lone>ud[89a-f]\w\w)|.)", re.IGNORECASE)


def refuse_marked(text: str) -> str:
    if _MARK in text:
        raise ValueError("this has a lone surrogate, half of a character; send it whole or omit it")
    return text


class MarkedInput(io.RawIOBase):
    """Standard input, with a mark for each lone surrogate in its JSON."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        self._lines = (_ESCAPE.sub(_marked, line) for line in lines)
        self._line = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._line.readinto(buffer):
            return count
        self._line = io.BytesIO(next(self._lines, b""))
        return self._line.readinto(buffer)


def _marked(escape: re.Match[bytes]) -> bytes:
    return _ESCAPED_MARK if escape["lone"] else escape[0]

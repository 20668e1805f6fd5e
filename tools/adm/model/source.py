"""A text file, and faults placed in it."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate

from adm.model.edit import Edit, Fix
from adm.model.fault import Excerpt, Fault

Span = tuple[int, int]
CONTEXT = 50  # Characters to show on each side of a fault, since a line may be a whole file.


def last_group(found: re.Match[str]) -> Span:
    """For a pattern with a group for each way to quote a value: the one that matched."""
    return found.span(found.lastindex or 0)


class Source:
    def __init__(self, path: str, text: str, written: str | None = None) -> None:
        """`written` is what excerpts show, if `text` is a mended copy of the same length."""
        self.path, self.text, self.written = path, text, written or text

    @cached_property
    def _line_starts(self) -> list[int]:
        lines = self.text.replace("\r\n", " \n").replace("\r", "\n").split("\n")
        return list(accumulate([len(line) + 1 for line in lines[:-1]], initial=0))

    @cached_property
    def newline(self) -> str:
        """What ends a line that an edit adds."""
        return "\r\n" if "\r\n" in self.text else "\n"

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def offset_of(self, line: int, column: int = 1) -> int:
        start = self._line_starts[max(0, min(line, len(self._line_starts)) - 1)]
        return min(start + max(column, 1) - 1, len(self.text))

    def end_of(self, line: int) -> int:
        """Where the line after `line` starts, or the text ends."""
        return self._line_starts[line] if line < len(self._line_starts) else len(self.text)

    def edit(self, span: Span, new: str) -> Edit:
        return Edit(self.path, span[0], self.written[span[0] : span[1]], new, self._astral(span[0]))

    def fix(self, span: Span, new: str, is_safe: bool = True) -> Fix:
        return Fix(f"Write {new}", (self.edit(span, new),), is_safe)

    def fault(
        self, span: Span, code: str, message: str, help: str, fix: Fix | None = None
    ) -> Fault:
        start, _ = span
        line = self.line_at(start)
        line_start = self.offset_of(line)
        column = start - line_start + 1
        astral = self._astral(start) - self._astral(line_start)
        excerpt = self._excerpt(span, line_start, self.end_of(line))
        return Fault(self.path, line, column, code, message, help, excerpt, fix, astral=astral)

    def _excerpt(self, span: Span, line_start: int, line_end: int) -> Excerpt:
        start, end = span
        end = min(end, line_end, start + CONTEXT)
        left, right = max(line_start, start - CONTEXT), min(line_end, end + CONTEXT)
        return Excerpt(
            ("…" if left > line_start else "") + self.written[left:start],
            self.written[start:end].rstrip("\r\n"),
            self.written[end:right].rstrip("\r\n")
            + ("…" if right < line_end - len("\r\n") else ""),
        )

    def _astral(self, offset: int) -> int:
        return 0 if self.written.isascii() else bisect_left(self._astral_offsets, offset)

    @cached_property
    def _astral_offsets(self) -> list[int]:
        return [found.start() for found in re.finditer("[\U00010000-\U0010ffff]", self.written)]

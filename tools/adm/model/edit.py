"""Changes to a manual's files, as data."""

from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    path: str
    start: int  # In characters, after any byte-order mark.
    old: str | None  # What stands there now. None says that the file must not exist yet.
    new: str
    astral: int = 0  # How many characters before `start` take two units of UTF-16.

    @property
    def end(self) -> int:
        return self.start + len(self.old or "")


class Fix(NamedTuple):
    title: str
    edits: tuple[Edit, ...]  # All in one file.
    is_safe: bool = True  # Whether the author can have meant nothing else.


def new_file(path: str, text: str) -> Edit:
    return Edit(path, 0, None, text)


def by_path(edits: Iterable[Edit]) -> dict[str, list[Edit]]:
    grouped: dict[str, list[Edit]] = {}
    for edit in edits:
        grouped.setdefault(edit.path, []).append(edit)
    return grouped


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one place keep their order, and an edit that is given twice is made once.

    Raises ValueError if an edit does not fit `text`, or overlaps another.
    """
    pieces, done = [], 0
    for edit in sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end)):
        if not done <= edit.start <= len(text) or not text.startswith(edit.old or "", edit.start):
            raise ValueError(edit)
        pieces += [text[done : edit.start], edit.new]
        done = edit.end
    return "".join([*pieces, text[done:]])

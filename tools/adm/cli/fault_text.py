"""Faults for a person: the place, the source line with a caret, and the help."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TextIO

from adm.cli.terminal import Painter, safe
from adm.model.fault import Fault, errors_among

WARNINGS_PER_CODE = 5


def as_text(
    faults: Sequence[Fault], stream: TextIO, placed: Callable[[Fault], Fault]
) -> Iterator[str]:
    """Warnings come first and only a few of each code, so that the errors end up in view.

    `placed` gives a fault the path to show.
    """
    paint = Painter(stream)
    seen: Counter[str] = Counter()
    for fault in faults:
        if fault.severity == "warning":
            seen[fault.code] += 1
            if seen[fault.code] <= WARNINGS_PER_CODE:
                yield from _paragraph(placed(fault), paint)
    for code, count in seen.items():
        if count > WARNINGS_PER_CODE:
            more = f"{count - WARNINGS_PER_CODE:,} more of {code}"
            yield paint(("yellow", f"… and {more}"), "; `--format json` lists them all")
            yield ""
    for fault in errors_among(faults):
        yield from _paragraph(placed(fault), paint)


def _paragraph(fault: Fault, paint: Painter) -> Iterator[str]:
    is_warning = fault.severity == "warning"
    colour = "yellow" if is_warning else "red"
    place = f"{fault.location} " if fault.location else ""
    code = "error" if fault.code == "usage" else fault.code
    label = f"{code}: warning:" if is_warning else f"{code}:"
    yield paint(("bold", place), (colour, label), f" {fault.message}")
    if fault.excerpt and "".join(fault.excerpt).strip():
        before, blamed, after = (safe(piece.replace("\t", "    ")) for piece in fault.excerpt)
        number = f"{fault.line:>5}"
        yield paint(("blue", f"{number} | "), before + blamed + after)
        carets = "^" * max(_width(blamed), 1)
        yield paint(("blue", f"{'':{len(number)}} | "), " " * _width(before), (colour, carets))
    yield paint(("bold", "  help:"), f" {fault.help}")
    if fault.path:
        yield ""


def _width(text: str) -> int:
    """How many cells of a terminal `text` takes."""
    if text.isascii():
        return len(text)
    shown = (each for each in text if unicodedata.category(each) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in shown)

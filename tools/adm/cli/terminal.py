"""Print text so that it stays text, whatever a title or a file name holds."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TextIO

from adm.model.blocks import wrap

# Control characters, line separators, direction overrides, and the bytes of undecodable names.
_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
# A GitHub runner obeys `::name` at the start of a line, and `##[name]` anywhere in one.
_COMMAND = re.compile(r"^\s*(?=::)|##(?=\[)")
_STYLES = {"bold": "1", "red": "1;31", "green": "1;32", "yellow": "1;33", "blue": "34"}


class Styled(str):
    """A line whose text is already safe, and which may hold colour codes of ours."""


def prepare() -> None:
    """Write UTF-8 to files and pipes on every system, and never fail on a character."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def safe(text: str) -> str:
    """`text` on one line, with anything that a terminal or a runner would act on spelt out."""
    visible = text if text.isprintable() else re.sub(_UNSAFE, _spelt_out, text)
    return _disarmed(visible)


def _spelt_out(found: re.Match[str]) -> str:
    return ascii(found[0])[1:-1]


def _disarmed(line: str) -> str:
    return _COMMAND.sub(lambda found: f"{found[0]}\\", line)


class Painter:
    """Joins pieces of a line. A piece is text, or a pair of a style and text."""

    def __init__(self, stream: TextIO) -> None:
        # Of Windows's consoles, only Terminal is sure to understand the codes.
        understood = os.name != "nt" or "WT_SESSION" in os.environ
        unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
        self.has_colour = stream.isatty() and understood and not unwanted

    def __call__(self, *pieces: str | tuple[str, str]) -> Styled:
        pairs = [("", piece) if isinstance(piece, str) else piece for piece in pieces]
        if not self.has_colour:
            return Styled(safe("".join(text for _, text in pairs)))
        painted = (
            f"\x1b[{_STYLES[s]}m{safe(text)}\x1b[0m" if s else safe(text) for s, text in pairs
        )
        return Styled("".join(painted))


def say_lines(lines: Iterable[str], stream: TextIO | None = None) -> None:
    written = (f"{line if isinstance(line, Styled) else safe(line)}\n" for line in lines)
    _write(written, stream or sys.stdout)


def say(*lines: str) -> None:
    say_lines(lines)


def note(*lines: str) -> None:
    say_lines(lines, sys.stderr)


def say_document(text: str) -> None:
    """A tab stays, since code may depend on it."""
    lines = text.removesuffix("\n").split("\n")
    say_lines(Styled(_disarmed(re.sub(f"(?!\t){_UNSAFE}", _spelt_out, line))) for line in lines)


def say_patch(patch: str) -> None:
    """Exactly its bytes, unless a person is reading or a runner would obey some of them."""
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        say(*patch.expandtabs().splitlines())
        return
    harmless = "".join(map(_disarmed, io.StringIO(patch, newline="")))
    sys.stdout.flush()
    sys.stdout.buffer.write(harmless.encode(errors="surrogateescape"))
    if harmless != patch:
        note(
            "note: this patch will not apply, since a \\ was put into text that GitHub would take "
            "for a command; use `--fix`, or the exact patch of `--format json`"
        )


def say_json(value: Any, default: Callable[[Any], Any] | None = None) -> None:
    import json

    # As ASCII, JSON holds no control character.
    pieces = json.JSONEncoder(indent=2, default=default).iterencode(value)
    _write(chain(map(without_commands, pieces), "\n"), sys.stdout)


def without_commands(quoted: str) -> str:
    """The same JSON or TOML string, with nothing in it that a GitHub runner would obey."""
    return quoted.replace("##[", "##\\u005b")


def _write(pieces: Iterator[str], stream: TextIO) -> None:
    """In batches: a report can be too large to hold, and a stream may not be buffered."""
    while batch := "".join(islice(pieces, 1000)):
        stream.write(batch)


def wrapped(text: str, indent: int) -> list[str]:
    import shutil

    width, margin = min(shutil.get_terminal_size().columns, 100), " " * indent
    return wrap(text, max(width, 40), margin) if text else []

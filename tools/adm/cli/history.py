"""diff."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import adm
from adm.cli.commands import PLAIN, TEAMS, command, flag
from adm.cli.inputs import root_of
from adm.cli.terminal import Painter, say, say_document, say_json
from adm.model.address import outermost
from adm.model.fault import UsageError

if TYPE_CHECKING:
    from adm.history.diff import Diff

_MARKS = {"old": "[-{}-]", "new": "{{+{}+}}", "same": "{}"}
_COLOURS = {"old": "red", "new": "green", "same": ""}


@command(
    "diff",
    TEAMS,
    "say in words how two states of a manual differ",
    "adm diff origin/main... --format markdown",
    flag(
        "old",
        metavar="OLD",
        help="a folder, a catalog.json, a git revision, or REVISION... for where you left it",
    ),
    flag("new", nargs="?", metavar="NEW", help="the same (default: this manual)"),
    formats=(*PLAIN, "markdown"),
)
def diff(options: Namespace) -> int:
    try:
        root = root_of(options)
    except UsageError:
        if options.root or not options.new:
            raise
        root = Path.cwd()  # Two named sides need no manual here.
    changes = adm.diff(options.old, options.new, root=root)
    if options.format == "json":
        say_json(changes.as_json())
    elif options.format == "markdown":
        from adm.views.templates import render

        say_document(render("markdown/diff.md", diff=changes, outermost=outermost))
    else:
        say(*_lines(changes))
    return 0


def _lines(changes: "Diff") -> Iterator[str]:
    paint = Painter(sys.stdout)
    for identifier in changes.reused:
        old, new = changes.old.title(identifier), changes.new.title(identifier)
        yield paint(("yellow", "reused? "), f"{identifier} was '{old}', and is now '{new}'")
    for address in outermost(changes.removed):
        yield paint(("red", "removed "), f"{address}  {changes.old.title(address)}")
    for address in outermost(changes.added):
        yield paint(("green", "added   "), f"{address}  {changes.new.title(address)}")
    for old, new in (*changes.outermost_moves(), *changes.pages):
        yield paint(("blue", "moved   "), f"{old} to {new}")
    for address, edits in changes.edits().items():
        yield paint(("yellow", "changed "), address)
        marked = [(_COLOURS[kind], f" {_MARKS[kind].format(words)}") for kind, words in edits]
        yield paint(" " * 7, *marked)
    yield changes.tally()

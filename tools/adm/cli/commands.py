"""How a command is declared: its flags stand beside the function that runs it."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

PLAIN = ("text", "json")
Run = Callable[[argparse.Namespace], int]

# Who needs a command. `adm --help` lists them in this order.
AUTHORS = "to write and publish a manual"
ENGINEERS = "to diagnose an agent"
TEAMS = "to change a published manual"
PROGRAMS = "to connect other tools"
AUDIENCES = (AUTHORS, ENGINEERS, TEAMS, PROGRAMS)


class Flag(NamedTuple):
    names: tuple[str, ...]
    settings: dict[str, Any]


class Command(NamedTuple):
    name: str  # One word, or two for a step of a command.
    audience: str
    about: str
    example: str
    flags: Sequence[Flag]
    formats: Sequence[str]
    run: Run


COMMANDS: list[Command] = []


def flag(*names: str, **settings: Any) -> Flag:
    """Takes what argparse's `add_argument` does."""
    return Flag(names, settings)


def switch(name: str, help: str) -> Flag:
    return flag(name, action="store_true", help=help)


def command(
    name: str, audience: str, about: str, example: str, *flags: Flag, formats: Sequence[str] = PLAIN
) -> Callable[[Run], Run]:
    """Declare the decorated function as a command. It imports what only it needs when it runs."""

    def declare(run: Run) -> Run:
        COMMANDS.append(Command(name, audience, about, example, flags, formats, run))
        return run

    return declare


def count(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text) < 9 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


class OneCatalog(argparse.Action):
    """argparse would keep the last of several, and drop the others in silence."""

    def __call__(
        self, parser: argparse.ArgumentParser, options: Any, value: Any, name: str | None = None
    ) -> None:
        if getattr(options, self.dest) is not None:
            parser.error(
                f"{name} is given twice, and IDs are local to a manual; to join two, "
                "build one on the other with `adm init DIR --extend CATALOG`"
            )
        if not value:
            parser.error(f"{name} needs a file, or `builtin`")
        setattr(options, self.dest, value)


STRICT = switch("--strict", "let warnings fail too")
CATALOG = flag(
    "--catalog",
    action=OneCatalog,
    metavar="FILE",
    help="a site's catalog.json, or `builtin` for adm's own entries, in place of a manual",
)
RANKING = (
    switch("--keyword", "do not rank by meaning"),
    flag("--model", metavar="DIR", help="use this model's folder; download nothing"),
)

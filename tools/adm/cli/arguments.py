"""The parser of the command line, made from the declared commands."""

import argparse
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from adm import __version__

# Importing a module declares its commands, in the order that the help lists them.
from adm.cli import terminal, checking, publishing, authoring  # noqa: F401  # isort: skip
from adm.cli import searching, reading, matching, assessing, history, hosts  # noqa: F401  # isort: skip
from adm.cli.commands import AUDIENCES, COMMANDS, Command

_DESCRIPTION = (
    "Check, publish and use an Agent Diagnostic Manual: XML entries on how AI agents fail."
)
_EPILOG = """\
Exit status: 0 for success, 1 if the input has errors or the answer is no, 2 for wrong usage or a
broken environment. `adm COMMAND --help` has each command's flags and an example."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when a later flag shares its start.
        formatter = partial(argparse.RawDescriptionHelpFormatter, width=100)
        super().__init__(formatter_class=formatter, allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        terminal.note(f"error: {message}", f"  help: see `{self.prog} --help`")
        raise SystemExit(2)


def parser(first_word: str = "") -> argparse.ArgumentParser:
    """Given a command's name, it knows only that one, which takes a tenth of the time to set up."""
    usage = "adm COMMAND [--root DIR] [flags]"
    top = _Parser(prog="adm", usage=usage, description=_overview(), epilog=_EPILOG)
    top.add_argument("--version", action="version", version=f"adm {__version__}")
    commands = top.add_subparsers(
        prog="adm", metavar="COMMAND", required=True, help=argparse.SUPPRESS
    )
    named = [command for command in COMMANDS if command.name.split()[0] == first_word]
    steps = {}  # Of each command that has some, such as `assess`.
    for command in named or COMMANDS:
        name, _, step = command.name.partition(" ")
        if not step:
            _add(commands, name, command)
            continue
        if name not in steps:
            outer = commands.add_parser(name, epilog=f"example:\n  {command.example}")
            steps[name] = outer.add_subparsers(title="steps", metavar="STEP", required=True)
        _add(steps[name], step, command)
    return top


def _add(group: Any, name: str, command: Command) -> None:
    about = command.about
    description, epilog = f"{about[0].upper()}{about[1:]}.", f"example:\n  {command.example}"
    own = group.add_parser(name, help=about, description=description, epilog=epilog)
    own.set_defaults(run=command.run, format="text", catalog=None, deny=(), against=None)
    root = "the manual's folder (default: the nearest at or above this one)"
    own.add_argument("--root", type=Path, metavar="DIR", help=root)
    if command.formats:
        own.add_argument("--format", choices=command.formats, help="how to print the result")
    for names, settings in command.flags:
        own.add_argument(*names, **settings)


def _overview() -> str:
    lines = [_DESCRIPTION]
    for audience in AUDIENCES:
        lines += ["", f"{audience}:"]
        lines += [f"  {each.name:15}{each.about}" for each in COMMANDS if each.audience == audience]
    return "\n".join(lines)

"""The formats that faults are printed in. A new one is a row of `FORMATS`."""

import os
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from adm.cli.fault_ci import as_github, as_sarif
from adm.cli.fault_text import as_text
from adm.cli.terminal import Painter, say, say_json, say_lines
from adm.model.fault import Fault, errors_among, passes
from adm.model.phrases import counted, listing


@dataclass(frozen=True)
class Report:
    faults: Sequence[Fault]
    summary: str = "nothing was done"
    strict: bool = False
    root: Path | None = None  # Where the faults' paths start, if not at the current folder.
    extra: Mapping[str, Any] = field(default_factory=dict)  # Further keys of the JSON.
    denied: Collection[str] = ()  # The warnings that fail, even if it is not strict.
    fix_command: str = "adm check --fix"

    @property
    def ok(self) -> bool:
        return passes(self.faults, self.strict) and not self.refused

    @property
    def refused(self) -> list[str]:
        """The denied codes that occur."""
        return sorted({fault.code for fault in self.faults}.intersection(self.denied))


def _placer(root: Path | None, start: str | None = None) -> Callable[[Fault], Fault]:
    """Gives a fault the paths that lead to its files from `start`."""
    way = cache(lambda path: findable(path, root, start))

    def placed(fault: Fault) -> Fault:
        fix = fault.fix
        if fix:
            fix = fix._replace(edits=tuple(e._replace(path=way(e.path)) for e in fix.edits))
        return replace(fault, path=way(fault.path), fix=fix)

    return placed


def _for_github(report: Report) -> list[Fault]:
    """GitHub looks for a path from its workspace, where an editor starts at the current folder."""
    return list(map(_placer(report.root, os.environ.get("GITHUB_WORKSPACE")), report.faults))


def _text(report: Report) -> None:
    say_lines(as_text(report.faults, sys.stdout, _placer(report.root)))
    _summary(report)


def _json(report: Report) -> None:
    say_json({"ok": report.ok, **report.extra, "faults": report.faults}, default=Fault.as_json)


def _github(report: Report) -> None:
    say_lines(as_github(_for_github(report)))
    _summary(report)


def _sarif(report: Report) -> None:
    say_json(as_sarif(_for_github(report)))


FORMATS: dict[str, Callable[[Report], None]] = {
    "text": _text,
    "json": _json,
    "github": _github,
    "sarif": _sarif,
}


def print_report(report: Report, format: str) -> int:
    """Print a check's result, and return its exit status."""
    FORMATS[format](report)
    return 0 if report.ok else 1


def print_refusal(faults: Sequence[Fault], format: str = "text", root: Path | None = None) -> None:
    """Print why a command could not do its work. As text, that goes to standard error."""
    if format in FORMATS and format != "text":
        print_report(Report(faults, root=root), format)
    else:
        say_lines(as_text(faults, sys.stderr, _placer(root)), sys.stderr)


def findable(path: str, root: Path | None, start: str | None = None) -> str:
    """The way to a file from `start`, by default the current folder, unless it lies far away."""
    if not path:
        return path
    here = Path(start or ".").resolve()
    # A refusal may also name a file that the user gave, from the current folder.
    if root and (os.path.lexists(root / path) or not os.path.lexists(path)):
        file = Path(os.path.normpath(root / path))
        is_near = file.is_relative_to(here) or here.is_relative_to(root)
    else:
        file = Path(os.path.abspath(path))
        is_near = bool(start) and file.is_relative_to(here)
    return Path(os.path.relpath(file, here)).as_posix() if is_near else path


def _summary(report: Report) -> None:
    errors = len(errors_among(report.faults))
    amounts = ((errors, "error"), (len(report.faults) - errors, "warning"))
    tally = " and ".join(counted(number, noun) for number, noun in amounts if number) or "no faults"
    if not report.ok and not errors:
        denied = f"; --deny refuses {listing(report.refused, 'and')}"
        tally += ", which --strict refuses" if report.strict else denied
    if fixable := sum(fault.fixable for fault in report.faults):
        tally += f"; {fixable:,} fixable with `{report.fix_command}`"
    verdict = ("green", "ok") if report.ok else ("red", "failed")
    say(Painter(sys.stdout)(verdict, f": {report.summary}; {tally}"))

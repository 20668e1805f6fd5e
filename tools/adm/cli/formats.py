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

    def seen_from(self, start: str | None = None) -> list[Fault]:
        """An editor looks for a path from the current folder, and GitHub from its workspace."""
        way = cache(lambda path: findable(path, self.root, start))

        def moved(fault: Fault) -> Fault:
            fix = fault.fix
            fix = fix and fix._replace(edits=tuple(e._replace(path=way(e.path)) for e in fix.edits))
            return replace(fault, path=way(fault.path), fix=fix)

        return [fault if way(fault.path) == fault.path else moved(fault) for fault in self.faults]


def _text(report: Report) -> None:
    say_lines(as_text(report.seen_from(), sys.stdout))
    _summary(report)


def _json(report: Report) -> None:
    say_json({"ok": report.ok, **report.extra, "faults": report.faults}, default=Fault.as_json)


def _github(report: Report) -> None:
    say_lines(as_github(report.seen_from(os.environ.get("GITHUB_WORKSPACE"))))
    _summary(report)


def _sarif(report: Report) -> None:
    say_json(as_sarif(report.seen_from(os.environ.get("GITHUB_WORKSPACE"))))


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
    report = Report(faults, root=root)
    if format in FORMATS and format != "text":
        print_report(report, format)
    else:
        say_lines(as_text(report.seen_from(), sys.stderr), sys.stderr)


def findable(path: str, root: Path | None, start: str | None = None) -> str:
    """The way to a file from `start`, by default the current folder, unless it lies far away."""
    here = Path(start or ".").resolve()
    # A refusal may also name a file that the user gave, from the current folder.
    is_ours = root and (os.path.lexists(root / path) or not os.path.lexists(path))
    base = root if root and is_ours else Path.cwd()
    if not path or (not is_ours and not start):
        return path
    file = Path(os.path.normpath(base / path))
    if not (file.is_relative_to(here) or (is_ours and here.is_relative_to(base))):
        return path
    return Path(os.path.relpath(file, here)).as_posix()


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

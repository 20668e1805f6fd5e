#!/usr/bin/env python3
"""Time one large input beside a tenth of it, and fail if the time grows much faster than the size.

python benchmarks/growth.py [WORD]
"""

import re
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from race import Run, run

import adm

SAMPLE = Path(__file__).resolve().parents[1] / "tests" / "sample"
DIAGNOSIS = "corpus/diagnoses/lossy-summary.xml"
MOST = 15  # Times the time, for ten times the size.
_PARAGRAPH = "Read *the trace* from `its start`, and [go on](#top) to the wrong step. " * 6 + "\n\n"
_CASE = """format = "adm-assessment/1"
revision = "0"
title = "The menu is read {n} times"
subject = "Support bot, run {n}"
date = 2026-02-{day:02}
errors = ["LoopError: the call c{n} repeats an earlier one"]
symptoms = ["S001", "S002"]
diagnoses = ["D001"]
reported_cause = "D001"
finding = [{{cite = "{cite}", holds = "yes", basis = "inspected", evidence = "Line {n}."}}]
trial = [{{intervention = "I001", result = "helped", basis = "reported", evidence = "Run {n}."}}]
"""


def _criteria(count: int) -> str:
    added = "".join(f'<criterion id="c{n}" title="C{n}"><p>x</p></criterion>' for n in range(count))
    return re.sub("(?=</criteria>)", added, (SAMPLE / DIAGNOSIS).read_text(encoding="utf-8"))


def _moves(count: int) -> str:
    steps = [f"S001#observations/n{n}" for n in range(count)] + ["S001#observations/no-edit"]
    return "".join(f'[[move]]\nfrom = "{steps[n]}"\nto = "{steps[n + 1]}"\n' for n in range(count))


def _cases(count: int) -> dict[str, str]:
    """All about the same entries, which is the worst for their pages. Every tenth is stale."""
    corpus = adm.load(SAMPLE).corpus
    fresh = adm.cite(corpus, "D001#criteria/lost-result")
    files = {"adm.toml": 'cases = "cases"\n'}
    for n in range(count):
        cite = fresh if n % 10 else f"{fresh[:-12]}{n:012}"
        files[f"cases/{n % 20}/run-{n}.toml"] = _CASE.format(n=n, day=n % 28 + 1, cite=cite)
    return files


# What to write where, and how many of it make the large input.
FILES: dict[str, tuple[str, Callable[[int], str], int]] = {
    "a guide of 16 MiB": ("docs/a.md", lambda n: _PARAGRAPH * n, 2**24 // len(_PARAGRAPH)),
    "20,000 headings": ("docs/a.md", lambda n: "## Step\n\n" * n, 20_000),
    "10,000 dead links": (
        "docs/a.md",
        lambda n: "".join(f"[a](b{i}.md) " for i in range(n)),
        10_000,
    ),
    "15,000 criteria": (DIAGNOSIS, _criteria, 15_000),
    "a chain of 4,000 moves": ("moves.toml", _moves, 4000),
}


def timed(command: str, added: dict[str, str]) -> Run:
    """Run a command on the sample manual, with some files added."""
    with tempfile.TemporaryDirectory() as scratch:
        files = {str(f.relative_to(SAMPLE)): f.read_text("utf-8") for f in SAMPLE.rglob("*.xml")}
        for name, content in (files | added).items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_text(content, encoding="utf-8")
        return run([sys.executable, "-m", "adm", *command.split(), "--root", scratch])


def compared(name: str, small: Run, large: Run) -> bool:
    figures = f"{large.seconds:.1f} s and {large.megabytes:.0f} MB, beside {small.seconds:.1f} s"
    print(f"{name}: {figures}", flush=True)
    return large.seconds <= MOST * small.seconds


def main(word: str = "") -> bool:
    is_met = True
    for name, (path, make, count) in FILES.items():
        if word in name:
            runs = (timed("build --no-search", {path: make(n)}) for n in (count // 10, count))
            is_met &= compared(name, *runs)
    for command in ("check", "build --no-search", "build"):
        if word in (name := f"{command} of 10,000 cases"):
            is_met &= compared(name, *(timed(command, _cases(n)) for n in (1000, 10_000)))
    return is_met


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))

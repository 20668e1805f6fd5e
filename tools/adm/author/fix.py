"""Work out the safe fixes of a manual, in memory."""

from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from adm.author.rehash import rehashed
from adm.author.transaction import changes_of
from adm.history.against import Baseline
from adm.live import LiveManual
from adm.loader.files import Folder
from adm.loader.text import decoded
from adm.model.edit import Edit, Fix
from adm.model.fault import errors_among
from adm.model.manual import Manual
from adm.model.progress import Progress

MAX_ROUNDS = 500  # Only a rule whose fix does not mend its fault could need them all.
_SAME_SENSE = ("markdown-in-entry", "unresolved-reference")  # No case need go stale for these.
# `--against` reports these only once a file has no other error. No fix changes an ID.
_HIDDEN_BY_ERRORS = ("address-removed", "id-collision", "id-reused")


class Fixed(NamedTuple):
    before: Manual
    after: Manual
    fixes: int
    edits: list[Edit]  # One for each file, with its whole text.


def fix(
    root: Path,
    schema: str | Path | None = None,
    against: str | Path | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Fixed:
    """Fix and check again until nothing is left, since one fix can uncover another."""
    progress = progress or Progress()
    live = LiveManual(root, schema, jobs, progress)
    baseline = None
    if against:
        with progress.stage("against"):
            baseline = Baseline(against, root)

    def check(unsaved: dict[str, bytes]) -> Manual:
        manual = live.check(unsaved)
        if baseline is None:
            return manual
        with progress.stage("against"):
            return baseline.applied_to(manual)

    fixer = _Fixer(root, check)
    before = fixer.manual
    for _ in range(MAX_ROUNDS):
        if not (fixes := fixer.pending()):
            break
        fixer.attempt(fixes)
    edits = [
        Edit(path, 0, fixer.originals[path], decoded(content).text)
        for path, content in sorted(fixer.unsaved.items())
    ]
    return Fixed(before, fixer.manual, fixer.count, edits)


class _Fixer:
    def __init__(self, root: Path, check: Callable[[dict[str, bytes]], Manual]) -> None:
        self.root, self.check = root, check
        self.count = 0
        self.unsaved: dict[str, bytes] = {}
        self.originals: dict[str, str | None] = {}
        self.refused: set[Fix] = set()
        self.manual = check({})

    def pending(self) -> list[Fix]:
        safe = (fault.fix for fault in self.manual.faults if fault.fix and fault.fixable)
        return _without_overlaps(each for each in safe if each not in self.refused)

    def attempt(self, fixes: list[Fix]) -> None:
        """Keep `fixes` if they do no harm, or else look among them for one that does."""
        changes = changes_of(Folder(self.root, self.unsaved), _edits_of(fixes, self.manual))
        unsaved = self.unsaved | {path: change.new for path, change in changes.items()}
        trial = self.check(unsaved)
        if not _is_worse(self.manual, trial, changes):
            for path, change in changes.items():
                original = None if change.old is None else decoded(change.old).text
                self.originals.setdefault(path, original)
            self.unsaved, self.manual = unsaved, trial
            self.count += len(fixes)
        elif len(fixes) > 1:
            self.attempt(fixes[: len(fixes) // 2])
        else:
            self.refused.update(fixes)


def _edits_of(fixes: list[Fix], manual: Manual) -> list[Edit]:
    """Their own edits, and those that keep the cases current."""
    same_sense = {fault.fix for fault in manual.faults if fault.code in _SAME_SENSE}
    edits: list[Edit] = []
    respellings: list[Edit] = []
    repairs: list[Edit] = []
    for each in fixes:
        edits += each.edits
        if each in same_sense:
            respellings += each.edits
        else:
            repairs += each.edits
    return edits + rehashed(manual, respellings, repairs)


def _without_overlaps(fixes: Iterable[Fix]) -> list[Fix]:
    """Leave a fix for the next round if it touches the characters of an earlier one."""
    touched: set[tuple[str, int]] = set()
    chosen = []
    for each in dict.fromkeys(fixes):
        places = {(edit.path, at) for edit in each.edits for at in range(edit.start, edit.end)}
        if touched.isdisjoint(places):
            touched |= places
            chosen.append(each)
    return chosen


def _is_worse(before: Manual, after: Manual, paths: Iterable[str]) -> bool:
    """Whether a changed file has a new error with no fix.

    A file that was not well-formed may have hidden any error, so it cannot get worse.
    """
    judged = set(paths) - {fault.path for fault in before.faults if fault.code == "xml-syntax"}

    def stuck(manual: Manual) -> Counter[tuple[str, str]]:
        errors = (f for f in errors_among(manual.faults) if f.code not in _HIDDEN_BY_ERRORS)
        return Counter((f.path, f.code) for f in errors if f.path in judged and not f.fixable)

    return bool(stuck(after) - stuck(before))

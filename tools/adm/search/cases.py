"""Find cases by a pasted error, or by their words.

templates/assets/search-errors.js matches errors the same way, and tests/search/errors.json holds
both to the same answers.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from adm.model.assessment import Case
from adm.model.tree import one_line
from adm.search.keyword import KeywordIndex
from adm.search.words import words

# What differs between two runs: a colour code, a URL, a path, and any name with a digit in it.
_VARIABLE = re.compile(
    r"\[[0-9;]+m|(?<![\w.~/-])(?:(?:[a-z]+://|[a-z]:\\|[.~]*/)[^\s'\"`]*"
    r"|[\w.-]+/[\w./-]*\.[a-z]+\b|[a-z_-]*[0-9][\w-]*)",
    re.ASCII | re.IGNORECASE,
)
# Two messages are alike if they share this much of the shorter one, and at least as much as three
# words in a row make. Only a case's whole error may be shorter than that.
ALIKE, LEAST = 0.7, 5
# A case with a smaller share of a query's words has them by chance.
COVERAGE = 0.5


class Found(NamedTuple):
    cases: list[Case]  # Best first.
    by_error: int  # How many of the first have an error like the query.
    scores: dict[str, float]  # For each symptom, the keyword score of its best case.
    coverage: float  # The share of the query's words in the first case.


class CaseIndex:
    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases = cases
        self._errors = [[features(error) for error in case.errors] for case in cases]
        self._words = KeywordIndex([f"{case.title} {case_text(case)}" for case in cases])

    def find(self, query: str, limit: int) -> Found:
        asked, scores = features(query), self._words.scores(query)
        fits = [max((_fit(asked, error) for error in own), default=0) for own in self._errors]
        rows = [row for row, score in enumerate(scores) if score or fits[row]]
        rows.sort(key=lambda row: (-fits[row], -scores[row]))
        best: dict[str, float] = {}
        for row in rows:
            for symptom in self._cases[row].seen:
                best[symptom] = max(best.get(symptom, 0), scores[row])
        coverage = {row: self._words.coverage(query, row) for row in rows[:limit]}
        kept = [row for row, share in coverage.items() if fits[row] or share >= COVERAGE]
        by_error = sum(fits[row] > 0 for row in kept)
        return Found(
            [self._cases[r] for r in kept], by_error, best, coverage[kept[0]] if kept else 0
        )


def case_text(case: Case) -> str:
    """All that a case says in its own words, but for its title."""
    evidence = [f.evidence for f in case.findings] + [t.evidence for t in case.trials]
    return one_line(" ".join((*case.errors, case.subject, case.notes, *evidence)))


def features(message: str) -> set[str]:
    """The words that stay the same from run to run, and each pair of neighbours among them."""
    stable = words(_VARIABLE.sub(" ", message))
    return {*stable, *map(" ".join, pairwise(stable))}


def _fit(asked: set[str], error: set[str]) -> float:
    """Either may be the longer: one pastes a line of an error, or a whole log."""
    shared = len(asked & error)
    needed = max(ALIKE * min(len(asked), len(error)), min(LEAST, len(error)))
    return shared * shared / len(error) if shared and shared >= needed else 0

"""Find cases by a pasted error, or by their words."""

from collections.abc import Sequence
from typing import NamedTuple

from adm.model.assessment import Case
from adm.model.tree import one_line
from adm.search.errors import Message, signatures
from adm.search.keyword import KeywordIndex
from adm.search.words import words

COVERAGE = 0.5  # A case with no larger share of a query's telling words has them by chance.


class Found(NamedTuple):
    cases: list[Case]  # Best first.
    like_error: str  # The message of the first case's error, if the query has one like it.
    scores: dict[str, float]  # For each symptom, the keyword score of its best case.
    coverage: float  # The share of the telling words in the first case.


class _KnownError(NamedTuple):
    row: int  # The place of its case.
    text: str
    forms: list[Message]


class CaseIndex:
    def __init__(self, cases: Sequence[Case]) -> None:
        self._cases = cases
        self._errors = [
            _KnownError(row, error, [Message(form) for form in signatures(error)])
            for row, case in enumerate(cases)
            for error in case.errors
        ]
        self._words = KeywordIndex([f"{case.title} {case_text(case)}" for case in cases])

    def find(self, query: str, telling: str, limit: int) -> Found:
        """`telling` is the query without the words that most entries have."""
        alike, scores = self._alike(query), self._words.scores(telling)
        by_words = sorted(
            (row for row, score in enumerate(scores) if score), key=lambda row: -scores[row]
        )
        best: dict[str, float] = {}
        for row in by_words:
            for symptom in self._cases[row].seen:
                best.setdefault(symptom, scores[row])
        covering = (r for r in by_words[:limit] if self._words.coverage(telling, r) > COVERAGE)
        rows = list(dict.fromkeys((*alike, *covering)))[:limit]
        if not rows:
            return Found([], "", best, 0)
        first = rows[0]
        like_error = signatures(alike[first])[0] if first in alike else ""
        cases = [self._cases[row] for row in rows]
        return Found(cases, like_error, best, self._words.coverage(telling, first))

    def _alike(self, query: str) -> dict[int, str]:
        """Each case's error that is like the query, best first. Numbers only break a tie."""
        asked = Message(query)
        fits = [(max(map(asked.fit, known.forms)), known) for known in self._errors]

        def closeness(fit: float, known: _KnownError) -> tuple[float, int]:
            return fit, len(set(words(known.text)).intersection(asked.words))

        fitting = [(fit, known) for fit, known in fits if fit]
        alike: dict[int, str] = {}
        for _, known in sorted(fitting, key=lambda each: closeness(*each), reverse=True):
            alike.setdefault(known.row, known.text)
        return alike


def case_text(case: Case) -> str:
    """All that a case says in its own words, but for its title."""
    evidence = [f.evidence for f in case.findings] + [t.evidence for t in case.trials]
    return one_line(" ".join((*case.errors, case.subject, case.notes, *evidence)))

"""The order of entries for a query, by keywords alone or with meaning too."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from adm.model.entry import Entry
from adm.search.cases import Found
from adm.search.keyword import KeywordIndex
from adm.search.passages import Passage, texts_of

if TYPE_CHECKING:
    from adm.search.encoder import Vectors
    from adm.search.semantic import Embedder

# Of keywords, where meaning has 1. Equal weights, as in reciprocal rank fusion, let the chance
# words of a complaint outvote its sense.
KEYWORD_WEIGHT = 0.3
# The entries that the model reads whole. Reading all of them ranks about the same.
SHORTLIST = 10
# A retired entry comes before a live one only when it fits clearly better.
RETIRED_WEIGHT = 0.8
# Below these, a match is weak. docs/search.md says how often that is right.
WEAK_SIMILARITY = 0.2
WEAK_COVERAGE = 0.5


class Ranked(NamedTuple):
    entry: Entry
    passage: Passage  # The one that fits best.
    score: float


class Best(NamedTuple):
    ranked: list[Ranked]
    is_weak: bool  # Whether even the first is a poor match.


class _Scored(NamedTuple):
    row: int  # The entry's place among those that are ranked.
    score: float


class Ranking:
    """By keywords. An entry is judged as a whole, by its title and summary, and by its cases.

    Judging it by its best part does worse: some detail of most entries resembles any complaint.
    """

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._texts = [texts_of(entry) for entry in entries]
        parts = [texts.parts for texts in self._texts]
        self._wholes = KeywordIndex([" ".join(own) for own in parts])
        self._openings = KeywordIndex([own[0] for own in parts])
        self._parts = KeywordIndex([text for own in parts for text in own])

    def telling(self, query: str) -> str:
        return self._wholes.telling(query)

    def best(self, query: str, limit: int, found: Found) -> Best:
        """`found` has the cases that fit."""
        scores = self._keyword_scores(query, found)
        matching = [_Scored(row, score) for row, score in enumerate(scores) if score]
        if not matching:
            return Best([], is_weak=not found.cases)
        order = self._ordered(matching, found, _spread(scores))
        parts = self._part_scores(query)
        ranked = [self._ranked(each, parts[each.row]) for each in order[:limit]]
        is_weak = self._coverage(query, order[0].row, found) < WEAK_COVERAGE
        return Best(ranked, is_weak and not found.like_error)

    def _keyword_scores(self, query: str, found: Found) -> list[float]:
        by_cases = [found.scores.get(entry.id, 0) for entry in self._entries]
        by_words = self._wholes.scores(query), self._openings.scores(query), by_cases
        return [sum(each) for each in zip(*by_words, strict=True)]

    def _part_scores(self, query: str) -> list[list[float]]:
        """For each entry, the keyword score of each of its passages."""
        scores = iter(self._parts.scores(query))
        return [list(islice(scores, len(texts.passages))) for texts in self._texts]

    def _ordered(self, scored: list[_Scored], found: Found, spread: float) -> list[_Scored]:
        """Best first. `spread` is how far the scores of all entries lie apart."""
        # An error means little to the model, and the symptoms of its case are a sure lead.
        sure = found.cases[0].seen if found.like_error else []
        adjusted = []
        for row, score in scored:
            if self._entries[row].id in sure:
                score += 2 * spread
            if self._entries[row].retired and score > 0:
                score *= RETIRED_WEIGHT
            adjusted.append(_Scored(row, score))
        return sorted(adjusted, key=lambda each: (-each.score, self._entries[each.row].retired))

    def _ranked(self, scored: _Scored, part_scores: list[float]) -> Ranked:
        best = self._texts[scored.row].passages[part_scores.index(max(part_scores))]
        return Ranked(self._entries[scored.row], best, scored.score)

    def _coverage(self, query: str, row: int, found: Found) -> float:
        return max(self._wholes.coverage(query, row), found.coverage)


class MeaningRanking(Ranking):
    """The model ranks a sketch of every entry, and then the first few again as wholes."""

    def __init__(self, entries: Sequence[Entry], embedder: "Embedder") -> None:
        super().__init__(entries)
        self._embedder = embedder
        self._sketches = embedder.sketches(self._texts)

    def best(self, query: str, limit: int, found: Found) -> Best:
        vector = self._embedder.encoder.encode(query)  # Not cached: a complaint may be private.
        rough = (self._sketches @ vector).tolist()
        bonuses = _on_the_scale(self._keyword_scores(query, found), rough)
        scored = [_Scored(row, rough[row] + bonus) for row, bonus in enumerate(bonuses)]
        spread = _spread([each.score for each in scored])
        first_order = self._ordered(scored, found, spread)

        rows = [each.row for each in first_order[:SHORTLIST]]
        close = (self._embedder.wholes([self._texts[row] for row in rows]) @ vector).tolist()
        rescored = [_Scored(row, fit + bonuses[row]) for row, fit in zip(rows, close, strict=True)]
        order = self._ordered(rescored, found, spread)
        lowest = order[-1].score
        order += [_Scored(row, min(score, lowest)) for row, score in first_order[SHORTLIST:]]

        parts = self._part_scores(query)
        ranked = [
            self._ranked(each, self._part_fits(each.row, vector, parts[each.row]))
            for each in order[:limit]
        ]
        is_weak = self._is_far(max(close), self._coverage(query, order[0].row, found))
        return Best(ranked, is_weak and not found.like_error)

    def _part_fits(self, row: int, vector: "Vectors", keywords: list[float]) -> list[float]:
        fits = (self._embedder.rows(self._texts[row].parts) @ vector).tolist()
        return [fit + bonus for fit, bonus in zip(fits, _on_the_scale(keywords, fits), strict=True)]

    def _is_far(self, similarity: float, coverage: float) -> bool:
        """Any sentence on a manual's subject comes as close to an entry as the background.

        A match that is no closer needs the query's words to bear it out. A name or an error code
        means little to the model, but finding all of it is a match.
        """
        if coverage < WEAK_COVERAGE:
            return similarity < max(WEAK_SIMILARITY, self._background)
        return similarity < WEAK_SIMILARITY and coverage < 1

    @cached_property
    def _background(self) -> float:
        return self._embedder.background(self._texts, self._sketches)


def _on_the_scale(keywords: list[float], similarities: list[float]) -> list[float]:
    """What each keyword score adds to a similarity. This is min-max fusion, kept on the model's
    scale so that the best of a poor lot does not get 1.
    """
    lowest, spread = min(keywords), _spread(keywords)
    scale = KEYWORD_WEIGHT * _spread(similarities) / spread if spread else 0
    return [scale * (score - lowest) for score in keywords]


def _spread(scores: list[float]) -> float:
    return max(scores) - min(scores)

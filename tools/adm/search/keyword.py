"""Fit by shared words: BM25 from SQLite's FTS5, with stemming."""

import re
import sqlite3
import unicodedata
import weakref
from collections.abc import Sequence
from itertools import pairwise

from adm.search.words import UNSPACED, separated


class KeywordIndex:
    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.execute(
            "CREATE VIRTUAL TABLE texts USING fts5(text, content='', tokenize=porter)"
        )
        rows = enumerate(separated(_folded(text)) for text in texts)
        self._database.executemany("INSERT INTO texts(rowid, text) VALUES (?, ?)", rows)

    def scores(self, query: str) -> list[float]:
        """A score for each text, which is zero when it has no word of the query."""
        scores = [0.0] * self._size
        if any_word := " OR ".join(_terms(query)):
            select = "SELECT rowid, -bm25(texts) FROM texts WHERE texts MATCH ?"
            for row, score in self._database.execute(select, [any_word]):
                scores[row] = score
        return scores

    def telling(self, query: str) -> str:
        """The query less the words that most texts have, unless that would leave nothing."""
        select = "SELECT count(*) FROM texts WHERE texts MATCH ?"
        counts = {t: self._database.execute(select, [t]).fetchone()[0] for t in _terms(query)}
        rare = (term.replace(" ", "") for term, count in counts.items() if count <= self._size / 2)
        return " ".join(rare) or query

    def coverage(self, query: str, row: int) -> float:
        """The share of the query's words that the text at `row` has."""
        select = "SELECT count(*) FROM texts WHERE texts MATCH ? AND rowid = ?"
        found = [self._database.execute(select, [t, row]).fetchone()[0] for t in _terms(query)]
        return sum(found) / len(found) if found else 0.0


def _terms(query: str) -> list[str]:
    """Each word once. Only letters and digits, in quotes, so nothing can be read as FTS syntax."""
    words: list[str] = []
    for run, word in re.findall(
        rf"([{UNSPACED}]{{2,}})|([^\W_{UNSPACED}]+|[{UNSPACED}])", _folded(query)
    ):
        # Most words of an unspaced script have two characters, so each pair is taken for one.
        words += map(" ".join, pairwise(run)) if run else [word.lower()]
    return [f'"{word}"' for word in dict.fromkeys(words)]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text)

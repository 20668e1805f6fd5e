"""Rank entries and cases by how well they fit a complaint. docs/search.md has the method."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from adm.model.corpus import Corpus
from adm.model.entry import FOLDERS, Entry
from adm.model.fault import UsageError
from adm.model.phrases import listing, quoted
from adm.model.resolve import is_address, resolve
from adm.model.tree import one_line, plain_text
from adm.model.urls import url_of
from adm.search.cases import CaseIndex
from adm.search.model_files import (
    NoModelError,
    Notify,
    default_model,
    has_extra,
    named_folder,
    named_model,
)
from adm.search.passages import Passage
from adm.search.ranking import MeaningRanking, Ranked, Ranking

if TYPE_CHECKING:
    from adm.search.semantic import Embedder

EXCERPT_LENGTH = 300

# Control characters, and the lone surrogates that stand for undecodable bytes in an argument.
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


@dataclass(frozen=True)
class Hit:
    id: str
    address: str  # The part that fits best. For the title and summary, the entry's ID.
    title: str
    kind: str
    status: str
    excerpt: str
    score: float  # Orders the hits of one search. It is not a probability.


@dataclass(frozen=True)
class CaseHit:
    name: str
    title: str
    url: str  # From the site's root.


@dataclass(frozen=True)
class Results:
    method: str  # "keyword" or "semantic".
    weak: bool  # Whether even the best match is poor.
    results: tuple[Hit, ...]
    cases: tuple[CaseHit, ...] = ()
    like_error: str = ""  # The first case's error, if the query has one like it.


def _ignore(notice: str) -> None:
    pass


class Searcher:
    """Searches one corpus many times, from one thread at a time.

    The model and the indexes are made by the first search that needs them, so a bad query or an
    address never causes a download. All the Searchers of a process share the loaded model.
    """

    def __init__(
        self,
        corpus: Corpus,
        *,
        keyword: bool = False,
        model: str | Path | None = None,
        notify: Notify = _ignore,
    ) -> None:
        self._corpus = corpus
        self._keyword = keyword
        self._model = named_folder(model)
        self._notify = notify
        self._rankings: dict[str | None, Ranking] = {}

    def search(self, words: str, *, kind: str | None = None, limit: int = 5) -> Results:
        query = _NOT_TEXT.sub(" ", words).strip()
        _check(words, kind, limit)
        if is_address(self._corpus, query):
            return Results("keyword", False, (_hit(self._addressed(query)),))
        if not query:
            return Results("keyword", True, ())
        if kind not in self._rankings:
            entries = self._corpus.of_kind(kind) if kind else self._corpus.entries
            self._rankings[kind] = self._ranking(entries)
        ranking = self._rankings[kind]
        found = self._cases.find(query, ranking.telling(query), limit)
        ranked, weak = ranking.best(query, limit, found)
        cases = tuple(CaseHit(case.name, case.title, url_of(case)) for case in found.cases)
        method = "semantic" if self._embedder else "keyword"
        return Results(method, weak, tuple(map(_hit, ranked)), cases, _shortened(found.like_error))

    def _ranking(self, entries: Sequence[Entry]) -> Ranking:
        if self._embedder and entries:
            return MeaningRanking(entries, self._embedder)
        return Ranking(entries)

    @cached_property
    def _cases(self) -> CaseIndex:
        return CaseIndex(self._corpus.cases)

    @cached_property
    def _embedder(self) -> "Embedder | None":
        if self._keyword:
            return None
        if self._model:
            return named_model(self._model, self._notify)
        try:
            return default_model(self._notify) if has_extra() else None
        except NoModelError as error:
            self._notify(f"{error}; searching by keyword")
            return None

    def _addressed(self, written: str) -> Ranked:
        corpus = self._corpus
        address = resolve(corpus, written).address
        entry = corpus.entry(address)
        return Ranked(entry, Passage(address, plain_text(entry.parts[address])), 1.0)


def search(
    corpus: Corpus,
    words: str,
    *,
    kind: str | None = None,
    limit: int = 5,
    keyword: bool = False,
    model: str | Path | None = None,
    notify: Notify = _ignore,
) -> Results:
    """The entries and cases that best fit `words`, or the part whose address they are.

    Ranks by meaning if the extra `semantic` is installed, unless `keyword` is set. `model` is a
    folder to use in place of the download. `notify` is told of a download, and of its failure.
    """
    searcher = Searcher(corpus, keyword=keyword, model=model, notify=notify)
    return searcher.search(words, kind=kind, limit=limit)


def _check(words: str, kind: str | None, limit: int) -> None:
    if not words.strip():
        raise UsageError.of("the query is empty", "say what the agent does, or give an address")
    if kind is not None and kind not in FOLDERS:
        raise UsageError.of(f"{quoted(kind)} is not a kind of entry", f"use {listing(FOLDERS)}")
    if limit < 1:
        raise UsageError.of(f"the limit is {limit}", "ask for 1 result or more")


def _hit(ranked: Ranked) -> Hit:
    entry, (address, text), score = ranked
    # A hit has the title already.
    excerpt = _shortened(one_line(entry.summary) if address == entry.id else text)
    # Significant digits, because BM25 is about 1e-6 for a word that most entries have.
    score = float(f"{score:.4g}")
    return Hit(entry.id, address, entry.title, entry.kind, entry.status, excerpt, score)


def _shortened(text: str) -> str:
    if len(text) <= EXCERPT_LENGTH:
        return text
    return (text[:EXCERPT_LENGTH].rpartition(" ")[0] or text[: EXCERPT_LENGTH - 1]) + "…"

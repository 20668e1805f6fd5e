"""How well each word fits each symptom, so that a browser can rank by meaning without the model.

It adds up the rows of the words typed. docs/search.md has the method, and search/meaning.js reads
the result. Needs the extra.
"""

import json
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from math import log
from typing import NamedTuple

import numpy as np

from adm.model.entry import Entry
from adm.search.encoder import Vectors
from adm.search.passages import texts_of
from adm.search.semantic import Embedder
from adm.search.vector_cache import VectorCache
from adm.search.words import words

# Part of the key of a cached table. Change it with any code that changes a row.
RECIPE = 5
FILES = 256
# A row names only the symptoms that fit best, which bounds a search's download.
ROW_LENGTH = 64
# Alone, a word has its commonest sense. This gives it the one that it has in a complaint.
CONTEXT = "the agent {}"
# Of the like words in a symptom, beside the fit of its whole text.
LIKE_WORDS_WEIGHT = 0.3
SATURATION = 1.2  # BM25's k1: the number of uses at which a word has half of its full effect.
STEPS = 255  # A fit of 1, in the table.
BLOCK = 2048  # Words at a time, which bounds the memory.
_CELL = np.dtype([("symptom", "<u2"), ("fit", "u1")])


class Row(NamedTuple):
    weight: int  # Of the word in a query, in hundredths.
    floor: int  # The fit of any symptom that `cells` leaves out.
    cells: str  # In base64: a symptom's place, and by how much its fit passes the floor.


def word_table(
    symptoms: Sequence[Entry], reports: Sequence[Sequence[str]], embedder: Embedder
) -> list[object]:
    """The `Row` of each word that the model or the symptoms know, by word, in `FILES` parts.

    `reports` has the titles of each symptom's cases, whose words count as its own.
    """
    settings = RECIPE, FILES, ROW_LENGTH, CONTEXT, LIKE_WORDS_WEIGHT, SATURATION, STEPS
    source = repr((settings, [entry.source for entry in symptoms], reports))
    with closing(VectorCache(embedder.encoder.fingerprint, embedder.encoder.width)) as cache:
        if not (content := cache.read_table(source)):
            content = json.dumps(_computed(symptoms, reports, embedder)).encode()
            cache.write_table(source, content)
    return list(json.loads(content))


class _Lexicon:
    """The words of the table: first those that the symptoms use, then the model's others."""

    def __init__(self, symptoms: Sequence[Sequence[str]], vocabulary: Sequence[str]) -> None:
        """Each symptom is given as its passages. `vocabulary` has the commonest words first."""
        cut = [[set(words(text)) for text in passages] for passages in symptoms]
        self.uses = Counter(word for passages in cut for passage in passages for word in passage)
        self.words = [*sorted(self.uses), *(word for word in vocabulary if word not in self.uses)]
        self._ranks = {word: rank for rank, word in enumerate(vocabulary)}
        self._passage_count = sum(map(len, cut))
        # For each symptom, by their places in `words`: those of its opening, and all with counts.
        place = {word: index for index, word in enumerate(self.words)}
        self.openings = [[place[word] for word in passages[0]] for passages in cut]
        self.counts = [
            Counter(place[word] for passage in passages for word in sorted(passage))
            for passages in cut
        ]

    def weight(self, word: str) -> int:
        """A word counts for more when it is rare among the symptoms, and rare in English."""
        total = self._passage_count + 1
        rarity = log(total / (self.uses[word] + 1)) / log(total)
        return round(10 * rarity * log(self._ranks.get(word, len(self._ranks)) + 2))


def _computed(
    symptoms: Sequence[Entry], reports: Sequence[Sequence[str]], embedder: Embedder
) -> list[dict[str, Row]]:
    table: list[dict[str, Row]] = [{} for _ in range(FILES)]
    if not symptoms:
        return table
    texts = [texts_of(entry) for entry in symptoms]
    passages = [[*own.parts, *titles] for own, titles in zip(texts, reports, strict=True)]
    lexicon = _Lexicon(passages, embedder.encoder.vocabulary())
    meanings = _contrasted(embedder.wholes(texts))
    vectors = embedder.rows([CONTEXT.format(word) for word in lexicon.words])
    used = len(lexicon.uses)
    # What all the words have in common would drown what tells them apart.
    vectors -= (vectors[:used] if used else vectors).mean(axis=0)
    directions = _units(vectors)

    for start in range(0, len(lexicon.words), BLOCK):
        block = slice(start, start + BLOCK)
        # Squared, so that a synonym counts and a loose association hardly does.
        likeness = np.square((directions[:used] @ directions[block].T).clip(0))
        like_words = _nearest(likeness, lexicon.openings)
        like_words += _frequent(np.square(likeness), lexicon.counts)
        fits = vectors[block] @ meanings.T + LIKE_WORDS_WEIGHT * like_words
        for word, (floor, cells) in zip(lexicon.words[block], _best(fits), strict=True):
            table[_file_of(word)][word] = Row(lexicon.weight(word), floor, cells)
    return table


def _units(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6))


def _contrasted(meanings: Vectors) -> Vectors:
    """Give what sets each symptom apart one length, so that a vague one wins no more often.

    What they share ranks none higher, and tells whether a query is about agents at all.
    """
    shared = meanings.mean(axis=0)
    return np.asarray(_units(meanings - shared) + shared)


def _nearest(likeness: Vectors, groups: list[list[int]]) -> Vectors:
    """For each word and each group, its likeness to the group's closest word."""
    return np.stack([likeness[group].max(axis=0, initial=0) for group in groups], axis=1)


def _frequent(likeness: Vectors, counts: list[Counter[int]]) -> Vectors:
    """For each word and each text, BM25's term frequency, in which a like word counts in part."""
    mean_length = sum(count.total() for count in counts) / len(counts)
    uses = np.stack(
        [
            np.fromiter(count.values(), np.float32) @ likeness[list(count)] / (count.total() or 1)
            for count in counts
        ],
        axis=1,
    )
    return np.asarray(uses * mean_length / (uses * mean_length + SATURATION), np.float32)


def _best(fits: Vectors) -> Iterator[tuple[int, str]]:
    steps = np.rint(fits * STEPS).astype(np.int16)
    places = np.argsort(-steps, axis=1, kind="stable")[:, :ROW_LENGTH]
    best = np.take_along_axis(steps, places, axis=1)
    cells = np.empty(places.shape, _CELL)
    cells["symptom"], cells["fit"] = places, (best - best[:, -1:]).clip(max=255)
    return zip(best[:, -1].tolist(), (b64encode(row).decode() for row in cells), strict=True)


def _file_of(word: str) -> int:
    """By the first three letters, so that a word's stem is in the same file."""
    number = 0
    for letter in word[:3]:
        number = (number * 31 + ord(letter)) % FILES
    return number

"""Fit by meaning: the cosine between the vectors of a query and of an entry. Needs the extra."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain

import numpy as np

from adm.model.entry import Entry
from adm.model.phrases import counted
from adm.search.encoder import Encoder, Vectors, unit
from adm.search.passages import examples
from adm.search.vector_cache import VectorCache

# Vectors are saved in batches, so that an interrupted run keeps most of its work.
BATCH = 100
# From this many new texts, the wait is long enough to need explaining.
MANY = 1000


@dataclass(frozen=True, eq=False)
class MeaningIndex:
    encoder: Encoder
    entries: Vectors
    passages: Vectors
    background: float  # How close an entry's title is to another entry, on average.

    def similarities(self, query: str) -> tuple[list[float], list[float]]:
        """How close the query is to each entry, and to each passage."""
        vector = self.encoder.encode(query)  # Not cached: a complaint may be private.
        return (self.entries @ vector).tolist(), (self.passages @ vector).tolist()


@dataclass(frozen=True)
class Embedder:
    encoder: Encoder
    notify: Callable[[str], None]

    def index(self, entries: Sequence[Entry], texts: Sequence[Sequence[str]]) -> MeaningIndex:
        """Index `entries`, given the text of each one's passages."""
        passages = [text for group in texts for text in group]
        openings = [text for entry in entries for text in (entry.title, entry.summary)]
        samples = [examples(entry) for entry in entries]
        vectors = self.vectors([*passages, *openings, *chain.from_iterable(samples)])

        def of_entry(entry: Entry, *groups: Sequence[str]) -> Vectors:
            means = [unit(np.mean([vectors[t] for t in g], axis=0)) for g in groups if g]
            opening = (vectors[entry.title] + vectors[entry.summary]) / 2
            return np.asarray(np.mean([opening, *means], axis=0), np.float32)

        meanings = np.stack([of_entry(*each) for each in zip(entries, texts, samples, strict=True)])
        titles = np.stack([vectors[entry.title] for entry in entries])
        to_others = titles.sum(axis=0) @ meanings.sum(axis=0) - (titles * meanings).sum()
        return MeaningIndex(
            self.encoder,
            meanings,
            np.stack([vectors[text] for text in passages]),
            float(to_others) / (len(entries) * (len(entries) - 1) or 1),
        )

    def vectors(self, texts: Sequence[str]) -> dict[str, Vectors]:
        with closing(VectorCache(self.encoder.fingerprint, self.encoder.width)) as cache:
            vectors = cache.read(texts)
            new = [text for text in dict.fromkeys(texts) if text not in vectors]
            if len(new) >= MANY:
                self.notify(f"embedding {counted(len(new), 'new text')}, once")
            for start in range(0, len(new), BATCH):
                batch = self.encoder.encode_all(new[start : start + BATCH])
                cache.write(batch)
                vectors |= batch
        return vectors

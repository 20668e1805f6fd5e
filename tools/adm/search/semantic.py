"""Entries as vectors, whose cosine with a query's says how well they fit. Needs the extra."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from adm.model.phrases import counted
from adm.search.encoder import Encoder, Vectors, unit
from adm.search.passages import Texts
from adm.search.vector_cache import VectorCache

# Vectors are saved in batches, so that an interrupted run keeps most of its work.
BATCH = 200
# From this many new texts, the wait is long enough to need explaining.
MANY = 500

_Group = list[str]  # Texts that together count as one.


@dataclass(frozen=True)
class Embedder:
    encoder: Encoder
    notify: Callable[[str], None]

    def sketches(self, entries: Sequence[Texts]) -> Vectors:
        """A row for each entry, from its title, summary and examples: about a tenth of its text."""
        return self._blended(entries, lambda entry: [entry.examples])

    def wholes(self, entries: Sequence[Texts]) -> Vectors:
        """A row for each entry, in which all its parts together count as much as its examples."""
        return self._blended(entries, lambda entry: [entry.examples, entry.parts])

    def background(self, entries: Sequence[Texts], sketches: Vectors) -> float:
        """How close an entry's title is to another entry, on average."""
        titles = self.rows([entry.title for entry in entries])
        to_all, to_own = titles.sum(axis=0) @ sketches.sum(axis=0), (titles * sketches).sum()
        return float(to_all - to_own) / max(len(entries) * (len(entries) - 1), 1)

    def _blended(
        self, entries: Sequence[Texts], groups_of: Callable[[Texts], list[_Group]]
    ) -> Vectors:
        """The title and summary count as one, and so does each of an entry's groups of texts."""
        texts = [text for entry in entries for text in (entry.title, entry.summary)]
        texts += [text for entry in entries for group in groups_of(entry) for text in group]
        vectors = self._vectors(texts)
        rows = []
        for entry in entries:
            opening = (vectors[entry.title] + vectors[entry.summary]) / 2
            groups = [group for group in groups_of(entry) if group]
            means = [np.mean([vectors[text] for text in group], axis=0) for group in groups]
            rows.append(np.mean([opening, *map(unit, means)], axis=0))
        return np.array(rows, np.float32)

    def rows(self, texts: Sequence[str]) -> Vectors:
        vectors = self._vectors(texts)
        return np.stack([vectors[text] for text in texts])

    def _vectors(self, texts: Sequence[str]) -> dict[str, Vectors]:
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

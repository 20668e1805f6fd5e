"""Entries as vectors, whose cosine with a query's says how well they fit. Needs the extra."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from adm.model.phrases import counted
from adm.search.encoder import Encoder, Vectors, unit
from adm.search.passages import Texts
from adm.search.vector_cache import VectorCache

# Vectors are saved in batches, so that an interrupted run keeps most of its work.
BATCH = 200
# From this many new texts, the wait is long enough to need explaining.
MANY = 500


class _Blend(NamedTuple):
    """The texts behind an entry's vector. The opening counts as one, and so does each group."""

    opening: list[str]
    groups: list[list[str]]


@dataclass(frozen=True)
class Embedder:
    encoder: Encoder
    notify: Callable[[str], None]

    def sketches(self, entries: Sequence[Texts]) -> Vectors:
        """A row for each entry, from its title, summary and examples: about a tenth of its text."""
        return self._blended([_Blend([e.title, e.summary], [e.examples]) for e in entries])

    def wholes(self, entries: Sequence[Texts]) -> Vectors:
        """A row for each entry, in which its other parts together count as much as its examples."""
        return self._blended([_Blend(e.parts[:1], [e.examples, e.other_parts]) for e in entries])

    def background(self, entries: Sequence[Texts], sketches: Vectors) -> float:
        """How close an entry's title is to another entry, on average."""
        titles = self.rows([entry.title for entry in entries])
        to_all, to_own = titles.sum(axis=0) @ sketches.sum(axis=0), (titles * sketches).sum()
        return float(to_all - to_own) / max(len(entries) * (len(entries) - 1), 1)

    def _blended(self, blends: Sequence[_Blend]) -> Vectors:
        groups = [group for blend in blends for group in (blend.opening, *blend.groups)]
        vectors = self._vectors([text for group in groups for text in group])

        def mean(texts: list[str]) -> Vectors:
            return np.asarray(np.mean([vectors[text] for text in texts], axis=0))

        rows = []
        for blend in blends:
            others = [unit(mean(group)) for group in blend.groups if group]
            rows.append(np.mean([mean(blend.opening), *others], axis=0))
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

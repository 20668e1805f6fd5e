"""What the rules that span entries are given."""

from itertools import islice
from typing import Self

from adm.model.address import ENTRY_ID, child_of, entry_id, lineage, parent_of
from adm.model.corpus import Corpus
from adm.model.entry import LETTERS
from adm.model.reading import Reading, Survey

_DEEPEST = 64  # No real address is deeper than its elements may nest.


class Scope:
    """The corpus, and what the faults found so far leave uncertain about it."""

    def __init__(self, corpus: Corpus, survey: Survey) -> None:
        self.corpus = corpus
        self.has_unread = survey.has_unread
        # The manual's own, by path.
        self.entries = [reading.entry for reading in survey.readings if reading.entry]
        self.gaps = {gap for reading in survey.readings for gap in reading.gaps}
        for entry in self.entries:
            if corpus.by_id.get(entry.id, entry) is not entry:  # One of two with the same ID.
                self.gaps.update(entry.addresses)
        for diagnosis in corpus.of_kind("diagnosis"):
            for use in diagnosis.listed("intervention-ref"):  # Its target is part of its address.
                if use.target not in corpus.by_id or use.target[:1] != LETTERS["intervention"]:
                    self.gaps.add(child_of(use.origin, ""))

    @classmethod
    def of_catalog(cls, corpus: Corpus) -> Self:
        """A catalog's entries came from no files, so nothing was lost in reading them."""
        readings = [Reading(entry.path, entry) for entry in corpus.entries]
        return cls(corpus, Survey(readings, faults=[], has_unread=False))

    def excuses(self, target: str) -> bool:
        """Whether `target` may be missing only because of a mistake reported elsewhere."""
        identifier = entry_id(target)
        if (
            self.has_unread
            and identifier not in self.corpus.by_id
            and ENTRY_ID.fullmatch(identifier)
        ):
            return True
        for address in islice(lineage(target), _DEEPEST):
            if address in self.corpus:
                return False
            if address in self.gaps or child_of(parent_of(address), "") in self.gaps:
                return True
        return False

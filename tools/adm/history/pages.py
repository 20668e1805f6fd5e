"""Which pages of one state of a manual lie elsewhere in the next."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adm.history.snapshot import Snapshot
from adm.model.address import entry_id
from adm.model.guide import Guide
from adm.model.urls import folded

SAME_GUIDE = 0.5  # The share of their distinct words that two versions of a guide have in common.


class Move(NamedTuple):
    old: str
    new: str


def distinct_words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text.lower()))


def overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / max(len(one | other), 1)


def moved_pages(old: Snapshot, new: Snapshot) -> Iterator[Move]:
    """By their paths on the site, whether moves.toml has the record yet or not."""
    for entry in old.corpus.entries:
        now = new.corpus.by_id.get(entry_id(new.moves.follow(entry.id)))
        if now and entry.path and now.path and now.stem != entry.stem:
            yield Move(f"{entry.stem}.html", f"{now.stem}.html")
    for guide, successor in departed_guides(old, new):
        if successor:
            yield Move(guide.page, successor.page)


def departed_guides(old: Snapshot, new: Snapshot) -> Iterator[tuple[Guide, Guide | None]]:
    """Each guide whose page is gone, with the guide that it became, if that is plain."""
    before, after = ({guide.page for guide in side.guides} for side in (old, new))
    by_path = {guide.path: guide for guide in new.guides}
    arrivals = _Arrivals([guide for guide in new.guides if guide.page not in before])
    for guide in old.guides:
        if not guide.is_home and guide.page not in after:
            known = by_path.get(new.moves.guides.get(guide.path, guide.path))
            yield guide, known or arrivals.successor(guide)


class _Arrivals:
    """The guides that are new. A guide has no ID, so it is known again by its content."""

    def __init__(self, guides: Sequence[Guide]) -> None:
        self.guides = guides
        self._by_name = defaultdict[str, list[Guide]](list)
        for guide in guides:
            for name in _names(guide):
                self._by_name[name].append(guide)

    def successor(self, old: Guide) -> Guide | None:
        path = folded(old.path)
        found = [guide for guide in self.guides if folded(guide.path) == path]
        if not found and old.title:  # A catalog has no more than that.
            found = [guide for guide in self.guides if guide.title == old.title]
        elif not found:
            found = [guide for guide in self.guides if guide.text == old.text] or self._alike(old)
        return found[0] if len(found) == 1 else None

    def _alike(self, old: Guide) -> list[Guide]:
        """Words alone would not do: two guides may be made from one template."""
        named = {each.path: each for name in _names(old) for each in self._by_name[name]}
        words = distinct_words(old.text)
        return [g for g in named.values() if overlap(words, distinct_words(g.text)) >= SAME_GUIDE]


def _names(guide: Guide) -> list[str]:
    """The name of its file, and its first heading if it has one."""
    heading = re.search(r"(?m)^#+ .*\S", guide.text)
    names = [guide.path.rpartition("/")[2]]
    if heading:
        names.append(heading[0])
    return names

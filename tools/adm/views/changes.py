"""What moves.toml records, arranged for the page "What changed" and for the feed."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from adm.model.address import entry_id
from adm.model.entry import Entry
from adm.model.guide import Guide
from adm.model.manual import Manual


@dataclass
class History:
    """Of one entry."""

    renamed: dict[str, str] = field(default_factory=dict)  # From an old address to today's.
    removed: dict[str, str] = field(default_factory=dict)  # From an address to the reason.
    old_pages: list[str] = field(default_factory=list)


class Changes:
    def __init__(self, manual: Manual) -> None:
        self.manual, self.corpus = manual, manual.corpus

    def of(self, entry: Entry) -> History | None:
        return self._by_entry.get(entry.id)

    @property
    def departed(self) -> list[History]:
        """Those of the IDs that no entry has now."""
        return [each for key, each in sorted(self._by_entry.items()) if key not in self.corpus]

    @property
    def guides(self) -> dict[str, Guide]:
        """Each guide that has moved, by its old page."""
        pages = self.manual.old_pages.items()
        return {f"{stem}.html": now for stem, now in pages if isinstance(now, Guide)}

    @cached_property
    def _by_entry(self) -> dict[str, History]:
        moves = self.corpus.moves
        found: defaultdict[str, History] = defaultdict(History)
        for old in moves.recorded:
            if (now := moves.follow(old)) in self.corpus:
                found[entry_id(old)].renamed[old] = found[entry_id(now)].renamed[old] = now
            else:
                found[entry_id(old)].removed[old] = moves.removal(old) or ""
        for stem, owner in self.manual.old_pages.items():
            if isinstance(owner, Entry):
                found[owner.id].old_pages.append(f"{stem}.html")
        return dict(found)

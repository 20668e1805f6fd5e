"""What became of addresses, pages and entries that are gone: the content of moves.toml."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from adm.model.address import entry_id, lineage, rebased

FILE = "moves.toml"
FORMAT = "adm-moves/1"
# One way may pass a record again, as when a part moves into an entry that was renamed to its own.
# One that passes it more often than this goes round in a cycle.
_MOST_PASSES = 8


class Retirement(NamedTuple):
    reason: str
    by: tuple[str, ...] = ()  # The entries that follow it.
    hash: str = ""  # The one that the entry had before, which earlier citations carry.
    hash_after: str = ""  # The one that retiring gave it. Another shows a later edit.


class _Fate(NamedTuple):
    address: str  # After all its moves.
    removal: str | None = None  # The reason, if it was removed on the way.
    is_endless: bool = False


@dataclass(frozen=True)
class Moves:
    """A record about an address covers every part inside it too."""

    moved: Mapping[str, str] = field(default_factory=dict)  # From the old address to the new.
    removed: Mapping[str, str] = field(default_factory=dict)  # From the address to the reason.
    retired: Mapping[str, Retirement] = field(default_factory=dict)  # By entry ID.
    pages: Mapping[str, str] = field(default_factory=dict)  # From an old page to its entry's ID.
    guides: Mapping[str, str] = field(default_factory=dict)  # From an old path to the latest.
    text: str = field(default="", repr=False)  # Of the file.

    @property
    def recorded(self) -> tuple[str, ...]:
        """Each address that has a record of its own."""
        return *self.moved, *self.removed

    def on(self, base: "Moves") -> "Moves":
        """These records, and those of a base that are about something else."""
        moved = {old: new for old, new in base.moved.items() if not self.is_gone(old)}
        removed = {old: why for old, why in base.removed.items() if not self.is_gone(old)}
        return replace(
            self,
            moved={**moved, **self.moved},
            removed={**removed, **self.removed},
            retired={**base.retired, **self.retired},
            pages={**base.pages, **self.pages},
        )

    def follow(self, address: str) -> str:
        """Where `address` is after all its moves. One that goes round in a cycle stays."""
        return self._fate(address).address

    def removal(self, address: str) -> str | None:
        """Why `address`, or what it was renamed to, was removed."""
        return self._fate(address).removal

    def is_gone(self, address: str) -> bool:
        return address in self.moved or address in self.removed

    def former_addresses(self, identifier: str) -> list[str]:
        """The addresses of one entry that have a record."""
        return self._by_entry.get(identifier, [])

    def first_cycle(self, addresses: Iterable[str]) -> str | None:
        """The first of these whose moves never end."""
        return next((address for address in addresses if self._fate(address).is_endless), None)

    def _fate(self, address: str) -> _Fate:
        """Every stop on the way is remembered, so that a long chain is walked once."""
        if not self.moved and not self.removed:
            return _Fate(address)
        stops: list[str] = []
        passes: Counter[str] = Counter()
        while address not in self._fates:
            stops.append(address)
            old = next((outer for outer in lineage(address) if outer in self.moved), None)
            if old is None:
                break
            passes[old] += 1
            if passes[old] > _MOST_PASSES:
                return _Fate(stops[0], is_endless=True)
            address = rebased(address, old, self.moved[old])
        fate = self._fates.get(address, _Fate(address))
        for stop in reversed(stops):
            removed = next((outer for outer in lineage(stop) if outer in self.removed), None)
            if removed is not None:
                fate = _Fate(fate.address, self.removed[removed])
            self._fates[stop] = fate
        return fate

    @cached_property
    def _fates(self) -> dict[str, _Fate]:
        return {}

    @cached_property
    def _by_entry(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for address in self.recorded:
            grouped.setdefault(entry_id(address), []).append(address)
        return grouped

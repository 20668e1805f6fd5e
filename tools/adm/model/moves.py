"""What became of addresses, pages and entries that are gone: the content of moves.toml."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from adm.model.address import entry_id, lineage, rebased
from adm.model.edit import Edit
from adm.model.source import Source

FILE = "moves.toml"
FORMAT = "adm-moves/1"
PREAMBLE = """\
# What was renamed, moved, retired or removed. Keep every record: links and citations depend on it.
"""
_HEADER = f'{PREAMBLE}format = "{FORMAT}"\n'


class Retirement(NamedTuple):
    reason: str
    by: tuple[str, ...] = ()  # The entries that follow it.
    hash: str = ""  # The one that the entry had before, which earlier citations carry.
    hash_after: str = ""  # The one that retiring gave it. Another shows a later edit.


class CycleError(ValueError):
    """Its argument is an address whose moves never end."""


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
        """Where `address` is after all its moves. The loader has ruled out cycles."""
        return self._fate(address)[0]

    def removal(self, address: str) -> str | None:
        """Why `address`, or what it was renamed to, was removed."""
        return self._fate(address)[1]

    def is_gone(self, address: str) -> bool:
        return address in self.moved or address in self.removed

    def former_addresses(self, identifier: str) -> list[str]:
        """The addresses of one entry that have a record."""
        return self._by_entry.get(identifier, [])

    def recording(self, kind: str, fields: Mapping[str, str | Sequence[str]]) -> tuple[Edit, ...]:
        """The edits that append a `[[kind]]`, or none if the file has `kind = […]` instead."""
        if kind in self._inline_kinds:
            return ()
        record = "\n".join(["", *record_lines(kind, fields), ""])
        opening = "" if self.text.endswith("\n") else "\n"
        if self.text in ("", PREAMBLE):
            opening = _HEADER.removeprefix(self.text)
        newline = "\r\n" if self.text.endswith("\r\n") or "\r\n" in self.text[:2000] else "\n"
        texts = (text.replace("\n", newline) for text in (opening, record) if text)
        return tuple(self._source.edit((len(self.text), len(self.text)), text) for text in texts)

    def _fate(self, address: str) -> tuple[str, str | None]:
        """Every stop on the way is remembered, so that a long chain is walked once."""
        if not self.moved and not self.removed:
            return address, None
        stops, used, known = [], set(), self._fates
        while address not in known:
            stops.append(address)
            old = next((outer for outer in lineage(address) if outer in self.moved), None)
            if old is None:
                break
            if old in used:
                raise CycleError(stops[0])
            used.add(old)
            address = rebased(address, old, self.moved[old])
        end, reason = known.get(address, (address, None))
        for stop in reversed(stops):
            reason = next((self.removed[a] for a in lineage(stop) if a in self.removed), reason)
            known[stop] = end, reason
        return end, reason

    @cached_property
    def _source(self) -> Source:
        return Source(FILE, self.text)

    @cached_property
    def _fates(self) -> dict[str, tuple[str, str | None]]:
        return {}

    @cached_property
    def _inline_kinds(self) -> set[str]:
        return set(re.findall(r"""(?m)^[ \t]*["']?(\w+)["']?[ \t]*=[ \t]*\[""", self.text))

    @cached_property
    def _by_entry(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for address in self.recorded:
            grouped.setdefault(entry_id(address), []).append(address)
        return grouped


def record_lines(kind: str, fields: Mapping[str, str | Sequence[str]]) -> list[str]:
    """A record starts and ends with a line that no other has, so that git's union merge of two
    branches keeps each record whole. So the last field must be one that sets it apart.
    """
    *_, last = fields.values()
    pairs = [f"{key} = {toml_value(value)}" for key, value in fields.items()]
    return [f"[[{kind}]] # {toml_value(last)}", *pairs]


def toml_value(value: str | int | Sequence[str]) -> str:
    """JSON's strings and lists are TOML too, but for DEL."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

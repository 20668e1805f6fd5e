"""Line an element's children up with its content model, so that one mistake shows as one."""

import sys
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from adm.loader.xml.grammar import Slot


@dataclass
class Alignment:
    """Children and slots are known by their indexes."""

    slots: Sequence[Slot]
    placed: dict[int, int]  # The slot of each child that is where it belongs.
    misplaced: dict[int, int]  # The slot of each child that belongs elsewhere among its siblings.
    strays: list[int]  # Children that no slot takes: unknown ones, and second copies.
    missing: list[int]  # Required slots that no child fits.

    @cached_property
    def full(self) -> set[int]:
        return {*self.placed.values(), *self.misplaced.values()}

    @cached_property
    def _in_order(self) -> list[tuple[int, int]]:
        """Each placed child with its slot, between two that stand for the ends."""
        return [(-1, -1), *self.placed.items(), (sys.maxsize, sys.maxsize)]

    def fill(self, name: str) -> None:
        """Note that an element which was mended, or will be added, has this name."""
        self.missing = [slot for slot in self.missing if name not in self.slots[slot].names]

    def slot_after(self, child: int) -> int | None:
        """The first missing slot that could stand where the stray `child` does."""
        place = bisect_left(self._in_order, (child, 0))
        (_, low), (_, high) = self._in_order[place - 1 : place + 1]
        return next((slot for slot in self.missing if low < slot < high), None)


def align(names: Sequence[str], slots: Sequence[Slot]) -> Alignment:
    slot_of = {name: index for index, slot in enumerate(slots) for name in slot.names}
    known = {index: slot_of[name] for index, name in enumerate(names) if name in slot_of}
    # The most children that are in order. Equal keys do not rise, so a lone slot takes one child.
    keys = {index: (slot, index if slots[slot].repeats else 0) for index, slot in known.items()}
    placed = {index: known[index] for index in _longest_rise(keys)}
    filled = set(placed.values())
    misplaced, strays = {}, []
    for index in range(len(names)):
        if index in placed:
            continue
        if index in known and (slots[known[index]].repeats or known[index] not in filled):
            misplaced[index] = known[index]
            filled.add(known[index])
        else:
            strays.append(index)
    missing = [index for index, slot in enumerate(slots) if slot.required and index not in filled]
    return Alignment(slots, placed, misplaced, strays, missing)


def _longest_rise(keys: dict[int, tuple[int, int]]) -> list[int]:
    """The indexes of a longest strictly increasing subsequence."""
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for index, key in keys.items():
        length = bisect_left(ends, key, key=keys.__getitem__)
        if length < len(ends) and keys[ends[length]] == key:
            continue  # Of two copies, the first one stays.
        previous[index] = ends[length - 1] if length else None
        if length == len(ends):
            ends.append(index)
        else:
            ends[length] = index
    rise = []
    last = ends[-1] if ends else None
    while last is not None:
        rise.append(last)
        last = previous[last]
    return rise[::-1]

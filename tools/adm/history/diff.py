"""Compare two corpora by address."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from adm.history.pages import Move, distinct_words, moved_pages, overlap
from adm.history.snapshot import Snapshot, read_snapshot
from adm.history.word_edits import Words, part_edits
from adm.model.address import outermost
from adm.model.fault import InputError
from adm.model.phrases import counted
from adm.model.tree import Node, plain_text

# An entry that keeps less than these shares of its words is probably about something else.
TITLE_OVERLAP, TEXT_OVERLAP = 0.5, 0.3


@dataclass(frozen=True)
class Diff:
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[str, ...]  # A part that was renamed too is listed under its new address.
    moved: tuple[Move, ...]
    reused: tuple[str, ...]  # Entries whose ID was probably given to something else.
    old: Snapshot = field(repr=False)
    new: Snapshot = field(repr=False)

    @cached_property
    def pages(self) -> tuple[Move, ...]:
        """The entries and guides that have another URL now."""
        return tuple(moved_pages(self.old, self.new))

    def as_json(self) -> dict[str, Any]:
        return {
            "added": self.added,
            "removed": self.removed,
            "changed": self.changed,
            "reused": self.reused,
            "moved": [{"from": move.old, "to": move.new} for move in self.moved],
            "pages": [{"from": move.old, "to": move.new} for move in self.pages],
        }

    def tally(self) -> str:
        sentences = []
        if self.added or self.removed or self.changed or self.moved:
            sentences.append(
                f"Addresses, nested ones included: {len(self.added):,} added, "
                f"{len(self.removed):,} removed, {len(self.changed):,} changed, "
                f"{len(self.moved):,} moved."
            )
        if self.pages:
            sentences.append(f"{counted(len(self.pages), 'page')} moved.")
        return " ".join(sentences) or "No differences."

    def outermost_moves(self) -> list[Move]:
        shown = set(outermost(tuple(move.old for move in self.moved)))
        return [move for move in self.moved if move.old in shown]

    def edits(self) -> dict[str, list[Words]]:
        """The changes in each part's own words. A part that only holds changed ones is left out."""
        former = {move.new: move.old for move in self.moved}
        edits = {}
        for address in self.changed:
            if words := part_edits(self.old, former.get(address, address), self.new, address):
                edits[address] = words
        return edits


def diff(old: str | Path, new: str | Path | None = None, *, root: str | Path = ".") -> Diff:
    """Each side is a folder, a catalog.json, or a revision of the git repository at `root`.

    `REVISION...` is the commit where the checkout left that revision.
    `new` is by default the manual at `root`. Raises InputError if a side has unreadable files.
    """
    sides = [read_snapshot(side, Path(root)) for side in (old, new or root)]
    if faults := [fault for side in sides for fault in side.faults]:
        raise InputError(*faults)
    return compare(*sides)


def compare(old: Snapshot, new: Snapshot) -> Diff:
    kept = _kept(old, new)
    continued = set(kept.values())
    differing = (now for was, now in kept.items() if old.fingerprint(was) != new.fingerprint(now))
    changed = tuple(dict.fromkeys(differing))  # Two parts may have been moved to one address.
    changed_entries = [address for address in changed if address in old.trees]
    return Diff(
        added=tuple(address for address in new.hashes if address not in continued),
        removed=tuple(address for address in old.hashes if address not in kept),
        changed=changed,
        moved=tuple(Move(was, now) for was, now in kept.items() if was != now),
        reused=tuple(
            identifier
            for identifier in changed_entries
            if _is_another(old.trees[identifier], new.trees[identifier])
        ),
        old=old,
        new=new,
    )


def _kept(old: Snapshot, new: Snapshot) -> dict[str, str]:
    """Each old address whose part is still there, with the address that it has now."""
    kept = {}
    for was in old.hashes:
        now = was if was in new.hashes else new.moves.follow(was)
        if now in new.hashes:
            kept[was] = now
    return kept


def _is_another(old: Node, new: Node) -> bool:
    titles = [distinct_words(node.attributes.get("title", "")) for node in (old, new)]
    texts = [distinct_words(plain_text(node)) for node in (old, new)]
    return overlap(*titles) < TITLE_OVERLAP and overlap(*texts) < TEXT_OVERLAP

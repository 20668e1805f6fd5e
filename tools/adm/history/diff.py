"""Compare two corpora by address."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from adm.history.pages import Move, distinct_words, moved_pages, overlap
from adm.history.snapshot import Snapshot, read_snapshot
from adm.model.address import last_segment, outermost
from adm.model.blocks import block_of
from adm.model.fault import InputError
from adm.model.hashes import hashes
from adm.model.phrases import counted, listing
from adm.model.tree import INLINE, UNADDRESSED, Node, one_line, plain_text, subparts

# An entry that keeps less than these shares of its words is probably about something else.
TITLE_OVERLAP, TEXT_OVERLAP = 0.5, 0.3
CONTEXT_WORDS = 6
_TELLING_SPACE = re.compile(r"(?<!\S) | (?!\S)")  # Any but one between two words.


class Words(NamedTuple):
    """A run of words that stayed (`same`), went (`old`) or came (`new`)."""

    kind: str
    text: str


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
        lists = {key: getattr(self, key) for key in ("added", "removed", "changed", "reused")}
        moves = {"moved": self.moved, "pages": self.pages}
        return lists | {k: [{"from": old, "to": new} for old, new in v] for k, v in moves.items()}

    def tally(self) -> str:
        counts = {key: len(getattr(self, key)) for key in ("added", "removed", "changed", "moved")}
        pages = f" {counted(len(self.pages), 'page')} moved." if self.pages else ""
        if not any(counts.values()):
            return pages.strip() or "No differences."
        figures = ", ".join(f"{count:,} {key}" for key, count in counts.items())
        return f"Addresses, nested ones included: {figures}.{pages}"

    def outermost_moves(self) -> list[Move]:
        shown = set(outermost(tuple(move.old for move in self.moved)))
        return [move for move in self.moved if move.old in shown]

    def edits(self) -> dict[str, list[Words]]:
        """The changes in each part's own words. A part that only holds changed ones is left out."""
        former = {new: old for old, new in self.moved}
        found = {a: [*self._part_edits(former.get(a, a), a)] for a in self.changed}
        return {address: words for address, words in found.items() if words}

    def _part_edits(self, was: str, address: str) -> Iterator[Words]:
        old, new = self.old.part(was), self.new.part(address)
        for name in sorted((old.attributes.keys() | new.attributes.keys()) - {"id"}):
            before, after = (node.attributes.get(name, "").split() for node in (old, new))
            if before != after:
                yield from (Words("same", f"{name}:"), *_word_edits(before, after))
        if address in self.new.trees and old.attributes.get("status") != "retired":
            retirement = self.new.corpus.retirement(address)
            if retirement and retirement.reason:
                successors = f" See {listing(retirement.by, 'and')}." if retirement.by else ""
                yield Words("same", f"reason: {one_line(retirement.reason)}{successors}")
        before, after = (_words(_own(node)).split() for node in (old, new))
        if before != after:
            yield from _word_edits(before, after)
        elif hashes(_own(old), was) != hashes(_own(new), was):
            yield Words("same", "same words, with other emphasis or paragraphs")
        names = [self.new.moves.follow(a) for a, _ in subparts(old, was)]
        order = [a for a, _ in subparts(new, address)]
        shared = set(names) & set(order)
        before, after = ([last_segment(a) for a in each if a in shared] for each in (names, order))
        if before != after:
            yield from (Words("same", "order:"), *_word_edits(before, after))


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
    now = {a: a if a in new.hashes else new.moves.follow(a) for a in old.hashes}
    kept = {before: after for before, after in now.items() if after in new.hashes}
    continued = set(kept.values())
    changed = {a: None for b, a in kept.items() if old.fingerprint(b) != new.fingerprint(a)}
    return Diff(
        added=tuple(address for address in new.hashes if address not in continued),
        removed=tuple(address for address in old.hashes if address not in kept),
        changed=tuple(changed),
        moved=tuple(Move(before, after) for before, after in kept.items() if before != after),
        reused=tuple(
            key
            for key in changed
            if key in old.trees and _is_another(old.trees[key], new.trees[key])
        ),
        old=old,
        new=new,
    )


def _is_another(old: Node, new: Node) -> bool:
    titles = [distinct_words(node.attributes.get("title", "")) for node in (old, new)]
    texts = [distinct_words(plain_text(node)) for node in (old, new)]
    return overlap(*titles) < TITLE_OVERLAP and overlap(*texts) < TEXT_OVERLAP


def _own(node: Node) -> Node:
    """A part's prose, without its attributes or the parts inside it."""
    prose = (item for item in node.content if isinstance(item, str) or item.name in UNADDRESSED)
    return Node(node.name, {}, tuple(prose))


def _words(item: Node | str) -> str:
    if isinstance(item, str):
        return item
    if code := block_of(item):  # Its white space matters, so it is shown.
        return " ⏎ {} ⏎ ".format(
            _TELLING_SPACE.sub("·", code).replace("\t", "→").replace("\n", " ⏎ ")
        )
    text = "".join(map(_words, item.content))
    if target := item.attributes.get("target") or item.attributes.get("href"):
        return f"{text} (link to {target})" if text.strip() else target
    if item.name == "symptom-ref":
        return f" (symptom {item.attributes.get('ref')}) "
    return text if item.name in INLINE else f" {text} "


def _word_edits(before: list[str], after: list[str]) -> list[Words]:
    # difflib takes minutes on long text that repeats its words.
    from rapidfuzz.distance import Levenshtein

    runs = groupby(Levenshtein.opcodes(before, after), lambda step: step.tag == "equal")
    edits: list[Words] = []
    for is_same, steps in ((is_same, list(run)) for is_same, run in runs):
        old = before[steps[0].src_start : steps[-1].src_end]
        new = after[steps[0].dest_start : steps[-1].dest_end]
        if is_same:
            is_last = (steps[-1].src_end, steps[-1].dest_end) == (len(before), len(after))
            head, tail = CONTEXT_WORDS if edits else 0, 0 if is_last else CONTEXT_WORDS
            if len(old) > head + tail + 1:
                old = [*old[:head], "...", *old[len(old) - tail :]]
            edits.append(Words("same", " ".join(old)))
        else:
            edits += [Words("old", " ".join(old)), Words("new", " ".join(new))]
    return [edit for edit in edits if edit.text]

"""Put the change in one part into words."""

import re
from itertools import groupby
from typing import NamedTuple

from adm.history.snapshot import Snapshot
from adm.model.address import last_segment
from adm.model.blocks import block_of
from adm.model.corpus import Corpus
from adm.model.hashes import hashes
from adm.model.phrases import listing
from adm.model.tree import INLINE, Node, one_line, own_content, subparts

CONTEXT_WORDS = 6
_TELLING_SPACE = re.compile(r"(?<!\S) | (?!\S)")  # Any but one between two words.


class Words(NamedTuple):
    """A run of words that stayed (`same`), went (`old`) or came (`new`)."""

    kind: str
    text: str


def part_edits(old: Snapshot, was: str, new: Snapshot, now: str) -> list[Words]:
    """What changed in the part itself, whose address is `was` in `old` and `now` in `new`."""
    old_part, new_part = old.part(was), new.part(now)
    edits = _attribute_edits(old_part, new_part)
    if now in new.trees and old_part.attributes.get("status") != "retired":
        edits += _retirement(new.corpus, now)
    edits += _prose_edits(old_part, new_part, was)
    old_order = [new.moves.follow(address) for address, _ in subparts(old_part, was)]
    new_order = [address for address, _ in subparts(new_part, now)]
    return edits + _order_edits(old_order, new_order)


def _attribute_edits(old: Node, new: Node) -> list[Words]:
    edits = []
    for name in sorted((old.attributes.keys() | new.attributes.keys()) - {"id"}):
        old_words = old.attributes.get(name, "").split()
        new_words = new.attributes.get(name, "").split()
        if old_words != new_words:
            edits += [Words("same", f"{name}:"), *_word_edits(old_words, new_words)]
    return edits


def _retirement(corpus: Corpus, identifier: str) -> list[Words]:
    retirement = corpus.retirement(identifier)
    if retirement is None or not retirement.reason:
        return []
    successors = f" See {listing(retirement.by, 'and')}." if retirement.by else ""
    return [Words("same", f"reason: {one_line(retirement.reason)}{successors}")]


def _prose_edits(old: Node, new: Node, address: str) -> list[Words]:
    """Without their attributes, or the parts inside them."""
    old_prose = Node(old.name, {}, own_content(old))
    new_prose = Node(new.name, {}, own_content(new))
    old_words, new_words = _words(old_prose).split(), _words(new_prose).split()
    if old_words != new_words:
        return _word_edits(old_words, new_words)
    if hashes(old_prose, address) != hashes(new_prose, address):
        return [Words("same", "same words, with other emphasis or paragraphs")]
    return []


def _order_edits(old_order: list[str], new_order: list[str]) -> list[Words]:
    """Of the addresses that both have."""
    shared = set(old_order) & set(new_order)
    old_names = [last_segment(address) for address in old_order if address in shared]
    new_names = [last_segment(address) for address in new_order if address in shared]
    if old_names == new_names:
        return []
    return [Words("same", "order:"), *_word_edits(old_names, new_names)]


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
    for is_same, run in runs:
        steps = list(run)
        first, last = steps[0], steps[-1]
        old = before[first.src_start : last.src_end]
        new = after[first.dest_start : last.dest_end]
        if is_same:
            is_last = last.src_end == len(before) and last.dest_end == len(after)
            edits.append(Words("same", _context(old, is_first=not edits, is_last=is_last)))
        else:
            edits += [Words("old", " ".join(old)), Words("new", " ".join(new))]
    return [edit for edit in edits if edit.text]


def _context(words: list[str], is_first: bool, is_last: bool) -> str:
    """Of a run that stayed, only the words next to a change."""
    head = [] if is_first else words[:CONTEXT_WORDS]
    tail = [] if is_last else words[-CONTEXT_WORDS:]
    shortened = [*head, "...", *tail]
    return " ".join(shortened if len(shortened) < len(words) else words)

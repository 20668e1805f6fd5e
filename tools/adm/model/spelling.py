"""Guesses at what a mistyped name was meant to be."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from adm.model.address import entry_id, last_segment, path_of, tidy_id
from adm.model.phrases import listing

# How many candidates one guess weighs on each side, so that 10,000 guesses stay cheap.
REACH = 60


def nearest(word: str, candidates: Iterable[str], cutoff: int = 60) -> str | None:
    """The candidate most like `word`, if it is at least `cutoff` percent alike."""
    from rapidfuzz import fuzz, process

    found = process.extractOne(
        word[:200], list(candidates), scorer=fuzz.ratio, processor=str.lower, score_cutoff=cutoff
    )
    return found[0] if found else None


def did_you_mean(word: str, candidates: Collection[str]) -> str:
    guess = nearest(word, candidates)
    return f"did you mean `{guess}`?" if guess else f"write {listing(f'`{c}`' for c in candidates)}"


class Vocabulary:
    """Names sorted from both ends, since one typo leaves either the start or the end intact."""

    def __init__(self, names: Iterable[str]) -> None:
        self.forward = sorted(names)
        self.backward = sorted(name[::-1] for name in self.forward)

    def around(self, word: str) -> list[str]:
        start, end = bisect_left(self.forward, word), bisect_left(self.backward, word[::-1])
        same_start = self.forward[max(0, start - REACH) : start + REACH]
        same_end = self.backward[max(0, end - REACH) : end + REACH]
        return same_start + [name[::-1] for name in same_end]


class Advice(NamedTuple):
    help: str
    address: str = ""  # The one that the help suggests, if any.


class AddressSpeller:
    def __init__(self, addresses: Mapping[str, Collection[str]]) -> None:
        self.addresses = addresses
        self.tidy_ids = {tidy_id(identifier): identifier for identifier in addresses}
        self.ids = Vocabulary(addresses)
        self.vocabularies: dict[str, Vocabulary] = {}

    def advice(self, address: str, origin: str = "") -> Advice:
        """What to write in place of `address`, which stands in the entry `origin`."""
        if "://" in address:
            return Advice('a link that leaves the manual is written `<a href="…">`')
        if "#" not in address and "/" in address:
            address = address.replace("/", "#", 1)
        written, path = entry_id(address), path_of(address).strip()
        identifier = written if written in self.addresses else self.tidy_ids.get(tidy_id(written))
        if identifier and path == "summary":
            return Advice(f"a summary has no address of its own: write `{identifier}`", identifier)
        if identifier:
            meant = self._in_entry(identifier, path)
            return Advice(f"did you mean `{meant}`?", meant)
        if origin in self.addresses and path and not written:
            meant = self._in_entry(origin, path)
            return Advice(f"write the address in full: `{meant}`", meant)
        candidates = self.ids.around(tidy_id(written))
        same_kind = [other for other in candidates if other[:1] == written[:1].upper()]
        guess = nearest(tidy_id(written), same_kind or candidates, cutoff=1)
        if guess is None:
            return Advice("write an entry's ID, such as `S001`, optionally with `#` and a path")
        meant = self._in_entry(guess, path)
        return Advice(f"no entry has that ID; the nearest address is `{meant}`", meant)

    def _in_entry(self, identifier: str, path: str) -> str:
        if not path:
            return identifier
        if identifier not in self.vocabularies:
            self.vocabularies[identifier] = Vocabulary(self.addresses[identifier])
        wanted = f"{identifier}#{path}"
        candidates = self.vocabularies[identifier].around(wanted)
        ending = "/" + last_segment(wanted)
        same_end = [other for other in candidates if other.endswith(ending)]
        exact = [wanted] if wanted in self.addresses[identifier] else []
        return nearest(wanted, exact or same_end or candidates, cutoff=0) or identifier

"""The anchors that other tools give a heading, so that links made for them work here."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from adm.model.address import path_of
from adm.model.corpus import Corpus
from adm.model.entry import Entry

_IN_A_WORD = ("L", "M", "Nd", "Nl", "Pc")


def github_slug(heading: str) -> str:
    """Python's `\\w` would drop the vowel signs of Hindi or Thai, which GitHub keeps."""
    kept = (
        character
        for character in heading.strip().lower()
        if character in " -" or unicodedata.category(character).startswith(_IN_A_WORD)
    )
    return "".join(kept).replace(" ", "-")


@lru_cache(maxsize=1024)
def mkdocs_slug(heading: str) -> str:
    plain = unicodedata.normalize("NFKD", heading).encode("ascii", "ignore").decode()
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())


class Numbering:
    """Tells repeated anchors apart, with `-1` as GitHub does or `_1` as MkDocs does."""

    def __init__(self, separator: str, reserved: Iterable[str] = ()) -> None:
        self.separator = separator
        self.taken = set(reserved)
        self._repeats: Counter[str] = Counter()

    def take(self, wanted: str) -> str:
        anchor = wanted
        while anchor in self.taken:
            self._repeats[wanted] += 1
            anchor = f"{wanted}{self.separator}{self._repeats[wanted]}"
        self.taken.add(anchor)
        return anchor


def title_anchors(corpus: Corpus, entry: Entry) -> dict[str, str]:
    """The anchor that MkDocs gives each title and each section's heading, by address.

    An address's own anchor wins, and then a title's, so that a new heading breaks no link.
    """
    paths = set(map(path_of, entry.addresses))
    numbering, anchors = Numbering("_"), {}
    for address, slug in _slugs(corpus, entry, paths):
        if not slug:
            continue
        anchor = numbering.take(slug)
        if anchor not in paths and not anchor.startswith("_"):  # Those are the page's own.
            anchors[address] = anchor
    return anchors


def _slugs(corpus: Corpus, entry: Entry, paths: set[str]) -> Iterator[tuple[str, str]]:
    """Each address with the slug of its title, and then each section's with that of its heading."""
    for address, node in entry.parts.items():
        if "title" in node.attributes:
            yield address, mkdocs_slug(node.attributes["title"])
    for address, node in entry.parts.items():
        if "title" not in node.attributes and ("/" not in address or corpus.own_heading(node)):
            slug = mkdocs_slug(corpus.heading(node))
            if slug not in paths:
                yield address, slug

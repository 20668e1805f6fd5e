"""The anchors that other tools give a heading, so that links made for them work here."""

import re
import unicodedata
from collections import Counter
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

    def __init__(self, separator: str) -> None:
        self.separator, self.taken, self._repeats = separator, set[str](), Counter[str]()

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
    parts, paths = entry.parts, set(map(path_of, entry.addresses))
    texts = {a: node.attributes["title"] for a, node in parts.items() if "title" in node.attributes}
    for address, node in parts.items():
        if address not in texts and ("/" not in address or corpus.own_heading(node)):
            text = corpus.heading(node)
            texts[address] = "" if mkdocs_slug(text) in paths else text
    numbering, slugs = Numbering("_"), {a: mkdocs_slug(text) for a, text in texts.items()}
    anchors = {address: numbering.take(slug) for address, slug in slugs.items() if slug}
    return {a: anchor for a, anchor in anchors.items() if anchor not in paths and anchor[0] != "_"}

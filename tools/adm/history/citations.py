"""Citations, `ADDRESS@HASH`: make them, find them, and tell whether they still hold."""

import re
from typing import NamedTuple

from adm.loader.text import decoded
from adm.model.address import ENTRY_ID, entry_id, rebased, within
from adm.model.corpus import Corpus
from adm.model.entry import TARGET_ATTRIBUTES
from adm.model.fault import Fault
from adm.model.hashes import hashes
from adm.model.phrases import listing
from adm.model.resolve import Resolved, is_address, locate, resolve
from adm.model.source import Source
from adm.model.tree import Node

# In running text, Markdown may have put a backslash before any sign. A damaged hash is reported,
# and only an e-mail address is passed over. An address that no hash follows is matched too, so
# that a long one is scanned once.
_IN_TEXT = re.compile(
    rf"(?<![A-Za-z0-9]){ENTRY_ID.pattern}+(?:\\?#(?:[\w./-]|\\[_./-])++)?(?:\\?@"
    r"(?P<hash>[0-9a-fA-F]{12}(?![A-Za-z0-9])|(?=[A-Za-z]*+[0-9])[A-Za-z0-9]++(?![.-]\w)))?"
)
# Any word before a whole hash, such as a link, or an address in other letters.
_APART = r"""\s()<>\[\]"'`*|,;"""
_SPELT_FREELY = re.compile(rf"(?<![^{_APART}])[^{_APART}]+@[0-9a-fA-F]{{12}}(?![A-Za-z0-9]|[.-]\w)")
_A_LINK = re.compile(r"\.(?:html|md|xml)[?#@]")


class CitationStatus(NamedTuple):
    """What became of a citation. `code` is "" if nothing did."""

    address: str  # Where the part is now.
    code: str = ""
    message: str = ""
    help: str = ""


class Citations:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self._hashes: dict[str, str] = {}

    def hash_of(self, address: str) -> str:
        if address not in self._hashes:
            entry = self.corpus.entry(address)
            self._hashes |= hashes(entry.tree, entry.id)
        return self._hashes[address]

    def cite(self, address: str) -> str:
        return f"{address}@{self.hash_of(address)}"

    def has_changed(self, cited: Resolved) -> bool:
        """Whether the text differs from what was cited. knowledge.js has the same rule."""
        if not cited.hash or cited.hash == self.hash_of(cited.address):
            return False
        return cited.hash != self.corpus.hash_before_retiring(cited.address)

    def has_only_new_names(self, cited: Resolved) -> bool:
        """Whether the cited text comes back when the latest renames are undone in its links."""
        part = self.corpus.part(cited.address)
        for old, new in reversed([*self.corpus.moves.moved.items()]):
            part = _retargeted(part, new, old)
            if hashes(part, cited.address)[cited.address] == cited.hash:
                return True
        return False

    def status(self, cited: Resolved) -> CitationStatus:
        now, address = cited.address, cited.asked
        if now not in self.corpus:
            missing = self.corpus.not_found(address)
            return CitationStatus(address, "unresolved-reference", missing.message, missing.help)
        renamed = f", and is now {now}" if now != address else ""
        if self.has_changed(cited):
            help = f"read it with `adm show {now}`; if it still fits, write `{self.cite(now)}`"
            message = f"{address} has changed since it was cited{renamed}"
            if len(cited.hash) != len(self.hash_of(now)):
                message = f"the hash of this citation is damaged, so {address} may have changed"
            if (retired := self._retired(now)).code:
                message, help = f"{message}, and {retired.message}", retired.help
            return CitationStatus(now, "citation-changed", message, help)
        warnings = [self._retired(now)]
        if renamed:
            message = f"{address} was renamed, and its text is the same"
            warnings.append(
                CitationStatus(now, "citation-moved", message, f"write `{self.cite(now)}`")
            )
        kept = (each for each in warnings if each.code and not self.corpus.ignores(each.code, now))
        return next(kept, CitationStatus(now))

    def _retired(self, address: str) -> CitationStatus:
        if not (retirement := self.corpus.retirement(entry_id(address))):
            return CitationStatus(address)
        message = f"{entry_id(address)} is retired{retirement.reason and f': {retirement.reason}'}"
        help = f"see {listing(retirement.by, 'and')}" if retirement.by else "do not rely on it"
        return CitationStatus(address, "citation-retired", message, help)


def _retargeted(node: Node, old: str, new: str) -> Node:
    attributes = dict(node.attributes)
    if (name := TARGET_ATTRIBUTES.get(node.name)) and within(attributes.get(name, ""), old):
        attributes[name] = rebased(attributes[name], old, new)
    content = (_retargeted(n, old, new) if isinstance(n, Node) else n for n in node.content)
    return Node(node.name, attributes, tuple(content))


def cite(corpus: Corpus, address: str) -> str:
    """The citation of `address`. Raises InputError, with the nearest one, if there is none."""
    return Citations(corpus).cite(resolve(corpus, address).address)


def check_text(citations: Citations, path: str, content: bytes) -> tuple[int, list[Fault]]:
    """Count the citations in a text file, and return the faults of those that do not hold."""
    source = Source(path, decoded(content).text)
    cited = _citations_in(citations.corpus, source.text)
    faults = []
    for found in cited:
        _, code, message, help = citations.status(locate(citations.corpus, found[0]))
        if code:
            faults.append(source.fault(found.span(), code, message, help))
    return len(cited), faults


def _citations_in(corpus: Corpus, text: str) -> list[re.Match[str]]:
    by_end = {found.end(): found for found in _IN_TEXT.finditer(text) if found["hash"]}
    for found in _SPELT_FREELY.finditer(text):
        word = found[0]
        plain = by_end.get(found.end())
        if (plain and plain[0] == word) or not is_address(corpus, word):
            continue
        # One that names nothing counts only if it is plainly ours, which `i386@…` is not.
        is_part = "#" in word and not plain
        if is_part or _A_LINK.search(word) or locate(corpus, word).address in corpus:
            by_end[found.end()] = found
    return [by_end[end] for end in sorted(by_end)]

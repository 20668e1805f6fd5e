"""Citations, `ADDRESS@HASH`: make them, and tell whether they still hold."""

from typing import NamedTuple

from adm.model.address import entry_id, rebased, within
from adm.model.corpus import Corpus
from adm.model.entry import TARGET_ATTRIBUTES
from adm.model.hashes import hashes
from adm.model.phrases import listing
from adm.model.resolve import Resolved, resolve
from adm.model.tree import Node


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
        if self.has_changed(cited):
            return self._changed(cited)
        retired = self._retired(now)
        if retired and not self.corpus.ignores(retired.code, now):
            return retired
        if now != address and not self.corpus.ignores("citation-moved", now):
            message = f"{address} was renamed, and its text is the same"
            return CitationStatus(now, "citation-moved", message, f"write `{self.cite(now)}`")
        return CitationStatus(now)

    def _changed(self, cited: Resolved) -> CitationStatus:
        now, address = cited.address, cited.asked
        if len(cited.hash) != len(self.hash_of(now)):
            message = f"the hash of this citation is damaged, so {address} may have changed"
        elif now != address:
            message = f"{address} has changed since it was cited, and is now {now}"
        else:
            message = f"{address} has changed since it was cited"
        help = f"read it with `adm show {now}`; if it still fits, write `{self.cite(now)}`"
        if retired := self._retired(now):
            message, help = f"{message}, and {retired.message}", retired.help
        return CitationStatus(now, "citation-changed", message, help)

    def _retired(self, address: str) -> CitationStatus | None:
        retirement = self.corpus.retirement(entry_id(address))
        if retirement is None:
            return None
        message = f"{entry_id(address)} is retired"
        if retirement.reason:
            message += f": {retirement.reason}"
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

"""One part of the manual, on its own."""

from dataclasses import dataclass

from adm.history.citations import Citations
from adm.model.address import child_of, within
from adm.model.corpus import Corpus
from adm.model.resolve import resolve
from adm.model.tree import Node
from adm.views.layout import Layout
from adm.views.templates import render


@dataclass(frozen=True)
class Shown:
    address: str
    citation: str
    markdown: str
    referrers: tuple[str, ...]  # The addresses elsewhere that refer to it, or to a part inside it.
    tree: Node


def show(corpus: Corpus, address: str) -> Shown:
    """Takes whatever `resolve` does. Raises InputError if it leads nowhere."""
    cited = resolve(corpus, address)
    address = cited.address
    entry = corpus.entry(address)
    part = Layout(corpus, entry).part(address)
    referrers = dict.fromkeys(
        child_of(r.origin, r.target) if r.relation == "intervention-ref" else r.origin
        for r in corpus.references_to(entry.id)
        if within(r.target, address) and not within(r.origin, address)
    )
    notices = [f"{cited.asked} was renamed."] if cited.asked != address else []
    if Citations(corpus).has_changed(cited):
        notices.append("The text has changed since it was cited.")
    markdown = render(
        "markdown/show.md",
        entry=entry,
        whole=part,
        referrers=[(each, corpus.entry(each)) for each in referrers],
        notices=notices,
        retirement=corpus.retirement(entry.id),
        corpus=corpus,
        link=None,
    )
    return Shown(
        address, f"{address}@{part.hash}", markdown, tuple(referrers), entry.parts[address]
    )

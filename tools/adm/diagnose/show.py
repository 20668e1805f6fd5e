"""One part of the manual, or one case, on its own."""

from dataclasses import dataclass
from urllib.parse import unquote

from adm.history.citations import Citations
from adm.model.address import child_of, within
from adm.model.assessment import Case
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError
from adm.model.phrases import quoted
from adm.model.resolve import locate, resolve
from adm.model.spelling import Vocabulary, nearest
from adm.model.tree import Node
from adm.views.cases import case_markdown, experience
from adm.views.layout import Layout
from adm.views.templates import render


@dataclass(frozen=True)
class Shown:
    address: str
    citation: str
    markdown: str
    referrers: tuple[str, ...]  # The addresses elsewhere that refer to it, or to a part inside it.
    tree: Node
    case: Case | None = None  # A case has no citation and no referrers, and its tree is empty.


def show(corpus: Corpus, address: str) -> Shown:
    """Takes whatever `resolve` does, or a case. Raises InputError if it leads nowhere."""
    if case := _case(corpus, address):
        return Shown(case.stem, "", case_markdown(corpus, case), (), Node("case", {}, ()), case)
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
        experience=experience(corpus, entry) if address == entry.id else None,
        retirement=corpus.retirement(entry.id),
        corpus=corpus,
        link=None,
    )
    return Shown(
        address, f"{address}@{part.hash}", markdown, tuple(referrers), entry.parts[address]
    )


def _case(corpus: Corpus, typed: str) -> Case | None:
    """An entry has the first claim to a name, unless `cases/` comes before it."""
    case = corpus.casebook.named(typed)
    if locate(corpus, typed).address in corpus:
        return case if case and case.stem in unquote(typed) else None
    if case is None and "cases/" in typed:
        stems = Vocabulary(each.stem for each in corpus.cases).around(typed)
        guess = nearest(typed, stems, cutoff=75)
        help = f"did you mean `{guess}`?" if guess else "`adm search WORDS` finds cases"
        if not corpus.cases:
            help = 'it keeps none; `cases = "FOLDER"` in adm.toml says where they are'
        message = f"the manual has no case at {quoted(typed)}"
        raise InputError(Fault.placeless("unresolved-reference", message, help))
    return case

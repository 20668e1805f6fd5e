"""Rules about a manual's cases, and about the entries that claim to have some."""

from collections.abc import Iterator

from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import Fault
from adm.model.manual import Manual
from adm.rules.scope import Scope

_CASES_NEEDED = {"case-supported": 1, "replicated": 2}
_WHAT_COUNTS = {
    "symptom": ("it was seen in", "lists {id} in `symptoms`"),
    "diagnosis": ("it is borne out by", "supports {id}, or has it as its `reported_cause`"),
    "intervention": ("it helped in", "has a trial in which {id} helped"),
}


def case_faults(scope: Scope) -> Iterator[Fault]:
    """What a case misses may be in an entry that could not be read, which is the one mistake."""
    excused = ("unresolved-reference", "case-stale") if scope.has_unread else ()
    for case in scope.corpus.cases:
        if not case.inherited_from:
            yield from (fault for fault in case.faults if fault.code not in excused)


def unsupported_evidence(manual: Manual, scope: Scope) -> Iterator[Fault]:
    """A claim of evidence needs cases that the reader can look at."""
    corpus = manual.corpus
    if not all(case.ok for case in corpus.cases):
        return  # The case that seems to be missing may be the one that is broken.
    for entry in (entry for entry in scope.entries if entry.evidence in _CASES_NEEDED):
        claim = f"the evidence is '{entry.evidence}'"
        if not manual.config.cases:
            if entry.kind == "symptom" and not _observed(entry):
                message = f"{claim}, but no example is observed"
                help = 'add an `<example kind="observed">`, or write `unvalidated`'
                yield entry.fault(0, "evidence", "unsupported-evidence", message, help)
        elif (count := _shown(corpus, entry)) < _CASES_NEEDED[entry.evidence]:
            shows, wanted = _WHAT_COUNTS[entry.kind]
            message = f"{claim}, but {shows} {'only one case' if count else 'no case'}"
            level = "case-supported" if count else "unvalidated"
            help = f"add a case that {wanted.format(id=entry.id)}; or write `{level}`"
            yield entry.fault(0, "evidence", "unsupported-evidence", message, help)


def _shown(corpus: Corpus, entry: Entry) -> int:
    """A symptom that a lookalike made harmless does not count."""
    cases = corpus.casebook.of(entry.id)
    if entry.kind == "intervention":
        return sum(entry.id in case.fixes for case in cases)
    if entry.kind == "symptom":
        sightings = (seen for case in cases for seen in case.symptoms if seen.id == entry.id)
        return sum(not seen.benign for seen in sightings) + _observed(entry)
    return len(cases)


def _observed(entry: Entry) -> int:
    examples = (node for node in entry.tree.descendants() if node.name == "example")
    return sum(node.attributes.get("kind") != "synthetic" for node in examples)

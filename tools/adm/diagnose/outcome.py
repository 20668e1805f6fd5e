"""Combine judgments into an outcome. templates/assets/reasoning.js has the same rules."""

from collections.abc import Iterable, Mapping

from adm.model.assessment import Conclusion, Outcome, Seen
from adm.model.corpus import Corpus
from adm.model.entry import Entry


def parts_named(entry: Entry, tag: str) -> list[str]:
    return [address for address, name in entry.tags.items() if name == tag]


def deciding_parts(diagnosis: Entry) -> list[str]:
    """The addresses of a diagnosis's criteria, and then those of its exclusions."""
    return parts_named(diagnosis, "criterion") + parts_named(diagnosis, "exclusion")


def conclusion_on(diagnosis: Entry, holds: Mapping[str, str]) -> Conclusion:
    """A part that `holds` lacks is unknown."""
    criteria = parts_named(diagnosis, "criterion")
    exclusions = parts_named(diagnosis, "exclusion")
    still_open = tuple(a for a in criteria + exclusions if holds.get(a, "unknown") == "unknown")
    outcome: Outcome
    if any(holds.get(address) == "yes" for address in exclusions):
        outcome = "excluded"
    elif any(holds.get(address) == "no" for address in criteria):
        outcome = "contradicted"
    elif criteria and not still_open:
        outcome = "supported"
    else:
        outcome = "unknown"
    return Conclusion(diagnosis.id, outcome, still_open)


def seen_as(symptom: Entry, holds: Mapping[str, str]) -> Seen:
    """The symptom, with those of its lookalikes that hold."""
    lookalikes = parts_named(symptom, "lookalike")
    return Seen(symptom.id, tuple(address for address in lookalikes if holds.get(address) == "yes"))


def unexplained_among(
    corpus: Corpus, symptoms: Iterable[Seen], diagnoses: Iterable[Conclusion]
) -> tuple[str, ...]:
    explained: set[str] = set()
    for conclusion in diagnoses:
        if conclusion.outcome == "supported":
            explained |= corpus.by_id[conclusion.id].listed_targets
    return tuple(seen.id for seen in symptoms if not seen.benign and seen.id not in explained)

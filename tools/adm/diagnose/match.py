"""From symptoms to the diagnoses that name them. These are candidates, and nothing more."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from adm.diagnose.outcome import parts_named
from adm.model.address import entry_id, id_order
from adm.model.blocks import wording
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.resolve import resolve
from adm.model.tree import heading


@dataclass(frozen=True)
class Discriminator:
    address: str
    title: str
    text: str
    against: tuple[str, ...]  # The other candidates that it tells this one apart from.
    rivals: tuple[str, ...]  # Every diagnosis that it links to, be it a candidate or not.


@dataclass(frozen=True)
class Candidate:
    id: str
    title: str
    matched: tuple[str, ...]
    unobserved: tuple[str, ...]  # Its other symptoms, to look for.
    discriminators: tuple[Discriminator, ...]
    cases: tuple[str, ...] = ()  # The names of those that have a given symptom and bear it out.
    first_check: str | None = None  # The address of its first criterion.


@dataclass(frozen=True)
class Retired:
    id: str
    title: str
    reason: str
    by: tuple[str, ...]

    def __str__(self) -> str:
        sentences = [f"{self.id} is retired."]
        if self.reason:
            sentences.append(self.reason)
        if self.by:
            sentences.append(f"See {', '.join(self.by)}.")
        return " ".join(sentences)


@dataclass(frozen=True)
class Match:
    diagnoses: tuple[Candidate, ...]  # By symptoms matched, then by cases, then by ID.
    unexplained: tuple[str, ...]
    rivals: tuple[str, ...]  # They name none of the symptoms, but a differential points to them.
    retired: tuple[Retired, ...]  # Among the symptoms, and the would-be candidates and rivals.


def match(corpus: Corpus, symptoms: Iterable[str]) -> Match:
    """A retired diagnosis is no candidate. Raises InputError for an ID that is no symptom's."""
    seen = dict.fromkeys(resolve(corpus, symptom, "symptom").address for symptom in symptoms)
    naming = {d.id: d for symptom in seen for d, _ in corpus.listed_by(symptom)}
    ids = {identifier for identifier, entry in naming.items() if not entry.retired}
    candidates = [
        _candidate(corpus, corpus.by_id[each], seen, ids)
        for each in in_match_order(corpus, ids, seen)
    ]
    explained = {symptom for candidate in candidates for symptom in candidate.matched}
    discriminators = [each for candidate in candidates for each in candidate.discriminators]
    linked = {rival for each in discriminators for rival in each.rivals} - ids
    return Match(
        tuple(candidates),
        unexplained=tuple(symptom for symptom in seen if symptom not in explained),
        rivals=tuple(sorted(rival for rival in linked if not corpus.by_id[rival].retired)),
        retired=retired(corpus, [*seen, *sorted({*naming, *linked})]),
    )


def in_match_order(corpus: Corpus, diagnoses: Iterable[str], seen: Collection[str]) -> list[str]:
    """Those that are no candidates come last. The page's knowledge.js has the same order."""

    def standing(identifier: str) -> tuple[int, int]:
        entry = corpus.by_id[identifier]
        if entry.retired or not (matched := entry.listed_targets.intersection(seen)):
            return 0, 0
        return len(matched), len(corpus.casebook.bearing_out(identifier, seen))

    return sorted(sorted(diagnoses, key=id_order), key=standing, reverse=True)


def retired(corpus: Corpus, identifiers: Iterable[str]) -> tuple[Retired, ...]:
    found = []
    for identifier in identifiers:
        if retirement := corpus.retirement(identifier):
            title = corpus.by_id[identifier].title
            found.append(Retired(identifier, title, retirement.reason, retirement.by))
    return tuple(found)


def rivals_in(entry: Entry, address: str) -> tuple[str, ...]:
    """The other diagnoses that a part of `entry` links to."""
    inside = entry.parts[address].descendants()
    linked = (entry_id(node.attributes.get("target", "")) for node in inside)
    return tuple(dict.fromkeys(i for i in linked if i.startswith("D") and i != entry.id))


def _candidate(
    corpus: Corpus, entry: Entry, seen: Collection[str], candidates: set[str]
) -> Candidate:
    named = [reference.target for reference in entry.listed("symptom-ref")]
    alternatives = parts_named(entry, "alternative")
    discriminators = [_discriminator(entry, address, candidates) for address in alternatives]
    against_candidates = [each for each in discriminators if each.against]
    the_rest = [each for each in discriminators if not each.against]
    criteria = parts_named(entry, "criterion")
    return Candidate(
        entry.id,
        entry.title,
        matched=tuple(symptom for symptom in named if symptom in seen),
        unobserved=tuple(symptom for symptom in named if symptom not in seen),
        discriminators=(*against_candidates, *the_rest),
        cases=tuple(sorted(case.name for case in corpus.casebook.bearing_out(entry.id, seen))),
        first_check=criteria[0] if criteria else None,
    )


def _discriminator(entry: Entry, address: str, candidates: set[str]) -> Discriminator:
    node, rivals = entry.parts[address], rivals_in(entry, address)
    against = tuple(rival for rival in rivals if rival in candidates)
    text = wording(node).lstrip("\n")
    return Discriminator(address, heading(node), text, against, rivals)

"""The one step to take next. templates/assets/diagnose/verdict.js has the same rules."""

from typing import Literal, NamedTuple

from adm.diagnose.match import in_match_order
from adm.diagnose.outcome import parts_named
from adm.model.assessment import FAILED, Assessment, Conclusion, Outcome, Step
from adm.model.corpus import Corpus
from adm.model.entry import Entry

Obstacle = Literal["", "retired", "failed", "unmet"]


class Remedy(NamedTuple):
    entry: Entry
    diagnosis: str  # The supported one that leads to it.
    when: str  # Its condition there, unless only cases lead to it.
    obstacle: Obstacle


def next_step(corpus: Corpus, assessment: Assessment) -> Step:
    if assessment.tried("helped") or assessment.is_harmless:
        return Step("nothing")
    if concluded(corpus, assessment, "supported"):
        usable = [each.entry.id for each in remedies(corpus, assessment) if not each.obstacle]
        return Step("try", usable[0]) if usable else Step("choose")
    for undecided in concluded(corpus, assessment, "unknown"):
        if undecided.open:
            return Step("answer", undecided.open[0])
    candidates = unweighed(corpus, assessment)
    return Step("weigh", candidates[0]) if candidates else Step("search")


def in_words(corpus: Corpus, assessment: Assessment, step: Step) -> str:
    """html/diagnose/report.html has the same sentences."""
    do, address = step.do, step.address or ""
    if do == "nothing":
        if assessment.fixes:
            return f"Nothing more: {', '.join(assessment.fixes)} helped."
        relapsed = ", ".join(assessment.tried("helped"))
        return f"Settle which trial of {relapsed} stands." if relapsed else "Nothing needs fixing."
    if do == "choose":
        return "Choose a remedy of your own."
    if do == "search":
        return "Look for another explanation."
    entry = corpus.entry(address)
    if do == "answer":
        question = corpus.heading(corpus.part(address))
        return f"Find out whether this holds for {entry.id}: {question}."
    return f"{do.capitalize()} {entry.id}: {entry.title}."


def concluded(corpus: Corpus, assessment: Assessment, outcome: Outcome) -> list[Conclusion]:
    """The diagnoses that have this outcome, in `match`'s order."""
    found = {each.id: each for each in assessment.diagnoses if each.outcome == outcome}
    return [found[each] for each in in_match_order(corpus, found, assessment.seen)]


def remedies(corpus: Corpus, assessment: Assessment) -> list[Remedy]:
    """For each supported diagnosis, its own interventions and then what helped in its cases."""
    found: dict[str, Remedy] = {}
    for conclusion in concluded(corpus, assessment, "supported"):
        diagnosis = corpus.by_id[conclusion.id]
        conditions = {use.target: use.when for use in diagnosis.listed("intervention-ref")}
        helped = [each.id for each in corpus.casebook.helped(diagnosis.id)]
        for identifier in (*conditions, *helped):
            if identifier in found:
                continue
            entry = corpus.by_id[identifier]
            when = conditions.get(identifier, "")
            found[identifier] = Remedy(entry, diagnosis.id, when, _obstacle(entry, assessment))
    return list(found.values())


def _obstacle(intervention: Entry, assessment: Assessment) -> Obstacle:
    if intervention.retired:
        return "retired"
    if intervention.id in assessment.tried(*FAILED):
        return "failed"
    answers = map(assessment.holds.get, parts_named(intervention, "precondition"))
    return "unmet" if "no" in answers else ""


def unweighed(corpus: Corpus, assessment: Assessment) -> list[str]:
    """The candidates for what is unexplained that are not in `diagnoses`, in `match`'s order."""
    naming = (entry for each in assessment.unexplained for entry, _ in corpus.listed_by(each))
    candidates = {entry.id for entry in naming if not entry.retired}
    weighed = {each.id for each in assessment.diagnoses}
    return in_match_order(corpus, candidates - weighed, assessment.seen)

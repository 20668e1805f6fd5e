"""Write an assessment up as Markdown. Every statement comes from the manual or the assessor."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from adm.diagnose.next_step import Remedy, concluded, in_words, remedies, unweighed
from adm.diagnose.outcome import deciding_parts, parts_named
from adm.history.citations import Citations
from adm.model.assessment import RULED_OUT, Assessment, Conclusion, Finding, Seen
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.tree import Node
from adm.views.cases import track_records
from adm.views.layout import Layout
from adm.views.templates import render

MAX_ALTERNATIVES = 5  # Remedies, after the one to try.


class Point(NamedTuple):
    """A part of the manual, and what the assessment says of it."""

    address: str
    role: str  # The part's tag.
    title: str
    holds: str
    findings: list[Finding]


class Section(NamedTuple):
    entry: Entry
    outcome: str
    points: list[Point]
    open: tuple[str, ...] = ()


class Dismissal(NamedTuple):
    """A diagnosis that is ruled out."""

    entry: Entry
    outcome: str
    points: list[Point]
    decisive: Point  # The first that decides it.
    citation: str  # Of that one.

    @property
    def further_findings(self) -> int:
        return sum(len(point.findings) for point in self.points) - 1


class Conflict(NamedTuple):
    """A harmless symptom, and a supported diagnosis that says that something is wrong."""

    symptom: str
    diagnosis: str


class Plan(NamedTuple):
    """The intervention to try, in its own words."""

    remedy: Remedy
    preconditions: list[list[Node]]  # Those not known to hold.
    steps: list[list[Node]]
    harness_notes: str  # An address, or "".
    signs: list[Node]  # Of whether it worked.
    risks: list[Node]
    sources: list[str]  # The addresses that its words come from.


def report(corpus: Corpus, assessment: Assessment, revision: str) -> str:
    """`revision` is that of `corpus`. An assessment that could not be read has no report."""
    if not (step := assessment.next):
        return ""
    points = _noted_points(corpus, assessment)
    citations = Citations(corpus)
    supported = [_weighed(corpus, d, points) for d in concluded(corpus, assessment, "supported")]
    undecided = [_weighed(corpus, d, points) for d in concluded(corpus, assessment, "unknown")]
    ruled_out = [
        _dismissed(citations, d, points) for d in assessment.diagnoses if d.outcome in RULED_OUT
    ]
    symptoms = [_observed(corpus, assessment, seen, points) for seen in assessment.symptoms]
    sections = [*supported, *undecided, *symptoms]
    others = _left_over(points, [*sections, *ruled_out])

    offered = remedies(corpus, assessment)
    usable = [each for each in offered if not each.obstacle] if step.do == "try" else []
    plan = _plan(corpus, assessment, usable[0]) if usable else None
    asked = step.address if step.do == "answer" else None
    return render(
        "markdown/report.md",
        assessment=assessment,
        corpus=corpus,
        next=in_words(corpus, assessment, step),
        conflicts=_conflicts(assessment, [section.entry for section in supported]),
        supported=supported,
        begun=[section for section in undecided if section.points],
        untouched=[section.entry for section in undecided if not section.points],
        ruled_out=ruled_out,
        symptoms=symptoms,
        others=others,
        question=Layout(corpus, corpus.entry(asked)).prose(asked) if asked else None,
        plan=plan,
        alternatives=usable[1 : 1 + MAX_ALTERNATIVES],
        records={each.entry.id: track_records(corpus, each.entry.id) for each in supported},
        passed_over=[each for each in offered if each.obstacle and step.do != "nothing"],
        unweighed=unweighed(corpus, assessment) if step.do != "nothing" else [],
        citations=[citations.cite(address) for address in _cited(sections, others, asked, plan)],
        revision=revision,
    )


def _noted_points(corpus: Corpus, assessment: Assessment) -> dict[str, Point]:
    """By address, each part on which someone wrote something."""
    noted: dict[str, list[Finding]] = defaultdict(list)
    for finding in assessment.noted:
        noted[finding.address].append(finding)
    points = {}
    for address, findings in noted.items():
        part = corpus.part(address)
        holds = assessment.holds[address]
        points[address] = Point(address, part.name, corpus.heading(part), holds, findings)
    return points


def _points_at(addresses: Iterable[str], points: dict[str, Point]) -> list[Point]:
    return [points[address] for address in addresses if address in points]


def _weighed(corpus: Corpus, conclusion: Conclusion, points: dict[str, Point]) -> Section:
    entry = corpus.by_id[conclusion.id]
    own = _points_at(deciding_parts(entry), points)
    return Section(entry, conclusion.outcome, own, conclusion.open)


def _dismissed(citations: Citations, conclusion: Conclusion, points: dict[str, Point]) -> Dismissal:
    entry = citations.corpus.by_id[conclusion.id]
    own = _points_at(deciding_parts(entry), points)
    if conclusion.outcome == "excluded":
        decisive = next(each for each in own if each.role == "exclusion" and each.holds == "yes")
    else:
        decisive = next(each for each in own if each.role == "criterion" and each.holds == "no")
    return Dismissal(entry, conclusion.outcome, own, decisive, citations.cite(decisive.address))


def _observed(
    corpus: Corpus, assessment: Assessment, seen: Seen, points: dict[str, Point]
) -> Section:
    entry = corpus.by_id[seen.id]
    own = _points_at(parts_named(entry, "lookalike"), points)
    return Section(entry, assessment.state_of(seen), own)


def _left_over(points: dict[str, Point], owners: Iterable[Section | Dismissal]) -> list[Point]:
    placed = {point.address for owner in owners for point in owner.points}
    return [points[address] for address in sorted(points) if address not in placed]


def _cited(
    sections: list[Section], others: list[Point], asked: str | None, plan: Plan | None
) -> list[str]:
    """The addresses to cite at the end, each once. A dismissal has its citation in its own line."""
    addresses = [point.address for section in sections for point in section.points]
    addresses += [point.address for point in others]
    if asked:
        addresses.append(asked)
    if plan:
        addresses += plan.sources
    return list(dict.fromkeys(addresses))


def _conflicts(assessment: Assessment, supported: list[Entry]) -> list[Conflict]:
    return [
        Conflict(seen.id, diagnosis.id)
        for seen in assessment.symptoms
        for diagnosis in supported
        if seen.benign and (assessment.is_harmless or seen.id in diagnosis.listed_targets)
    ]


def _plan(corpus: Corpus, assessment: Assessment, remedy: Remedy) -> Plan:
    entry = remedy.entry
    listing = f"{remedy.diagnosis}#relations/{entry.id}"
    own = Layout(corpus, entry)
    diagnosis = Layout(corpus, corpus.by_id[remedy.diagnosis])
    unsure = [a for a in parts_named(entry, "precondition") if assessment.holds.get(a) != "yes"]
    harness_notes = parts_named(entry, "harness-notes")
    return Plan(
        remedy,
        preconditions=[own.prose(address) for address in unsure],
        steps=[own.prose(address) for address in parts_named(entry, "step")],
        harness_notes=harness_notes[0] if harness_notes else "",
        signs=_prose_if_any(own, f"{entry.id}#evaluation")
        + _prose_if_any(diagnosis, f"{listing}/predictions/expected-improvement"),
        risks=_prose_if_any(diagnosis, f"{listing}/predictions/possible-harm")
        + _prose_if_any(own, f"{entry.id}#risks-and-confounders"),
        sources=[address for address in (listing, entry.id) if address in corpus],
    )


def _prose_if_any(layout: Layout, address: str) -> list[Node]:
    return layout.prose(address) if address in layout.corpus else []

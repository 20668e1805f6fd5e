"""Write an assessment up as Markdown. Every statement comes from the manual or the assessor."""

from collections import defaultdict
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
    point: Point  # The first that decides it.
    citation: str
    others: int  # Further findings on it.


class Plan(NamedTuple):
    """The intervention to try, in its own words."""

    remedy: Remedy
    preconditions: list[list[Node]]  # Those not known to hold.
    steps: list[list[Node]]
    harness_notes: str  # An address, or "".
    signs: list[Node]  # Of whether it worked.
    risks: list[Node]


def report(corpus: Corpus, assessment: Assessment, revision: str) -> str:
    """`revision` is that of `corpus`. An assessment that could not be read has no report."""
    if not (step := assessment.next):
        return ""
    writer, offered = _Writer(corpus, assessment), remedies(corpus, assessment)
    usable = [each for each in offered if not each.obstacle] if step.do == "try" else []
    supported = [writer.weighed(each) for each in concluded(corpus, assessment, "supported")]
    undecided = [writer.weighed(each) for each in concluded(corpus, assessment, "unknown")]
    ruled_out = [writer.dismissed(d) for d in assessment.diagnoses if d.outcome in RULED_OUT]
    symptoms = [writer.observed(seen) for seen in assessment.symptoms]
    others = [writer.point(address) for address in sorted(writer.unused)]
    question = writer.question(step.address) if step.address and step.do == "answer" else None
    plan = writer.plan(usable[0]) if usable else None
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
        question=question,
        plan=plan,
        alternatives=usable[1 : 1 + MAX_ALTERNATIVES],
        records={each.entry.id: track_records(corpus, each.entry.id) for each in supported},
        passed_over=[each for each in offered if each.obstacle and step.do != "nothing"],
        unweighed=unweighed(corpus, assessment) if step.do != "nothing" else [],
        citations=[writer.citations.cite(address) for address in writer.cited],
        revision=revision,
    )


def _conflicts(assessment: Assessment, supported: list[Entry]) -> list[tuple[str, str]]:
    """Each harmless symptom, with a supported diagnosis that says that something is wrong."""
    return [
        (seen.id, diagnosis.id)
        for seen in assessment.symptoms
        for diagnosis in supported
        if seen.benign and (assessment.is_harmless or seen.id in diagnosis.listed_targets)
    ]


class _Writer:
    """Makes the pieces of a report, and keeps track of what they cite."""

    def __init__(self, corpus: Corpus, assessment: Assessment) -> None:
        self.corpus, self.assessment, self.citations = corpus, assessment, Citations(corpus)
        self.noted: dict[str, list[Finding]] = defaultdict(list)
        for finding in assessment.noted:
            self.noted[finding.address].append(finding)
        self.unused = set(self.noted)
        self.cited: dict[str, None] = {}

    def point(self, address: str, is_cited: bool = True) -> Point:
        node, holds = self.corpus.part(address), self.assessment.holds.get(address, "unknown")
        self.unused.discard(address)
        if is_cited:
            self.cited[address] = None
        findings = self.noted.get(address, [])
        return Point(address, node.name, self.corpus.heading(node), holds, findings)

    def weighed(self, conclusion: Conclusion) -> Section:
        entry = self.corpus.by_id[conclusion.id]
        criteria, exclusions = deciding_parts(entry)
        points = [self.point(a) for a in criteria + exclusions if a in self.noted]
        return Section(entry, conclusion.outcome, points, conclusion.open)

    def dismissed(self, conclusion: Conclusion) -> Dismissal:
        entry = self.corpus.by_id[conclusion.id]
        criteria, exclusions = deciding_parts(entry)
        noted = [self.point(a, is_cited=False) for a in criteria + exclusions if a in self.noted]
        fatal = ("exclusion", "yes") if conclusion.outcome == "excluded" else ("criterion", "no")
        point = next(each for each in noted if (each.role, each.holds) == fatal)
        others = sum(len(each.findings) for each in noted) - 1
        return Dismissal(
            entry, conclusion.outcome, point, self.citations.cite(point.address), others
        )

    def observed(self, seen: Seen) -> Section:
        entry = self.corpus.by_id[seen.id]
        outcome = "unexplained" if seen.id in self.assessment.unexplained else "explained"
        points = [self.point(a) for a in parts_named(entry, "lookalike") if a in self.noted]
        return Section(entry, "benign" if seen.benign else outcome, points)

    def question(self, address: str) -> list[Node]:
        self.cited[address] = None
        return Layout(self.corpus, self.corpus.entry(address)).prose(address)

    def plan(self, remedy: Remedy) -> Plan:
        entry, holds = remedy.entry, self.assessment.holds
        listing = f"{remedy.diagnosis}#relations/{entry.id}"
        self.cited |= dict.fromkeys(filter(self.corpus.__contains__, (listing, entry.id)))
        own = Layout(self.corpus, entry)
        diagnosis = Layout(self.corpus, self.corpus.by_id[remedy.diagnosis])
        return Plan(
            remedy,
            [own.prose(a) for a in parts_named(entry, "precondition") if holds.get(a) != "yes"],
            [own.prose(address) for address in parts_named(entry, "step")],
            next(iter(parts_named(entry, "harness-notes")), ""),
            signs=_prose_if_any(own, f"{entry.id}#evaluation")
            + _prose_if_any(diagnosis, f"{listing}/predictions/expected-improvement"),
            risks=_prose_if_any(diagnosis, f"{listing}/predictions/possible-harm")
            + _prose_if_any(own, f"{entry.id}#risks-and-confounders"),
        )


def _prose_if_any(layout: Layout, address: str) -> list[Node]:
    return layout.prose(address) if address in layout.corpus else []

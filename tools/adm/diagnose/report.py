"""Write an assessment up as Markdown. Every statement comes from the manual or the findings."""

from collections import defaultdict
from typing import NamedTuple

from adm.diagnose.assessment import Assessment, Conclusion, Seen
from adm.diagnose.findings import Finding
from adm.diagnose.next_step import next_question, unweighed
from adm.diagnose.outcome import QUESTIONS, deciding_parts, parts_named
from adm.history.citations import Citations
from adm.model.blocks import Wording, wording
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.views.templates import render


class Point(NamedTuple):
    """A part of the manual, and what the assessment says of it."""

    address: str
    role: str  # The part's tag.
    title: str
    text: Wording  # Only for a question.
    holds: str
    findings: list[Finding]


class Section(NamedTuple):
    entry: Entry
    outcome: str
    points: list[Point]


class Remedy(NamedTuple):
    entry: Entry
    uses: list[tuple[str, str]]  # Each supported diagnosis that names it, with its condition.
    risks: dict[Wording, None]


def report(corpus: Corpus, assessment: Assessment, revision: str) -> str:
    """`revision` is that of `corpus`. An assessment that could not be read has no report."""
    if not assessment.is_readable:
        return ""
    by_address = defaultdict(list)
    for finding in dict.fromkeys(assessment.findings):
        by_address[finding.address].append(finding)
    holds = {finding.address: finding.holds for finding in assessment.findings}
    noted = {f.address for f in assessment.findings if f.evidence or f.tried or f.settle}
    cited: dict[str, None] = {}

    def point(address: str) -> Point:
        node, answer = corpus.part(address), holds.get(address, "unknown")
        cited[address] = None
        text = wording(node) if node.name in QUESTIONS else Wording("")
        findings = by_address.get(address, [])
        return Point(address, node.name, corpus.heading(node), text, answer, findings)

    def section(entry: Entry, outcome: str, addresses: list[str]) -> Section:
        is_open = outcome in ("unknown", "unexplained")  # Once it is not, blanks are only noise.
        return Section(entry, outcome, [point(a) for a in addresses if is_open or a in noted])

    def weighed(conclusion: Conclusion) -> Section:
        entry = corpus.by_id[conclusion.id]
        criteria, exclusions = deciding_parts(entry)
        return section(entry, conclusion.outcome, criteria + exclusions)

    def observed(seen: Seen) -> Section:
        entry = corpus.by_id[seen.id]
        outcome = "unexplained" if seen.id in assessment.unexplained else "explained"
        return section(entry, "benign" if seen.benign else outcome, parts_named(entry, "lookalike"))

    diagnoses = [weighed(conclusion) for conclusion in assessment.diagnoses]
    diagnoses.sort(key=lambda each: each.outcome != "supported")
    symptoms = [observed(seen) for seen in assessment.symptoms]
    others = [point(a) for a in sorted(noted - cited.keys())]
    supported = [each for each in diagnoses if each.outcome == "supported"]
    is_harmless = bool(symptoms) and all(seen.benign for seen in assessment.symptoms)
    question = None if supported or is_harmless else next_question(corpus, assessment, holds)
    asked = question and point(question.address)

    remedies: dict[str, Remedy] = {}
    for diagnosis in (each.entry for each in supported):
        for use in diagnosis.listed("intervention-ref"):
            remedy = remedies.setdefault(use.target, Remedy(corpus.by_id[use.target], [], {}))
            remedy.uses.append((diagnosis.id, use.when))
            cited[listing := f"{diagnosis.id}#relations/{use.target}"] = None
            harms = f"{listing}/predictions/possible-harm", f"{use.target}#risks-and-confounders"
            for address in filter(corpus.__contains__, harms):
                remedy.risks[wording(corpus.part(address))] = cited[address] = None

    citations = Citations(corpus)
    return render(
        "markdown/report.md",
        assessment=assessment,
        corpus=corpus,
        diagnoses=diagnoses,
        symptoms=symptoms,
        others=others,
        supported=supported,
        is_harmless=is_harmless,
        remedies=list(remedies.values()),
        asked=asked,
        apart=question.apart if question else [],
        unweighed=unweighed(corpus, assessment, holds),
        citations=[citations.cite(address) for address in cited],
        revision=revision,
    )

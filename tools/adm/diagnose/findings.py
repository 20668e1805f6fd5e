"""Read the findings of an assessment, and decide which of them count."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from adm.diagnose.tables import Table
from adm.history.citations import Citations
from adm.loader.data.records import Record
from adm.model.assessment import Finding
from adm.model.fault import Fault, errors_among
from adm.model.resolve import Resolved, locate

NOTES = ("evidence", "tried", "settle")
_FIELDS = ("cite", "holds", "basis", *NOTES)
_ANSWERS = {"yes": "yes", "true": "yes", "no": "no", "false": "no", "unknown": "unknown"}


class Findings(NamedTuple):
    known: tuple[Finding, ...]  # Each with what it counts as.
    stray: tuple[Finding, ...]  # Those on parts that the manual lacks, as they were given.
    faults: list[Fault]


class _Judged(NamedTuple):
    """One finding, before it is compared with the others."""

    table: Table
    finding: Finding  # As it was given.
    faults: list[Fault]
    counts: bool


class FindingReader:
    def __init__(self, record: Record, citations: Citations, is_case: bool) -> None:
        self.record = record
        self.citations = citations
        self.corpus = citations.corpus
        self.is_case = is_case

    def read(self, tables: Iterable[Table]) -> Findings:
        """One that has an error or is stale makes its part unknown, and so do two that differ."""
        judged = [self._judge(table) for table in tables]
        faults: list[Fault] = []
        doubted: set[str] = set()
        first_answers: dict[str, _Judged] = {}  # By address.
        for each in judged:
            address = each.finding.address
            faults += each.faults
            if not each.counts:
                doubted.add(address)
            elif address not in first_answers:
                first_answers[address] = each
            elif each.finding.holds != first_answers[address].finding.holds:
                faults.append(self._conflict(each, first_answers[address]))
                doubted.add(address)

        known, stray = [], []
        for each in judged:
            finding = each.finding
            if finding.address not in self.corpus:
                stray.append(finding)
            elif finding.address in doubted:
                known.append(_discounted(finding))
            else:
                known.append(finding)
        return Findings(tuple(known), tuple(stray), faults)

    def _judge(self, table: Table) -> _Judged:
        cited = locate(self.corpus, table.text("cite"))
        shape_faults = self._shape_faults(table, cited)
        citation_faults = self._citation_faults(table, cited)
        counts = not errors_among(shape_faults + citation_faults)
        if self.is_case:  # It is history, so a rename or a retirement since then is no fault.
            citation_faults = [
                self._stale(fault, table, cited) for fault in errors_among(citation_faults)
            ]
        return _Judged(table, _as_given(table, cited), shape_faults + citation_faults, counts)

    def _shape_faults(self, table: Table, cited: Resolved) -> list[Fault]:
        if _answer(table):
            faults = table.faults_excusing("holds", _FIELDS)
        else:
            faults = dict(table.shape_faults)
        if "cite" in faults and cited.address in self.corpus:
            help = f'write `cite = "{self.citations.cite(cited.address)}"`'
            faults["cite"] = replace(faults["cite"], help=help)
        return list(faults.values())

    def _citation_faults(self, table: Table, cited: Resolved) -> list[Fault]:
        """What became of the cited part, if the citation is well formed."""
        if "cite" in table.shape_faults or not table.has_text("cite"):
            return []
        status = self.citations.status(cited)
        if not status.code:
            return []
        return [self.record.fault(table.key_of("cite"), status.message, status.help, status.code)]

    def _stale(self, fault: Fault, table: Table, cited: Resolved) -> Fault:
        """`rename` keeps a manual's cases current, but not those of a manual that extends it."""
        if fault.code == "citation-changed" and self.citations.has_only_new_names(cited):
            citation = f'"{self.citations.cite(cited.address)}"'
            fix = self.record.source.fix(self.record.spans.values[table.key_of("cite")], citation)
            help = f"only a link in it has a new name: write `{citation}`"
            fault = replace(fault, help=help, fix=fix)
        message = f"{fault.message}; this finding counts as unknown"
        return replace(fault, code="case-stale", message=message)

    def _conflict(self, later: _Judged, first: _Judged) -> Fault:
        line = self.record.line_of(first.table.key_of("holds"))
        message = (
            f"this finding says '{later.finding.holds}', "
            f"and the one on line {line} '{first.finding.holds}'"
        )
        help = f"keep one finding for {later.finding.address}; until then it counts as unknown"
        return self.record.fault(later.table.key_of("holds"), message, help)


def _answer(table: Table) -> str | None:
    """Yes, no or unknown; or None if `holds` says something else."""
    written = str(table.values.get("holds", "unknown"))
    return _ANSWERS.get(written.strip().lower())


def _as_given(table: Table, cited: Resolved) -> Finding:
    return Finding(
        cited.address,
        holds=_answer(table) or "unknown",
        basis=table.text("basis").lower(),
        evidence=table.text("evidence"),
        tried=table.text("tried"),
        settle=table.text("settle"),
    )


def _discounted(finding: Finding) -> Finding:
    given = "" if finding.holds == "unknown" else finding.holds
    return replace(finding, holds="unknown", given=given)

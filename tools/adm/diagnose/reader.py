"""Read an assessment, and work out from its findings what is supported and what is explained.

This is the one reader of the format. One mistake gives one fault, and the rest still counts.
"""

import datetime
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from adm.diagnose.findings import FindingReader
from adm.diagnose.outcome import conclusion_on, seen_as, unexplained_among
from adm.diagnose.tables import Table, is_in_table, members, tables
from adm.history.citations import Citations
from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.model.assessment import FORMAT, Assessment, Trial
from adm.model.entry import Entry
from adm.model.fault import Fault, in_order
from adm.model.phrases import quoted
from adm.model.resolve import are_words, locate

LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_RESULTS = ("helped", "no-effect", "worse", "unknown")
_TRIAL_FIELDS = ("intervention", "result", "basis", "evidence")
_TEXTS = ("subject", "revision", "trace", "notes", "title", "date", "source")


def parse(name: str, content: bytes) -> Record:
    """TOML or JSON, with the values that JSON can hold. Raises InputError."""
    record = Record.parse(name, content, "assessment", syntax="either")
    if isinstance(record.data.get("date"), datetime.date):
        record.data["date"] = record.data["date"].isoformat()
    if record.is_json:
        _mend_half_characters(record)
    return record


def _mend_half_characters(record: Record) -> None:
    """JSON can hold half a character, where a tool has cut a text short. It shows as U+FFFD."""
    findings = members(record, "finding", dict).values()
    trials = members(record, "trial", dict).values()
    for table in (record.data, *findings, *trials):
        table |= {key: _whole(value) for key, value in table.items() if isinstance(value, str)}
    for index, error in members(record, "errors", str).items():
        record.data["errors"][index] = _whole(error)


def _whole(text: str) -> str:
    return LONE_SURROGATE.sub("\ufffd", text)


def addresses_in(record: Record) -> dict[Key, str]:
    """Each value that names something in the manual, as it was typed."""
    found: dict[Key, Any] = {}
    for name in ("symptoms", "diagnoses"):
        for index, typed in members(record, name, str).items():
            found[(name, index)] = typed
    found[("reported_cause",)] = record.data.get("reported_cause")
    for name, field in (("finding", "cite"), ("trial", "intervention")):
        for index, table in members(record, name, dict).items():
            found[(name, index, field)] = table.get(field)
    return {key: typed for key, typed in found.items() if isinstance(typed, str)}


def read(record: Record, citations: Citations, is_case: bool = False) -> Assessment:
    """In a case, what the manual has changed since is no error, so that editing breaks no build."""
    shape_faults = record.shape_faults("assessment", "case" if is_case else "")
    of_whole_file = shape_faults.get(())
    if fault := record.unknown_format(FORMAT) or of_whole_file:
        return Assessment(faults=(fault,), is_readable=False)
    return _Reader(record, shape_faults, citations, is_case).assessment()


class _Trials(NamedTuple):
    known: tuple[Trial, ...]
    stray: tuple[Trial, ...]  # The manual does not have their interventions.


class _Reader:
    """Its methods add to `faults` and `removed` as they read."""

    def __init__(
        self, record: Record, shape_faults: Mapping[Key, Fault], citations: Citations, is_case: bool
    ) -> None:
        self.record = record
        self.shape_faults = shape_faults
        self.citations = citations
        self.corpus = citations.corpus
        self.is_case = is_case
        # Those inside a finding or a trial wait until it is read, since one may be excused.
        self.faults = [fault for key, fault in shape_faults.items() if not is_in_table(key)]
        self.removed: list[str] = []

    def assessment(self) -> Assessment:
        finding_tables = tables(self.record, "finding", self.shape_faults)
        findings = FindingReader(self.record, self.citations, self.is_case).read(finding_tables)
        self.faults += findings.faults
        holds = {finding.address: finding.holds for finding in findings.known}
        diagnoses = [conclusion_on(each, holds) for each in self._listed("diagnoses", "diagnosis")]
        symptoms = [seen_as(each, holds) for each in self._listed("symptoms", "symptom")]
        cause = self._reported_cause()
        trials = self._trials()
        self._check_date()
        texts: dict[str, Any] = {name: self._text(name) for name in _TEXTS}
        errors = members(self.record, "errors", str).values()
        return Assessment(
            **texts,
            errors=tuple(error for error in errors if error.strip()),
            symptoms=tuple(symptoms),
            diagnoses=tuple(diagnoses),
            unexplained=unexplained_among(self.corpus, symptoms, diagnoses),
            reported_cause=conclusion_on(cause, holds) if cause else None,
            findings=findings.known,
            stray_ids=tuple(dict.fromkeys(self.removed)),
            stray_findings=tuple(finding for finding in findings.stray if finding.has_text),
            trials=trials.known,
            stray_trials=trials.stray,
            faults=in_order(self.faults),
        )

    def _text(self, name: str) -> str:
        """A value at the top of the file. Empty if it is missing, or has a shape fault."""
        if (name,) in self.shape_faults:
            return ""
        text: str = self.record.data.get(name, "")
        return text

    def _check_date(self) -> None:
        if not (date := self._text("date")):
            return
        try:
            datetime.date.fromisoformat(date)
        except ValueError:
            help = "write the year, then the month, then the day"
            self.faults.append(self.record.fault(("date",), "there is no such day", help))

    def _listed(self, name: str, kind: str) -> list[Entry]:
        """The entries that a list names, each once."""
        found: dict[str, Entry] = {}
        for index, typed in members(self.record, name, str).items():
            if entry := self._entry((name, index), typed, kind):
                found[entry.id] = entry
        return list(found.values())

    def _reported_cause(self) -> Entry | None:
        typed = self._text("reported_cause").strip()
        return self._entry(("reported_cause",), typed, "diagnosis") if typed else None

    def _trials(self) -> _Trials:
        known, stray = [], []
        for table in tables(self.record, "trial", self.shape_faults):
            shape_faults = _trial_faults(table)
            self.faults += shape_faults
            counts = not shape_faults
            if entry := self._intervention(table):
                known.append(_trial(table, entry.id, counts))
            else:
                stray.append(_trial(table, table.text("intervention"), counts))
        return _Trials(tuple(known), tuple(stray))

    def _intervention(self, table: Table) -> Entry | None:
        if not table.has_text("intervention"):
            return None
        return self._entry(table.key_of("intervention"), table.text("intervention"), "intervention")

    def _entry(self, key: Key, typed: str, kind: str) -> Entry | None:
        """The entry that `typed` names. If there is none of this kind, that is a fault at `key`."""
        address = locate(self.corpus, typed).address
        objection = self.corpus.objection(address, kind)
        if objection is None:
            return self.corpus.by_id[address]
        message, help, code = objection.message, objection.help, objection.code
        if self.corpus.moves.removal(address) is not None:
            self.removed.append(address)
            if self.is_case:
                code = "case-stale"
        elif are_words(typed):
            message = f"{quoted(typed)} is not an ID"
            help = (
                f"`adm search WORDS --kind {kind}` finds one; if the manual has none, add it with "
                f"`adm new {kind}`, or put these words into `notes`"
            )
        self.faults.append(self.record.fault(key, message, help, code))
        return None


def _trial_faults(table: Table) -> list[Fault]:
    if table.text("result").lower() in _RESULTS:
        return list(table.faults_excusing("result", _TRIAL_FIELDS).values())
    return list(table.shape_faults.values())


def _trial(table: Table, intervention: str, counts: bool) -> Trial:
    result = table.text("result").lower()
    if not counts or result not in _RESULTS:
        result = "unknown"
    return Trial(intervention, result, table.text("basis").lower(), table.text("evidence"))

"""Read an assessment, and work out from its findings what is supported and what is explained.

This is the one reader of the format. One mistake gives one fault, and the rest still counts.
"""

import datetime
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from adm.diagnose.outcome import conclude, deciding_parts, parts_named
from adm.history.citations import Citations
from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.model.assessment import FORMAT, Assessment, Conclusion, Finding, Seen, Trial
from adm.model.entry import Entry
from adm.model.fault import Fault, InputError, errors_among, in_order
from adm.model.phrases import quoted
from adm.model.resolve import Resolved, are_words, locate

LONE_SURROGATE = re.compile("[\ud800-\udfff]")
NOTES = ("evidence", "tried", "settle")
_ANSWERS = {"yes": "yes", "true": "yes", "no": "no", "false": "no", "unknown": "unknown"}
_RESULTS = ("helped", "no-effect", "worse", "unknown")
_TEXTS = ("subject", "revision", "trace", "notes", "title", "date", "source")


def parse(name: str, content: bytes) -> Record:
    """TOML or JSON, with the values that JSON can hold. Raises InputError."""
    record = Record.parse(name, content, "assessment", syntax="either")
    data = record.data
    if isinstance(data.get("date"), datetime.date):
        data["date"] = data["date"].isoformat()
    # JSON can hold half a character, where a tool has cut a text short. It shows as U+FFFD.
    tables = [table for kind in ("finding", "trial") for _, table in members(record, kind, dict)]
    for table in (data, *tables):
        table |= {key: _whole(value) for key, value in table.items() if isinstance(value, str)}
    for (_, index), error in members(record, "errors", str):
        data["errors"][index] = _whole(error)
    return record


def members(record: Record, name: str, kind: type) -> list[tuple[Key, Any]]:
    """Those members of a list that have the right type. The others have a shape fault."""
    listed = record.data.get(name)
    numbered = enumerate(listed if isinstance(listed, list) else ())
    return [((name, index), member) for index, member in numbered if isinstance(member, kind)]


def addresses_in(record: Record) -> dict[Key, str]:
    """Each value that names something in the manual, as it was typed."""
    found = dict(members(record, "symptoms", str) + members(record, "diagnoses", str))
    found["reported_cause",] = record.data.get("reported_cause")
    for name, field in (("finding", "cite"), ("trial", "intervention")):
        found |= {(*key, field): table.get(field) for key, table in members(record, name, dict)}
    return {key: typed for key, typed in found.items() if isinstance(typed, str)}


def read(record: Record, citations: Citations, is_case: bool = False) -> Assessment:
    """In a case, what the manual has changed since is no error, so that editing breaks no build."""
    shape = record.shape_faults("assessment", "case" if is_case else "")
    if fault := record.unknown_format(FORMAT) or shape.get(()):
        return Assessment(faults=(fault,), is_readable=False)
    return _Reader(record, shape, citations, is_case).assessment()


class _Reader:
    def __init__(
        self, record: Record, shape: Mapping[Key, Fault], citations: Citations, is_case: bool
    ) -> None:
        self.record, self.citations, self.is_case = record, citations, is_case
        self.corpus = citations.corpus
        self.faults: list[Fault] = []
        self.removed: dict[str, None] = {}
        # The shape faults inside each finding and trial, by the key there.
        self.misshapen: dict[Key, dict[Key, Fault]] = {}
        for place, fault in shape.items():
            if len(place) > 2:
                self.misshapen.setdefault(place[:2], {})[place[2:]] = fault
            else:
                self.faults.append(fault)
        self.head = {k: v for k, v in record.data.items() if (k,) not in shape}

    def assessment(self) -> Assessment:
        corpus, said = self.corpus, self._findings()
        findings = tuple(finding for finding in said if finding.address in corpus)
        holds = {finding.address: finding.holds for finding in findings}

        def conclusion(diagnosis: Entry) -> Conclusion:
            outcome, still_open = conclude(*deciding_parts(diagnosis), holds)
            return Conclusion(diagnosis.id, outcome, tuple(still_open))

        def seen(symptom: Entry) -> Seen:
            lookalikes = parts_named(symptom, "lookalike")
            return Seen(symptom.id, tuple(a for a in lookalikes if holds.get(a) == "yes"))

        diagnoses = tuple(map(conclusion, self._listed("diagnoses", "diagnosis")))
        symptoms = tuple(map(seen, self._listed("symptoms", "symptom")))
        supported = (corpus.by_id[each.id] for each in diagnoses if each.outcome == "supported")
        explained = {target for entry in supported for target in entry.listed_targets}
        named = self.head.get("reported_cause", "").strip()
        cause = self._entry(("reported_cause",), named, "diagnosis") if named else None
        trials = [self._trial(key, table) for key, table in members(self.record, "trial", dict)]
        self._check_date()
        return Assessment(
            **{key: self.head.get(key, "") for key in _TEXTS},
            errors=tuple(text for _, text in members(self.record, "errors", str) if text.strip()),
            symptoms=symptoms,
            diagnoses=diagnoses,
            unexplained=tuple(s.id for s in symptoms if not s.benign and s.id not in explained),
            reported_cause=conclusion(cause) if cause else None,
            findings=findings,
            stray_ids=tuple(self.removed),
            stray_findings=tuple(f for f in said if f.address not in corpus and f.has_text),
            trials=tuple(trial for trial, is_known in trials if is_known),
            stray_trials=tuple(trial for trial, is_known in trials if not is_known),
            faults=in_order(self.faults),
        )

    def _check_date(self) -> None:
        try:
            datetime.date.fromisoformat(self.head.get("date") or "2000-01-01")
        except ValueError:
            help = "write the year, then the month, then the day"
            self.faults.append(self.record.fault(("date",), "there is no such day", help))

    def _listed(self, name: str, kind: str) -> list[Entry]:
        found = (self._entry(key, typed, kind) for key, typed in members(self.record, name, str))
        return list({entry.id: entry for entry in found if entry}.values())

    def _entry(self, key: Key, typed: str, kind: str) -> Entry | None:
        address = locate(self.corpus, typed).address
        try:
            return self.corpus.entry(address, kind)
        except InputError as error:
            [fault] = error.faults
        message, help, code = fault.message, fault.help, fault.code
        if self.corpus.moves.removal(address) is not None:
            self.removed[address] = None
            code = "case-stale" if self.is_case else code
        elif are_words(typed):
            message = f"{quoted(typed)} is not an ID"
            help = (
                f"`adm search WORDS --kind {kind}` finds one; if the manual has none, add it with "
                f"`adm new {kind}`, or put these words into `notes`"
            )
        self.faults.append(self.record.fault(key, message, help, code))
        return None

    def _trial(self, key: Key, table: dict[str, Any]) -> tuple[Trial, bool]:
        """The trial, and whether the manual has its intervention."""
        text, shape = _texts(table), self.misshapen.get(key, {})
        typed, result = text.get("intervention", ""), text.get("result", "").lower()
        if result in _RESULTS:
            _excuse(shape, "result", ("intervention", "basis", "evidence"))
        self.faults += shape.values()
        entry = None
        if "intervention" in text:
            entry = self._entry((*key, "intervention"), typed, "intervention")
        trial = Trial(
            entry.id if entry else typed,
            "unknown" if shape or result not in _RESULTS else result,
            text.get("basis", "").lower(),
            text.get("evidence", ""),
        )
        return trial, entry is not None

    def _findings(self) -> list[Finding]:
        """One that has an error or is stale makes its part unknown, and so do two that differ."""
        findings: list[Finding] = []
        first: dict[str, tuple[Key, str]] = {}  # The first answer for each address.
        doubted = set()
        for key, table in members(self.record, "finding", dict):
            finding, counts = self._finding(key, table)
            findings.append(finding)
            if not counts:
                doubted.add(finding.address)
                continue
            other_key, answer = first.setdefault(finding.address, (key, finding.holds))
            if answer != finding.holds:
                line = self.record.line_of((*other_key, "holds"))
                message = (
                    f"this finding says '{finding.holds}', and the one on line {line} '{answer}'"
                )
                help = f"keep one finding for {finding.address}; until then it counts as unknown"
                self.faults.append(self.record.fault((*key, "holds"), message, help))
                doubted.add(finding.address)
        doubted = set(filter(self.corpus.__contains__, doubted))  # A stray one keeps its answer.
        return [_discounted(f) if f.address in doubted else f for f in findings]

    def _finding(self, key: Key, table: dict[str, Any]) -> tuple[Finding, bool]:
        """The finding as it was given, and whether it counts."""
        text, shape = _texts(table), self.misshapen.get(key, {})
        holds = _ANSWERS.get(str(table.get("holds", "unknown")).strip().lower())
        if holds:
            _excuse(shape, "holds", ("cite", "basis", *NOTES))
        cited = locate(self.corpus, text.get("cite", ""))
        notes = (text.get(name, "") for name in NOTES)
        finding = Finding(cited.address, holds or "unknown", text.get("basis", "").lower(), *notes)

        faults = []
        if malformed := shape.get(("cite",)):
            if cited.address in self.corpus:
                help = f'write `cite = "{self.citations.cite(cited.address)}"`'
                shape["cite",] = replace(malformed, help=help)
        elif "cite" in text and (status := self.citations.status(cited)).code:
            faults = [self.record.fault((*key, "cite"), status.message, status.help, status.code)]
        counts = not errors_among([*shape.values(), *faults])
        if self.is_case:  # It is history, so a rename or a retirement since then is no fault.
            faults = [self._stale(fault, key, cited) for fault in errors_among(faults)]
        self.faults += [*shape.values(), *faults]
        return finding, counts

    def _stale(self, fault: Fault, key: Key, cited: Resolved) -> Fault:
        """`rename` keeps a manual's cases current, but not those of a manual that extends it."""
        if fault.code == "citation-changed" and self.citations.has_only_new_names(cited):
            citation = f'"{self.citations.cite(cited.address)}"'
            fix = self.record.source.fix(self.record.spans.values[*key, "cite"], citation)
            help = f"only a link in it has a new name: write `{citation}`"
            fault = replace(fault, help=help, fix=fix)
        message = f"{fault.message}; this finding counts as unknown"
        return replace(fault, code="case-stale", message=message)


def _discounted(finding: Finding) -> Finding:
    given = "" if finding.holds == "unknown" else finding.holds
    return replace(finding, holds="unknown", given=given)


def _excuse(shape: dict[Key, Fault], answer: str, others: tuple[str, ...]) -> None:
    """A misspelt key is the one mistake: the answer does not lack its grounds as well."""
    if any(place[0] not in (answer, *others) for place in shape):
        shape.pop((answer,), None)


def _texts(table: dict[str, Any]) -> dict[str, str]:
    return {name: value.strip() for name, value in table.items() if isinstance(value, str)}


def _whole(text: str) -> str:
    return LONE_SURROGATE.sub("\ufffd", text)

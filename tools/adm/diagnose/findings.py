"""Read the findings of an assessment. One that has an error counts as unknown."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from adm.history.citations import Citations
from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.model.fault import Fault, InputError, errors_among
from adm.model.resolve import resolve

_ANSWERS = {"yes": "yes", "true": "yes", "no": "no", "false": "no", "unknown": "unknown"}
NOTES = ("evidence", "tried", "settle")


@dataclass(frozen=True)
class Finding:
    address: str  # Where the cited part is now.
    holds: str  # What it counts as: yes, no or unknown.
    basis: str
    evidence: str
    tried: str
    settle: str


def read_findings(
    record: Record, shape: Mapping[Key, Fault], citations: Citations
) -> tuple[list[Finding], list[Fault]]:
    """`shape` has the record's shape faults. Those in a finding come back among the others."""
    misshapen: dict[Key, dict[Key, Fault]] = defaultdict(dict)
    for place, fault in shape.items():
        misshapen[place[:2]][place[2:]] = fault
    findings: list[Finding] = []
    faults: list[Fault] = []
    first: dict[str, tuple[Key, str]] = {}  # The first answer for each address.
    doubted = set()
    for key, table in members(record, "finding", dict):
        finding, problems = _read(record, key, table, misshapen[key], citations)
        if not errors_among(problems):
            other_key, answer = first.setdefault(finding.address, (key, finding.holds))
            if answer != finding.holds:
                line = record.fault((*other_key, "holds"), "", "").line
                message = (
                    f"this finding says '{finding.holds}', and the one on line {line} '{answer}'"
                )
                help = f"keep one finding for {finding.address}; until then it counts as unknown"
                problems.append(record.fault((*key, "holds"), message, help))
        if errors_among(problems):
            doubted.add(finding.address)
        if finding.address in citations.corpus:
            findings.append(finding)
        faults += problems
    return [replace(f, holds="unknown") if f.address in doubted else f for f in findings], faults


def members(record: Record, name: str, kind: type) -> list[tuple[Key, Any]]:
    """Those members of a list that have the right type. The others have a shape fault."""
    listed = record.data.get(name)
    numbered = enumerate(listed if isinstance(listed, list) else ())
    return [((name, index), member) for index, member in numbered if isinstance(member, kind)]


def _read(
    record: Record, key: Key, table: dict[str, Any], shape: dict[Key, Fault], citations: Citations
) -> tuple[Finding, list[Fault]]:
    text = {name: value.strip() for name, value in table.items() if isinstance(value, str)}
    holds = _ANSWERS.get(str(table.get("holds", "unknown")).strip().lower())
    # A misspelt key is the one mistake: the answer does not lack its grounds as well.
    if holds and any(place[0] not in ("cite", "holds", "basis", *NOTES) for place in shape):
        shape.pop(("holds",), None)
    address, faults = "", []
    try:
        cited = resolve(citations.corpus, text.get("cite", ""))
    except InputError as error:
        if ("cite",) not in shape and "cite" in text:
            faults = [record.fault((*key, "cite"), f.message, f.help, f.code) for f in error.faults]
    else:
        address = cited.address
        if malformed := shape.get(("cite",)):
            shape["cite",] = replace(malformed, help=f'write `cite = "{citations.cite(address)}"`')
        elif (status := citations.status(cited)).code:
            faults = [record.fault((*key, "cite"), status.message, status.help, status.code)]
    notes = (text.get(name, "") for name in NOTES)
    finding = Finding(address, holds or "unknown", text.get("basis", "").lower(), *notes)
    return finding, [*shape.values(), *faults]

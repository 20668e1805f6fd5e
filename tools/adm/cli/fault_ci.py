"""Faults for a CI system: GitHub's workflow commands, and SARIF."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import quote

from adm import __version__
from adm.cli.terminal import Styled, safe
from adm.model.codes import codes
from adm.model.fault import Fault


def as_github(faults: Sequence[Fault]) -> Iterator[str]:
    for fault in faults:
        fields = {"file": fault.path, "line": fault.line, "col": fault.column, "title": fault.code}
        properties = ",".join(f"{k}={_escaped(str(v), ':,')}" for k, v in fields.items() if v)
        # GitHub annotates only the first ten, and its log shows nothing but the message.
        message = f"{fault.location} {fault.code}: {fault.with_help}".lstrip()
        yield Styled(f"::{fault.severity} {properties}::{_escaped(message)}")


def as_sarif(faults: Sequence[Fault]) -> dict[str, Any]:
    known = codes()
    seen: Counter[str] = Counter()
    rules = [
        {
            "id": code,
            "shortDescription": {"text": code},
            "fullDescription": {"text": known[code].reason},
            "help": {"text": known[code].reason},
        }
        for code in sorted({fault.code for fault in faults})
    ]
    run = {
        "tool": {"driver": {"name": "adm", "version": __version__, "rules": rules}},
        "columnKind": "utf16CodeUnits",  # VS Code counts so, whatever a log says.
        "results": [_result(fault, seen) for fault in faults],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [run]}


def _result(fault: Fault, seen: Counter[str]) -> dict[str, Any]:
    import hashlib

    # GitHub refuses a whole log if one result has no location, region or fingerprint.
    line, column = fault.line or 1, (fault.column or 1) + fault.astral
    region = {
        "startLine": line,
        "startColumn": column,
        "endLine": line,
        "endColumn": column + _units(fault.blamed),
    }
    # By the text and not by the line's number, so that an alert survives an edit above it.
    words = ascii((fault.path, fault.code, fault.excerpt or fault.message))
    fingerprint = hashlib.sha256(words.encode()).hexdigest()[:16]
    seen[fingerprint] += 1
    # In SARIF's messages, `](` makes a link and braces make placeholders.
    text = fault.with_help.replace("](", "] (").replace("{", "{{").replace("}", "}}")
    return {
        "ruleId": fault.code,
        "level": fault.severity,
        "message": {"text": text},
        "locations": [
            {"physicalLocation": {"artifactLocation": _artifact(fault.path), "region": region}}
        ],
        "partialFingerprints": {"primaryLocationLineHash": f"{fingerprint}:{seen[fingerprint]}"},
        **_fixes(fault),
    }


def _artifact(path: str) -> dict[str, str]:
    return {"uri": quote(path or ".", errors="replace")}


def _fixes(fault: Fault) -> dict[str, Any]:
    """Only a safe fix, since a viewer applies one with a click and shows no doubt."""
    if not fault.fix or not fault.fixable:
        return {}
    replacements = [
        {
            "deletedRegion": {
                "charOffset": edit.start + edit.astral,
                "charLength": _units(edit.old or ""),
            },
            "insertedContent": {"text": edit.new},
        }
        for edit in fault.fix.edits
    ]
    change = {"artifactLocation": _artifact(fault.fix.edits[0].path), "replacements": replacements}
    return {"fixes": [{"description": {"text": fault.fix.title}, "artifactChanges": [change]}]}


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _escaped(text: str, also: str = "") -> str:
    for character in f"%\r\n{also}":
        text = text.replace(character, f"%{ord(character):02X}")
    return safe(text)

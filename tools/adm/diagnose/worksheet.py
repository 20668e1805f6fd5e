"""A blank assessment that can be filled in without the manual at hand."""

import re
from collections.abc import Iterable
from typing import Any

from adm.diagnose.findings import NOTES
from adm.diagnose.match import match, retired
from adm.diagnose.outcome import deciding_parts, parts_named
from adm.diagnose.reader import LONE_SURROGATE
from adm.history.citations import Citations
from adm.model.assessment import FORMAT
from adm.model.blocks import wording, wrap
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import UsageError
from adm.model.recording import toml_value
from adm.model.resolve import resolve
from adm.model.tree import Node

_INSTRUCTIONS = (
    'Set each `holds` to "yes", "no" or "unknown". A yes or a no needs a `basis` ("inspected", '
    '"reported" or "inferred") and `evidence`. For an unknown, say where you looked (`tried`) and '
    "what would settle it (`settle`). `subject` names the agent and the episode, `symptoms` what "
    "was seen, and `trace` where the evidence lies. Then run `adm assess check` on this file."
)
_OF_A_CASE = (
    "# To keep this as a case, give it a title and a date, and each error as it was printed.",
    '# title = ""',
    "# date = YYYY-MM-DD",
    "# errors = ['''...''']",
)
_TRIAL = """
# Once you have tried an intervention, record it. The result is "helped", "no-effect", "worse" or
# "unknown".
# [[trial]]
# intervention = "I001"
# result = "unknown"
# basis = ""
# evidence = ""
"""
_ROLES = {
    "criterion": "Criterion (must hold)",
    "exclusion": "Exclusion (must not hold)",
    "lookalike": "Lookalike (if it holds, the symptom is harmless)",
}
_WIDTH = 98
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_CONTROL_BUT_TAB = re.compile(f"(?!\t){_CONTROL.pattern}")


def blank_record(
    corpus: Corpus, typed: Iterable[str], revision: str, subject: str = ""
) -> dict[str, Any]:
    """`typed` names symptoms and diagnoses. A symptom brings its lookalikes and its candidates."""
    if LONE_SURROGATE.search(subject):
        raise UsageError.of("the subject is not Unicode text", "type it again, as UTF-8")
    given = dict.fromkeys(_identifier(corpus, each) for each in typed)
    symptoms = [each for each in given if corpus.by_id[each].kind == "symptom"]
    diagnoses = dict.fromkeys(each for each in given if corpus.by_id[each].kind == "diagnosis")
    diagnoses |= dict.fromkeys(candidate.id for candidate in match(corpus, symptoms).diagnoses)
    addresses = []
    for symptom in symptoms:
        addresses += parts_named(corpus.by_id[symptom], "lookalike")
    for diagnosis in diagnoses:
        addresses += deciding_parts(corpus.by_id[diagnosis])
    citations = Citations(corpus)
    return {
        "format": FORMAT,
        "revision": revision,
        "subject": subject,
        "symptoms": symptoms,
        "diagnoses": list(diagnoses),
        "trace": "",
        "notes": "",
        "finding": [_blank_finding(citations.cite(address)) for address in addresses],
    }


def worksheet(corpus: Corpus, record: dict[str, Any]) -> str:
    """A blank record as TOML, with the manual's text in comments."""
    head = {key: value for key, value in record.items() if key != "finding"}
    lines = [*_comment(_INSTRUCTIONS), *_pairs(head), *_OF_A_CASE]
    previous = None
    for finding in record["finding"]:
        address = finding["cite"].partition("@")[0]
        entry = corpus.entry(address)
        if entry is not previous:
            lines += ["", *_introduction(corpus, entry)]
        lines += ["", *_question(corpus.part(address)), "[[finding]]", *_pairs(finding)]
        previous = entry
    return "\n".join([*lines, _TRIAL])


def _blank_finding(citation: str) -> dict[str, str]:
    return {"cite": citation, "holds": "unknown", "basis": "", **dict.fromkeys(NOTES, "")}


def _introduction(corpus: Corpus, entry: Entry) -> list[str]:
    lines = _comment(f"{entry.id} {entry.title}. {entry.summary}")
    for retirement in retired(corpus, [entry.id]):
        lines += _comment(str(retirement))
    return lines


def _question(part: Node) -> list[str]:
    lines = wrap(f"{_ROLES[part.name]}: {wording(part, titled=True)}", _WIDTH, "# ")
    return [_CONTROL_BUT_TAB.sub(" ", line) for line in lines]


def _identifier(corpus: Corpus, typed: str) -> str:
    address = resolve(corpus, typed).address
    return corpus.entry(address, "symptom" if address.startswith("S") else "diagnosis").id


def _pairs(table: dict[str, Any]) -> list[str]:
    pairs = (f"{key} = {toml_value(value)}" for key, value in table.items())
    return [_CONTROL.sub(lambda found: f"\\u{ord(found[0]):04x}", pair) for pair in pairs]


def _comment(text: str) -> list[str]:
    return wrap(_CONTROL.sub(" ", text).strip(), _WIDTH, "# ")

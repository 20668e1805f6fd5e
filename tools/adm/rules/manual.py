"""Apply every rule that spans files, and keep one fault for each mistake."""

from collections import defaultdict

from adm.model.fault import Fault
from adm.model.manual import Manual
from adm.model.reading import Survey
from adm.rules.cases import case_faults, unsupported_evidence
from adm.rules.dead_ends import dead_ends
from adm.rules.ids import duplicate_documents, reused_ids
from adm.rules.links import dead_links
from adm.rules.outputs import output_collisions
from adm.rules.references import references, unlisted_symptoms
from adm.rules.scope import Scope

RULES = (duplicate_documents, references, reused_ids, unlisted_symptoms, dead_ends, case_faults)


def manual_faults(manual: Manual, survey: Survey) -> list[Fault]:
    scope = Scope(manual.corpus, survey)
    faults = list(survey.faults)
    for rule in RULES:
        faults += rule(scope)
    faults += unsupported_evidence(manual, scope)
    faults += output_collisions(manual, scope.entries)
    echoes = _Echoes(faults)
    kept = [fault for fault in faults if not echoes.is_echo(fault)]
    return [*kept, *dead_links(manual, faults)]


class _Echoes:
    """The faults that only repeat another's mistake."""

    def __init__(self, faults: list[Fault]) -> None:
        errors = [fault for fault in faults if fault.code != "schema" and fault.severity == "error"]
        self._places = {error.place for error in errors}
        self._lines = {(error.path, error.line) for error in errors}
        self._nested_links = {error.place for error in errors if error.code == "nested-link"}
        self._typos: defaultdict[tuple[str, int | None], list[int]] = defaultdict(list)
        for error in errors:
            if error.code == "xml-syntax":
                self._typos[error.path, error.line].append(error.place.column)

    def is_echo(self, fault: Fault) -> bool:
        return self._has_a_typo(fault) or self._is_ruled(fault)

    def _has_a_typo(self, fault: Fault) -> bool:
        """A stray character may spoil a whole value."""
        if fault.code == "xml-syntax" or not (typos := self._typos.get((fault.path, fault.line))):
            return False
        start = fault.place.column
        return any(start <= column < start + len(fault.blamed) for column in typos)

    def _is_ruled(self, fault: Fault) -> bool:
        """A schema may check what a rule checks too."""
        if fault.code != "schema":
            return False
        if fault.blamed == "<":  # libxml2 found it, and knows only the line.
            return (fault.path, fault.line) in self._lines
        if fault.blamed.startswith("<"):  # One tag may have two mistakes.
            return fault.place in self._nested_links
        return fault.place in self._places

"""Apply every rule that spans files, and keep one fault for each mistake."""

from adm.model.fault import Fault
from adm.model.manual import Manual
from adm.model.reading import Survey
from adm.rules.cases import case_faults, unsupported_evidence
from adm.rules.links import dead_links
from adm.rules.outputs import output_collisions
from adm.rules.references import RULES, Scope


def manual_faults(manual: Manual, survey: Survey) -> list[Fault]:
    scope = Scope(manual.corpus, survey)
    faults = [*survey.faults, *(fault for rule in RULES for fault in rule(scope))]
    faults += [*case_faults(scope), *unsupported_evidence(manual, scope)]
    faults += output_collisions(manual, scope.entries)
    return [*_without_echoes(faults), *dead_links(manual, faults)]


def _without_echoes(faults: list[Fault]) -> list[Fault]:
    """A schema may check what a rule checks too, and a stray character may spoil a whole value."""
    ruled = [fault for fault in faults if fault.code != "schema" and fault.severity == "error"]
    places, lines = {fault.place for fault in ruled}, {fault.place[:2] for fault in ruled}
    nested = {fault.place for fault in ruled if fault.code == "nested-link"}
    typos: dict[tuple[str, int], list[int]] = {}
    for fault in ruled:
        if fault.code == "xml-syntax":
            typos.setdefault(fault.place[:2], []).append(fault.place[2])

    def is_echo(fault: Fault) -> bool:
        columns = typos.get(fault.place[:2], ()) if fault.code != "xml-syntax" else ()
        if any(0 <= column - fault.place[2] < len(fault.blamed) for column in columns):
            return True
        if fault.code != "schema":
            return False
        if fault.blamed == "<":  # libxml2 found it, and knows only the line.
            return fault.place[:2] in lines
        return fault.place in (nested if fault.blamed.startswith("<") else places)

    return [fault for fault in faults if not is_echo(fault)]

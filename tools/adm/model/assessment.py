"""What someone judged about one episode, and what they tried. A case is one that a manual keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from adm.model.address import entry_id
from adm.model.entry import Origin
from adm.model.fault import Fault, passes

FORMAT = "adm-assessment/1"
Outcome = Literal["excluded", "contradicted", "supported", "unknown"]
Grounds = Literal["supported", "reported"]
SymptomState = Literal["benign", "explained", "unexplained"]
RULED_OUT = ("excluded", "contradicted")
FAILED = ("no-effect", "worse")


@dataclass(frozen=True)
class Finding:
    address: str  # Where the cited part is now.
    holds: str  # What it counts as: yes, no or unknown.
    basis: str
    evidence: str
    tried: str
    settle: str
    given: str = ""  # The yes or no that was written, if that does not count.

    @property
    def has_text(self) -> bool:
        return bool(self.evidence or self.tried or self.settle)


@dataclass(frozen=True)
class Trial:
    intervention: str
    result: str  # What it counts as: helped, no-effect, worse or unknown.
    basis: str
    evidence: str


@dataclass(frozen=True)
class Conclusion:
    id: str
    outcome: Outcome
    open: tuple[str, ...]  # Its criteria and exclusions that are unknown.


@dataclass(frozen=True)
class Seen:
    id: str
    benign: tuple[str, ...]  # Its lookalikes that hold.


@dataclass(frozen=True)
class Step:
    do: Literal["nothing", "try", "choose", "answer", "weigh", "search"]
    address: str | None = None


@dataclass(frozen=True)
class Assessment:
    subject: str = ""
    revision: str = ""  # The one that the assessor used.
    diagnoses: tuple[Conclusion, ...] = ()
    findings: tuple[Finding, ...] = ()
    faults: tuple[Fault, ...] = ()
    is_readable: bool = True  # If not, there is nothing but the fault that says why.
    symptoms: tuple[Seen, ...] = ()
    unexplained: tuple[str, ...] = ()  # Neither benign nor named by a supported diagnosis.
    trace: str = ""
    notes: str = ""
    title: str = ""
    date: str = ""
    source: str = ""
    errors: tuple[str, ...] = ()  # As the program printed them.
    reported_cause: Conclusion | None = None  # With what the findings make of it.
    trials: tuple[Trial, ...] = ()
    # What was said of entries and parts that the manual does not have. None of it counts.
    stray_ids: tuple[str, ...] = ()
    stray_findings: tuple[Finding, ...] = ()
    stray_trials: tuple[Trial, ...] = ()
    next: Step | None = None

    @property
    def ok(self) -> bool:
        return passes(self.faults)

    @cached_property
    def holds(self) -> Mapping[str, str]:
        return {finding.address: finding.holds for finding in self.findings}

    @property
    def noted(self) -> list[Finding]:
        """The findings in which someone wrote something, each once."""
        return [finding for finding in dict.fromkeys(self.findings) if finding.has_text]

    @cached_property
    def seen(self) -> list[str]:
        return [symptom.id for symptom in self.symptoms]

    @property
    def is_harmless(self) -> bool:
        return bool(self.symptoms) and all(seen.benign for seen in self.symptoms)

    def state_of(self, seen: Seen) -> SymptomState:
        if seen.benign:
            return "benign"
        return "unexplained" if seen.id in self.unexplained else "explained"

    @cached_property
    def causes(self) -> Mapping[str, Grounds]:
        """The diagnoses that it bears out: by its findings, or on its source's word alone."""
        found: dict[str, Grounds] = {
            each.id: "supported" for each in self.diagnoses if each.outcome == "supported"
        }
        if (named := self.reported_cause) and named.outcome not in RULED_OUT:
            found[named.id] = "supported" if named.outcome == "supported" else "reported"
        return found

    def tried(self, *results: str) -> list[str]:
        """The interventions that had one of these results, or with none given, any."""
        trials = (trial for trial in self.trials if not results or trial.result in results)
        return list(dict.fromkeys(trial.intervention for trial in trials))

    @cached_property
    def last_trials(self) -> Mapping[str, Trial]:
        """For each intervention, its last trial with a known result, or else one without."""
        unknown = {trial.intervention: trial for trial in self.trials if trial.result == "unknown"}
        known = {trial.intervention: trial for trial in self.trials if trial.result != "unknown"}
        return unknown | known

    @property
    def fixes(self) -> list[str]:
        """The interventions that helped, unless they failed later."""
        return [each for each in self.tried("helped") if self.last_trials[each].result == "helped"]

    def is_inspected(self, diagnosis: str) -> bool:
        """Whether the assessor saw every answer about it at first hand."""
        own = (f for f in self.findings if entry_id(f.address) == diagnosis)
        return all(f.basis == "inspected" for f in own if f.holds != "unknown")

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "faults": [f.as_json() for f in self.faults], **self.results()}

    def results(self) -> dict[str, Any]:
        return {
            "diagnoses": [vars(conclusion) for conclusion in self.diagnoses],
            "symptoms": [vars(seen) for seen in self.symptoms],
            "unexplained": self.unexplained,
            "next": vars(self.next) if self.next else None,
        }


@dataclass(frozen=True)
class Case(Assessment):
    """It has no `next`, which depends on all the other cases."""

    name: str = ""  # Its path in the folder of cases, without the suffix.
    path: str = ""  # From the manual's root.
    record: Mapping[str, Any] = field(default_factory=dict, repr=False)  # As written, for JSON.
    inherited_from: Origin | None = None

    @property
    def stem(self) -> str:
        """The path of its views from the site's root, without a suffix."""
        return f"cases/{self.name}"

    @property
    def other_diagnoses(self) -> list[Conclusion]:
        """Those that it weighs or reports, and does not bear out."""
        named = dict.fromkeys((*self.diagnoses, self.reported_cause))
        return [each for each in named if each and each.id not in self.causes]

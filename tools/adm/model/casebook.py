"""What a manual's cases show about its entries. Cases are only ever counted."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from adm.model.assessment import Case

_LINK = re.compile(r"([^?#]*)\.(?:html|md|toml|json)(?:[?#].*)?", re.IGNORECASE)


class Tally(NamedTuple):
    """An intervention, and in how many cases it had each result."""

    id: str
    results: Counter[str]
    inspected: int  # Of those in which it helped.


class Casebook:
    def __init__(self, cases: Sequence[Case]) -> None:
        self.by_name = {case.name: case for case in cases}
        self.newest_first = sorted(cases, key=lambda case: case.date, reverse=True)
        self._by_entry: dict[str, list[Case]] = defaultdict(list)
        for case in self.newest_first:
            for identifier in (*case.seen, *case.causes, *case.tried()):
                self._by_entry[identifier].append(case)

    def of(self, identifier: str) -> Sequence[Case]:
        """The cases that have a symptom, bear out a diagnosis or tried an intervention."""
        return self._by_entry.get(identifier, ())

    def bearing_out(self, diagnosis: str, symptoms: Collection[str]) -> list[Case]:
        """Of the cases of a diagnosis, those that have one of these symptoms."""
        return [case for case in self.of(diagnosis) if any(s in symptoms for s in case.seen)]

    def helped(self, diagnosis: str) -> list[Tally]:
        """What helped in the cases that bear a diagnosis out."""
        return [each for each in tallies(self.of(diagnosis)) if each.results["helped"]]

    def named(self, typed: str) -> Case | None:
        """The case with this name, or at this path or link."""
        text = typed.strip().strip("`<>").replace("\\", "/")
        names = [text.removeprefix("cases/"), typed]
        for path in (text, unquote(text)):
            if link := _LINK.fullmatch(path):
                steps = link[1].split("/")[-64:]
                names += ["/".join(steps[start:]) for start in range(len(steps))]
        return next(filter(None, map(self.by_name.get, names)), None)


def by_cause(cases: Iterable[Case]) -> dict[str, list[Case]]:
    """These cases under each diagnosis that they bear out, the commonest first."""
    found = defaultdict(list)
    for case in cases:
        for diagnosis in case.causes:
            found[diagnosis].append(case)
    return dict(sorted(found.items(), key=lambda each: (-len(each[1]), each[0])))


def tallies(cases: Iterable[Case]) -> list[Tally]:
    """The interventions that these cases tried, each case with its last word on one.

    The one that helped in the most comes first.
    """
    results: dict[str, Counter[str]] = defaultdict(Counter)
    inspected: Counter[str] = Counter()
    for trial in (trial for case in cases for trial in case.last_trials.values()):
        results[trial.intervention][trial.result] += 1
        if (trial.result, trial.basis) == ("helped", "inspected"):
            inspected[trial.intervention] += 1
    found = (Tally(key, counts, inspected[key]) for key, counts in results.items())
    return sorted(found, key=lambda each: (-each.results["helped"], -each.inspected, each.id))

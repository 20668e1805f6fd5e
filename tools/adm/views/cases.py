"""A case as Markdown, and what the views of an entry say of its cases."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from adm.model import urls
from adm.model.assessment import Case
from adm.model.casebook import Tally, by_cause, tallies
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.phrases import counted
from adm.views.glossary import GROUNDS, RESULTS
from adm.views.templates import render

MAX_ROWS = 10


class Experience(NamedTuple):
    """What the cases show of one entry."""

    summary: str
    label: str  # Over `related`.
    related: list[tuple[Entry, str]]  # Other entries, each with what these cases say of it.
    left_out: int  # Of `related`.
    newest: Sequence[Case]
    total: int
    all_url: str  # The index of cases, filtered to these.


def experience(corpus: Corpus, entry: Entry) -> Experience | None:
    if not (cases := corpus.casebook.of(entry.id)):
        return None
    if entry.kind == "symptom":
        summary = f"This was seen in {counted(len(cases), 'case')}."
        key, label = "symptom", "Their causes"
        related = [(cause, borne_out(cause, own)) for cause, own in by_cause(cases).items()]
    elif entry.kind == "diagnosis":
        summary = f"This is {borne_out(entry.id, cases)}."
        key, label = "cause", "What helped in them"
        related = [(tally.id, tried(tally)) for tally in corpus.casebook.helped(entry.id)]
    else:
        [tally] = (tally for tally in tallies(cases) if tally.id == entry.id)
        summary = f"This was {tried(tally)}."
        key, label = "tried", "The causes in the cases where it helped"
        helped = by_cause(case for case in cases if entry.id in case.fixes)
        related = [(cause, borne_out(cause, own)) for cause, own in helped.items()]
    shown = [(corpus.by_id[identifier], said) for identifier, said in related[:MAX_ROWS]]
    left_out, all_url = len(related) - len(shown), f"{urls.CASES}?{key}={entry.id}"
    return Experience(summary, label, shown, left_out, cases[:MAX_ROWS], len(cases), all_url)


def borne_out(diagnosis: str, cases: Sequence[Case]) -> str:
    """As in "given as the cause in 3 cases: supported by findings in 1, only reported in 2"."""
    counts = Counter[str](case.causes[diagnosis] for case in cases)
    ways = ", ".join(f"{GROUNDS[way]} in {counts[way]:,}" for way in GROUNDS if counts[way])
    return f"given as the cause in {counted(len(cases), 'case')}: {ways}"


def tried(tally: Tally) -> str:
    """As in "tried in 5 cases: helped in 3, had no effect in 2"."""
    return f"tried in {counted(tally.results.total(), 'case')}: {', '.join(_counts(tally))}"


def track_records(corpus: Corpus, diagnosis: str) -> dict[str, str]:
    """What a report says of each intervention that the cases of a diagnosis tried."""
    cases = corpus.casebook.of(diagnosis)
    return {tally.id: _track_record(diagnosis, tally) for tally in tallies(cases)}


def _track_record(diagnosis: str, tally: Tally) -> str:
    helped, *others = _counts(tally)
    if tally.results["helped"]:
        helped += f" ({tally.inspected or 'none'} inspected)"
    cases = counted(tally.results.total(), "case")
    return f"It was tried in {cases} of {diagnosis}: {', '.join((helped, *others))}."


def _counts(tally: Tally) -> list[str]:
    shown = (result for result in RESULTS if tally.results[result] or result == "helped")
    return [f"{RESULTS[result]} in {tally.results[result]:,}" for result in shown]


def case_markdown(corpus: Corpus, case: Case, link: urls.Linker | None = None) -> str:
    return render("markdown/case.md", corpus=corpus, case=case, link=link)

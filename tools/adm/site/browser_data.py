"""What the site's scripts know of the corpus. It comes as scripts, which `file://` can load too."""

import hashlib
import json
from collections import Counter

from adm.model.assessment import Case
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.urls import url_of
from adm.search.errors import signatures
from adm.views.catalog import Catalog, moves_json
from adm.views.glossary import grounds_of, result_of, without_cause

MANUAL = "data/manual.js"
VERSION = "data/version.js"  # Small, since an open page asks for it again and again.
CASES = "data/cases.js"


def script(name: str, value: object) -> bytes:
    return f'adm.receive("{name}",{json.dumps(value, separators=(",", ":"))});\n'.encode()


def live_symptoms(corpus: Corpus) -> list[Entry]:
    """The search's files name a symptom by its place here, which follows from manual.js too."""
    return [entry for entry in corpus.of_kind("symptom") if not entry.retired]


def _version(catalog: Catalog) -> str:
    """Differs when an answer on the Diagnose page may count differently."""
    moves = json.dumps(moves_json(catalog.manual.corpus)).encode()
    return catalog.revision + hashlib.sha256(moves).hexdigest()[:8]


def version_data(catalog: Catalog) -> bytes:
    return script("version", _version(catalog))


def manual_data(catalog: Catalog) -> bytes:
    corpus = catalog.manual.corpus
    entries = {
        entry.id: {"url": url_of(entry), "title": entry.title, "hash": piece.hash}
        for entry, piece in catalog.pairs
    }
    named = {
        entry.id: [reference.target for reference in entry.listed("symptom-ref")]
        for entry in corpus.of_kind("diagnosis")
        if not entry.retired
    }
    # The scripts also need the entries that were retired by hand, with no record.
    retired = {
        entry.id: {"reason": retirement.reason, "by": retirement.by}
        for entry in corpus.entries
        if (retirement := corpus.retirement(entry.id))
    }
    moves = moves_json(corpus) | {"retired": retired}
    # How many cases of each diagnosis have each set of symptoms, which orders the candidates.
    cases = {
        diagnosis: list(Counter(tuple(sorted(case.seen)) for case in own).items())
        for diagnosis in named
        if (own := corpus.casebook.of(diagnosis))
    }
    data = {"entries": entries, "diagnoses": named, "moves": moves, "cases": cases}
    return script("manual", {"revision": catalog.revision, "version": _version(catalog), **data})


def case_data(corpus: Corpus) -> bytes:
    """For the search, which names a case by its place here."""
    return script("cases", [_case_row(case) for case in corpus.cases])


def _case_row(case: Case) -> tuple[object, ...]:
    causes = [(diagnosis, grounds_of(case, diagnosis)) for diagnosis in case.causes]
    trials = sorted(case.last_trials.values(), key=lambda trial: trial.result != "helped")
    return (
        url_of(case),
        case.title,
        case.seen,
        [(error, *signatures(error)) for error in case.errors],
        causes or [("", without_cause(case))],
        [(trial.intervention, result_of(trial)) for trial in trials],
    )

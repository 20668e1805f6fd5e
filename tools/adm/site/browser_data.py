"""What the site's scripts know of the corpus. It comes as scripts, which `file://` can load too."""

import json
from collections import Counter

from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.manual import Manual
from adm.model.urls import url_of
from adm.search.errors import signatures
from adm.views.catalog import moves_json

MANUAL = "data/manual.js"
CASES = "data/cases.js"


def script(name: str, value: object) -> bytes:
    return f'adm.receive("{name}",{json.dumps(value, separators=(",", ":"))});\n'.encode()


def live_symptoms(corpus: Corpus) -> list[Entry]:
    """The search's files name a symptom by its place here, which follows from manual.js too."""
    return [entry for entry in corpus.of_kind("symptom") if not entry.retired]


def manual_data(manual: Manual, revision: str) -> bytes:
    corpus = manual.corpus
    entries = {e.id: {"url": url_of(e), "title": e.title} for e in corpus.entries}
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
    return script("manual", {"revision": revision, **data})


def case_data(corpus: Corpus) -> bytes:
    """For the search, which names a case by its place here."""
    rows = [
        (url_of(case), case.title, case.seen, [(e, *signatures(e)) for e in case.errors])
        for case in corpus.cases
    ]
    return script("cases", rows)

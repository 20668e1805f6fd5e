"""The pages that Pagefind reads: bare text, made for it alone.

They are ready before the site is, so it can run while the site is rendered.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from adm.model import urls
from adm.model.address import path_of
from adm.model.assessment import Case
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.manual import Config, Manual
from adm.model.tree import PROSE, Node, one_line, plain_text, subparts
from adm.search.cases import case_text
from adm.search.words import separated
from adm.site.browser_data import live_symptoms
from adm.views.glossary import gist
from adm.views.guide import words_of
from adm.views.templates import macros
from adm.workers import in_parallel

ENTRIES_PER_WORKER = 200
CASES_PER_SYMPTOM = 100  # A result loads all the text of its page.
# A space that the page does not have. The dialog takes it out of what it shows.
GAP = "\u2063 "


class _Passage(NamedTuple):
    text: str
    anchor: str = ""
    heading: str = ""


def write_pages(pages: Path, manual: Manual, jobs: int = 1) -> None:
    pages.mkdir()
    language, entries = manual.config.language, manual.corpus.entries
    guides = (guide for guide in manual.guides.values() if guide.text and not guide.is_skill)
    for number, guide in enumerate(guides):
        _write(
            pages / f"guide{number}.html",
            language=language,
            href=urls.encoded(guide.page),
            title=guide.label,
            filters={"kind": "guide"},
            passages=[_Passage(one_line(words_of(guide.tree)))],
        )
    places = {entry.id: place for place, entry in enumerate(live_symptoms(manual.corpus))}
    write = partial(_write_entry, pages, manual.corpus, manual.config, places)
    list(in_parallel(write, range(len(entries)), jobs=jobs, at_least=ENTRIES_PER_WORKER))
    for place, case in enumerate(manual.corpus.cases):
        _write(
            pages / f"case{place}.html",
            language=language,
            href=urls.url_of(case),
            title=one_line(case.title),
            summary=gist(case),
            places={"case": place},
            filters={"kind": "case"},
            passages=[_Passage(case_text(case))],
        )


def _write_entry(
    pages: Path, corpus: Corpus, config: Config, places: Mapping[str, int], index: int
) -> None:
    entry = corpus.entries[index]
    _write(
        pages / f"{entry.id}.html",
        language=config.language,
        href=urls.url_of(entry),
        title=entry.title,
        identifier=entry.id,
        summary=one_line(entry.summary),
        places={"place": places[entry.id]} if entry.id in places else {},
        filters={"kind": entry.kind, "status": entry.status},
        passages=_passages(entry, corpus),
    )


def _write(path: Path, **values: object) -> None:
    path.write_bytes(macros("html/search-text.html").page(_indexable, **values).encode())


def cases_for(corpus: Corpus, symptom: Entry) -> Sequence[Case]:
    """Those whose words count for it in the site's search."""
    return corpus.casebook.of(symptom.id)[:CASES_PER_SYMPTOM]


def _passages(entry: Entry, corpus: Corpus) -> Iterator[_Passage]:
    """One for each member of a list, and for each other section."""
    if entry.kind == "symptom" and (cases := cases_for(corpus, entry)):
        yield _Passage(" ".join(one_line(text) for c in cases for text in (c.title, *c.errors)))
    for inner, section in subparts(entry.tree, entry.id):
        members = list(subparts(section, inner))
        if members and (own := [item for item in section.children() if item.name in PROSE]):
            members.insert(0, (inner, Node(section.name, section.attributes, tuple(own))))
        for where, part in members or [(inner, section)]:
            if target := corpus.by_id.get(part.attributes.get("ref", "")):
                title = f"{target.id} {target.title}"
            else:
                title = corpus.heading(part)
            text = plain_text(Node(part.name, {}, part.content))
            yield _Passage(text, urls.encoded(path_of(where)), title)


def _indexable(text: str) -> str:
    """Pagefind's excerpts escape `<` and leave `&`, so a literal `&lt;` would come back as `<`."""
    if "&" in text:
        text = re.sub(r"&(?=(?:lt|gt|amp);)", "&amp;", text)
    return separated(text, GAP)

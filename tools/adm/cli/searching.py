"""search."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

import adm
from adm.cli.commands import CATALOG, ENGINEERS, RANKING, command, count, flag
from adm.cli.inputs import corpus_of, suggest
from adm.cli.terminal import Painter, note, say, say_json, wrapped
from adm.model.corpus import Corpus
from adm.model.entry import FOLDERS
from adm.model.tree import one_line

if TYPE_CHECKING:
    from adm.search.searcher import Hit

WHAT_NEXT = (
    "Try other words, or browse the symptoms on the manual's site. If none fits, report the gap "
    "to its maintainers, or start an entry with `adm new symptom TITLE`."
)


@command(
    "search",
    ENGINEERS,
    "rank entries and cases for a complaint or an error",
    'adm search "it said the tests pass, but they fail" --kind symptom',
    flag("words", nargs="+", metavar="WORDS", help="a sentence, an error or an address"),
    flag("--kind", choices=FOLDERS, help="only entries of this kind"),
    flag("--limit", type=count, default=5, metavar="N", help="default: 5"),
    *RANKING,
    CATALOG,
)
def search(options: Namespace) -> int:
    corpus = corpus_of(options)
    found = adm.search(
        corpus,
        " ".join(options.words),
        kind=options.kind,
        limit=options.limit,
        keyword=options.keyword,
        model=options.model,
        notify=note,
    )
    if options.format == "json":
        say_json(asdict(found))
        return 0
    entries = [line for hit in found.results for line in _entry_lines(hit)]
    cases = [line for hit in found.cases for line in _case_lines(corpus, hit.name)]
    if found.like_error:
        say("The first case has an error like yours:", *wrapped(found.like_error, 2), "")
        say(*cases, *entries)
    else:
        say(*entries, *cases)
    method = f"Method: {found.method} search."
    if not entries and not cases:
        say(f"No entry matches. {method}")
    elif found.weak:
        say(f"Even the best match is weak: perhaps no entry fits. {method}")
    else:
        say(method)
        symptoms = [hit.id for hit in found.results if hit.kind == "symptom"]
        causes = f" For a symptom's causes: `adm match {symptoms[0]}`." if symptoms else ""
        suggest(options, f"To read one: `adm show ADDRESS`.{causes}")
    if found.weak:
        say(*wrapped(WHAT_NEXT, 0))
    return 0


def _entry_lines(hit: "Hit") -> Iterator[str]:
    paint = Painter(sys.stdout)
    yield paint(("bold", f"{hit.id} {hit.title}"), " (retired)" if hit.status == "retired" else "")
    yield paint(("blue", f"  {hit.address}"))
    yield from wrapped(hit.excerpt, 2)
    yield ""


def _case_lines(corpus: Corpus, name: str) -> Iterator[str]:
    from adm.views.glossary import gist

    paint, case = Painter(sys.stdout), corpus.casebook.by_name[name]
    yield paint(("bold", f"Case: {one_line(case.title)}"))
    yield paint(("blue", f"  {case.stem}"))
    yield from wrapped(gist(case), 2)
    for entry in (corpus.by_id[each] for each in (*case.causes, *case.fixes)):
        yield f"    {entry.id} {entry.title}{' (retired)' if entry.retired else ''}"
    yield ""

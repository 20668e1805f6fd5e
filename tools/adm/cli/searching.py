"""search."""

import sys
from argparse import Namespace
from dataclasses import asdict

import adm
from adm.cli.commands import CATALOG, ENGINEERS, RANKING, command, count, flag
from adm.cli.inputs import corpus_of, suggest
from adm.cli.terminal import Painter, note, say, say_json, wrapped
from adm.model.entry import FOLDERS
from adm.model.tree import one_line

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
    from adm.views.glossary import gist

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
    paint = Painter(sys.stdout)
    entries, cases = list[str](), list[str]()
    for hit in found.results:
        retired = " (retired)" if hit.status == "retired" else ""
        entries.append(paint(("bold", f"{hit.id} {hit.title}"), retired))
        entries += [paint(("blue", f"  {hit.address}")), *wrapped(hit.excerpt, 2), ""]
    for case in (corpus.casebook.by_name[hit.name] for hit in found.cases):
        cases.append(paint(("bold", f"Case: {one_line(case.title)}")))
        cases += [paint(("blue", f"  {case.stem}")), *wrapped(gist(case), 2)]
        for entry in (corpus.by_id[each] for each in (*case.causes, *case.fixes)):
            cases.append(f"    {entry.id} {entry.title}{' (retired)' if entry.retired else ''}")
        cases.append("")
    if found.like_error:
        say("The first case has an error like yours:", *wrapped(found.like_error, 2), "")
    say(*(cases + entries if found.like_error else entries + cases))
    verdict = "Even the best match is weak: perhaps no entry fits. " if found.weak else ""
    say(f"{verdict if entries or cases else 'No entry matches. '}Method: {found.method} search.")
    if found.weak:
        say(*wrapped(WHAT_NEXT, 0))
    elif entries or cases:
        symptoms = [hit.id for hit in found.results if hit.kind == "symptom"]
        causes = f" For a symptom's causes: `adm match {symptoms[0]}`." if symptoms else ""
        suggest(options, f"To read one: `adm show ADDRESS`.{causes}")
    return 0

"""match."""

import sys
from argparse import Namespace
from dataclasses import asdict
from typing import TYPE_CHECKING

import adm
from adm.cli.commands import CATALOG, ENGINEERS, command, flag, switch
from adm.cli.inputs import corpus_of, suggest
from adm.cli.terminal import Painter, say, say_document, say_json, wrapped
from adm.model.blocks import wording
from adm.model.corpus import Corpus

if TYPE_CHECKING:
    from adm.diagnose.match import Candidate

# So that the text fits a screen or two.
IN_FULL, BY_NAME, CASES = 6, 12, 3


@command(
    "match",
    ENGINEERS,
    "list the diagnoses that name some symptoms",
    "adm match S001 S005",
    flag("symptoms", nargs="+", metavar="SYMPTOM", help="a symptom's ID"),
    switch("--all", "every candidate, with its other symptoms and what tells it apart"),
    CATALOG,
)
def match(options: Namespace) -> int:
    corpus = corpus_of(options)
    found = adm.match(corpus, options.symptoms)
    if options.format == "json":
        say_json(asdict(found))
        return 0
    first = found.diagnoses if options.all else found.diagnoses[:IN_FULL]
    for candidate in first:
        _say_candidate(corpus, candidate)
        if options.all:
            _say_differential(corpus, candidate)
        say("")
    rest = found.diagnoses[len(first) :]
    if rest:
        say("Further candidates, each with its first check:")
        say(*(f"    {each.id} {each.title}: {each.first_check}" for each in rest[:BY_NAME]))
    if rest[BY_NAME:]:
        say(f"    and {len(rest) - BY_NAME:,} more")
    if options.all:
        _say_entries(corpus, "Rivals that name none of these symptoms:", found.rivals)
    _say_entries(corpus, "No diagnosis names:", found.unexplained)
    say(*map(str, found.retired))
    if found.diagnoses:
        seen = " ".join(sorted({s for each in found.diagnoses for s in each.matched}))
        weigh = f"adm assess new {seen} --out case.toml"
        suggest(options, f"These are only candidates. To weigh them: `{weigh}`.")
    if found.diagnoses and not options.all:
        say("`--all` adds what else to look for, what tells them apart, and their rivals.")
    return 0


def _say_candidate(corpus: Corpus, candidate: "Candidate") -> None:
    from adm.views.cases import borne_out

    paint, named = Painter(sys.stdout), f"Names {', '.join(candidate.matched)}."
    say(paint(("bold", f"{candidate.id} {candidate.title}")))
    if cases := [corpus.casebook.by_name[name] for name in candidate.cases]:
        some = ", ".join(case.stem for case in cases[:CASES])
        named += f" It is {borne_out(candidate.id, cases)}. See {some}."
    say(*wrapped(named, 2))
    if address := candidate.first_check:
        check = corpus.part(address)
        say(paint(f"  Check first: {corpus.heading(check)} ", ("blue", address)))
        say_document("\n".join(wrapped(wording(check).lstrip("\n"), 4)))


def _say_differential(corpus: Corpus, candidate: "Candidate") -> None:
    paint = Painter(sys.stdout)
    _say_entries(corpus, "  Also look for:", candidate.unobserved)
    for each in candidate.discriminators:
        against = " or ".join(each.rivals) or "another explanation"
        say(paint(f"  To tell it from {against}: {each.title} ", ("blue", each.address)))
        say_document("\n".join(wrapped(each.text, 4)))


def _say_entries(corpus: Corpus, label: str, identifiers: tuple[str, ...]) -> None:
    if identifiers:
        say(label, *(f"    {each} {corpus.by_id[each].title}" for each in identifiers))

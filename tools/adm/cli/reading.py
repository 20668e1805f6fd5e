"""show and cite."""

import os
from argparse import Namespace

import adm
from adm.cli.commands import CATALOG, ENGINEERS, STRICT, command, flag, switch
from adm.cli.formats import FORMATS, Report, print_report
from adm.cli.inputs import content_of, corpus_of
from adm.cli.terminal import note, say, say_document, say_json
from adm.loader.files import MAX_BYTES
from adm.model.fault import Fault, InputError, UsageError
from adm.model.phrases import counted

MAX_TEXT_BYTES = 64 * MAX_BYTES


@command(
    "show",
    ENGINEERS,
    "print one entry, part or case",
    "adm show S001#benign-lookalikes",
    flag(
        "address",
        metavar="ADDRESS",
        help="an ID, an address, a citation, cases/NAME or one of the site's links",
    ),
    CATALOG,
)
def show(options: Namespace) -> int:
    from adm.model.hashes import revision_of
    from adm.views.case_json import origin_json, whole_case_json

    corpus = corpus_of(options)
    part = adm.show(corpus, options.address)
    if options.format != "json":
        say_document(part.markdown)
        return 0
    if part.case:
        record = whole_case_json(part.case) | {"address": part.address}
    else:
        about: dict[str, object] = {
            "address": part.address,
            "citation": part.citation,
            "referrers": part.referrers,
            **origin_json(corpus.entry(part.address).inherited_from),
        }
        if retirement := corpus.retirement(corpus.entry(part.address).id):
            about["retired"] = {"reason": retirement.reason, "by": retirement.by}
        record = part.tree.as_json() | about
    say_json(record | {"revision": revision_of(corpus.entries)})
    return 0


@command(
    "cite",
    ENGINEERS,
    "print a citation, or check those in text files",
    "adm cite D001#criteria/was-present\n  adm cite --check postmortem.md",
    flag("words", nargs="+", metavar="ADDRESS", help="with --check, text files"),
    switch("--check", "say which changed, moved or went"),
    STRICT,
    CATALOG,
    formats=tuple(FORMATS),
)
def cite(options: Namespace) -> int:
    from adm.history.citations import Citations
    from adm.model.hashes import revision_of
    from adm.model.resolve import resolve

    if options.check:
        return _check_citations(options)
    [typed, *others] = options.words
    if others or (os.path.isfile(typed) and not typed.lower().endswith(".xml")):
        raise UsageError.of("give one address", "to check files, write `adm cite --check FILE…`")
    corpus = corpus_of(options)
    citations = Citations(corpus)
    address, code, message, _ = citations.status(resolve(corpus, typed))
    if code:
        note(f"note: {message}")
    if options.format == "json":
        say_json({"citation": citations.cite(address), "revision": revision_of(corpus.entries)})
    else:
        say(citations.cite(address))
    return 0


def _check_citations(options: Namespace) -> int:
    from adm.history.citations import Citations
    from adm.history.citations_in_text import check_text

    citations = Citations(corpus_of(options))
    total = 0
    faults: list[Fault] = []
    for path in options.words:
        try:
            number, found = check_text(citations, path, content_of(path, MAX_TEXT_BYTES))
        except InputError as error:
            number, found = 0, list(error.faults)
        total += number
        faults += found
    summary = f"{counted(total, 'citation')} in {counted(len(options.words), 'file')}"
    return print_report(
        Report(faults, summary, options.strict, extra={"citations": total}), options.format
    )

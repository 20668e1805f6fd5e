"""assess new, check and report."""

import io
import shlex
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout
from pathlib import Path

import adm
from adm.cli.commands import CATALOG, ENGINEERS, STRICT, command, flag, switch
from adm.cli.formats import FORMATS, Report, print_refusal, print_report
from adm.cli.inputs import content_of, corpus_of, suggest
from adm.cli.terminal import say, say_document, say_json, without_commands
from adm.model.fault import UsageError, passes
from adm.model.phrases import counted

_WORKSHEET = (
    flag("file", metavar="FILE", help="TOML or JSON; - reads standard input"),
    STRICT,
    CATALOG,
)
_OUT = (
    flag("--out", type=Path, metavar="FILE", help="write to this new file, as UTF-8"),
    switch("--force", "let --out replace a file"),
)


@command(
    "assess new",
    ENGINEERS,
    "print a blank worksheet",
    "adm assess new S001 --out case.toml",
    flag("ids", nargs="*", metavar="ID", help="a diagnosis, or a symptom with its candidates"),
    flag("--subject", default="", help="the agent and the episode"),
    *_OUT,
    CATALOG,
)
def new(options: Namespace) -> int:
    from adm.diagnose.worksheet import blank_record, worksheet
    from adm.model.hashes import revision_of

    corpus = corpus_of(options)
    record = blank_record(corpus, options.ids, revision_of(corpus.entries), options.subject)
    with _output(options):
        if options.format == "json":
            say_json(record)
        else:
            say_document(without_commands(worksheet(corpus, record)))
    if options.format == "text" and _writes_a_file(options):
        check = f"adm assess check {shlex.quote(str(options.out))}"
        suggest(options, f"next: answer what you can in it, and run `{check}`")
    return 0


@command(
    "assess check",
    ENGINEERS,
    "check a worksheet, and give each outcome",
    "adm assess check case.toml",
    *_WORKSHEET,
    formats=tuple(FORMATS),
)
def check(options: Namespace) -> int:
    from adm.diagnose.next_step import in_words

    corpus = corpus_of(options)
    checked = adm.assess(corpus, content_of(options.file), options.file)
    if options.format == "text" and checked.next:
        for each in checked.diagnoses:
            say(f"{each.id} {corpus.by_id[each.id].title}: {each.outcome}")
            say(*(f"  open: {address}" for address in each.open if each.outcome == "unknown"), "")
        for seen in checked.symptoms:
            say(f"{seen.id} {corpus.by_id[seen.id].title}: {checked.state_of(seen)}")
            say(*(f"  holds: {address}" for address in seen.benign), "")
        address = checked.next.address if checked.next.do == "answer" else None
        say(f"Next: {in_words(corpus, checked, checked.next)} {address or ''}".rstrip(), "")
    summary = f"{counted(len(checked.findings), 'finding')} in {options.file}"
    extra = checked.results()
    return print_report(
        Report(checked.faults, summary, options.strict, extra=extra), options.format
    )


@command(
    "assess report",
    ENGINEERS,
    "write a worksheet up as Markdown",
    "adm assess report case.toml --out case.md",
    *_WORKSHEET,
    *_OUT,
)
def report(options: Namespace) -> int:
    from adm.diagnose.report import report
    from adm.model.hashes import revision_of

    corpus = corpus_of(options)
    checked = adm.assess(corpus, content_of(options.file), options.file)
    text = report(corpus, checked, revision_of(corpus.entries))
    ok = passes(checked.faults, options.strict)
    if options.out and options.file != "-" and _is_same(options.out, options.file):
        raise UsageError.of("--out names the assessment itself", "give the report another name")
    if options.format != "json":
        print_refusal(checked.faults, "text")
    with _output(options) if text else nullcontext():
        if options.format == "json":
            say_json(checked.as_json() | {"ok": ok, "report": text})
        elif text:
            say_document(text)
    return 0 if ok else 1


def _writes_a_file(options: Namespace) -> bool:
    return options.out is not None and str(options.out) != "-"


def _is_same(out: Path, file: str) -> bool:
    return out.exists() and out.samefile(file)


@contextmanager
def _output(options: Namespace) -> Iterator[None]:
    """Send what the block prints to `--out`. A shell's `>` overwrites, and may re-encode."""
    if not _writes_a_file(options):
        yield
        return
    with redirect_stdout(io.StringIO()) as printed:
        yield
    try:
        with options.out.open("wb" if options.force else "xb") as file:
            file.write(printed.getvalue().encode())
    except FileExistsError:
        help = "choose another name, or add --force to replace it"
        raise UsageError.of(f"{options.out} exists already", help) from None
    except OSError as error:
        message = f"{options.out} cannot be written: {error.strerror}"
        raise UsageError.of(message, "name a file in a folder that you can write to") from None
    if options.format == "json":
        say_json({"out": str(options.out)})
    else:
        say(f"wrote {options.out}")

"""check and explain."""

import shlex
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

import adm
from adm.cli import terminal
from adm.cli.commands import AUTHORS, STRICT, command, count, flag, switch
from adm.cli.formats import FORMATS, Report, print_refusal, print_report
from adm.cli.inputs import editing, root_of
from adm.cli.progress import ProgressBar
from adm.loader.root import find_root
from adm.model.codes import codes
from adm.model.fault import UsageError
from adm.model.manual import Manual
from adm.model.phrases import counted, quoted
from adm.model.spelling import did_you_mean, nearest
from adm.workers import cores

SCHEMA = flag("--schema", metavar="F", help="an XSD file, or `base` or `predictions`")
CHECKING = (
    SCHEMA,
    STRICT,
    flag("--jobs", type=count, default=cores(), metavar="N", help="the most processes to use"),
    switch("--timings", "print each stage's time"),
)


def _warning(code: str) -> str:
    warnings = [name for name, each in codes().items() if each.severity == "warning"]
    if code not in warnings:
        raise ArgumentTypeError(f"{quoted(code)} is no warning; {did_you_mean(code, warnings)}")
    return code


@command(
    "check",
    AUTHORS,
    "report every mistake, and with --fix mend the plain ones",
    "adm check --against main",
    flag(
        "--against",
        metavar="OLD",
        help="also stop unrecorded changes since this folder, catalog.json or git revision",
    ),
    switch("--fix", "apply the fixes that can have only one meaning"),
    switch("--diff", "print those fixes as a patch, and write nothing"),
    flag(
        "--deny",
        action="append",
        default=[],
        type=_warning,
        metavar="CODE",
        help="let this warning fail, as --strict does for all",
    ),
    *CHECKING,
    # Accepted and unused, so that adding --check to any tools/build.py command works.
    flag("--out", "--site-url", help=SUPPRESS),
    flag("--no-search", "--semantic", action="store_true", help=SUPPRESS),
    formats=tuple(FORMATS),
)
def check(options: Namespace) -> int:
    progress = ProgressBar()
    if options.diff:
        status = _diff(options, progress)
    elif options.fix:
        status = _fix(options, progress)
    else:
        manual = adm.check(
            root_of(options),
            schema=options.schema,
            against=options.against,
            jobs=options.jobs,
            progress=progress,
        )
        status = report(manual, options)
    if options.timings:
        progress.print_timings()
    return status


def _fix(options: Namespace, progress: ProgressBar) -> int:
    from adm.author.fix import fix
    from adm.author.transaction import apply

    with editing(options) as root:
        fixed = fix(root, options.schema, options.against, options.jobs, progress)
        written = apply(root, fixed.edits, options.typed)
    more = f", after {counted(fixed.fixes, 'fix', 'fixes')} in {counted(len(written), 'file')}"
    return report(fixed.after, options, more, fixed=fixed.fixes, written=written)


def _diff(options: Namespace, progress: ProgressBar) -> int:
    from adm.author.fix import fix
    from adm.author.patch import patch

    root = root_of(options)
    fixed = fix(root, options.schema, options.against, options.jobs, progress)
    way = root.relative_to(Path.cwd()) if root.is_relative_to(Path.cwd()) else Path()
    content = patch(root, fixed.edits, way)
    if options.format != "text":
        text = content.encode(errors="surrogateescape").decode(errors="replace")
        report(fixed.before, options, fixed=fixed.fixes, patch=text)
    else:
        terminal.say_patch(content)
        print_refusal(fixed.after.faults, root=root)
        fixes = counted(fixed.fixes, "fix", "fixes")
        terminal.note(f"{fixes} to apply, with `{_fix_command(options)}`")
    is_ok = Report(fixed.before.faults, strict=options.strict, denied=options.deny).ok
    return 0 if is_ok and not fixed.fixes else 1


def _fix_command(options: Namespace) -> str:
    """It must find the same manual, and judge it alike."""
    words = ["adm", "check", "--fix"]
    if options.against:
        words += ["--against", options.against]
    if options.schema:
        words += ["--schema", options.schema]
    return shlex.join([*words, *_root_flag(options.root)])


def _root_flag(root: Path) -> list[str]:
    """What finds `root` from the current folder. A build may have just replaced that folder."""
    with suppress(OSError):
        here = Path.cwd()
        with suppress(UsageError):
            if find_root(here) == root:
                return []
        if root.is_relative_to(here):
            root = root.relative_to(here)
    return ["--root", str(root)]


def report(manual: Manual, options: Namespace, more: str = "", **keys: Any) -> int:
    """Print what a check found. `more` ends the summary, and `keys` join the JSON."""
    corpus = manual.corpus
    facts = {"entries": len(corpus.entries), "addresses": corpus.address_count}
    extra = {**facts, "schema": manual.schema.name, **keys}
    if manual.has_cases:
        extra["cases"] = len(corpus.cases)
    if corpus.base:
        extra["inherited"] = len(corpus.base.entries)
    found = Report(
        manual.faults,
        summary=f"{_size(manual)}, checked against {manual.schema.name}{more}",
        strict=options.strict,
        root=manual.root,
        extra=extra,
        denied=options.deny,
        fix_command=_fix_command(options),
    )
    return print_report(found, options.format)


def _size(manual: Manual) -> str:
    corpus = manual.corpus
    size = counted(len(corpus.entries), "entry", "entries")
    size += f" and {counted(corpus.address_count, 'address', 'addresses')}"
    if manual.has_cases:
        size += f", with {counted(len(corpus.cases), 'case')}"
    if corpus.base:
        own = counted(len(corpus.own_entries), "entry", "entries")
        if manual.has_cases:
            own += f" and {counted(len(corpus.cases) - len(corpus.base.cases), 'case')}"
        size += f" (your own: {own})"
    return size


@command(
    "explain",
    AUTHORS,
    "say why a rule exists, with a wrong and a right example",
    "adm explain nested-link",
    flag("code", nargs="?", metavar="CODE", help="without one, list the codes"),
)
def explain(options: Namespace) -> int:
    known, code = codes(), options.code
    if code is not None and code not in known:
        guess = nearest(code, known)
        help = f"did you mean `{guess}`?" if guess else "`adm explain` lists the codes"
        raise UsageError.of(f"{quoted(code)} is not a fault code", help)
    if options.format == "json":
        wanted = [code] if code else list(known)
        terminal.say_json({each: known[each].markdown for each in wanted})
    elif code:
        terminal.say_document(f"# {code}\n\n{known[code].markdown}")
    else:
        terminal.say(
            *(f"{name:23} {each.reason.partition('. ')[0]}" for name, each in known.items())
        )
    return 0

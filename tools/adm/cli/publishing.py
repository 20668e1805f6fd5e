"""check, build, serve and explain."""

import shlex
import sys
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

import adm
from adm.cli import terminal
from adm.cli.commands import AUTHORS, STRICT, command, count, flag, switch
from adm.cli.formats import FORMATS, Report, print_refusal, print_report
from adm.cli.inputs import editing, root_of
from adm.model.codes import codes
from adm.model.fault import UsageError, errors_among, passes
from adm.model.manual import Manual
from adm.model.phrases import counted, quoted
from adm.model.spelling import did_you_mean, nearest
from adm.workers import cores

_SCHEMA = flag("--schema", metavar="F", help="an XSD file, or `base` or `predictions`")
_SEARCH = (
    switch("--no-search", "leave out the search index"),
    switch("--semantic", "add search by meaning; needs the extra `semantic`"),
)
_CHECKING = (
    _SCHEMA,
    STRICT,
    flag("--jobs", type=count, metavar="N", help="the most processes to use"),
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
    *_CHECKING,
    # Accepted and unused, so that adding --check to any tools/build.py command works.
    flag("--out", "--site-url", help=SUPPRESS),
    flag("--no-search", "--semantic", action="store_true", help=SUPPRESS),
    formats=tuple(FORMATS),
)
def check(options: Namespace) -> int:
    if options.diff or options.fix:
        return _diff(options) if options.diff else _fix(options)
    progress, jobs = terminal.ProgressBar(), options.jobs or cores()
    root = root_of(options)
    manual = adm.check(
        root, schema=options.schema, against=options.against, jobs=jobs, progress=progress
    )
    return _report(manual, options, progress=progress)


def _fix(options: Namespace) -> int:
    from adm.author.fix import fix
    from adm.author.transaction import apply

    with editing(options) as root:
        fixed = fix(root, options.schema, options.against)
        written = apply(root, fixed.edits, options.typed)
    more = f", after {counted(fixed.fixes, 'fix', 'fixes')} in {counted(len(written), 'file')}"
    return _report(fixed.after, options, more, fixed=fixed.fixes, written=written)


def _diff(options: Namespace) -> int:
    from adm.author.fix import fix
    from adm.author.patch import patch

    root = root_of(options)
    fixed = fix(root, options.schema, options.against)
    way = root.relative_to(Path.cwd()) if root.is_relative_to(Path.cwd()) else Path()
    content = patch(root, fixed.edits, way)
    if options.format != "text":
        text = content.encode(errors="surrogateescape").decode(errors="replace")
        status = _report(fixed.before, options, fixed=fixed.fixes, patch=text)
    else:
        terminal.say_patch(content)
        print_refusal(fixed.after.faults, root=root)
        terminal.note(
            f"{counted(fixed.fixes, 'fix', 'fixes')} to apply, with `{_fix_command(options)}`"
        )
        status = int(not Report(fixed.before.faults, strict=options.strict, denied=options.deny).ok)
    return 1 if fixed.fixes else status


@command(
    "build",
    AUTHORS,
    "check, then publish the site",
    "adm build --out public",
    flag("--out", type=Path, metavar="DIR", help="where to (default: dist/)"),
    flag("--site-url", metavar="URL", default="", help="in place of adm.toml's"),
    *_SEARCH,
    *_CHECKING,
    formats=tuple(FORMATS),
)
def build(options: Namespace) -> int:
    progress = terminal.ProgressBar()
    manual = adm.build(
        root_of(options),
        options.out,
        schema=options.schema,
        search=not options.no_search,
        semantic=options.semantic,
        strict=options.strict,
        site_url=options.site_url,
        jobs=options.jobs or cores(),
        progress=progress,
    )
    built = passes(manual.faults, options.strict)
    outcome = f"published to {options.out or manual.root / 'dist'}" if built else "nothing written"
    return _report(manual, options, f", {outcome}", progress)


def _fix_command(options: Namespace) -> str:
    against = ["--against", options.against] if options.against else []
    return shlex.join(["adm", "check", "--fix", *against])


def _report(
    manual: Manual,
    options: Namespace,
    more: str = "",
    progress: terminal.ProgressBar | None = None,
    **keys: Any,
) -> int:
    entries, addresses = len(manual.corpus.entries), manual.corpus.address_count
    size = (
        f"{counted(entries, 'entry', 'entries')} and {counted(addresses, 'address', 'addresses')}"
    )
    if manual.has_cases:
        keys["cases"] = len(manual.corpus.cases)
        size += f", with {counted(keys['cases'], 'case')}"
    if base := manual.corpus.base:
        keys["inherited"] = len(base.entries)
        own_cases = len(manual.corpus.cases) - len(base.cases)
        own = counted(len(manual.corpus.own_entries), "entry", "entries")
        own += f" and {counted(own_cases, 'case')}" if manual.has_cases else ""
        size += f" (your own: {own})"
    summary = f"{size}, checked against {manual.schema.name}{more}"
    extra = {"entries": entries, "addresses": addresses, "schema": manual.schema.name, **keys}
    report = Report(
        manual.faults,
        summary,
        options.strict,
        manual.root,
        extra,
        options.deny,
        _fix_command(options),
    )
    status = print_report(report, options.format)
    if options.timings and progress:
        progress.print_timings()
    return status


@command(
    "serve",
    AUTHORS,
    "preview the site, and reload it on each save",
    "adm serve --port 8080",
    flag(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on (default: 127.0.0.1)",
    ),
    flag("--port", type=int, default=8000, help="default: 8000"),
    *_SEARCH,
    _SCHEMA,
    formats=(),
)
def serve(options: Namespace) -> int:
    import threading
    from contextlib import suppress

    from adm.preview.server import PreviewServer
    from adm.preview.state import Preview
    from adm.preview.watcher import follow

    root = root_of(options)
    preview = Preview(root, options.schema, search=not options.no_search, semantic=options.semantic)

    def announce() -> None:
        state = f"serving at {server.url}"
        if errors_among(preview.faults):
            state = f"{state} {'the last good site' if preview.shown else 'only these faults'}"
        print_report(Report(preview.faults, state, root=root), "text")
        sys.stdout.flush()

    with PreviewServer(preview, options.host, options.port) as server, suppress(KeyboardInterrupt):
        preview.refresh()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announce()
        for _ in follow(preview):
            announce()
    return 0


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
        terminal.say_json({each: known[each].markdown for each in ([code] if code else known)})
    elif code:
        terminal.say_document(f"# {code}\n\n{known[code].markdown}")
    else:
        terminal.say(
            *(f"{name:23} {each.reason.partition('. ')[0]}" for name, each in known.items())
        )
    return 0

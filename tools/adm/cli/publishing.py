"""build and serve."""

import sys
from argparse import Namespace
from pathlib import Path

import adm
from adm.cli.checking import CHECKING, SCHEMA, report
from adm.cli.commands import AUTHORS, command, flag, switch
from adm.cli.formats import FORMATS, Report, print_report
from adm.cli.inputs import root_of
from adm.cli.progress import ProgressBar
from adm.model.fault import errors_among, passes

_SEARCH = (
    switch("--no-search", "leave out the search index"),
    switch("--semantic", "add search by meaning; needs the extra `semantic`"),
)


@command(
    "build",
    AUTHORS,
    "check, then publish the site",
    "adm build --out public",
    flag("--out", type=Path, metavar="DIR", help="where to (default: dist/)"),
    flag("--site-url", metavar="URL", default="", help="in place of adm.toml's"),
    *_SEARCH,
    *CHECKING,
    formats=tuple(FORMATS),
)
def build(options: Namespace) -> int:
    progress = ProgressBar()
    manual = adm.build(
        root_of(options),
        options.out,
        schema=options.schema,
        search=not options.no_search,
        semantic=options.semantic,
        strict=options.strict,
        site_url=options.site_url,
        jobs=options.jobs,
        progress=progress,
    )
    built = passes(manual.faults, options.strict)
    outcome = f"published to {options.out or manual.root / 'dist'}" if built else "nothing written"
    status = report(manual, options, f", {outcome}")
    if options.timings:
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
    SCHEMA,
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

"""mcp, lsp, export and import."""

from argparse import SUPPRESS, Namespace

from adm.cli.commands import CATALOG, PROGRAMS, RANKING, command, flag
from adm.cli.formats import findable
from adm.cli.inputs import content_of, corpus_of, editing, manual_at, root_of
from adm.cli.terminal import say, say_json, without_commands


@command(
    "mcp",
    PROGRAMS,
    "serve the manual to an agent, over MCP's stdio",
    "adm mcp --root our-manual",
    *RANKING,
    CATALOG,
    formats=(),
)
def mcp(options: Namespace) -> int:
    from adm.hosts.mcp import serve

    source = corpus_of(options) if options.catalog else root_of(options)
    serve(source, keyword=options.keyword, model=options.model)
    return 0


@command(
    "lsp",
    PROGRAMS,
    "serve an editor, over the Language Server Protocol's stdio",
    "adm lsp",
    flag("--stdio", action="store_true", help=SUPPRESS),  # Some clients add it unasked.
    formats=(),
)
def lsp(options: Namespace) -> int:
    from adm.hosts.lsp import serve

    serve(root_of(options) if options.root else None)
    return 0


@command(
    "export",
    PROGRAMS,
    "print the symptoms for another tool, or the catalog of adm's own manual",
    "adm export adamast > taxonomy.json\n  adm export builtin > base/catalog.json",
    flag("what", choices=["adamast", "builtin"], help="that tool, or that catalog"),
    formats=("json",),
)
def export(options: Namespace) -> int:
    if options.what == "builtin":
        from adm.builtin import builtin_catalog

        say(without_commands(builtin_catalog()))
    else:
        from adm.hosts.adamast import export_taxonomy

        say_json(export_taxonomy(manual_at(root_of(options))))
    return 0


@command(
    "import",
    PROGRAMS,
    "add draft symptoms from another tool",
    "adm import adamast taxonomy.json",
    flag("tool", choices=["adamast"], help="the other tool"),
    flag("file", metavar="FILE", help="its taxonomy; - reads standard input"),
)
def import_(options: Namespace) -> int:
    from adm.author.transaction import apply
    from adm.hosts.adamast import import_taxonomy

    content = content_of(options.file)
    with editing(options) as root:
        added, skipped = import_taxonomy(manual_at(root), content, options.file)
        apply(root, added.values(), options.typed)
    if options.format == "json":
        say_json(
            {
                "added": [{"id": each, "path": e.path} for each, e in added.items()],
                "skipped": skipped,
            }
        )
    else:
        say(*(f"wrote {each} to {findable(edit.path, root)}" for each, edit in added.items()))
        say(*(f"skipped {code}, which the manual already has" for code in skipped))
    return 0

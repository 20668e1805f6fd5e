"""init, new, rename, renumber and retire."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from adm.cli.commands import AUTHORS, TEAMS, OneCatalog, command, flag
from adm.cli.formats import findable, print_refusal
from adm.cli.inputs import editing, manual_at
from adm.cli.terminal import say, say_json
from adm.model.edit import Edit
from adm.model.entry import FOLDERS
from adm.model.phrases import counted


def _write(options: Namespace, edits: Iterable[Edit], outcome: str, **keys: Any) -> int:
    """Apply the edits, and say so."""
    from adm.author.transaction import apply

    written = apply(options.root, edits, options.typed)
    if options.format == "json":
        say_json({**keys, "written": written})
    else:
        say(*(f"wrote {findable(path, options.root)}" for path in written), outcome)
    return 0


@command(
    "init",
    AUTHORS,
    "start a manual, or adopt one that has entries",
    "adm init our-manual --extend builtin",
    flag("folder", nargs="?", type=Path, metavar="DIR", help="default: this folder"),
    flag(
        "--extend",
        action=OneCatalog,
        metavar="CATALOG",
        help="inherit the entries and cases of this catalog.json, or with `builtin` adm's own",
    ),
    flag("--edition", choices=("base", "predictions"), help="default: base, or that of CATALOG"),
    flag("--source", metavar="URL", help="what the workflow gives pip to install adm"),
)
def init(options: Namespace) -> int:
    from adm.author.extend import read_extension
    from adm.author.init import WORKFLOW, init
    from adm.author.pip_source import checked_source
    from adm.author.transaction import apply

    folder = options.folder or options.root or Path()
    source = checked_source(options.source)
    extension = read_extension(options.extend) if options.extend else None
    folder.mkdir(parents=True, exist_ok=True)
    options.root = folder
    with editing(options) as root:
        edits, kept, left_behind, lacking = init(root, options.edition, source, extension)
        written = apply(root, edits, options.typed)
    if options.format == "json":
        notes = {"not_carried_over": [*left_behind], "remedies": left_behind, "lacking": lacking}
        say_json({"written": written, "kept": kept, **notes})
        return 0
    say(*(f"wrote {folder / path}" for path in written))
    say(*(f"kept  {folder / path}, which was there" for path in kept))
    for path, lines in lacking.items():
        say(f"note: add these lines to {folder / path}:", *(f"  {line}" for line in lines))
    for name, remedy in left_behind.items():
        say(f"note: mkdocs.yml has `{name}`, which was not carried over", f"  help: {remedy}")
    if WORKFLOW in written and not source:
        say(f"note: before you push, set ADM_SOURCE at the top of {WORKFLOW}")
    if WORKFLOW in written and _is_below_the_top(root):
        say(
            "note: GitHub reads workflows only at a repository's top: move it, and set MANUAL in it"
        )
    say(f"next: run `adm serve` in {root}")
    return 0


def _is_below_the_top(root: Path) -> bool:
    """Of a git repository."""
    return not (root / ".git").exists() and any((up / ".git").exists() for up in root.parents)


@command(
    "new",
    AUTHORS,
    "add an entry with the next ID",
    'adm new diagnosis "Stale cache" --symptom S001\n'
    '  adm new intervention "Clear the cache" --diagnosis D002',
    flag("kind", choices=FOLDERS, metavar="KIND", help=", ".join(FOLDERS)),
    flag("title", metavar="TITLE", help="the entry's title"),
    flag(
        "--symptom",
        nargs="+",
        action="extend",
        metavar="ID",
        help="a symptom that the new diagnosis explains",
    ),
    flag(
        "--diagnosis",
        nargs="+",
        action="extend",
        metavar="ID",
        help="a diagnosis whose relations are to name the new intervention",
    ),
)
def new(options: Namespace) -> int:
    from adm.author.new import new_entry
    from adm.author.skeleton import Draft

    draft = Draft(options.kind, options.title, options.symptom or ())
    with editing(options) as root:
        identifier, edits = new_entry(manual_at(root), draft, options.diagnosis or ())
        outcome = f"this is {identifier}; next, replace each TODO and each `first-…` ID"
        return _write(options, edits, outcome, id=identifier, path=edits[0].path)


@command(
    "rename",
    TEAMS,
    "change a list member's ID, and every reference to it",
    "adm rename D001#criteria/was-present D001#criteria/seen-before",
    flag("old", metavar="OLD", help="its full address now"),
    flag("new", metavar="NEW", help="its full address afterwards"),
)
def rename(options: Namespace) -> int:
    from adm.author.rename import rename

    with editing(options) as root:
        old, new, edits = rename(manual_at(root), options.old, options.new)
        return _write(options, edits, f"{old} is now {new}", **{"from": old, "to": new})


@command(
    "renumber",
    TEAMS,
    "give an unpublished entry another ID, when two branches took the same",
    "adm renumber S018",
    flag("old", metavar="ID", help="its ID now, or its file if two have that ID"),
    flag("new", nargs="?", metavar="NEW", help="default: the next that no branch has used"),
)
def renumber(options: Namespace) -> int:
    from adm.author.renumber import renumber

    with editing(options) as root:
        old, new, edits, undecided = renumber(
            manual_at(root, with_guides=True), options.old, options.new
        )
        options.typed = f"adm renumber {old} {new}"  # Whoever must finish it needs the new ID.
        keys = {"from": old, "to": new, "undecided": [fault.as_json() for fault in undecided]}
        _write(options, edits, f"{old} is now {new}", **keys)
    if options.format == "text":
        for fault in undecided:  # One by one, so that none is cut.
            print_refusal([fault], root=root)
    return 0


@command(
    "retire",
    TEAMS,
    "retire an entry, and record why and what follows it",
    'adm retire S004 --reason "Merged into S001." --by S001',
    flag("id", metavar="ID", help="the entry to retire"),
    flag("--reason", required=True, metavar="TEXT", help="what its page will tell readers"),
    flag(
        "--by",
        nargs="+",
        action="extend",
        default=[],
        metavar="ID",
        help="an entry to use in its place",
    ),
)
def retire(options: Namespace) -> int:
    from adm.author.retire import retire

    with editing(options) as root:
        manual = manual_at(root)
        identifier, edits = retire(manual, options.id, options.reason, options.by)
        outcome = f"{identifier} is retired; `adm check` lists the entries that still refer to it"
        if cases := manual.corpus.casebook.of(identifier):
            outcome += f". It keeps {counted(len(cases), 'case')}: see `adm show {identifier}`"
        return _write(options, edits, outcome, id=identifier)

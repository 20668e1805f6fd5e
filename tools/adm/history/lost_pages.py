"""A page that was published, or recorded before, must still lead to what it showed."""

from collections.abc import Iterator

from adm.history.pages import departed_guides
from adm.history.snapshot import Snapshot
from adm.model import moves
from adm.model.address import entry_id
from adm.model.corpus import Corpus
from adm.model.edit import Fix
from adm.model.fault import Fault, errors_among
from adm.model.guide import stem_of
from adm.model.manual import Manual
from adm.model.phrases import listing
from adm.model.recording import appending, record_lines
from adm.model.urls import folded

CODE = "page-moved"


def lost_entry_pages(old: Corpus, corpus: Corpus) -> Iterator[Fault]:
    published = {f"{entry.stem}.html": entry.id for entry in old.entries if entry.path}
    owners = {folded(f"{entry.stem}.html"): entry for entry in corpus.entries}
    for page, identifier in {**old.moves.pages, **published}.items():
        entry = corpus.by_id.get(entry_id(corpus.moves.follow(identifier)))
        if not entry and corpus.moves.removal(identifier) is None:
            continue  # That is `address-removed`.
        if page in corpus.moves.pages or (entry and page == f"{entry.stem}.html"):
            continue
        if (owner := owners.get(folded(page))) and owner is not entry:
            if owner.inherited_from:
                continue  # Only the base could give it another name.
            message = f"this file now has the page of {identifier}, {page}"
            help = "give it another name, so that old links keep their meaning"
            yield owner.fault_at_root(CODE, message, help)
            continue
        message = f"{identifier} was published as {page}, and that URL would now lead nowhere"
        help, fix = _remedy(corpus, "page", {"entry": identifier, "from": page})
        if entry and not entry.inherited_from:
            yield entry.fault_at_root(CODE, message, help, fix)
        else:
            yield Fault(moves.FILE, None, None, CODE, message, help, fix=fix)


def lost_guide_pages(old: Snapshot, manual: Manual) -> Iterator[Fault]:
    corpus, new = manual.corpus, Snapshot(manual.corpus, list(manual.guides.values()))
    departed = {guide.path: successor for guide, successor in departed_guides(old, new)}
    for path, then in old.moves.guides.items():
        if path not in corpus.moves.guides:  # Its record was deleted.
            departed.setdefault(path, manual.guides.get(then) or departed.get(then))
    served = {guide.page for guide in new.guides} | {f"{stem}.html" for stem in manual.old_pages}
    served.update(map(manual.site_path, manual.copies))
    broken = {fault.path for fault in errors_among(manual.faults)}
    for path, successor in departed.items():
        page = f"{stem_of(path)}.html"
        if page in served or path in broken:
            continue
        message = f"{path} was published as {page}, and that URL would now lead nowhere"
        if successor:
            help, fix = _remedy(corpus, "guide", {"from": path, "to": successor.path})
            yield Fault(successor.path, 1, 1, CODE, message, help, fix=fix)
        else:
            help = (  # In this order, no other record starts or ends with the same line.
                f'add to moves.toml `[[guide]] # {path}`, `to = "…"` and `from = "{path}"`, where '
                f'`to` is the guide to read in its place, or "{manual.home.path}" for the homepage'
            )
            yield Fault.placeless(CODE, message, help, moves.FILE)


def _remedy(corpus: Corpus, kind: str, fields: dict[str, str]) -> tuple[str, Fix | None]:
    """The help and the fix that add a record."""
    lines = listing((f"`{line}`" for line in record_lines(kind, fields)), "and")
    help = f"run the same check with `--fix`, or add to moves.toml {lines}"
    edits = appending(corpus.moves, kind, fields)
    if not edits:
        return help, None
    return help, Fix(f"Record {fields['from']} in moves.toml", edits)

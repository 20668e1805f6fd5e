"""Check that each record of moves.toml leads to something that the manual has."""

from collections.abc import Container, Iterator

from adm.loader.data.key_places import Key
from adm.loader.moves import MovesFile
from adm.model.address import entry_id
from adm.model.corpus import Corpus
from adm.model.fault import Fault
from adm.model.phrases import listing, quoted


def lost_addresses(file: MovesFile, corpus: Corpus) -> Iterator[Fault]:
    """Each address must exist, or have a removal."""
    moves, own = file.moves, file.own

    def check(kind: str, subject: str, field: Key, address: str) -> Iterator[Fault]:
        start = subject if kind == "move" else address
        if moves.follow(address) not in corpus and moves.removal(start) is None:
            message = f"nothing in the corpus has the address {quoted(address)}"
            help = "correct it, or record what became of it with another [[move]] or a [[removal]]"
            yield file.fault(kind, subject, field, message, help)

    for old, new in own.moved.items():
        if moves.follow(old) == new:  # Of a chain, only the last is to blame.
            yield from check("move", old, ("to",), new)
    for page, owner in own.pages.items():
        yield from check("page", page, ("entry",), owner)
    for identifier, retirement in own.retired.items():
        yield from check("retirement", identifier, ("id",), identifier)
        for number, successor in enumerate(retirement.by):
            yield from check("retirement", identifier, ("by", number), successor)


def overruled_base(file: MovesFile, base: Corpus) -> Iterator[Fault]:
    """Only the base says what becomes of what it has."""
    own, live = file.own, (entry.id for entry in base.entries if not entry.retired)
    records = (
        ("move", "from", [old for old in own.moved if old in base]),
        ("removal", "address", [old for old in own.removed if old in base]),
        ("retirement", "id", [identifier for identifier in live if identifier in own.retired]),
    )
    for kind, field, subjects in records:
        for subject in subjects:
            message = f"{subject} is inherited, so this manual can record no {kind} of it"
            yield file.fault(kind, subject, (field,), message, "delete this record")


def outdated_retirements(file: MovesFile, corpus: Corpus) -> Iterator[Fault]:
    """A merge keeps both sides' lines, so it can leave either of these with nobody's knowledge."""
    for identifier, retirement in file.own.retired.items():
        if not (entry := corpus.by_id.get(identifier)):
            continue
        if not entry.retired:
            if entry.inherited_from:
                continue  # That is `overruled_base`.
            message = f"{identifier} has a retirement, but {entry.path} does not say so"
            help = (
                'delete this record, which a merge may have brought back, or set `status="retired"`'
            )
            if not corpus.ignores("stale-retirement", identifier):
                yield file.fault(
                    "retirement", identifier, ("id",), message, help, "stale-retirement"
                )
            continue
        for number, successor in enumerate(retirement.by):
            now = corpus.by_id.get(entry_id(file.moves.follow(successor)))
            if now and now.retired and not corpus.ignores("retired-successor", identifier):
                message = f"{identifier} sends its readers to {now.id}, which is retired too"
                live = listing(corpus.live_successors(now.id) or ["a live entry"], "and")
                help = f"name {live} in its place, or take it out of `by`"
                field = "by", number
                yield file.fault(
                    "retirement", identifier, field, message, help, "retired-successor"
                )


def lost_guides(file: MovesFile, guides: Container[str]) -> Iterator[Fault]:
    """Only a warning, since an error here would keep `--fix` from recording the next move."""
    for old, new in file.moves.guides.items():
        if new not in guides and old not in guides:
            message = f"the page of {old} leads to {new}, and there is no such guide"
            help = (
                "if it has moved again, run `adm check --against REVISION --fix`; "
                "or else write the path of the guide to read in its place"
            )
            yield file.fault("guide", old, ("to",), message, help, "page-moved")

"""Read the catalog that a manual extends, and join the two.

Its content is published, so it is held to more than a catalog that is only read.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from adm.loader.catalog import Downloaded, explaining, parse_catalog, read_origin
from adm.model.address import ENTRY_ID, entry_id, id_order, parent_of
from adm.model.corpus import Corpus
from adm.model.entry import FOLDERS, Entry
from adm.model.hashes import hashes, revision
from adm.model.phrases import quoted
from adm.model.tree import subparts
from adm.model.urls import folded

HELP = (
    "replace the whole file with the base's catalog.json as it was published, or restore it with "
    "git; what you want to add belongs in entries and cases of your own"
)
_REPEATED = ("title", "summary", "status", "evidence", "updated")  # Beside an entry's tree.
_STEPS = r"(?:/[^./\\\0][^/\\\0]*)+"  # No system takes any of these for a way up.
_PAGE = rf"(?:{'|'.join(FOLDERS.values())}){_STEPS}"
_ADDRESS = rf"{ENTRY_ID.pattern}(?:#[\w.:-]+(?:/[\w.:-]+)*)?"  # Its path becomes an anchor.


def read_base(path: str, content: bytes) -> Downloaded:
    """The catalog, with its entries and cases marked as inherited. Raises InputError."""
    catalog = parse_catalog(path, content, HELP)
    with explaining(path, HELP):
        problems = chain(_unsafe_paths(catalog), _edits(catalog), _loose_ends(catalog.corpus))
        if problem := next(problems, None):
            raise ValueError(problem)
        origin = read_origin(catalog.record)
    entries = (
        replace(entry, inherited_from=entry.inherited_from or origin)
        for entry in catalog.corpus.entries
    )
    return catalog._replace(
        corpus=replace(catalog.corpus, entries=tuple(entries)),
        case_origins=dict.fromkeys(catalog.case_files, origin) | catalog.case_origins,
    )


def joined(own: Corpus, base: Corpus) -> Corpus:
    """`own` has the base's moves already. Of two entries with one ID, the base's counts."""
    entries = sorted((*own.entries, *base.entries), key=lambda entry: id_order(entry.id))
    topics = {
        name: list(dict.fromkeys((*base.topics.get(name, ()), *own.topics.get(name, ()))))
        for name in (*own.topics, *base.topics)
    }
    return replace(
        own,
        entries=tuple(entries),
        headings={**base.headings, **own.headings},
        topics=topics,
        cases=base.cases,
        base=base,
    )


def _unsafe_paths(catalog: Downloaded) -> Iterator[str]:
    """Each of these becomes the name of a file of the site, which it must have to itself."""
    corpus = catalog.corpus
    forms = (
        (rf"[\w-]+/{_PAGE}\.(?i:xml)", [entry.path for entry in corpus.entries]),
        (rf"{_PAGE}\.html", corpus.moves.pages),
        (rf"cases{_STEPS}", catalog.case_files),
        (_ADDRESS, corpus.moves.recorded),
        (_ADDRESS, [address for entry in corpus.entries for address in entry.addresses]),
    )
    for form, names in forms:
        for name in names:
            if not re.fullmatch(form, name):
                yield f"{quoted(name)} cannot name a page of the site"
    pages = [*(entry.stem for entry in corpus.entries), *catalog.case_files]
    if len(set(map(folded, pages))) < len(corpus.entries) + len(catalog.record.get("cases", ())):
        yield "two of its entries or cases have one page"
    for page, owner in corpus.moves.pages.items():
        now = corpus.page_owners[page.removesuffix(".html").lower()]
        if now not in (owner, entry_id(corpus.moves.follow(owner))):
            yield f"two entries have the page {quoted(page)}"


def _edits(catalog: Downloaded) -> Iterator[str]:
    """A catalog says most things twice. The public builder's has no hashes."""
    corpus, record = catalog.corpus, catalog.record
    entry_hashes = {}
    for document in record["documents"]:
        entry = corpus.by_id[document["id"]]
        entry_hashes[entry.id] = hashes(entry.tree, entry.id)[entry.id]
        expected = {key: entry.metadata.get(key) for key in _REPEATED}
        expected["hash"] = entry_hashes[entry.id]
        if any(document.get(key, value) != value for key, value in expected.items()):
            yield f"{entry.id} was edited after the catalog was built"
        if _repeats_an_address(entry):
            yield f"two parts of {entry.id} have one address"
        if not set(map(parent_of, entry.addresses)) <= {"", *entry.addresses}:
            yield f"a part of {entry.id} has a slash in its ID"
    addresses = {address for entry in corpus.entries for address in entry.addresses}
    for address in sorted(addresses.symmetric_difference(record.get("objects", addresses))):
        yield f"{quoted(address)} was added or taken out after the catalog was built"
    if record.get("revision") not in (None, revision(entry_hashes)):
        yield "its entries were edited after it was built"


def _repeats_an_address(entry: Entry) -> bool:
    inner = (each for address, part in entry.parts.items() for each in subparts(part, address))
    return sum(1 for _ in inner) != len(entry.addresses) - 1


def _loose_ends(corpus: Corpus) -> Iterator[str]:
    moves = corpus.moves
    successors = (each for record in moves.retired.values() for each in record.by)
    for address in (*moves.moved, *moves.pages.values(), *moves.retired, *successors):
        if moves.follow(address) not in corpus and moves.removal(address) is None:
            yield f"its moves name {quoted(address)}, which leads nowhere"
    for address in moves.recorded:
        if address in corpus:
            yield f"its moves say that {address} is gone, and it is not"
    for name, ids in corpus.topics.items():
        if not corpus.by_id.keys() >= set(ids):
            yield f"the topic {quoted(name)} has an entry that the catalog lacks"

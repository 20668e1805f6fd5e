"""Read a whole manual."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from adm.loader.companions import read_companions
from adm.loader.config import lost_topic_members, read_config, unknown_headings
from adm.loader.files import MAX_CATALOG_BYTES, Folder
from adm.loader.move_targets import (
    lost_addresses,
    lost_guides,
    outdated_retirements,
    overruled_base,
)
from adm.loader.moves import MovesFile
from adm.loader.xml import schemas
from adm.model.address import id_order
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError
from adm.model.guide import Guide
from adm.model.manual import Base, Config, Manual, Schema
from adm.model.phrases import counted
from adm.model.progress import Progress
from adm.model.reading import Reading, Survey


class Reader(Protocol):
    """Parses each kind of file. The check gives one, since it applies rules along the way."""

    folder: Folder
    progress: Progress
    reads_guides: bool

    def entries(self, schema: Schema | None, paths: Sequence[str]) -> Iterable[Reading]: ...
    def guide(self, path: str, data: bytes, is_home: bool) -> Guide: ...
    def base(self, path: str, data: bytes) -> Base: ...


def read_manual(reader: Reader, flag: str | Path | None) -> tuple[Manual, Survey]:
    """Find the files, and have `reader` read them. `flag` names a schema, or is None."""
    folder = reader.folder
    config = read_config(folder)
    schema = schemas.named_schema(folder, flag, config)
    corpus_folder, paths, faults = folder.find_entries()
    base = None
    try:
        base = _read_base(reader, config)
    except InputError as error:
        faults += error.faults
    inherited = base.corpus if base else None
    has_unread = bool(faults)
    if not paths and not faults and not (inherited and inherited.entries):
        help = 'add one with `adm new symptom "A title"`'
        faults.append(Fault.placeless("empty-corpus", "there are no entries", help, corpus_folder))

    readings = list(reader.entries(schema, paths))
    if schema is None:
        schema, readings = _vote(reader, readings, on_a_tie=base.edition if base else "base")
    has_unread = has_unread or any(reading.is_unread for reading in readings)
    recorded = MovesFile.of(folder, inherited)
    corpus = _corpus(readings, recorded, config, inherited)
    with reader.progress.stage("guides"):
        rest = read_companions(folder, config, reader.guide if reader.reads_guides else None)

    faults += recorded.faults
    if reader.reads_guides:
        faults += lost_guides(recorded, rest.guides)
    if inherited:
        faults += overruled_base(recorded, inherited)
    if not has_unread:
        faults += [*lost_addresses(recorded, corpus), *outdated_retirements(recorded, corpus)]
        faults += lost_topic_members(folder, config, corpus)
    faults += [*_wrong_editions(readings, schema), *rest.faults]
    faults += unknown_headings(folder, config, schema, inherited)
    faults += [fault for reading in readings for fault in reading.faults]
    manual = Manual(
        root=folder.root,
        folder=corpus_folder,
        config=config,
        schema=schema,
        corpus=corpus,
        guides=rest.guides,
        skills=rest.skills,
        static=rest.static,
        linked=rest.linked,
        sources=frozenset(folder.used),
        case_files=rest.cases,
        base_file=base.content if base else b"",
    )
    return manual, Survey(readings, faults, has_unread)


def _read_base(reader: Reader, config: Config) -> Base | None:
    if not config.extends:
        return None
    with reader.progress.stage("base"):
        content = reader.folder.read(config.extends, MAX_CATALOG_BYTES)
        return reader.base(config.extends, content or b"")


def _corpus(
    readings: list[Reading], recorded: MovesFile, config: Config, inherited: Corpus | None
) -> Corpus:
    entries = [reading.entry for reading in readings if reading.entry and reading.entry.id]
    # Of two entries that claim an ID, the one that spells it right comes last, and so is kept.
    entries.sort(key=lambda entry: (id_order(entry.id), entry.attributes.get("id") == entry.id))
    ignored = {"": config.ignore, **config.ignore_in}
    own = Corpus(tuple(entries), recorded.moves, ignored, config.headings, config.topics)
    if inherited is None:
        return own
    from adm.loader.base import joined

    return joined(own, inherited)


def _vote(reader: Reader, readings: list[Reading], on_a_tie: str) -> tuple[Schema, list[Reading]]:
    """Choose the edition that accepts more entries, and read those that it refuses again."""
    votes = {name: sum(name in r.editions for r in readings) for name in schemas.EDITIONS}
    edition = max(votes, key=votes.__getitem__)
    if votes[edition] == votes[on_a_tie]:
        edition = on_a_tie
    schema = schemas.bundled(edition)
    refused = [r.path for r in readings if r.entry and edition not in r.editions]
    again = {reading.path: reading for reading in reader.entries(schema, refused)}
    return schema, [again.get(reading.path, reading) for reading in readings]


def _wrong_editions(readings: list[Reading], schema: Schema) -> list[Fault]:
    """The fault of each entry that fits another edition. The first says how to choose that."""
    faults = [reading.wrong_edition for reading in readings if reading.wrong_edition]
    if not faults:
        return []
    fitting = [reading.editions for reading in readings if reading.wrong_edition]
    edition = min(fitting[0])
    others = sum(edition in editions for editions in fitting[1:])
    fit = f"and {counted(others, 'other')} fit" if others else "fits"
    first, *rest = faults
    help = (
        f"{first.help}. Or change the schema, now {schema.name}: this entry {fit} the {edition} "
        f'edition, which `--schema {edition}` or `schema = "{edition}"` in adm.toml chooses'
    )
    return [replace(first, help=help), *rest]

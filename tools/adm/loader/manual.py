"""Read a whole manual."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from adm.loader.companions import Companions, GuideReader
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
from adm.model import moves
from adm.model.address import id_order
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError
from adm.model.manual import Base, Manual, Schema
from adm.model.progress import Progress
from adm.model.reading import Reading, Survey
from adm.model.spelling import counted

EntryReader = Callable[[Schema | None, Sequence[str]], Iterable[Reading]]
BaseReader = Callable[[str, bytes], Base]


def read_manual(
    folder: Folder,
    flag: str | Path | None,
    read: EntryReader,
    read_guide: GuideReader,
    read_base: BaseReader,
    progress: Progress,
) -> tuple[Manual, Survey]:
    """Find the files, and have the three readers read them. `flag` names a schema, or is None."""
    config = read_config(folder)
    schema = schemas.named_schema(folder, flag, config)
    name, paths, faults = folder.find_entries()
    base = None
    if config.extends:
        try:
            with progress.stage("base"):
                content = folder.read(config.extends, MAX_CATALOG_BYTES)
                base = read_base(config.extends, content or b"")
        except InputError as error:
            faults += error.faults
    inherited = base.corpus if base else None
    has_unread = bool(faults)
    if not paths and not faults and not (inherited and inherited.entries):
        help = 'add one with `adm new symptom "A title"`'
        faults.append(Fault.placeless("empty-corpus", "there are no entries", help, name))
    readings = list(read(schema, paths))
    if schema is None:
        schema, readings = _vote(readings, read, base.edition if base else "base")
    has_unread = has_unread or any(reading.is_unread for reading in readings)
    entries = [reading.entry for reading in readings if reading.entry and reading.entry.id]
    # Of two entries that claim an ID, the one that spells it right is the one to keep.
    entries.sort(key=lambda entry: (id_order(entry.id), entry.attributes.get("id") == entry.id))
    try:
        recorded = MovesFile(folder.read(moves.FILE), inherited)
    except InputError as error:
        recorded = MovesFile(None, inherited)
        faults += error.faults
    ignored = {"": config.ignore, **config.ignore_in}
    corpus = Corpus(tuple(entries), recorded.moves, ignored, config.headings, config.topics)
    if inherited:
        from adm.loader.base import joined

        corpus = joined(corpus, inherited)
        faults += overruled_base(recorded, inherited)
    with progress.stage("guides"):
        rest = Companions(folder, config, read_guide)
    faults += [*recorded.faults, *lost_guides(recorded, rest.guides)]
    if not has_unread:
        faults += [*lost_addresses(recorded, corpus), *outdated_retirements(recorded, corpus)]
        faults += lost_topic_members(folder, config, corpus)
    faults += [*_wrong_editions(readings, schema), *rest.faults]
    faults += unknown_headings(folder, config, schema, inherited)
    faults += [fault for reading in readings for fault in reading.faults]
    files = rest.guides, rest.skills, rest.static, rest.linked, frozenset(folder.used)
    manual = Manual(folder.root, name, config, schema, corpus, *files, case_files=rest.cases)
    manual = replace(manual, base_file=base.content) if base else manual
    return manual, Survey(readings, faults, has_unread)


def _vote(
    readings: list[Reading], read: EntryReader, on_a_tie: str
) -> tuple[Schema, list[Reading]]:
    """Choose the edition that accepts more entries, and read those that it refuses again."""
    votes = {name: sum(name in r.editions for r in readings) for name in schemas.EDITIONS}
    edition = max((on_a_tie, *votes), key=votes.__getitem__)
    schema = schemas.bundled(edition)
    refused = [r.path for r in readings if r.entry and edition not in r.editions]
    again = {reading.path: reading for reading in read(schema, refused)}
    return schema, [again.get(reading.path, reading) for reading in readings]


def _wrong_editions(readings: list[Reading], schema: Schema) -> Iterator[Fault]:
    """The fault of each entry that fits another edition. The first says how to choose that."""
    found = [(r.wrong_edition, r.editions) for r in readings if r.wrong_edition]
    for index, (fault, editions) in enumerate(found):
        if index == 0:
            edition = min(editions)
            count = sum(edition in others for _, others in found)
            subject = f"and {counted(count - 1, 'other')} fit" if count > 1 else "fits"
            help = (
                f"{fault.help}. Or change the schema, now {schema.name}: this entry {subject} the "
                f'{edition} edition, which `--schema {edition}` or `schema = "{edition}"` in '
                "adm.toml chooses"
            )
            fault = replace(fault, help=help)
        yield fault

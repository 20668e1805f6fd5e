"""The one check. `check`, `build`, `serve`, `mcp` and `lsp` all come through `examine`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from adm.loader import files
from adm.loader.companions import GuideReader
from adm.loader.files import Folder
from adm.loader.manual import EntryReader, read_manual
from adm.loader.xml.reading import read_entry
from adm.model.fault import InputError
from adm.model.guide import Guide
from adm.model.manual import Base, Manual, Schema
from adm.model.progress import Progress
from adm.model.reading import Reading
from adm.rules.entries import entry_faults
from adm.rules.manual import manual_faults
from adm.workers import in_parallel

# Reading an entry takes so little that a worker needs many to repay its start.
ENTRIES_PER_WORKER = 400


def load(
    root: str | Path,
    *,
    schema: str | Path | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Manual:
    """Read and check the manual at `root`. Mistakes in it come back as `faults`.

    `schema` is an XSD file, "base" or "predictions". With `jobs` above 1, a large manual is read
    by that many processes. Raises UsageError if the manual's set-up is broken.
    """
    progress = progress or Progress()
    return examine(Folder(root), schema, file_reader(root, jobs, progress), read_guide, progress)


def check(
    root: str | Path,
    *,
    schema: str | Path | None = None,
    against: str | Path | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Manual:
    """As `load`, and also with what changed unrecorded since `against`."""
    progress = progress or Progress()
    manual = load(root, schema=schema, jobs=jobs, progress=progress)
    if against is None:
        return manual
    from adm.history.against import Baseline

    with progress.stage("against"):
        return Baseline(against, manual.root).applied_to(manual)


def examine(
    folder: Folder,
    schema: str | Path | None,
    read: EntryReader,
    read_guide: GuideReader,
    progress: Progress,
    before: Manual | None = None,
) -> Manual:
    manual, survey = read_manual(folder, schema, read, read_guide, _read_base, progress)
    if manual.case_files:
        from adm.diagnose.cases import with_cases

        with progress.stage("cases"):
            corpus = with_cases(manual.corpus, manual.config.cases, manual.case_files, before)
        manual = replace(manual, corpus=corpus)
    with progress.stage("rules"):
        return manual.with_faults(manual_faults(manual, survey))


def file_reader(root: str | Path, jobs: int, progress: Progress) -> EntryReader:
    def read(schema: Schema | None, paths: Sequence[str]) -> Iterator[Reading]:
        task = partial(_check_file, str(root), schema)
        readings = in_parallel(task, paths, jobs=jobs, at_least=ENTRIES_PER_WORKER)
        return progress.each("read", readings, len(paths))

    return read


def check_entry(path: str, data: bytes, schema: Schema | None) -> Reading:
    """Read one file, and apply the rules that need no other."""
    reading = read_entry(path, data, schema)
    faults = reading.entry and tuple(entry_faults(reading.entry))
    return reading._replace(faults=reading.faults + faults) if faults else reading


def read_guide(path: str, data: bytes, is_home: bool) -> Guide:
    from adm.loader.guides.guide import read_guide  # A manual may have no Markdown at all.

    return read_guide(path, data, is_home)


def _read_base(path: str, data: bytes) -> Base:
    from adm.catalogs import checked_base  # Nor need it have a base.

    return checked_base(path, data)


def _check_file(root: str, schema: Schema | None, path: str) -> Reading:
    try:
        return check_entry(path, files.read(f"{root}/{path}", path), schema)
    except InputError as error:
        return Reading(path, faults=error.faults)

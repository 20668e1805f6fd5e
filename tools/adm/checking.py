"""The one check. `check`, `build`, `serve`, `mcp` and `lsp` all come through `examine`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from adm.loader.files import MAX_BYTES, Folder
from adm.loader.manual import read_manual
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


@dataclass
class Reader:
    """Turns a manual's files into records, each with the faults that it has on its own."""

    folder: Folder
    jobs: int = 1
    progress: Progress = field(default_factory=Progress)
    reads_guides: bool = True  # And the other files that only the site needs.

    def entries(self, schema: Schema | None, paths: Sequence[str]) -> Iterator[Reading]:
        task = partial(_check_file, self.folder, schema)
        readings = in_parallel(task, paths, jobs=self.jobs, at_least=ENTRIES_PER_WORKER)
        return self.progress.each("read", readings, len(paths))

    def guide(self, path: str, data: bytes, is_home: bool) -> Guide:
        from adm.loader.guides.guide import read_guide  # A manual may have no Markdown at all.

        return read_guide(path, data, is_home)

    def base(self, path: str, data: bytes) -> Base:
        from adm.catalogs import checked_base  # Nor need it have a base.

        return checked_base(path, data)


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
    return examine(Reader(Folder(root), jobs, progress or Progress()), schema)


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
    reader: Reader, schema: str | Path | None = None, before: Manual | None = None
) -> Manual:
    """`before` is the manual as it was last checked, whose cases may still stand."""
    manual, survey = read_manual(reader, schema)
    if manual.case_files:
        from adm.diagnose.cases import with_cases

        with reader.progress.stage("cases"):
            corpus = with_cases(manual.corpus, manual.config.cases, manual.case_files, before)
        manual = replace(manual, corpus=corpus)
    with reader.progress.stage("rules"):
        return manual.with_faults(manual_faults(manual, survey))


def check_entry(path: str, data: bytes, schema: Schema | None) -> Reading:
    """Read one file, and apply the rules that need no other."""
    reading = read_entry(path, data, schema)
    if reading.entry is None:
        return reading
    faults = tuple(entry_faults(reading.entry))
    return reading._replace(faults=reading.faults + faults) if faults else reading


def _check_file(folder: Folder, schema: Schema | None, path: str) -> Reading:
    try:
        return check_entry(path, folder.read_found(path, MAX_BYTES), schema)
    except InputError as error:
        return Reading(path, faults=error.faults)

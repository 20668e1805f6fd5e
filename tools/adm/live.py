"""Keep a manual checked while its files change, for a process that runs long."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from adm.checking import Reader, examine
from adm.loader.files import MAX_BYTES, Folder, unreadable
from adm.model.fault import Fault, FaultError, InputError, UsageError, errors_among
from adm.model.guide import Guide
from adm.model.manual import Manual, Schema
from adm.model.progress import Progress
from adm.model.reading import Reading


class LiveManual:
    """Each check reads every file again, and parses only those whose bytes differ.

    Cases rest on the entries, so a change to an entry has them all judged again.
    """

    def __init__(
        self,
        root: Path,
        schema: str | Path | None = None,
        jobs: int = 1,
        progress: Progress | None = None,
        reads_guides: bool = True,
    ) -> None:
        self.root, self.schema = root, schema
        self.last_good: Manual | None = None
        self.faults: tuple[Fault, ...] = ()  # Of the files as they are now.
        self._jobs = jobs
        self._progress = progress or Progress()
        self._reads_guides = reads_guides
        self._paths: set[str] = set()  # What the last check read, or looked for.
        self._parsed = _Parsed()
        self._last: Manual | None = None

    @property
    def errors(self) -> list[Fault]:
        return errors_among(self.faults)

    def folders(self) -> set[str]:
        """Where a change may matter."""
        return {str(self.root), *(str(self._nearest_folder(Path(path))) for path in self._paths)}

    def _nearest_folder(self, path: Path) -> Path:
        """It may be missing, and the folders above it too."""
        return next(filter(os.path.isdir, (path, *path.parents)), self.root)

    def check(self, unsaved: Mapping[str, bytes] | None = None) -> Manual:
        """`unsaved` has what to read in place of some files. Raises UsageError, as `load` does."""
        folder = Folder(self.root, unsaved)
        reader = _Rereader(
            folder, self._jobs, self._progress, self._reads_guides, before=self._parsed
        )
        try:
            self._last = examine(reader, self.schema, self._last)
        except OSError as error:  # The manual's folder went while it was being read.
            raise UsageError(unreadable("", error)) from None
        finally:
            self._paths = folder.used | folder.sought
        self._parsed = reader.parsed
        return self._last

    def refresh(self) -> None:
        """Check again, and keep the outcome in `faults` and `last_good`."""
        try:
            manual = self.check()
        except FaultError as error:
            self.faults = error.faults
            return
        self.faults = manual.faults
        if manual.ok and manual != self.last_good:
            self.last_good = manual


class _ParsedGuide(NamedTuple):
    data: bytes
    guide: Guide


@dataclass
class _Parsed:
    """What one check made of the files, by path. It may read an entry with two schemas."""

    entries: dict[Schema | None, dict[str, Reading]] = field(default_factory=dict)
    guides: dict[str, _ParsedGuide] = field(default_factory=dict)


@dataclass
class _Rereader(Reader):
    before: _Parsed = field(default_factory=_Parsed)
    parsed: _Parsed = field(default_factory=_Parsed)

    def entries(self, schema: Schema | None, paths: Sequence[str]) -> Iterator[Reading]:
        before = self.before.entries.get(schema, {})
        now = {path: before[path] for path in paths if self._is_current(before.get(path))}
        changed = [path for path in paths if path not in now]
        now |= {reading.path: reading for reading in super().entries(schema, changed)}
        self.parsed.entries[schema] = now
        return (now[path] for path in paths)

    def _is_current(self, reading: Reading | None) -> bool:
        if reading is None or reading.entry is None:
            return False
        try:
            return self.folder.read_found(reading.path, MAX_BYTES) == reading.entry.source
        except InputError:
            return False

    def guide(self, path: str, data: bytes, is_home: bool) -> Guide:
        known = self.before.guides.get(path)
        if known is None or known.data != data or known.guide.is_home != is_home:
            known = _ParsedGuide(data, super().guide(path, data, is_home))
        self.parsed.guides[path] = known
        return known.guide

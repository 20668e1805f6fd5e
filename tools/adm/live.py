"""Keep a manual checked while its files change, for a process that runs long."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from adm.checking import check_entry, examine, read_guide
from adm.loader import files
from adm.loader.files import Folder
from adm.model.fault import Fault, FaultError, InputError, errors_among
from adm.model.manual import Manual, Schema
from adm.model.progress import Progress
from adm.model.reading import Reading

Record = TypeVar("Record")


class LiveManual:
    """Each check reads every file again, and parses only those whose bytes differ.

    Cases rest on the entries, so a change to an entry has them all judged again.
    """

    def __init__(self, root: Path, schema: str | Path | None = None) -> None:
        self.root, self.schema = root, schema
        self.last_good: Manual | None = None
        self.faults: tuple[Fault, ...] = ()  # Of the files as they are now.
        self._paths: set[str] = set()  # What the last check read, or looked for.
        self._known: dict[tuple[Any, ...], Any] = {}
        self._last: Manual | None = None

    @property
    def errors(self) -> list[Fault]:
        return errors_among(self.faults)

    def folders(self) -> set[str]:
        """Where a change may matter. For a file that is missing, the nearest folder above it."""
        ways = ((Path(path), *Path(path).parents) for path in self._paths)
        return {str(self.root), *(str(next(filter(os.path.isdir, way), self.root)) for way in ways)}

    def check(self, unsaved: Mapping[str, bytes] | None = None) -> Manual:
        """`unsaved` has what to read in place of some files. Raises UsageError, as `load` does."""
        folder, used = Folder(self.root, unsaved), {}

        def remembered(read: Callable[..., Record], *given: object) -> Record:
            record: Record = self._known.get(given) or read(*given)
            used[given] = record
            return record

        def read(schema: Schema | None, paths: Sequence[str]) -> Iterator[Reading]:
            for path in paths:
                try:
                    data = folder.unsaved.get(path)
                    data = files.read(f"{folder.root}/{path}", path) if data is None else data
                    files.within_limit(data, path, files.MAX_BYTES)
                    yield remembered(check_entry, path, data, schema)
                except InputError as error:
                    yield Reading(path, faults=error.faults)

        try:
            manual = examine(
                folder, self.schema, read, partial(remembered, read_guide), Progress(), self._last
            )
        finally:
            self._paths = folder.used | folder.sought
        self._known, self._last = used, manual
        return manual

    def refresh(self) -> None:
        """Check again, and keep the outcome in `faults` and `last_good`."""
        try:
            manual = self.check()
        except FaultError as error:
            self.faults = error.faults
            return
        except OSError as error:  # The manual's folder went while it was being read.
            self.faults = (files.unreadable("", error),)
            return
        self.faults = manual.faults
        if manual.ok and manual != self.last_good:
            self.last_good = manual

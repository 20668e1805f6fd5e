"""Find and read a manual's files, and nothing outside it."""

import io
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from errno import EISDIR
from functools import cached_property
from itertools import islice
from pathlib import Path

from adm.model.entry import FOLDERS
from adm.model.fault import Fault, InputError, UsageError
from adm.model.tree import NAMESPACE

CORPUS_FOLDERS = ("corpus", "entries")
GUIDE_FOLDERS = ("docs", "skills")
SOURCE_FOLDERS = (*CORPUS_FOLDERS, *GUIDE_FOLDERS, "schema")
MAX_BYTES = 1024 * 1024  # Of an entry.
MAX_OTHER_BYTES = 16 * MAX_BYTES
MAX_CATALOG_BYTES = 2048 * MAX_BYTES
MAX_ENTRIES = 100_000
JOURNAL = ".adm-journal"  # Of a command that is editing the manual, or was stopped at it.


def existing_folder(root: Path) -> Path:
    if not os.path.isdir(root):
        raise UsageError.of(f"there is no folder {root}", "give the manual's folder as `--root`")
    return root.resolve()


def is_entry(path: str) -> bool:
    return path.lower().endswith(".xml") and "/." not in f"/{path}"


class Folder:
    """A manual's files. `unsaved` has what to read in place of some, as an editor's buffers are."""

    def __init__(self, root: str | Path, unsaved: Mapping[str, bytes] | None = None) -> None:
        self.root, self.unsaved = existing_folder(Path(root)), unsaved or {}
        self.used: set[str] = set()  # Real paths.
        self.sought: set[str] = set()  # Full paths, of which some may not exist.

    def real(self, path: str) -> str:
        return os.path.realpath(self.root / path)

    def exists(self, path: str) -> bool:
        self.sought.add(str(self.root / path))
        return os.path.lexists(self.root / path)

    def refusal(self, path: str) -> Fault | None:
        """Why adm may neither read nor write `path`, once its links are resolved.

        This is the one place that decides. In CI, .git may hold the job's token.
        """
        real = Path(self.real(path))
        if str(real) != os.path.realpath(real):  # After a loop, realpath resolves no more.
            message, help = "this path leads through a loop of links", "remove the link"
        elif not real.is_relative_to(self.root):
            message = "this path leads outside the manual"
            help = "copy what it leads to into the manual"
        elif any(map(_is_git, real.relative_to(self.root).parts)) or real.is_relative_to(self._git):
            message, help = "this path leads into .git", "git's files are private, so name another"
        else:
            return None
        return Fault.placeless("unreadable", message, help, path)

    @cached_property
    def _git(self) -> str:
        """It may be a link to a folder with another name, or a file that names one."""
        with suppress(InputError, ValueError):
            if os.path.isfile(self.root / ".git"):
                named = os.fsdecode(read(self.root / ".git", ".git"))
                return self.real(named.removeprefix("gitdir:").strip() or ".git")
        return self.real(".git")

    def read(self, path: str, limit: int = MAX_OTHER_BYTES) -> bytes | None:
        """A file of the manual, or None if there is none by that name."""
        if path in self.unsaved:
            return within_limit(self.unsaved[path], path, limit)
        if not self.exists(path):
            return None
        if fault := self._obstacle(path):
            raise InputError(fault)
        return read(self.root / path, path, limit)

    def read_found(self, path: str, limit: int) -> bytes:
        """A file that `walk` found, and so has vetted already."""
        if path in self.unsaved:
            return within_limit(self.unsaved[path], path, limit)
        return read(f"{self.root}/{path}", path, limit)

    def has_signs_of_adm(self) -> bool:
        """Many projects have a folder named corpus/, and few of those are manuals."""
        kinds = (f"{corpus}/{kind}" for corpus in CORPUS_FOLDERS for kind in FOLDERS.values())
        paths = (
            path for kind in kinds for path in self.walk(kind, ".xml") if isinstance(path, str)
        )
        for path in islice(paths, 20):
            with suppress(InputError):
                if NAMESPACE.encode() in (self.read(path, MAX_BYTES) or b""):
                    return True
        return self.exists("adm.toml")

    def find_entries(self) -> tuple[str, list[str], list[Fault]]:
        """The corpus folder, the path of each entry in it, and what could not be looked at."""
        paths: dict[str, set[str]] = {name: set() for name in CORPUS_FOLDERS}
        faults = []
        for name, found in paths.items():
            for item in self.walk(name, ".xml"):
                if isinstance(item, Fault):
                    faults.append(item)
                elif len(found) < MAX_ENTRIES:
                    found.add(item)
                else:
                    message = f"the corpus has more than {MAX_ENTRIES:,} entries"
                    return name, [], [Fault.placeless("limit", message, "split the manual", name)]
        if all(paths.values()):
            raise UsageError.of(
                "there are entries in both corpus/ and entries/",
                "move them all into one of the two",
            )
        filled = [name for name in CORPUS_FOLDERS if paths[name]]
        existing = [name for name in CORPUS_FOLDERS if (self.root / name).is_dir()]
        folder, *_ = filled or existing or CORPUS_FOLDERS
        return folder, sorted(paths[folder]), faults

    def walk(
        self, folder: str, suffix: str | tuple[str, ...] = "", hidden: bool = False
    ) -> Iterator[str | Fault]:
        """Each file under `folder` whose name ends in `suffix`, or the fault that hides it."""
        yield from self._never_saved(folder, suffix)
        if not self.exists(folder) or (self.root / folder).is_file():
            return
        pending, seen = [folder], set()
        while pending:
            current = pending.pop()
            if refusal := self.refusal(current):
                yield refusal
                continue
            if (real := self.real(current)) in seen:  # A link back to a folder would never end.
                continue
            seen.add(real)
            self.used.add(real)
            try:
                items = _items_in(real, hidden)
            except OSError as error:
                yield unreadable(current, error)
                continue
            for item in items:
                path = f"{current}/{item.name}"
                if item.is_dir(follow_symlinks=False):
                    pending.append(path)
                elif item.is_symlink() and os.path.isdir(item):
                    pending.insert(0, path)  # Last, so that a folder is found by its real name.
                elif item.name.lower().endswith(suffix):
                    is_ordinary = item.is_file(follow_symlinks=False) and path.isascii()
                    yield path if is_ordinary else (self._obstacle(path) or path)

    def _never_saved(self, folder: str, suffix: str | tuple[str, ...]) -> Iterator[str]:
        for path in self.unsaved:
            is_wanted = path.startswith(f"{folder}/") and path.lower().endswith(suffix)
            if is_wanted and "/." not in path and not os.path.lexists(self.root / path):
                yield path

    def _obstacle(self, path: str) -> Fault | None:
        """Why the file at `path` must not be opened, if there is a reason."""
        if refusal := self.refusal(path):
            return refusal
        self.used.add(self.real(path))
        if any("\ud800" <= character <= "\udfff" for character in path):
            shown = os.fsencode(path).decode(errors="replace")
            return Fault.placeless("unreadable", "the name is not UTF-8", "rename the file", shown)
        if not os.path.isfile(self.root / path):
            is_link = os.path.islink(self.root / path)
            message = "this link leads to no file" if is_link else "this is not an ordinary file"
            help = "replace it with a file, or remove it"
            return Fault.placeless("unreadable", message, help, path)
        return None


def _items_in(folder: str, hidden: bool) -> list[os.DirEntry[str]]:
    items = sorted(os.scandir(folder), key=lambda item: item.name)
    if hidden:
        return [item for item in items if not _is_git(item.name)]
    return [item for item in items if not item.name.startswith(".")]


def _is_git(name: str) -> bool:
    return name.lower() == ".git"


def unreadable(path: str, error: OSError) -> Fault:
    message = f"cannot be read: {error.strerror or error}"
    help = "name a file in it" if error.errno == EISDIR else "check that it exists and may be read"
    return Fault.placeless("unreadable", message, help, path)


def read(file: str | Path, path: str, limit: int = MAX_BYTES) -> bytes:
    """The bytes of `file`, which faults call `path`."""
    try:
        with open(file, "rb", buffering=0) as stream:
            size = os.fstat(stream.fileno()).st_size
            if size > limit:
                raise _too_large(path, limit)
            # A pipe or a device tells no size, and may never end.
            data = stream.readall() if size else io.BufferedReader(stream).read(limit + 1)
            return within_limit(data, path, limit)
    except OSError as error:
        raise InputError(unreadable(path, error)) from None


def within_limit(data: bytes, path: str, limit: int) -> bytes:
    if len(data) > limit:
        raise _too_large(path, limit)
    return data


def _too_large(path: str, limit: int) -> InputError:
    message = f"the file is larger than {limit // MAX_BYTES} MiB"
    return InputError(Fault(path, 1, 1, "limit", message, "split it, or link to long material"))

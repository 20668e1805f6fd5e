"""Change a manual's files: all of them, or none, whatever stops the process.

A journal with the old contents is on disk before the first file changes, and its removal is what
makes the change final. One routine undoes it, after an error here or after a kill at any point.
"""

import codecs
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from adm.author import atomic, journal
from adm.author.journal import Change, Journal
from adm.author.undo import has_own_journal, undo
from adm.history import git
from adm.loader.files import JOURNAL, Folder
from adm.loader.text import decoded
from adm.locking import locked
from adm.model.edit import Edit, by_path, edited
from adm.model.fault import UsageError

LOCK = ".adm-lock"
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@contextmanager
def editing(root: Path) -> Iterator[str]:
    """Hold the manual's one lock, and first undo a command that was stopped.

    Yields the words that say what was undone, if anything. Raises HalfDoneError.
    """
    with locked(root / LOCK, "another command that edits this manual"):
        yield undo(Folder(root))


def settle(root: Path) -> str:
    """As `editing`, for a command that only reads: it locks and writes for no journal but ours."""
    if not has_own_journal(Folder(root)):
        return ""
    with editing(root) as undone:  # It also waits for an edit that is under way.
        return undone


def changes_of(folder: Folder, edits: Iterable[Edit]) -> dict[str, Change]:
    """What `edits` make of each file. Its byte-order mark, encoding and other bytes stay."""
    changes = {}
    for path, own in by_path(edits).items():
        old = folder.read(path)
        must_be_new = own[0].old is None
        if must_be_new and old is not None:
            raise UsageError.of("this file already exists", "nothing was written", path)
        new = _edited_bytes(b"" if old is None else old, own)
        if new is None:
            problem = "already exists" if must_be_new else "changed while adm was at work"
            raise UsageError.of(f"this file {problem}", "nothing was written", path)
        changes[path] = Change(old, new)
    return changes


def _edited_bytes(content: bytes, edits: list[Edit]) -> bytes | None:
    """None if the edits do not fit, or if the file has bytes that its text would not give back."""
    text, encoding = decoded(content)
    mark = next((mark for mark in _BYTE_ORDER_MARKS if content.startswith(mark)), b"")
    if mark + text.encode(encoding) != content:
        return None
    try:
        return mark + edited(text, edits).encode(encoding)
    except ValueError:
        return None


def apply(root: Path, edits: Iterable[Edit], command: str) -> list[str]:
    """Make the edits of `command`, inside `editing`, and return the paths of the files written."""
    folder = Folder(root)
    if not (changes := changes_of(folder, edits)):
        return []
    for path, change in changes.items():
        _refuse_unwritable(folder, path, change)
    files = {path: Path(folder.real(path)) for path in changes}
    missing = sorted({up for file in files.values() for up in file.parents if not up.exists()})
    folders = [str(each.relative_to(folder.root)) for each in missing]
    try:
        with _writing(JOURNAL):
            journal.write(folder.root, Journal(command, git.head(folder.root), changes, folders))
        for path, change in changes.items():
            with _writing(path):
                files[path].parent.mkdir(parents=True, exist_ok=True)
                atomic.write(files[path], change.new)
        with _writing(JOURNAL):
            (folder.root / JOURNAL).unlink()
    finally:
        undo(folder)
    return list(changes)


@contextmanager
def _writing(path: str) -> Iterator[None]:
    """Blame `path` for a failure of the system."""
    try:
        yield
    except OSError as error:
        message = f"cannot be written: {error.strerror or error}"
        raise UsageError.of(message, "nothing was changed", path) from None


def _refuse_unwritable(folder: Folder, path: str, change: Change) -> None:
    if refusal := folder.refusal(path):
        raise UsageError.of(refusal.message, "remove the link; nothing was changed", path)
    for above in Path(path).parents:
        if os.path.lexists(folder.root / above) and not os.path.isdir(folder.root / above):
            message = f"this is not a folder, and {path} must go into it"
            raise UsageError.of(message, "rename it; nothing was changed", above.as_posix())
    file = folder.real(path)
    # A rename would replace a read-only file all the same, and root may write to any.
    if change.old is not None and not (
        os.stat(file).st_mode & stat.S_IWUSR and os.access(file, os.W_OK)
    ):
        raise UsageError.of("this file is read-only", "make it writable; nothing was changed", path)

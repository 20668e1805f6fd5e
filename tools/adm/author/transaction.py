"""Change a manual's files: all of them, or none, whatever stops the process.

A journal with the old contents is on disk before the first file changes, and its removal is what
makes the change final. One routine undoes it, after an error here or after a kill at any point.
"""

import os
import shutil
import stat
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from adm.author import journal
from adm.author.journal import Change, Journal
from adm.history import git
from adm.loader.files import JOURNAL, Folder
from adm.loader.text import decoded
from adm.locking import locked
from adm.model.edit import Edit, edited
from adm.model.fault import InputError, UsageError
from adm.model.phrases import listing, quoted

LOCK = ".adm-lock"
MAX_NAMED = 20  # Files, in one message.


class HalfDoneError(UsageError):
    """There is a journal that must not be acted on."""


@contextmanager
def editing(root: Path) -> Iterator[str]:
    """Hold the manual's one lock, and first undo a command that was stopped.

    Yields the words that say what was undone, if anything. Raises HalfDoneError.
    """
    with locked(root / LOCK, "another command that edits this manual"):
        yield _undo(Folder(root))


def settle(root: Path) -> str:
    """As `editing`, for a command that only reads: it locks and writes for no journal but ours."""
    if not _has_own_journal(Folder(root)):
        return ""
    with editing(root) as undone:  # It also waits for an edit that is under way.
        return undone


def changes_of(folder: Folder, edits: Iterable[Edit]) -> dict[str, Change]:
    """What `edits` make of each file. Its byte-order mark, encoding and other bytes stay."""
    changes, by_path = {}, defaultdict(list)
    for edit in edits:
        by_path[edit.path].append(edit)
    for path, own in by_path.items():
        old = folder.read(path)
        text, encoding = decoded(old or b"")
        mark = (old or b"").removesuffix(text.encode(encoding))
        try:
            if len(mark) > 3 or (old is not None and own[0].old is None):
                raise ValueError(path)
            changes[path] = Change(old, mark + edited(text, own).encode(encoding))
        except ValueError:
            problem = "already exists" if own[0].old is None else "changed while adm was at work"
            raise UsageError.of(f"this file {problem}", "nothing was written", path) from None
    return changes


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
    path = JOURNAL
    try:
        journal.write(folder.root, Journal(command, git.head(folder.root), changes, folders))
        for path, change in changes.items():
            files[path].parent.mkdir(parents=True, exist_ok=True)
            _write(files[path], change.new)
        (folder.root / JOURNAL).unlink()
    except OSError as error:
        message = f"cannot be written: {error.strerror or error}"
        raise UsageError.of(message, "nothing was changed", path) from None
    finally:
        _undo(folder)
    return list(changes)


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


def _draft_of(file: Path) -> Path:
    return file.with_name(".adm-draft")


def _write(file: Path, content: bytes) -> None:
    draft = _draft_of(file)
    draft.unlink(missing_ok=True)
    with open(draft, "xb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    if file.exists():
        shutil.copymode(file, draft)
    os.replace(draft, file)


def _has_own_journal(folder: Folder) -> bool:
    """Raises HalfDoneError for one from elsewhere."""
    origin = journal.origin(folder.root)
    if origin == "elsewhere":
        raise _foreign(folder)
    return origin == "here"


def _undo(folder: Folder) -> str:
    """Put back every file that the journal names, or none."""
    stopped = journal.read(folder.root) if _has_own_journal(folder) else None
    written = _put_back(folder, stopped) if stopped else []
    (folder.root / JOURNAL).unlink(missing_ok=True)
    if not stopped:
        return ""
    if not written:
        return f"`{stopped.command}` was stopped, and its files are all as it found them"
    return f"undid `{stopped.command}`, which was stopped half way, in {_named(written)}"


def _put_back(folder: Folder, stopped: Journal) -> list[str]:
    written, others = list[str](), list[str]()
    for path, (old, new) in stopped.changes.items():
        try:
            content = folder.read(path)
        except InputError:
            others.append(path)
            continue
        if content != old:
            (written if content == new else others).append(path)
    if others or git.head(folder.root) != stopped.commit:
        raise _overtaken(stopped, written, others)

    for path in stopped.changes:
        if os.path.lexists(draft := _draft_of(Path(folder.real(path)))):
            draft.unlink()
    for path in written:
        file, old = Path(folder.real(path)), stopped.changes[path].old
        if old is None:
            file.unlink()
        else:
            _write(file, old)
    for path in reversed(stopped.folders):
        with suppress(OSError):
            (folder.root / path).rmdir()
    return written


def _overtaken(stopped: Journal, written: list[str], others: list[str]) -> HalfDoneError:
    """`others` are neither as the command found them, nor as it left them."""
    touched = {*written, *others}
    waiting = [path for path in stopped.changes if path not in touched]
    groups = {"changed since": others, "as it wrote them": written, "as it found them": waiting}
    states = "; ".join(f"{state}: {_named(paths)}" for state, paths in groups.items() if paths)
    cause = "a file has changed since" if others else "another commit is checked out now"
    message = (
        f"`{stopped.command}` was stopped half way, and is not undone because {cause} ({states})"
    )
    help = (
        f"finish or undo it in those files, by hand or with git, and delete {JOURNAL}. "
        "Or go back to the commit and the files that it left, and the next command undoes it"
    )
    return HalfDoneError.of(message, help, JOURNAL)


def _foreign(folder: Folder) -> HalfDoneError:
    command, paths = journal.claims(folder)
    message = "no command in this checkout wrote this file, so adm does not act on it"
    if paths:
        name = quoted(command) if command else "a command"
        message += f"; it says that {name} was stopped half way, in {_named(paths)}"
    help = "delete it, with `git rm` if it was committed; `adm check` shows what may be half done"
    return HalfDoneError.of(message, help, JOURNAL)


def _named(paths: list[str]) -> str:
    more = [f"{len(paths) - MAX_NAMED:,} more"] if len(paths) > MAX_NAMED else []
    return listing([*(path[:200] for path in paths[:MAX_NAMED]), *more], "and")

"""Undo a command that was stopped half way, or say why that would not be safe."""

import os
from contextlib import suppress
from pathlib import Path

from adm.author import atomic, journal
from adm.author.journal import Journal
from adm.history import git
from adm.loader.files import JOURNAL, Folder
from adm.model.fault import InputError, UsageError
from adm.model.phrases import listing, quoted

MAX_NAMED = 20  # Files, in one message.


class HalfDoneError(UsageError):
    """There is a journal that must not be acted on."""


def has_own_journal(folder: Folder) -> bool:
    """Raises HalfDoneError for one from elsewhere."""
    origin = journal.origin(folder.root)
    if origin == "elsewhere":
        raise _foreign(folder)
    return origin == "here"


def undo(folder: Folder) -> str:
    """Put back every file that the journal names, or none."""
    stopped = journal.read(folder.root) if has_own_journal(folder) else None
    if stopped is None:
        (folder.root / JOURNAL).unlink(missing_ok=True)
        return ""
    written = _written_by(stopped, folder)
    _put_back(folder, stopped, written)
    (folder.root / JOURNAL).unlink(missing_ok=True)
    if not written:
        return f"`{stopped.command}` was stopped, and its files are all as it found them"
    return f"undid `{stopped.command}`, which was stopped half way, in {_named(written)}"


def _written_by(stopped: Journal, folder: Folder) -> list[str]:
    """The files that the command got to. Raises HalfDoneError if other work has followed it."""
    written, others = [], []
    for path, change in stopped.changes.items():
        try:
            content = folder.read(path)
        except InputError:
            others.append(path)
            continue
        if content == change.old:
            continue
        if content == change.new:
            written.append(path)
        else:
            others.append(path)
    if others or git.head(folder.root) != stopped.commit:
        raise _overtaken(stopped, written, others)
    return written


def _put_back(folder: Folder, stopped: Journal, written: list[str]) -> None:
    for path in stopped.changes:
        if os.path.lexists(draft := atomic.draft_of(Path(folder.real(path)))):
            draft.unlink()
    for path in written:
        file, old = Path(folder.real(path)), stopped.changes[path].old
        if old is None:
            file.unlink()
        else:
            atomic.write(file, old)
    for path in reversed(stopped.folders):
        with suppress(OSError):
            (folder.root / path).rmdir()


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
    names = [path[:200] for path in paths[:MAX_NAMED]]
    if len(paths) > MAX_NAMED:
        names.append(f"{len(paths) - MAX_NAMED:,} more")
    return listing(names, "and")

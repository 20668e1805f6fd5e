"""Ask git about a manual. When git fails, its own words reach the user."""

import os
import shutil
import subprocess
from pathlib import Path

from adm.loader.files import CORPUS_FOLDERS, Folder
from adm.model.fault import UsageError
from adm.model.phrases import quoted

SINCE = "..."
UNSHALLOW = "in a shallow clone, run `git fetch --unshallow`"
_SIDES = "give the folder that holds corpus/, a catalog.json, or a revision such as `origin/main`"


def run(root: Path, *arguments: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    # A hook gets GIT_DIR alone, which would make `root` pass for the top of the repository.
    dropped = () if "GIT_WORK_TREE" in os.environ else ("GIT_DIR",)
    environment = {name: value for name, value in os.environ.items() if name not in dropped}
    # A folder of a clone could pose as a bare repository, whose settings name programs to run.
    guard = ["-c", "safe.bareRepository=explicit"] if _is_in_a_clone(root.resolve()) else []
    command = ["git", *guard, "--literal-pathspecs", *arguments]
    try:
        return subprocess.run(command, cwd=root, env=environment, input=feed, capture_output=True)
    except FileNotFoundError:
        help = "install it, since this manual's history is in git"
        raise UsageError.of("git is not installed", help) from None


def _is_in_a_clone(folder: Path) -> bool:
    return any((above / ".git").exists() for above in (folder, *folder.parents))


def _said(done: subprocess.CompletedProcess[bytes]) -> str:
    return " ".join(done.stderr.decode(errors="replace").split())


def output(root: Path, *arguments: str, feed: bytes = b"") -> bytes:
    done = run(root, *arguments, feed=feed)
    if done.returncode:
        help = f"mend what git reports; `git {arguments[0]}` must work in the manual's folder"
        raise UsageError.of(f"git failed: {_said(done)}", help)
    return done.stdout


def commit_of(root: Path, revision: str) -> str:
    """`REVISION...` is where that revision and the checkout parted."""
    tip, dots, rest = revision.partition(SINCE)
    if not dots:
        return _commit(root, revision)
    if rest:
        help = f"write `{tip}...` with nothing after it, for where your checkout left {tip}"
        raise UsageError.of(f"{quoted(revision)} is a range, and not one revision", help)
    if base := merge_base(root, _commit(root, tip)):
        return base
    raise UsageError.of(f"git knows no commit that {tip} and HEAD share", UNSHALLOW)


def _commit(root: Path, revision: str) -> str:
    missing = f"{quoted(revision)} is not a manual's folder, a catalog or a git revision"
    if revision.startswith("-") or not revision.isprintable():
        raise UsageError.of(missing, _SIDES)
    found = run(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if found.returncode:
        help = f"{_SIDES}; a shallow clone may have to fetch it first (git said: {_said(found)})"
        raise UsageError.of(missing, help)
    return found.stdout.decode().strip()


def _object_id(root: Path, name: str) -> str:
    """What git knows by `name`, or ""."""
    return run(root, "rev-parse", "--verify", "--quiet", name).stdout.decode().strip()


def knows(root: Path, revision: str) -> bool:
    if not shutil.which("git"):
        return False
    return bool(_object_id(root, revision))


def head(root: Path) -> str:
    """The commit that is checked out, or "" if git knows of none."""
    if not shutil.which("git"):
        return ""
    return _object_id(root, "HEAD")


def tracks(root: Path, path: str) -> bool:
    """Whether the commit that is checked out has `path`."""
    if not head(root):
        return False
    return bool(output(root, "ls-tree", "HEAD", "--", path))


def merge_base(root: Path, commit: str) -> str | None:
    """Where `commit` and the checkout parted, or None if git knows of no such commit."""
    # In the middle of a merge, the files have both.
    heads = [name for name in ("HEAD", "MERGE_HEAD") if _object_id(root, name)]
    if not heads:
        return None
    done = run(root, "merge-base", commit, *heads)
    if done.returncode > 1:
        raise UsageError.of(f"git failed: {_said(done)}", "mend what git reports")
    return done.stdout.decode().strip() or None


def lines_ever(root: Path, folder: str, pattern: str) -> str:
    """What any commit on any branch changed in the corpus, where a line matches `pattern`.

    Empty where there is no repository.
    """
    if not _is_in_a_clone(root / folder):
        return ""
    plain = ["--text", "--unified=0", "--no-color", "--no-ext-diff", "--no-textconv"]
    log = ["log", "--all", "--full-history", "-m", "--format=", *plain, f"-G{pattern}", "--"]
    corpus = Path(os.path.realpath(root / folder))
    is_behind_a_link = corpus != root / folder
    is_own_repository = (corpus / ".git").exists()
    changes = b""
    if not is_own_repository:
        changes += output(root, *log, *CORPUS_FOLDERS)
    is_apart = is_behind_a_link or is_own_repository
    if is_apart and corpus.is_dir() and not Folder(root).refusal(folder):
        changes += output(corpus, *log, ".")
    return changes.decode(errors="replace")


def once_had(root: Path, commit: str, path: str) -> bool:
    """Whether the checkout's history has a file with the very bytes that `path` has in `commit`."""
    blob = _object_id(root, f"{commit}:./{path}")
    if not blob:
        return False
    return bool(output(root, "log", "-1", "--format=%H", f"--find-object={blob}", "HEAD"))

"""Ask git about a manual. When git fails, its own words reach the user."""

import os
import posixpath
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from adm.loader import config
from adm.loader.files import CORPUS_FOLDERS, GUIDE_FOLDERS, Folder, is_entry
from adm.model import moves
from adm.model.fault import Fault, UsageError
from adm.model.phrases import quoted

SINCE = "..."
UNSHALLOW = "in a shallow clone, run `git fetch --unshallow`"
_SIDES = "give the folder that holds corpus/, a catalog.json, or a revision such as `origin/main`"
_LINK, _SUBMODULE = b"120000", b"160000"


def _git(root: Path, *arguments: str, feed: bytes = b"") -> subprocess.CompletedProcess[bytes]:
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


def _output(root: Path, *arguments: str, feed: bytes = b"") -> bytes:
    done = _git(root, *arguments, feed=feed)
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
    found = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if found.returncode:
        help = f"{_SIDES}; a shallow clone may have to fetch it first (git said: {_said(found)})"
        raise UsageError.of(missing, help)
    return found.stdout.decode().strip()


def knows(root: Path, revision: str) -> bool:
    if not shutil.which("git"):
        return False
    return not _git(root, "rev-parse", "--verify", "--quiet", revision).returncode


def head(root: Path) -> str:
    """The commit that is checked out, or "" if git knows of none."""
    if not shutil.which("git"):
        return ""
    return _git(root, "rev-parse", "--verify", "--quiet", "HEAD").stdout.decode().strip()


def tracks(root: Path, path: str) -> bool:
    """Whether the commit that is checked out has `path`."""
    return bool(head(root) and _output(root, "ls-tree", "HEAD", "--", path))


def merge_base(root: Path, commit: str) -> str | None:
    """Where `commit` and the checkout parted, or None if git knows of no such commit."""
    heads = [
        name
        for name in ("HEAD", "MERGE_HEAD")  # In the middle of a merge, the files have both.
        if not _git(root, "rev-parse", "--verify", "--quiet", name).returncode
    ]
    if not heads:
        return None
    done = _git(root, "merge-base", commit, *heads)
    if done.returncode > 1:
        raise UsageError.of(f"git failed: {_said(done)}", "mend what git reports")
    return done.stdout.decode().strip() or None


def files_at(root: Path, commit: str) -> tuple[dict[str, bytes], list[Fault]]:
    """The entries and moves.toml of the manual at `root` in `commit`, and what git cannot show."""
    tree = _Tree(lambda path: is_entry(path) or path == moves.FILE)
    tree.add(root, commit, {name: name for name in (*CORPUS_FOLDERS, moves.FILE)})
    help = "compare with a folder or a catalog.json instead"
    return tree.contents, [
        Fault.placeless("unreadable", why, help, p) for p, why in tree.hidden.items()
    ]


def guides_at(root: Path, commit: str) -> dict[str, bytes]:
    """The guides and adm.toml in `commit`, as far as git can show them."""
    tree = _Tree(lambda path: path.lower().endswith(".md") or path == config.FILE)
    tree.add(root, commit, {name: name for name in (*GUIDE_FOLDERS, config.FILE)})
    return tree.contents


def file_at(root: Path, commit: str, path: str) -> bytes | None:
    if posixpath.isabs(path) or path.split("/")[0] == "..":
        return None
    return _contents(root, {path: os.fsencode(f"{commit}:./{path}")}).get(path)


class _Tree:
    """The files of a commit as a checkout shows them, through submodules and links to folders."""

    def __init__(self, is_wanted: Callable[[str], bool]) -> None:
        self.is_wanted = is_wanted
        self.contents: dict[str, bytes] = {}
        self.hidden: dict[str, str] = {}  # Why a path could not be read.
        self._seen: set[tuple[Path, str]] = set()

    def add(self, folder: Path, commit: str, places: dict[str, str]) -> None:
        """`places` maps paths from `folder` to the paths that the manual has for them."""
        # Run in a folder, ls-tree gives paths from there, wherever the repository starts.
        listing = _output(folder, "ls-tree", "-r", "-z", commit, "--", *(p or "." for p in places))
        names, others = {}, []
        for record in filter(None, listing.split(b"\0")):
            about, name = record.split(b"\t", 1)
            (mode, _, blob), real = about.split(), os.fsdecode(name)
            place = next(p for p in places if not p or f"{real}/".startswith(f"{p}/"))
            path = posixpath.normpath(f"{places[place]}/{real[len(place) :]}")
            if (folder, real) in self._seen or "/." in f"/{path}":
                continue
            self._seen.add((folder, real))
            if mode != _SUBMODULE and self.is_wanted(path):
                names[path] = commit.encode() + b":./" + name if mode == _LINK else blob
            elif mode in (_LINK, _SUBMODULE):
                others.append((mode, blob.decode(), real, path))
        self.contents |= _contents(folder, names)
        self.hidden |= {p: "git does not have its content" for p in names if p not in self.contents}
        for mode, object_id, real, path in others:
            if mode == _LINK:
                target = os.fsdecode(_output(folder, "cat-file", "blob", object_id))
                target = posixpath.normpath(posixpath.join(posixpath.dirname(real), target))
                if target.split("/")[0] in ("", ".", ".."):
                    self.hidden[path] = "it is a symbolic link that git cannot follow"
                else:
                    self.add(folder, commit, {target: path})
            elif (folder / real / ".git").exists() and not _git(
                folder / real, "cat-file", "-e", object_id
            ).returncode:
                self.add(folder / real, object_id, {"": path})
            else:
                self.hidden[path] = "it is a submodule, and this checkout lacks that commit of it"


def _contents(root: Path, names: dict[str, bytes]) -> dict[str, bytes]:
    names = {path: name for path, name in names.items() if b"\n" not in name}
    feed = b"".join(name + b"\n" for name in names.values())
    stream = _output(root, "cat-file", "--batch", "--follow-symlinks", feed=feed)
    contents, start = {}, 0
    for path in names:
        end = stream.index(b"\n", start)
        *header, size = stream[start:end].split()
        start = end + 1
        if size.isdigit():
            if header[-1] == b"blob":
                contents[path] = stream[start : start + int(size)]
            start += int(size) + 1
    return contents


def lines_ever(root: Path, folder: str, pattern: str) -> str:
    """What any commit on any branch changed in the corpus, where a line matches `pattern`.

    Empty where there is no repository.
    """
    corpus = Path(os.path.realpath(root / folder))
    if not _is_in_a_clone(root / folder):
        return ""
    plain = [
        "--text",
        "--unified=0",
        "--no-color",
        "--no-ext-diff",
        "--no-textconv",
        f"-G{pattern}",
    ]
    log = ["log", "--all", "--full-history", "-m", "--format=", *plain, "--"]
    # The corpus may lie behind a link, or be a repository of its own.
    places: dict[Path, tuple[str, ...]] = (
        {root: CORPUS_FOLDERS} if not (corpus / ".git").exists() else {}
    )
    is_apart = corpus != root / folder or not places
    if is_apart and corpus.is_dir() and not Folder(root).refusal(folder):
        places[corpus] = (".",)
    changes = (_output(place, *log, *paths) for place, paths in places.items())
    return b"".join(changes).decode(errors="replace")


def once_had(root: Path, commit: str, path: str) -> bool:
    """Whether the checkout's history has a file with the very bytes that `path` has in `commit`."""
    blob = (
        _git(root, "rev-parse", "--verify", "--quiet", f"{commit}:./{path}").stdout.decode().strip()
    )
    return bool(blob and _output(root, "log", "-1", "--format=%H", f"--find-object={blob}", "HEAD"))

"""Read a manual's files out of a commit."""

import os
import posixpath
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from adm.history import git
from adm.loader import config
from adm.loader.files import CORPUS_FOLDERS, GUIDE_FOLDERS, is_entry
from adm.model import moves
from adm.model.fault import Fault

_LINK, _SUBMODULE = "120000", "160000"


def files_at(root: Path, commit: str) -> tuple[dict[str, bytes], list[Fault]]:
    """The entries and moves.toml of the manual at `root` in `commit`, and what git cannot show."""
    tree = _Tree(lambda path: is_entry(path) or path == moves.FILE)
    tree.add(root, commit, {name: name for name in (*CORPUS_FOLDERS, moves.FILE)})
    help = "compare with a folder or a catalog.json instead"
    faults = [Fault.placeless("unreadable", why, help, path) for path, why in tree.hidden.items()]
    return tree.contents, faults


def guides_at(root: Path, commit: str) -> dict[str, bytes]:
    """The guides and adm.toml in `commit`, as far as git can show them."""
    tree = _Tree(lambda path: path.lower().endswith(".md") or path == config.FILE)
    tree.add(root, commit, {name: name for name in (*GUIDE_FOLDERS, config.FILE)})
    return tree.contents


def file_at(root: Path, commit: str, path: str) -> bytes | None:
    if posixpath.isabs(path) or path.split("/")[0] == "..":
        return None
    return _contents(root, {path: f"{commit}:./{path}"}).get(path)


class _Item(NamedTuple):
    """A file, a symbolic link or a submodule."""

    mode: str
    object_id: str
    real: str  # Its path from the folder in which git ran.
    path: str  # The one that the manual has for it.


class _Tree:
    """The files of a commit as a checkout shows them, through submodules and links to folders."""

    def __init__(self, is_wanted: Callable[[str], bool]) -> None:
        self.is_wanted = is_wanted
        self.contents: dict[str, bytes] = {}
        self.hidden: dict[str, str] = {}  # Why a path could not be read.
        self._seen: dict[Path, set[str]] = {}  # Real paths, by folder. Links may form a cycle.

    def add(self, folder: Path, commit: str, places: dict[str, str]) -> None:
        """`places` maps paths from `folder` to the paths that the manual has for them."""
        seen = self._seen.setdefault(folder, set())
        files, ways_on = [], []
        for item in _items(folder, commit, places):
            if item.real in seen or "/." in f"/{item.path}":
                continue
            seen.add(item.real)
            if item.mode != _SUBMODULE and self.is_wanted(item.path):
                files.append(item)
            elif item.mode in (_LINK, _SUBMODULE):
                ways_on.append(item)
        self._read(folder, commit, files)
        for item in ways_on:
            if item.mode == _LINK:
                self._follow_link(folder, commit, item)
            else:
                self._enter_submodule(folder, item)

    def _read(self, folder: Path, commit: str, files: list[_Item]) -> None:
        names = {}
        for file in files:
            # git follows a link only if it is asked for by its path.
            names[file.path] = f"{commit}:./{file.real}" if file.mode == _LINK else file.object_id
        self.contents |= _contents(folder, names)
        for path in names:
            if path not in self.contents:
                self.hidden[path] = "git does not have its content"

    def _follow_link(self, folder: Path, commit: str, link: _Item) -> None:
        written = os.fsdecode(git.output(folder, "cat-file", "blob", link.object_id))
        target = posixpath.normpath(posixpath.join(posixpath.dirname(link.real), written))
        if target.split("/")[0] in ("", ".", ".."):
            self.hidden[link.path] = "it is a symbolic link that git cannot follow"
        else:
            self.add(folder, commit, {target: link.path})

    def _enter_submodule(self, folder: Path, submodule: _Item) -> None:
        inside, commit = folder / submodule.real, submodule.object_id
        if (inside / ".git").exists() and git.run(inside, "cat-file", "-e", commit).returncode == 0:
            self.add(inside, commit, {"": submodule.path})
        else:
            why = "it is a submodule, and this checkout lacks that commit of it"
            self.hidden[submodule.path] = why


def _items(folder: Path, commit: str, places: dict[str, str]) -> Iterator[_Item]:
    """All that lies in `places`, of which "" is the whole folder."""
    # Run in a folder, ls-tree gives paths from there, wherever the repository starts.
    paths = [place or "." for place in places]
    listing = git.output(folder, "ls-tree", "-r", "-z", commit, "--", *paths)
    for record in filter(None, listing.split(b"\0")):
        about, real = os.fsdecode(record).split("\t", 1)
        mode, _, object_id = about.split()
        place = next(each for each in places if not each or f"{real}/".startswith(f"{each}/"))
        path = posixpath.normpath(f"{places[place]}/{real.removeprefix(place)}")
        yield _Item(mode, object_id, real, path)


def _contents(root: Path, names: dict[str, str]) -> dict[str, bytes]:
    """`names` has what git calls each path."""
    names = {path: name for path, name in names.items() if "\n" not in name}
    feed = os.fsencode("".join(f"{name}\n" for name in names.values()))
    stream = git.output(root, "cat-file", "--batch", "--follow-symlinks", feed=feed)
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

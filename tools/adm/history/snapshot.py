"""One side of a comparison: a manual as it was, from a folder, a catalog or git."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from adm.history import git, git_tree
from adm.loader.base import read_base
from adm.loader.catalog import BUILTIN, is_builtin, read_catalog
from adm.loader.files import MAX_CATALOG_BYTES, Folder
from adm.loader.root import is_manual
from adm.loader.unchecked import (
    folder_contents,
    guide_contents,
    path_set_in,
    read_unchecked,
    unparsed_guides,
)
from adm.model.address import entry_id
from adm.model.blocks import blocks_in
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError, UsageError
from adm.model.guide import Guide
from adm.model.hashes import hashes
from adm.model.moves import Moves
from adm.model.tree import Node, heading, parts
from adm.resources import resource


class Fingerprint(NamedTuple):
    """What two sides compare. A hash ignores white space, which in a block of code matters."""

    hash: str
    blocks: list[str]


@dataclass(frozen=True)
class Snapshot:
    corpus: Corpus
    guides: Sequence[Guide] = ()  # Each has its text, or its title, or both.
    faults: tuple[Fault, ...] = ()  # Of the files that had to be left out.
    _parts: dict[str, dict[str, Node]] = field(default_factory=dict, init=False, repr=False)

    @property
    def moves(self) -> Moves:
        return self.corpus.moves

    @cached_property
    def trees(self) -> Mapping[str, Node]:
        return {entry.id: entry.tree for entry in self.corpus.entries}

    @cached_property
    def hashes(self) -> dict[str, str]:
        """Computed afresh even for a catalog, since the public builder's has none."""
        found: dict[str, str] = {}
        for identifier, tree in self.trees.items():
            found |= hashes(tree, identifier)
        return found

    def fingerprint(self, address: str) -> Fingerprint:
        blocks = blocks_in(self.part(address)) if entry_id(address) in self._with_blocks else []
        return Fingerprint(self.hashes[address], blocks)

    @cached_property
    def _with_blocks(self) -> set[str]:
        return {key for key, tree in self.trees.items() if blocks_in(tree)}

    def part(self, address: str) -> Node:
        identifier = entry_id(address)
        if identifier not in self._parts:
            self._parts[identifier] = parts(self.trees[identifier], identifier)
        return self._parts[identifier][address]

    def title(self, address: str) -> str:
        return heading(self.part(address))


class _Files(NamedTuple):
    """A manual's sources, in a commit or a folder."""

    contents: dict[str, bytes]  # Of the entries and moves.toml.
    faults: list[Fault]  # Of those that could not be read.
    guides: dict[str, bytes]  # With adm.toml.
    read: Callable[[str], bytes | None]  # Any other file.


def is_revision(side: str | Path, root: Path) -> bool:
    """A name means a path before a revision, and a revision before `builtin`."""
    if _is_on_disk(Path(side)):
        return False
    return not is_builtin(side) or git.knows(root, BUILTIN)


def _is_on_disk(path: Path) -> bool:
    return is_manual(path) or path.is_file() or (path / "catalog.json").is_file()


def read_snapshot(side: str | Path, root: Path, label: str = "") -> Snapshot:
    """`root` is the manual in whose repository a revision is looked up."""
    path, label = Path(side), label or str(side)
    try:
        if is_revision(side, root):
            return _of_files(_files_in_git(root, str(side)), label)
        if is_manual(path):
            return _of_files(_files_in_folder(Folder(path)), label)
        if _is_on_disk(path):
            return _of_catalog(path)
        return _of_builtin()
    except InputError as error:
        raise UsageError(*error.faults) from None


def _files_in_git(root: Path, revision: str) -> _Files:
    commit = git.commit_of(root, revision)
    contents, faults = git_tree.files_at(root, commit)
    guides = git_tree.guides_at(root, commit)
    return _Files(contents, faults, guides, partial(git_tree.file_at, root, commit))


def _files_in_folder(folder: Folder) -> _Files:
    contents, faults = folder_contents(folder)
    read = partial(folder.read, limit=MAX_CATALOG_BYTES)
    return _Files(contents, faults, guide_contents(folder), read)


def _of_files(files: _Files, label: str) -> Snapshot:
    faults = list(files.faults)
    try:
        base = _base(path_set_in(files.guides, "extends"), files.read)
    except InputError as error:
        base = None
        faults += error.faults
    corpus, broken = read_unchecked(files.contents, base)
    labelled = (
        replace(fault, message=f"in {label}, {fault.message}", fix=None)
        for fault in faults + broken
    )
    return Snapshot(corpus, unparsed_guides(files.guides), tuple(labelled))


def _of_catalog(path: Path) -> Snapshot:
    catalog = read_catalog(path if path.is_file() else path / "catalog.json")
    return Snapshot(catalog.corpus, catalog.guides)


def _of_builtin() -> Snapshot:
    contents, _ = folder_contents(Folder(resource("")))
    corpus, _ = read_unchecked(contents)
    return Snapshot(corpus)


def _base(path: str, read_file: Callable[[str], bytes | None]) -> Corpus | None:
    if not path:
        return None
    if (content := read_file(path)) is None:
        message, help = "the base is missing", "commit it with the manual"
        raise InputError(Fault.placeless("unreadable", message, help, path))
    return read_base(path, content).corpus

"""One side of a comparison: a manual as it was, from a folder, a catalog or git."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path

from adm.history import git
from adm.loader import files
from adm.loader.base import read_base
from adm.loader.catalog import BUILTIN, is_builtin, read_catalog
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
        return {a: h for key, tree in self.trees.items() for a, h in hashes(tree, key).items()}

    def fingerprint(self, address: str) -> tuple[str, list[str]]:
        """What two sides compare. A hash ignores white space, which in a block of code matters."""
        has_blocks = entry_id(address) in self._with_blocks
        return self.hashes[address], blocks_in(self.part(address)) if has_blocks else []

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


def is_revision(side: str | Path, root: Path) -> bool:
    """A name means a path before a revision, and a revision before `builtin`."""
    if _is_on_disk(Path(side)):
        return False
    return not is_builtin(side) or git.knows(root, BUILTIN)


def _is_on_disk(path: Path) -> bool:
    return is_manual(path) or path.is_file() or (path / "catalog.json").is_file()


def read_snapshot(side: str | Path, root: Path, label: str = "") -> Snapshot:
    """`root` is the manual in whose repository a revision is looked up."""
    path = Path(side)
    read_file: Callable[[str], bytes | None]
    try:
        if is_revision(side, root):
            commit = git.commit_of(root, str(side))
            contents, faults = git.files_at(root, commit)
            guides, read_file = git.guides_at(root, commit), partial(git.file_at, root, commit)
        elif is_manual(path):
            contents, faults = folder_contents(folder := files.Folder(path))
            guides = guide_contents(folder)
            read_file = partial(folder.read, limit=files.MAX_CATALOG_BYTES)
        elif _is_on_disk(path):
            catalog = read_catalog(path if path.is_file() else path / "catalog.json")
            return Snapshot(catalog.corpus, catalog.guides)
        else:
            return Snapshot(read_unchecked(folder_contents(files.Folder(resource("")))[0])[0])
    except InputError as error:
        raise UsageError(*error.faults) from None
    try:
        base = _base(path_set_in(guides, "extends"), read_file)
    except InputError as error:
        base, faults = None, [*faults, *error.faults]
    corpus, broken = read_unchecked(contents, base)
    labelled = (
        replace(fault, message=f"in {label or side}, {fault.message}", fix=None)
        for fault in faults + broken
    )
    return Snapshot(corpus, unparsed_guides(guides), tuple(labelled))


def _base(path: str, read_file: Callable[[str], bytes | None]) -> Corpus | None:
    if not path:
        return None
    if (content := read_file(path)) is None:
        message, help = "the base is missing", "commit it with the manual"
        raise InputError(Fault.placeless("unreadable", message, help, path))
    return read_base(path, content).corpus

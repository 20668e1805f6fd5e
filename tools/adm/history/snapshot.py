"""One side of a comparison: a manual as it was, from a folder, a catalog or git."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from adm.history import git
from adm.loader import files
from adm.loader.catalog import read_catalog
from adm.loader.unchecked import folder_contents, guide_contents, read_unchecked, unparsed_guides
from adm.model.address import entry_id
from adm.model.blocks import blocks_in
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError, UsageError
from adm.model.guide import Guide
from adm.model.hashes import hashes
from adm.model.moves import Moves
from adm.model.tree import Node, heading, parts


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


def is_revision(side: str | Path) -> bool:
    """A name that is both a path and a revision means the path."""
    path = Path(side)
    return not (files.is_manual(path) or path.is_file() or (path / "catalog.json").is_file())


def read_snapshot(side: str | Path, root: Path, label: str = "") -> Snapshot:
    """`root` is the manual in whose repository a revision is looked up."""
    path = Path(side)
    try:
        if is_revision(side):
            commit = git.commit_of(root, str(side))
            contents, faults = git.files_at(root, commit)
            guides = git.guides_at(root, commit)
        elif files.is_manual(path):
            contents, faults = folder_contents(folder := files.Folder(path))
            guides = guide_contents(folder)
        else:
            catalog = read_catalog(path if path.is_file() else path / "catalog.json")
            return Snapshot(catalog.corpus, catalog.guides)
    except InputError as error:
        raise UsageError(*error.faults) from None
    corpus, broken = read_unchecked(contents)
    labelled = (
        replace(fault, message=f"in {label or side}, {fault.message}", fix=None)
        for fault in faults + broken
    )
    return Snapshot(corpus, unparsed_guides(guides), tuple(labelled))

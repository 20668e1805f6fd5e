"""What the commands start from: the manual or a catalog, and a file named on the command line."""

import os
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import adm
from adm.cli.formats import findable
from adm.cli.progress import ProgressBar
from adm.cli.terminal import note, say
from adm.loader import files
from adm.loader.root import find_root
from adm.model.corpus import Corpus
from adm.model.manual import Manual
from adm.workers import cores


def root_of(options: Namespace) -> Path:
    """Also noted in `options`, so that the paths of a refusal can start from it."""
    root = _root(options)
    if os.path.lexists(root / files.JOURNAL):
        from adm.author.transaction import settle
        from adm.author.undo import HalfDoneError

        try:
            if undone := settle(root):
                note(f"note: {undone}")
        except HalfDoneError as error:  # Reading harms nothing, and a check helps to mend it.
            [fault] = error.faults
            place = findable(fault.path, root)
            note(f"{place}: warning: {fault.message}", f"  help: {fault.help}", "")
    return root


@contextmanager
def editing(options: Namespace) -> Iterator[Path]:
    """The root of the manual, which no other command edits until the block ends."""
    from adm.author import transaction

    with transaction.editing(root := _root(options)) as undone:
        if undone:
            note(f"note: {undone}")
        yield root


def _root(options: Namespace) -> Path:
    root = files.existing_folder(options.root) if options.root else find_root(Path.cwd())
    options.root = root
    return root


def manual_at(root: Path, *, with_guides: bool = False) -> Manual:
    """A command that needs no guides neither waits for them nor stops at their faults."""
    from adm.checking import Reader, examine

    return examine(Reader(files.Folder(root), cores(), ProgressBar(), reads_guides=with_guides))


def corpus_of(options: Namespace) -> Corpus:
    if options.catalog:
        return adm.load_catalog(options.catalog)
    return manual_at(root_of(options)).valid().corpus


def suggest(options: Namespace, line: str) -> None:
    """Name the next command. A catalog's output is the manual's own, so its flag goes in a note."""
    say(line)
    if options.catalog:
        sys.stdout.flush()
        note(f"note: give the next command `--catalog {shlex.quote(options.catalog)}` too")


def content_of(file: str, limit: int = files.MAX_OTHER_BYTES) -> bytes:
    if file == "-":
        return files.within_limit(sys.stdin.buffer.read(limit + 1), file, limit)
    return files.read(file, file, limit)

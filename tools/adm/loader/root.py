"""Tell which folder is a manual."""

import re
from contextlib import suppress
from pathlib import Path

from adm.loader.files import CORPUS_FOLDERS, Folder
from adm.model.fault import FaultError, UsageError


def is_manual(folder: Path) -> bool:
    """One that extends another needs no entries of its own."""
    if any((folder / name).is_dir() for name in CORPUS_FOLDERS):
        return True
    from adm.loader.text import decoded  # The CLI loads this module before it needs any library.

    # Not parsed, so that a manual with a broken adm.toml is still found, and its fault reported.
    with suppress(FaultError):
        settings = decoded(Folder(folder).read("adm.toml") or b"").text
        return bool(re.search(r"""(?m)^[ \t"']*extends\b""", settings))
    return False


def find_root(start: Path) -> Path:
    """The nearest manual at or above `start`."""
    for folder in (start, *start.parents):
        if is_manual(folder):
            return folder
    raise UsageError.of(
        "no manual here: neither this folder nor one above it has corpus/ or entries/",
        "to use adm's own entries, give `--catalog builtin` to search, show, match, assess, cite "
        "or mcp; or name a manual with `--root DIR`, or start one with `adm init DIR`",
    )

"""Edits as a patch that `git apply` and `patch -p1` take."""

import difflib
import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from adm.author.transaction import changes_of
from adm.loader.files import Folder
from adm.model.edit import Edit

_MARK = "\ud800"  # No decoding gives this.


def patch(root: Path, edits: Iterable[Edit], way: Path) -> str:
    """`way` leads to `root` from where the patch will be applied.

    A byte that is not UTF-8 comes as a surrogate, as in a file's name.
    """
    return "".join(_patch_lines(root, edits, way))


def _patch_lines(root: Path, edits: Iterable[Edit], way: Path) -> Iterator[str]:
    for path, (old, new) in changes_of(Folder(root), edits).items():
        name = (way / path).as_posix()
        if " " in name:
            name += "\t"
        names = "/dev/null" if old is None else f"a/{name}", f"b/{name}"
        # As context, such a line would be a command to a GitHub runner. After - and + it is none.
        before = [_MARK + line if line.lstrip().startswith("::") else line for line in _lines(old)]
        for line in difflib.unified_diff(before, _lines(new), *names):
            yield line.replace(_MARK, "")
            if not line.endswith("\n"):
                yield "\n\\ No newline at end of file\n"


def _lines(content: bytes | None) -> list[str]:
    return [line.decode(errors="surrogateescape") for line in io.BytesIO(content or b"")]

"""Entry IDs that nobody has used."""

import re
from collections.abc import Iterator
from itertools import count

from adm.history.git import lines_ever
from adm.loader.files import Folder
from adm.loader.text import decoded
from adm.loader.unchecked import folder_contents
from adm.model import moves
from adm.model.address import ENTRY_ID, entry_id, tidy_id
from adm.model.entry import LETTERS
from adm.model.manual import Manual

_CLAIM = re.compile(rf"""\bid\s*=\s*["']({ENTRY_ID.pattern})""")
_RECORDED = re.compile(rf"""["']({ENTRY_ID.pattern})["'#]""")
_MAX_DIGITS = 18  # Counting passes over a longer ID, since int() refuses very long numbers.


def used_ids(manual: Manual) -> set[str]:
    """Those in the corpus, in moves.toml, in files too broken to be entries, and on any branch."""
    used = set(manual.corpus.by_id) | _of_the_base(manual)
    if manual.ok:
        used.update(_RECORDED.findall(manual.corpus.moves.text))
    else:
        contents, _ = folder_contents(Folder(manual.root))
        for path, content in contents.items():
            pattern = _RECORDED if path == moves.FILE else _CLAIM
            used.update(pattern.findall(decoded(content).text))
    history = lines_ever(manual.root, manual.folder, "id *= *[\"'][SDI][0-9]+")
    used.update(_CLAIM.findall(history))
    return used


def free_ids(manual: Manual, used: set[str], kind: str) -> Iterator[str]:
    """Those after the manual's own highest, since a gap may be an entry that git never saw."""
    letter = LETTERS[kind]
    digits = (each[1:] for each in used - _of_the_base(manual) if each[0] == letter)
    last = max((int(each) for each in digits if len(each) <= _MAX_DIGITS), default=0)
    taken = set(map(tidy_id, used))
    for number in count(max(last + 1, manual.config.first_number)):
        identifier = f"{letter}{number:03d}"
        if identifier not in taken:
            yield identifier


def _of_the_base(manual: Manual) -> set[str]:
    base = manual.corpus.base
    return {*base.by_id, *map(entry_id, base.moves.recorded)} if base else set()

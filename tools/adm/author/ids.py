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


def used_ids(manual: Manual) -> set[str]:
    """Those in the corpus, in moves.toml, in files too broken to be entries, and on any branch."""
    used = set(manual.corpus.by_id) | _of_the_base(manual)
    if manual.ok:
        texts = {moves.FILE: manual.corpus.moves.text}
    else:
        texts = {
            p: decoded(data).text for p, data in folder_contents(Folder(manual.root))[0].items()
        }
    used.update(re.findall(rf"""["']({ENTRY_ID.pattern})["'#]""", texts.pop(moves.FILE, "")))
    history = lines_ever(manual.root, manual.folder, "id *= *[\"'][SDI][0-9]+")
    return used.union(*map(_CLAIM.findall, [history, *texts.values()]))


def free_ids(manual: Manual, used: set[str], kind: str) -> Iterator[str]:
    """Those after the manual's own highest, since a gap may be an entry that git never saw."""
    letter, own = LETTERS[kind], used - _of_the_base(manual)
    last = max((int(each[1:]) for each in own if each[0] == letter and len(each) < 20), default=0)
    numbers, taken = count(max(last + 1, manual.config.first_number)), set(map(tidy_id, used))
    return (each for number in numbers if (each := f"{letter}{number:03d}") not in taken)


def _of_the_base(manual: Manual) -> set[str]:
    base = manual.corpus.base
    return {*base.by_id, *map(entry_id, base.moves.recorded)} if base else set()

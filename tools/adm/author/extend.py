"""Put a manual on a base."""

from typing import NamedTuple

from adm.builtin import catalog_content
from adm.catalogs import checked_base
from adm.loader import config
from adm.loader.catalog import is_builtin
from adm.loader.files import Folder
from adm.loader.text import decoded
from adm.loader.unchecked import folder_contents, read_unchecked
from adm.model.edit import Edit
from adm.model.fault import UsageError
from adm.model.manual import FIRST_ID_ON_A_BASE, Base, Config
from adm.model.phrases import counted
from adm.model.source import Source

PLACE = "base/catalog.json"
_BLOCK = 10_000  # A manual numbers from the start of the next such block that its base leaves free.
_MAX_DIGITS = 8  # After a longer ID, the next block may lie beyond what `first_id` takes.


class Extension(NamedTuple):
    base: Base
    is_builtin: bool

    @property
    def text(self) -> str:
        return decoded(self.base.content).text

    def settings(self, present: Config) -> dict[str, str | int]:
        """What adm.toml lacks. A base that has a base of its own numbers from 9001 already."""
        if present.extends:
            return {}
        digits = (identifier[1:] for identifier in self.base.corpus.by_id)
        last = max((int(each) for each in digits if len(each) <= _MAX_DIGITS), default=0)
        if self.base.has_a_base:
            last = max(last, FIRST_ID_ON_A_BASE)
        if last < FIRST_ID_ON_A_BASE or present.first_id:
            return {"extends": PLACE}
        next_block = last // _BLOCK + 1
        return {"extends": PLACE, "first_id": next_block * _BLOCK + 1}

    def refuse_shared_ids(self, folder: Folder, present: Config) -> None:
        """Once there is a base, nothing tells which of two entries with one ID a link meant."""
        contents, _ = folder_contents(folder)
        own, _ = read_unchecked(contents)
        shared = [identifier for identifier in own.by_id if identifier in self.base.corpus]
        if not shared:
            return
        number = self.settings(present).get("first_id", present.first_id or FIRST_ID_ON_A_BASE)
        first, *others = shared
        example = f"`adm renumber {first} {first[0]}{number}`"
        more = f" and {counted(len(others), 'more ID')}" if others else ""
        raise UsageError.of(
            f"both this manual and the base have {first}{more}",
            f"give each of yours another ID, as in {example}, but delete one that is a copy "
            "of the base's; then run this again",
        )


def read_extension(catalog: str) -> Extension:
    """Raises InputError for a catalog that no manual could build on."""
    return Extension(checked_base(catalog, catalog_content(catalog)), is_builtin(catalog))


def prepending(folder: Folder, lines: str) -> Edit:
    """Keys at the very top of adm.toml lie in no table, whatever follows."""
    source = Source(config.FILE, decoded(folder.read(config.FILE) or b"").text)
    return source.edit((0, 0), lines.replace("\n", source.newline))

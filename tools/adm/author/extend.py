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

PLACE = "base/catalog.json"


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
        numbers = (int(each[1:]) for each in self.base.corpus.by_id if len(each) < 10)
        last = max((*numbers, FIRST_ID_ON_A_BASE if self.base.has_a_base else 0))
        if last < FIRST_ID_ON_A_BASE or present.first_id:
            return {"extends": PLACE}
        return {"extends": PLACE, "first_id": (last // 10_000 + 1) * 10_000 + 1}

    def refuse_shared_ids(self, folder: Folder, present: Config) -> None:
        """Once there is a base, nothing tells which of two entries with one ID a link meant."""
        own = read_unchecked(folder_contents(folder)[0])[0].by_id
        if not (shared := [each for each in own if each in self.base.corpus]):
            return
        number = self.settings(present).get("first_id", present.first_id or FIRST_ID_ON_A_BASE)
        example = f"`adm renumber {shared[0]} {shared[0][0]}{number}`"
        more = f" and {counted(len(shared) - 1, 'more ID')}" if shared[1:] else ""
        raise UsageError.of(
            f"both this manual and the base have {shared[0]}{more}",
            f"give each of yours another ID, as in {example}, but delete one that is a copy "
            "of the base's; then run this again",
        )


def read_extension(catalog: str) -> Extension:
    """Raises InputError for a catalog that no manual could build on."""
    return Extension(checked_base(catalog, catalog_content(catalog)), is_builtin(catalog))


def prepending(folder: Folder, lines: str) -> Edit:
    """Keys at the very top of adm.toml lie in no table, whatever follows."""
    newline = "\r\n" if "\r\n" in decoded(folder.read(config.FILE) or b"").text else "\n"
    return Edit(config.FILE, 0, "", lines.replace("\n", newline))

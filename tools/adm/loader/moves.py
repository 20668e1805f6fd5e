"""Read moves.toml."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.loader.files import Folder
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError
from adm.model.moves import FILE, FORMAT, Moves, Retirement
from adm.model.source import Source

# Each kind of record, with the field that says what it is about.
_SUBJECTS = {
    "move": "from",
    "removal": "address",
    "retirement": "id",
    "page": "from",
    "guide": "from",
}
# An address has a move or a removal, and not both.
_RIVALS = {"move": "removal", "removal": "move"}

Table = dict[str, Any]


class MovesFile:
    """`own` has the sound records, and `faults` says what is wrong with the others.

    `moves` has those of the manual's base as well.
    """

    def __init__(self, content: bytes | None, base: Corpus | None = None) -> None:
        self.own = Moves()
        self.faults: list[Fault] = []
        self._inherited = base.moves if base else Moves()
        self.record = Record(Source(FILE, ""), "moves", {})
        self._indexes: dict[str, dict[str, int]] = {kind: {} for kind in _SUBJECTS}  # By subject.
        self._unsound: set[Key] = set()
        if content is None:
            return
        try:
            self.record = Record.parse(FILE, content, "moves")
        except InputError as error:
            self.faults += error.faults
            return
        self.own = Moves(text=self.record.source.text)
        if fault := self.record.unknown_format(FORMAT):
            self.faults.append(fault)
            return
        misshapen = self.record.shape_faults("moves")
        self.faults += misshapen.values()
        self._unsound = {key[:2] for key in misshapen}
        own = self._collect()
        if fault := self._cycle(own):
            self.faults.append(fault)
        else:
            self.own = own

    @classmethod
    def of(cls, folder: Folder, base: Corpus | None = None) -> Self:
        try:
            return cls(folder.read(FILE), base)
        except InputError as error:
            unreadable = cls(None, base)
            unreadable.faults += error.faults
            return unreadable

    @cached_property
    def moves(self) -> Moves:
        return self.own.on(self._inherited)

    def fault(
        self, kind: str, subject: str, field: Key, message: str, help: str, code: str = ""
    ) -> Fault:
        """A fault in the record about `subject`."""
        return self.record.fault((kind, self._indexes[kind][subject], *field), message, help, code)

    def tables(self, kind: str) -> Iterator[tuple[int, Table]]:
        """Each record that has the right shape, with its number among those of its kind."""
        if () in self._unsound or (kind,) in self._unsound:
            return
        for index, table in enumerate(self.record.data.get(kind, [])):
            if (kind, index) not in self._unsound:
                # Git may merge two first versions of the file by putting one after the other.
                yield index, {name: value for name, value in table.items() if name != "format"}

    def _cycle(self, own: Moves) -> Fault | None:
        together = own.on(self._inherited)
        start = together.first_cycle((*own.moved, *together.moved))
        if start is None:
            return None
        message = f"the moves from {start} go round in a cycle"
        help = "an address never comes back: delete the moves that undo each other"
        if start in own.moved:
            return self.fault("move", start, ("from",), message, help)
        return self.record.fault((), f"with the base's, {message}", help)

    def _collect(self) -> Moves:
        return Moves(
            {old: table["to"] for old, table in self._by_subject("move").items()},
            {old: table["reason"] for old, table in self._by_subject("removal").items()},
            {key: _retirement(table) for key, table in self._by_subject("retirement").items()},
            {page: table["entry"] for page, table in self._by_subject("page").items()},
            self._guides(),
            self.record.source.text,
        )

    def _by_subject(self, kind: str) -> dict[str, Table]:
        found: dict[str, Table] = {}
        field = _SUBJECTS[kind]
        rivals = self._indexes[_RIVALS[kind]] if kind in _RIVALS else {}
        for index, table in self.tables(kind):
            subject = table[field]
            if subject not in found and subject not in rivals:
                found[subject] = table
                self._indexes[kind][subject] = index
            elif found.get(subject) != table:  # Two branches may each have added the same record.
                message, help = f"{subject} already has a record", "remove one of the two"
                if kind == "move":
                    help += (
                        ", or if both names were published, make it a move from one to the other"
                    )
                self.faults.append(self.record.fault((kind, index, field), message, help))
        return found

    def _guides(self) -> dict[str, str]:
        """A guide has no ID, and its path may be used again, so its records count in order."""
        latest: dict[str, str] = {}
        for index, table in reversed(list(self.tables("guide"))):
            old, new = table["from"], table["to"]
            if old not in latest:
                latest[old] = latest.get(new) or new
                self._indexes["guide"][old] = index
        return dict(sorted(latest.items()))


def _retirement(table: Table) -> Retirement:
    hashes = table.get("hash", ""), table.get("hash_after", "")
    return Retirement(table["reason"], tuple(table.get("by", ())), *hashes)

"""The lists in an assessment's file, and the tables in them, as they were written."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.model.fault import Fault


class Table(NamedTuple):
    """One `[[finding]]` or `[[trial]]`."""

    key: Key
    values: Mapping[str, Any]
    shape_faults: Mapping[str, Fault]  # By field.

    def key_of(self, field: str) -> Key:
        return (*self.key, field)

    def has_text(self, field: str) -> bool:
        return isinstance(self.values.get(field), str)

    def text(self, field: str) -> str:
        """Empty for a field that is missing, or is not text."""
        return self.values[field].strip() if self.has_text(field) else ""

    def faults_excusing(self, answer: str, fields: Collection[str]) -> dict[str, Fault]:
        """The shape faults, but for that of the field `answer` if a key is none of `fields`.

        A misspelt key is the one mistake: the answer does not lack its grounds as well.
        """
        faults = dict(self.shape_faults)
        if any(field not in fields for field in faults):
            faults.pop(answer, None)
        return faults


def members(record: Record, name: str, kind: type) -> dict[int, Any]:
    """Those members of a list that have the right type, by index. The others have a shape fault."""
    listed = record.data.get(name)
    if not isinstance(listed, list):
        return {}
    return {index: member for index, member in enumerate(listed) if isinstance(member, kind)}


def tables(record: Record, name: str, shape_faults: Mapping[Key, Fault]) -> list[Table]:
    """The tables in the list `name`, each with its share of the file's shape faults."""
    by_table: dict[Key, dict[str, Fault]] = defaultdict(dict)
    for key, fault in shape_faults.items():
        if is_in_table(key):
            *table_key, field = key
            by_table[tuple(table_key)][str(field)] = fault
    found = []
    for index, values in members(record, name, dict).items():
        key = (name, index)
        found.append(Table(key, values, by_table[key]))
    return found


def is_in_table(key: Key) -> bool:
    """Such a key has a list's name, an index and a field, as in `("finding", 0, "cite")`."""
    return len(key) > 2

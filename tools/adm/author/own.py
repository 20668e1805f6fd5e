"""The commands that edit leave what is inherited alone."""

from adm.model.entry import Entry
from adm.model.fault import Fault, InputError


def refuse_inherited(entry: Entry, code: str, help: str = "") -> None:
    if entry.inherited_from:
        message = f"{entry.id} is inherited from {entry.inherited_from.label}, and so is read-only"
        help = help or "change it in that manual, and then update the base here"
        raise InputError(Fault.placeless(code, message, help))

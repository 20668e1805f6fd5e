"""What a command is about to change, written down so that it can be undone.

Any clone or archive can bring a file of this name. So a journal's first line ties it to the place
where it was written, in a way that no copy keeps, and adm acts on no other.
"""

import hashlib
import json
import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

from adm.loader.files import JOURNAL, Folder
from adm.model.fault import InputError


class Change(NamedTuple):
    old: bytes | None  # None if there is no such file yet.
    new: bytes


class Journal(NamedTuple):
    command: str  # As it was typed.
    commit: str  # The one that was checked out, if any.
    changes: Mapping[str, Change]  # By path.
    folders: list[str]  # Those that the command makes, outermost first.


class Claims(NamedTuple):
    """What a journal from elsewhere says, as far as it can be read."""

    command: str
    paths: list[str]


def write(root: Path, journal: Journal) -> None:
    files = {
        path: [None if old is None else old.hex(), new.hex()]
        for path, (old, new) in journal.changes.items()
    }
    fields = {"command": journal.command, "commit": journal.commit, "folders": journal.folders}
    with open(root / JOURNAL, "xb") as stream:
        stream.write(_seal(root, stream) + json.dumps(fields | {"files": files}).encode())
        stream.flush()
        os.fsync(stream.fileno())


def origin(root: Path) -> Literal["none", "here", "elsewhere"]:
    """An empty file counts as none, since each journal starts as one."""
    try:
        if not stat.S_ISREG(os.lstat(root / JOURNAL).st_mode):
            return "elsewhere"
        with open(root / JOURNAL, "rb") as stream:
            seal = _seal(root, stream)
            start = stream.read(len(seal))
    except FileNotFoundError:
        return "none"
    if not start:
        return "none"
    return "here" if start == seal else "elsewhere"


def read(root: Path) -> Journal | None:
    """One from here, or None if it is cut off: then its command had changed nothing yet."""
    _, _, after_seal = (root / JOURNAL).read_bytes().partition(b"\n")
    try:
        fields = json.loads(after_seal)
    except (ValueError, RecursionError):
        return None
    changes = {
        path: Change(None if old is None else bytes.fromhex(old), bytes.fromhex(new))
        for path, (old, new) in fields["files"].items()
    }
    return Journal(fields["command"], fields["commit"], changes, fields["folders"])


def claims(folder: Folder) -> Claims:
    try:
        content = folder.read(JOURNAL)
        if content is None:
            return Claims("", [])
        _, _, last_line = content.strip().rpartition(b"\n")
        fields = json.loads(last_line)
        command, paths = fields.get("command"), list(fields["files"].keys())
    except (InputError, ValueError, RecursionError, AttributeError, KeyError):
        return Claims("", [])
    return Claims(command if isinstance(command, str) else "", paths)


def _seal(root: Path, stream: BinaryIO) -> bytes:
    """Without the device's number, which may differ after a restart."""
    place = (str(root), os.stat(root).st_ino, os.fstat(stream.fileno()).st_ino)
    return hashlib.sha256(ascii(place).encode()).hexdigest().encode() + b"\n"

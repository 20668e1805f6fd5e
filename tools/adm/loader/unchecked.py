"""Read a manual with no schema, so that the two sides of a diff may be in different editions."""

from collections.abc import Mapping
from contextlib import suppress

from adm.loader import config
from adm.loader.base import joined
from adm.loader.data.records import Record
from adm.loader.files import GUIDE_FOLDERS, Folder
from adm.loader.moves import MovesFile
from adm.loader.text import decoded
from adm.loader.xml.document import Document
from adm.loader.xml.outline import Outline
from adm.loader.xml.parse import parse
from adm.model import moves
from adm.model.address import id_order
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import Fault, InputError
from adm.model.guide import Guide


def folder_contents(folder: Folder) -> tuple[dict[str, bytes], list[Fault]]:
    """The bytes of each entry and of moves.toml, and the faults of those that cannot be read."""
    _, paths, faults = folder.find_entries()
    contents = {}
    for path in (*paths, moves.FILE):
        try:
            if (content := folder.read(path)) is not None:
                contents[path] = content
        except InputError as error:
            faults += error.faults
    return contents, faults


def read_unchecked(
    contents: Mapping[str, bytes], base: Corpus | None = None
) -> tuple[Corpus, list[Fault]]:
    """The corpus in some files, and the faults of those that had to be left out."""
    recorded = MovesFile(contents.get(moves.FILE), base)
    faults = list(recorded.faults)
    entries: dict[str, Entry] = {}
    for path, content in contents.items():
        if path == moves.FILE:
            continue
        try:
            root, markup, problems = parse(path, content)
        except InputError as error:
            faults += error.faults
            continue
        identifier = root.get("id", "")
        if not identifier or identifier in entries or (base and identifier in base.by_id):
            code = "duplicate-document" if identifier else "document-id"
            message, help = "this entry has no ID of its own", "run `adm check` on that side"
            problems.append(markup.fault(markup.value(0, "id"), code, message, help))
        elif not problems:
            entries[identifier] = Outline(Document(root, markup), identifier).entry(content)
        faults += problems
    in_order = tuple(entries[key] for key in sorted(entries, key=id_order))
    corpus = Corpus(in_order, recorded.moves)
    return joined(corpus, base) if base else corpus, faults


def guide_contents(folder: Folder) -> dict[str, bytes]:
    """The bytes of each guide and of adm.toml, less those that cannot be read."""
    found = (path for name in GUIDE_FOLDERS for path in folder.walk(name, ".md"))
    contents = {}
    for path in (*found, config.FILE):
        with suppress(InputError):
            if isinstance(path, str) and (content := folder.read(path)) is not None:
                contents[path] = content
    return contents


def unparsed_guides(contents: Mapping[str, bytes]) -> list[Guide]:
    """The guides among some files, with only their text."""
    home, paths = path_set_in(contents, "homepage"), sorted(contents.keys() - {config.FILE})
    return [Guide(path, path == home, decoded(contents[path]).text) for path in paths]


def path_set_in(contents: Mapping[str, bytes], key: str) -> str:
    """What the adm.toml among some files says, or "" if it cannot be read."""
    with suppress(InputError):
        settings = Record.parse(config.FILE, contents.get(config.FILE, b""), "config").data
        return config.path_setting(str(settings.get(key, "")).replace("\0", ""))
    return ""

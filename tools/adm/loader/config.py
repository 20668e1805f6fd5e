"""Read adm.toml."""

import os
import posixpath
from collections.abc import Iterator
from typing import Any

from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.loader.files import Folder
from adm.loader.xml.schemas import element_names
from adm.model.address import entry_id
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError, UsageError, in_order
from adm.model.manual import Config, Schema
from adm.model.phrases import quoted
from adm.model.spelling import did_you_mean
from adm.model.urls import as_folder

FILE = "adm.toml"
_FOLDERS = ("static", "cases")
_FILES = ("homepage", "logo", "social_image", "extra_css", "extra_javascript", "extends")
_PATHS = (*_FILES, *_FOLDERS)
_FROM_THE_ROOT = "give its path from the folder that holds adm.toml"
_A_BASE = (
    "keep a copy of the base's catalog.json in the manual, and give its path; "
    "`adm export builtin` prints adm's own"
)


def read_config(folder: Folder) -> Config:
    """Raises UsageError, since no manual can be judged by broken settings."""
    try:
        content = folder.read(FILE)
        record = None if content is None else Record.parse(FILE, content, "config")
    except InputError as error:
        raise UsageError(*error.faults) from None
    if record is None:
        return Config()
    faults = in_order(record.shape_faults("config").values())
    if not faults:  # Only then are the paths sure to be text.
        faults = in_order(_bad_paths(record, folder))
    if faults:
        raise UsageError(*faults)
    return Config(**{name: _setting(name, value) for name, value in record.data.items()})


def read_record(folder: Folder) -> Record:
    """The file once more, for the places of what `read_config` accepted."""
    return Record.parse(FILE, folder.read(FILE) or b"", "config")


def lost_topic_members(folder: Folder, config: Config, corpus: Corpus) -> Iterator[Fault]:
    """An entry that a topic misnames would be missing from it without a word."""
    lost = {
        ("topics", name, index): written
        for name, ids in config.topics.items()
        for index, written in enumerate(ids)
        if written not in corpus.by_id
    }
    if not lost:
        return
    record = read_record(folder)
    source = record.source
    for key, written in lost.items():
        span = record.spans.values[key]
        if "#" in written and entry_id(written) in corpus:
            message = f"a topic holds whole entries, and {quoted(written)} is a part of one"
            yield source.fault(span, "reference-kind", message, f"write `{entry_id(written)}`")
            continue
        meant = corpus.moves.follow(corpus.respelled(written))
        fix = source.fix(span, f'"{meant}"') if meant in corpus.by_id else None
        missing = corpus.not_found(written)
        yield source.fault(span, "unresolved-reference", missing.message, missing.help, fix)


def unknown_headings(
    folder: Folder, config: Config, schema: Schema, base: Corpus | None
) -> Iterator[Fault]:
    """A mistyped tag would leave its section with the old heading, and without the anchor."""
    tags = element_names(schema.source) if config.headings else []
    unknown = [tag for tag in config.headings if tag not in tags]
    if unknown and base:  # It may have had another schema.
        inherited = {node.name for entry in base.entries for node in entry.tree.descendants()}
        unknown = [tag for tag in unknown if tag not in inherited]
    if not unknown:
        return
    record = read_record(folder)
    for tag in unknown:
        message, help = f"no section has the tag {quoted(tag)}", did_you_mean(tag, tags)
        yield record.fault(("headings", tag), message, help, "unknown-heading")


def path_setting(written: str) -> str:
    return posixpath.normpath(written.replace("\\", "/")) if written else ""


def _setting(name: str, value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_setting(name, each) for each in value)
    if name == "first_id":
        return int(value)  # JSON Schema takes 1.0 for an integer.
    if name in (*_PATHS, "schema"):
        return path_setting(value)
    return as_folder(value) if name.endswith("_url") else value


def _named_paths(record: Record) -> dict[Key, str]:
    named: dict[Key, str] = {}
    for name in _PATHS:
        value = record.data.get(name)
        if isinstance(value, list):
            named |= {(name, index): each for index, each in enumerate(value)}
        elif value:
            named[(name,)] = value
    return named


def _bad_paths(record: Record, folder: Folder) -> Iterator[Fault]:
    for key, written in _named_paths(record).items():
        path, is_folder = path_setting(written), key[0] in _FOLDERS
        file, shown = folder.real(path), quoted(written)
        if refusal := folder.refusal(path):
            message, help = f"{shown}: {refusal.message}", refusal.help
        elif os.path.isabs(path) or path.split("/")[0] == "..":
            message, help = f"{shown} starts outside the manual", _FROM_THE_ROOT
        elif is_folder and file == str(folder.root):
            message = f"{shown} is the whole manual"
            help = "put the files into a folder of their own"
        elif is_folder and not (folder.exists(path) and os.path.isdir(file)):
            message = f"{shown} is not a folder of the manual"
            help = f"create it, or {_FROM_THE_ROOT}"
        elif not is_folder and not (folder.exists(path) and os.path.isfile(file)):
            message = f"{shown} is not a file of the manual"
            help = _A_BASE if key == ("extends",) else _FROM_THE_ROOT
        else:
            continue
        yield record.fault(key, message, help)

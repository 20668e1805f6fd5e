"""Where moves.toml, adm.toml, the cases and the links of guides have an entry's ID.

Each is found by way of its file's parser, so prose, code and other sites' URLs are never taken.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from adm.author.references import is_under_relation
from adm.diagnose import reader
from adm.loader import config
from adm.loader.data.key_places import Key
from adm.loader.data.records import Record
from adm.loader.files import Folder
from adm.loader.moves import MovesFile
from adm.loader.text import decoded
from adm.model import urls
from adm.model.address import child_of, entry_id, path_of
from adm.model.corpus import Corpus
from adm.model.fault import InputError
from adm.model.guide import Guide
from adm.model.manual import Manual
from adm.model.resolve import locate
from adm.model.source import Source, Span

# The fields of each kind of record that hold addresses.
_FIELDS = {
    "move": ("from", "to"),
    "removal": ("address",),
    "retirement": ("id", "by"),
    "page": ("entry",),
}


class Mention(NamedTuple):
    source: Source
    span: Span  # Of the ID.
    address: str  # The entry's, or that of the part of it that is meant.


class _Link(NamedTuple):
    span: Span  # Of its URL, in the guide's own text.
    spelling: re.Pattern[str]  # Finds the ID in there.
    address: str


def mentions(manual: Manual, identifier: str) -> Iterator[Mention]:
    folder = Folder(manual.root)
    yield from _in_moves(MovesFile.of(folder), identifier)
    yield from _in_config(config.read_record(folder), identifier)
    for guide in manual.guides.values():
        yield from _in_guide(guide, folder, identifier)
    for record in case_records(manual):
        yield from _in_case(record, manual.corpus, identifier)


def case_records(manual: Manual) -> Iterator[Record]:
    """Those that can be parsed. The check reports the others."""
    for path, content in manual.case_files.items():
        with suppress(InputError):
            yield reader.parse(path, content)


def _in_case(record: Record, corpus: Corpus, identifier: str) -> Iterator[Mention]:
    """A case may spell an ID as any command takes it, so `s1` is S001 too."""
    letter, number = identifier[0], identifier[1:].lstrip("0")
    # The name of an entry's file may have the ID in it, and a link to that must stay.
    spelling = re.compile(
        rf"(?<=id/){identifier}|(?<![\w-]){letter}[-_ ]?0*{number}(?![\w-]|\.\w)", re.IGNORECASE
    )
    for key, typed in reader.addresses_in(record).items():
        if not (meant := _meant(locate(corpus, typed).asked, identifier)):
            continue
        start, end = record.spans.values[key]
        if found := spelling.search(record.source.text, start, end):
            yield Mention(record.source, found.span(), meant)


def _in_config(record: Record, identifier: str) -> Iterator[Mention]:
    spans = []
    if ignoring := record.spans.places.get(("ignore_in", identifier)):
        spans.append(ignoring)
    for name, ids in record.data.get("topics", {}).items():
        places = (index for index, each in enumerate(ids) if each == identifier)
        spans += [record.spans.values["topics", name, index] for index in places]
    for span in spans:
        yield from _in_address(record.source, span, identifier, identifier)


def _in_moves(file: MovesFile, identifier: str) -> Iterator[Mention]:
    source, spans = file.record.source, file.record.spans
    for kind, fields in _FIELDS.items():
        for index, table in file.tables(kind):
            values: dict[Key, str] = {}
            for field in fields:
                if isinstance(value := table.get(field, []), str):
                    values[kind, index, field] = value
                else:
                    values |= {(kind, index, field, n): each for n, each in enumerate(value)}
            for key, address in values.items():
                yield from _in_address(source, spans.values[key], address, identifier)
            # The comment after `[[kind]]` repeats one of the values, to set that line apart.
            _, end = spans.places[kind, index]
            rest = source.text[end : source.end_of(source.line_at(end))]
            if (repeated := rest.removeprefix("]]").strip(' #"\r\n')) in values.values():
                yield from _in_address(source, (end, end + len(rest)), repeated, identifier)


def _in_guide(guide: Guide, folder: Folder, identifier: str) -> Iterator[Mention]:
    links = list(_links_to(identifier, guide))
    if not links:
        return
    # The guide's own text has LF for each line end, so only its lines and columns are the file's.
    parsed = Source(guide.path, guide.text)
    source = Source(guide.path, decoded(folder.read(guide.path) or b"").text)
    for link in links:
        start, end = link.span
        line = parsed.line_at(start)
        shift = source.offset_of(line) - parsed.offset_of(line)
        if found := link.spelling.search(source.text, start + shift, end + shift):
            yield Mention(source, found.span(), link.address)


def _links_to(identifier: str, guide: Guide) -> Iterator[_Link]:
    in_file_name = re.compile(rf"{identifier}(?![^#?]*/)")
    in_anchor = re.compile(rf"{identifier}(?!.*#)")
    for href, spans in guide.links.items():
        path, anchor = guide.target(href)
        if path == urls.short_link(identifier):
            address = child_of(identifier, anchor) if anchor else identifier
            yield from (_Link(span, in_file_name, address) for span in spans)
        elif is_under_relation(anchor, identifier):
            yield from (_Link(span, in_anchor, identifier) for span in spans)


def _in_address(source: Source, span: Span, address: str, identifier: str) -> Iterator[Mention]:
    """`span` spells `address`."""
    meant, start = _meant(address, identifier), source.text.find(identifier, *span)
    if meant and start >= 0:
        yield Mention(source, (start, start + len(identifier)), meant)


def _meant(address: str, identifier: str) -> str:
    """What `address` names of that entry, or "". An intervention's ID may be in its path too."""
    if entry_id(address) == identifier:
        return address
    return identifier if is_under_relation(path_of(address), identifier) else ""

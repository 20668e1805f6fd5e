"""Add entries, each with an ID that was never used."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from adm.author.ids import free_ids, used_ids
from adm.author.relate import relate
from adm.author.skeleton import Draft, skeleton
from adm.author.typed_text import checked_text
from adm.checking import check_entry
from adm.loader.files import Folder
from adm.loader.xml.schemas import OWN_SCHEMA
from adm.model.edit import Edit, new_file
from adm.model.entry import FOLDERS
from adm.model.fault import InputError, UsageError, errors_among
from adm.model.manual import Manual
from adm.model.resolve import resolve
from adm.model.urls import folded

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def new_entries(manual: Manual, drafts: Sequence[Draft]) -> dict[str, Edit]:
    """A skeleton for each draft, by its ID. Other entries may have errors meanwhile."""
    if manual.config.extends and not manual.corpus.base:  # Its IDs and its pages are unknown.
        raise InputError(*(f for f in manual.faults if f.path == manual.config.extends))
    used = used_ids(manual)
    free = {kind: free_ids(manual, used, kind) for kind in FOLDERS}
    published = (f"{manual.folder}/{stem}.xml" for stem in manual.corpus.page_owners)
    _, present, _ = Folder(manual.root).find_entries()
    taken = {folded(path) for path in (*present, *published)}
    href = f"../../{OWN_SCHEMA}" if manual.schema.name == OWN_SCHEMA else ""
    added = {}
    for draft in drafts:
        identifier = next(free[draft.kind])
        stem = f"{manual.folder}/{FOLDERS[draft.kind]}/{_file_name(draft.title, identifier)}"
        path = _free_path(stem, taken)
        taken.add(folded(path))
        content = skeleton(manual.schema, _checked(draft, manual), identifier, href)
        if errors := errors_among(check_entry(path, content, manual.schema).faults):
            message = f"no valid skeleton can be made for {manual.schema.name}: {errors[0].message}"
            raise UsageError.of(message, "copy an existing entry instead")
        added[identifier] = new_file(path, content.decode())
    return added


def new_entry(
    manual: Manual, draft: Draft, diagnoses: Sequence[str] = ()
) -> tuple[str, list[Edit]]:
    """Its ID, and the edits: first its file, then a relation in each of `diagnoses`."""
    if diagnoses and draft.kind != "intervention":
        help = 'write `adm new intervention "A title" --diagnosis D001`'
        raise UsageError.of("only an intervention is added to a diagnosis", help)
    [(identifier, file)] = new_entries(manual, [draft]).items()
    corpus = manual.corpus
    named = dict.fromkeys(resolve(corpus, each, "diagnosis").address for each in diagnoses)
    return identifier, [file, *(relate(manual, corpus.by_id[each], identifier) for each in named)]


def _checked(draft: Draft, manual: Manual) -> Draft:
    title = checked_text(draft.title, "a title")
    help = 'write `adm new diagnosis "A title" --symptom S001`'
    if draft.kind == "diagnosis" and not draft.symptoms:
        raise UsageError.of("a diagnosis needs a symptom", help)
    if draft.kind != "diagnosis" and draft.symptoms:
        raise UsageError.of("only a diagnosis names symptoms", help)
    symptoms = dict.fromkeys(
        resolve(manual.corpus, each, "symptom").address for each in draft.symptoms
    )
    return replace(draft, title=title, symptoms=list(symptoms))


def _free_path(stem: str, taken: set[str]) -> str:
    path, number = f"{stem}.xml", 1
    while folded(path) in taken:
        number += 1
        path = f"{stem}-{number}.xml"
    return path


def _file_name(title: str, identifier: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", ""))[:6])[:60]
    return name if name and not _RESERVED_ON_WINDOWS.fullmatch(name) else identifier.lower()

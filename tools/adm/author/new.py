"""Add entries, each with an ID that was never used."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from adm.author.ids import free_ids, used_ids
from adm.author.relate import relate
from adm.author.skeleton import Draft, skeleton
from adm.checking import check_entry
from adm.loader.files import Folder
from adm.loader.xml.schemas import OWN_SCHEMA
from adm.model.edit import Edit, new_file
from adm.model.entry import FOLDERS
from adm.model.fault import InputError, UsageError, errors_among
from adm.model.manual import Manual
from adm.model.phrases import quoted
from adm.model.resolve import resolve
from adm.model.tree import NOT_IN_XML, one_line
from adm.model.urls import folded

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def new_entries(manual: Manual, drafts: Sequence[Draft]) -> dict[str, Edit]:
    """A skeleton for each draft, by its ID. Other entries may have errors meanwhile."""
    if manual.config.extends and not manual.corpus.base:  # Its IDs and its pages are unknown.
        raise InputError(*(f for f in manual.faults if f.path == manual.config.extends))
    used = used_ids(manual)
    free = {kind: free_ids(manual, used, kind) for kind in FOLDERS}
    published = (f"{manual.folder}/{stem}.xml" for stem in manual.corpus.page_owners)
    taken = {folded(path) for path in (*Folder(manual.root).find_entries()[1], *published)}
    href = f"../../{OWN_SCHEMA}" if manual.schema.name == OWN_SCHEMA else ""
    added = {}
    for draft in drafts:
        identifier = next(free[draft.kind])
        stem = f"{manual.folder}/{FOLDERS[draft.kind]}/{_file_name(draft.title, identifier)}"
        names = (f"{stem}{f'-{n}' if n > 1 else ''}.xml" for n in count(1))
        path = next(name for name in names if folded(name) not in taken)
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


def checked_text(text: str, what: str) -> str:
    if not text.strip() or re.search(NOT_IN_XML, text):
        message = f"{quoted(text)} cannot be {what}"
        raise UsageError.of(message, "give some text, with no control characters")
    return one_line(text)


def _checked(draft: Draft, manual: Manual) -> Draft:
    title = checked_text(draft.title, "a title")
    if (draft.kind == "diagnosis") != bool(draft.symptoms):
        message = (
            "a diagnosis needs a symptom"
            if not draft.symptoms
            else "only a diagnosis names symptoms"
        )
        raise UsageError.of(message, 'write `adm new diagnosis "A title" --symptom S001`')
    symptoms = dict.fromkeys(
        resolve(manual.corpus, each, "symptom").address for each in draft.symptoms
    )
    return replace(draft, title=title, symptoms=list(symptoms))


def _file_name(title: str, identifier: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", plain.replace("'", ""))[:6])[:60]
    return name if name and not _RESERVED_ON_WINDOWS.fullmatch(name) else identifier.lower()

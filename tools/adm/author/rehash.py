"""Keep the citations of cases current through an edit that changes only names or markup.

A reference is part of the text that holds it, so a new name changes that text's hash. What the
assessor judged is the same.
"""

import re
from collections.abc import Sequence

from adm.author.mentions import case_records
from adm.diagnose import reader
from adm.loader.xml.reading import read_entry
from adm.model.edit import Edit, by_path, edited
from adm.model.entry import Entry
from adm.model.hashes import hashes
from adm.model.manual import Manual, Schema
from adm.model.resolve import locate

_HASH = re.compile("(?<=@)[0-9a-fA-F]{12}")


def rehashed(manual: Manual, edits: Sequence[Edit], repairs: Sequence[Edit] = ()) -> list[Edit]:
    """The edits that cases need along with `edits`. A citation that was stale stays so.

    `repairs` are the other edits that are made at the same time.
    """
    if not any(case.findings for case in manual.corpus.cases):
        return []
    new_hashes = _new_hashes(manual, edits, repairs)
    if not new_hashes:
        return []
    further = []
    for record in case_records(manual):
        for key, typed in reader.addresses_in(record).items():
            cited = locate(manual.corpus, typed)
            if new := new_hashes.get(f"{cited.address}@{cited.hash}"):
                found = _HASH.finditer(record.source.text, *record.spans.values[key])
                further += [record.source.edit(each.span(), new) for each in found]
    return further


def _new_hashes(manual: Manual, edits: Sequence[Edit], repairs: Sequence[Edit]) -> dict[str, str]:
    """By the citation that each brings up to date."""
    edits_in, repairs_in = by_path(edits), by_path(repairs)
    new_hashes: dict[str, str] = {}
    for entry in manual.corpus.own_entries:
        own_edits, own_repairs = edits_in.get(entry.path, []), repairs_in.get(entry.path, [])
        if not own_edits:
            continue
        after = _hashes_with(own_edits + own_repairs, entry, manual.schema)
        new_hashes |= _changed(hashes(entry.tree, entry.id), after)
        if own_repairs:  # A case may cite the text as it was before a mistake got into it.
            new_hashes |= _changed(_hashes_with(own_repairs, entry, manual.schema), after)
    return new_hashes


def _hashes_with(edits: Sequence[Edit], entry: Entry, schema: Schema) -> dict[str, str]:
    """The file may still have errors, so it is read as the next check will read and mend it."""
    content = edited(entry.markup.written, edits).encode()
    edited_entry = read_entry(entry.path, content, schema).entry
    if edited_entry is None:
        return {}
    return hashes(edited_entry.tree, entry.id)


def _changed(before: dict[str, str], after: dict[str, str]) -> dict[str, str]:
    """The hashes in `after` that differ, by the part's citation in `before`."""
    # No edit moves a part, so the addresses that are gone and those that came are in one order.
    gone = [address for address in before if address not in after]
    came = [address for address in after if address not in before]
    renamed = dict(zip(gone, came, strict=False))
    changed = {}
    for address, old_hash in before.items():
        new_hash = after.get(renamed.get(address, address))
        if new_hash and new_hash != old_hash:
            changed[f"{address}@{old_hash}"] = new_hash
    return changed

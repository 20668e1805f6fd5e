"""Keep the citations of cases current through an edit that changes only names or markup.

A reference is part of the text that holds it, so a new name changes that text's hash. What the
assessor judged is the same.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from adm.author.mentions import case_records
from adm.diagnose import reader
from adm.model.edit import Edit, edited
from adm.model.hashes import hashes
from adm.model.manual import Manual
from adm.model.resolve import locate

_HASH = re.compile("(?<=@)[0-9a-fA-F]{12}")


def rehashed(manual: Manual, edits: Sequence[Edit]) -> list[Edit]:
    """The edits that cases need along with `edits`. A citation that was stale stays so."""
    has_citations = any(case.findings for case in manual.corpus.cases)
    if not has_citations or not (new_hashes := _new_hashes(manual, edits)):
        return []
    further = []
    for record in case_records(manual):
        for key, typed in reader.addresses_in(record).items():
            cited = locate(manual.corpus, typed)
            if new := new_hashes.get((cited.address, cited.hash)):
                found = _HASH.finditer(record.source.text, *record.spans.values[key])
                further += [record.source.edit(each.span(), new) for each in found]
    return further


def _new_hashes(manual: Manual, edits: Sequence[Edit]) -> dict[tuple[str, str], str]:
    """By the old address and hash."""
    by_path, changed = defaultdict(list), dict[tuple[str, str], str]()
    for edit in edits:
        by_path[edit.path].append(edit)
    for entry in (entry for entry in manual.corpus.own_entries if entry.path in by_path):
        tree = entry.make_tree(edited(entry.markup.written, by_path[entry.path]).encode())
        before, after = hashes(entry.tree, entry.id), hashes(tree, entry.id)
        pairs = zip(before.items(), after.values(), strict=False)
        changed |= {old: new for old, new in pairs if old[1] != new}
    return changed

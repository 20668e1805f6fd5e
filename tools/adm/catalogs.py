"""Hold a catalog to the rules of a manual, be it one to read or one to build on."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from adm.diagnose.cases import read_cases
from adm.loader import base, catalog
from adm.model.corpus import Corpus
from adm.model.fault import Fault, errors_among
from adm.model.manual import Base
from adm.rules.entries import directory, document_id, links_and_blocks
from adm.rules.references import references
from adm.rules.scope import Scope


def checked_corpus(path: str, downloaded: catalog.Downloaded, help: str = catalog.HELP) -> Corpus:
    """With its cases. Raises InputError."""
    corpus = downloaded.corpus
    _refuse(references(Scope.of_catalog(corpus)), path, help)
    cases = []
    for case in read_cases(corpus, "cases", downloaded.case_files):
        _refuse(case.faults, path, help, f"in the case {case.name}, ")
        cases.append(replace(case, inherited_from=downloaded.case_origins.get(case.path)))
    return replace(corpus, cases=tuple(sorted(cases, key=lambda case: case.name)))


@lru_cache(maxsize=1)  # An editor checks at each keystroke, and the base seldom changes.
def checked_base(path: str, content: bytes) -> Base:
    """No schema applies, since the base may have had one of its own. Raises InputError."""
    downloaded = base.read_base(path, content)
    for entry in downloaded.corpus.entries:
        for rule in (directory, document_id, links_and_blocks):
            _refuse(rule(entry), path, base.HELP, f"in {entry.id}, ")
    corpus = checked_corpus(path, downloaded, base.HELP)
    return Base(corpus, downloaded.edition, content, downloaded.has_a_base)


def _refuse(faults: Iterable[Fault], path: str, help: str, where: str = "") -> None:
    if errors := errors_among(faults):
        raise catalog.broken(path, f"this catalog is broken: {where}{errors[0].message}", help)

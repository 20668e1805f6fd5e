"""Give a corpus its cases, from a manual's files or from a catalog."""

from collections.abc import Mapping
from dataclasses import replace

from adm.diagnose import reader
from adm.history.citations import Citations
from adm.model.assessment import Case
from adm.model.corpus import Corpus
from adm.model.fault import InputError
from adm.model.manual import Manual


def with_cases(
    corpus: Corpus, folder: str, files: Mapping[str, bytes], before: Manual | None = None
) -> Corpus:
    """Add to the inherited ones. `files` goes by path, and each lies in `folder`.

    A case holds its own faults. `before` is the manual as it was last checked. What still holds of
    that is not judged again.
    """
    kept = _unchanged_cases(before, corpus, folder, files) if before else {}
    fresh = read_cases(corpus, folder, {p: data for p, data in files.items() if p not in kept})
    cases = (*corpus.cases, *kept.values(), *fresh)
    return replace(corpus, cases=tuple(sorted(cases, key=lambda case: (case.name, case.path))))


def _unchanged_cases(
    before: Manual, corpus: Corpus, folder: str, files: Mapping[str, bytes]
) -> dict[str, Case]:
    """By path, the manual's own cases that would be judged just as they were `before`."""
    differs_beyond_cases = replace(before.corpus, cases=corpus.cases) != corpus
    if differs_beyond_cases or before.config.cases != folder:
        return {}
    return {
        case.path: case
        for case in before.corpus.cases
        if not case.inherited_from and before.case_files[case.path] == files.get(case.path)
    }


def read_cases(corpus: Corpus, folder: str, files: Mapping[str, bytes]) -> list[Case]:
    citations = Citations(corpus)
    return [_case(citations, folder, path, content) for path, content in files.items()]


def _case(citations: Citations, folder: str, path: str, content: bytes) -> Case:
    name = path.removeprefix(f"{folder}/").rpartition(".")[0]
    try:
        record = reader.parse(path, content)
    except InputError as error:
        return Case(faults=error.faults, is_readable=False, name=name, path=path)
    assessment = reader.read(record, citations, is_case=True)
    return Case(**vars(assessment), name=name, path=path, record=record.data)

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
    """`files` goes by path, and each lies in `folder`. A case holds its own faults.

    `before` is the manual as it was last checked. What still holds of that is not judged again.
    """
    kept = {}
    if before and (before.config.cases, replace(before.corpus, cases=())) == (folder, corpus):
        kept = {
            c.path: c for c in before.corpus.cases if before.case_files[c.path] == files.get(c.path)
        }
    citations = Citations(corpus)
    cases = (kept.get(path) or _case(citations, folder, path, files[path]) for path in files)
    return replace(corpus, cases=tuple(sorted(cases, key=lambda case: case.name)))


def _case(citations: Citations, folder: str, path: str, content: bytes) -> Case:
    name = path.removeprefix(f"{folder}/").rpartition(".")[0]
    try:
        record = reader.parse(path, content)
    except InputError as error:
        return Case(faults=error.faults, is_readable=False, name=name, path=path)
    assessment = reader.read(record, citations, is_case=True)
    return Case(**vars(assessment), name=name, path=path, record=record.data)

"""Give a corpus its cases, from a manual's files or from a catalog."""

from collections.abc import Mapping
from dataclasses import replace

from adm.diagnose import reader
from adm.history.citations import Citations
from adm.model.assessment import Case
from adm.model.corpus import Corpus
from adm.model.fault import InputError


def with_cases(corpus: Corpus, folder: str, files: Mapping[str, bytes]) -> Corpus:
    """`files` goes by path, and each lies in `folder`. A case holds its own faults."""
    citations, cases = Citations(corpus), []
    for path, content in files.items():
        name = path.removeprefix(f"{folder}/").rpartition(".")[0]
        try:
            record = reader.parse(path, content)
        except InputError as error:
            cases.append(Case(faults=error.faults, is_readable=False, name=name, path=path))
        else:
            assessment = reader.read(record, citations, is_case=True)
            cases.append(Case(**vars(assessment), name=name, path=path, record=record.data))
    return replace(corpus, cases=tuple(sorted(cases, key=lambda case: case.name)))

"""Check one assessment, and say what to do next."""

from dataclasses import replace

from adm.diagnose import reader
from adm.diagnose.next_step import next_step
from adm.history.citations import Citations
from adm.model.assessment import Assessment
from adm.model.corpus import Corpus
from adm.model.fault import InputError


def assess(corpus: Corpus, content: str | bytes, name: str = "assessment") -> Assessment:
    """Check the assessment whose TOML or JSON is `content`. Its faults are placed in `name`."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        checked = reader.read(reader.parse(name, data), Citations(corpus))
    except InputError as error:
        return Assessment(faults=error.faults, is_readable=False)
    return replace(checked, next=next_step(corpus, checked)) if checked.is_readable else checked

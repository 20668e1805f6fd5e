"""The files that the site's search reads."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from adm.model.fault import UsageError
from adm.model.manual import Manual
from adm.model.progress import Progress
from adm.search import model_files
from adm.site import pagefind, search_pages
from adm.site.browser_data import live_symptoms, script

if TYPE_CHECKING:
    from adm.search.semantic import Embedder

FOLDERS = ("pagefind/", "data/search/")
_WITHOUT = "build without --semantic"


def method(search: bool, semantic: bool) -> str:
    """What the flags ask for: "off", "on" or "semantic"."""
    if semantic and not search:
        raise UsageError.of("--semantic and --no-search contradict each other", "leave one out")
    if semantic and not model_files.has_extra():
        message = "--semantic needs the extra `semantic`, which is not installed"
        raise UsageError.of(message, f"{model_files.INSTALL}, or {_WITHOUT}")
    if semantic:
        return "semantic"
    return "on" if search else "off"


@contextmanager
def indexing(
    manual: Manual, staging: Path, method: str, jobs: int = 1, progress: Progress | None = None
) -> Iterator[Callable[[], Iterator[tuple[str, bytes]]]]:
    """Start writing the index into `staging`/site, with the rest of `staging` as scratch space.

    Yields a function that waits for the end, and returns each file that was written.
    """
    with (progress or Progress()).stage("search text"):
        search_pages.write_pages(staging / "search", manual, jobs)
    with pagefind.indexing(staging / "search", staging / "site") as wait:

        def finish() -> Iterator[tuple[str, bytes]]:
            # The model starts threads, so it waits until the build has forked its last worker.
            table = _write_word_table(manual, staging / "site") if method == "semantic" else {}
            return chain(table.items(), wait())

        yield finish


def _write_word_table(manual: Manual, site: Path) -> dict[str, bytes]:
    from adm.search.word_table import word_table

    files = {}
    (site / "data/search").mkdir(parents=True, exist_ok=True)
    symptoms = live_symptoms(manual.corpus)
    reports = [
        [case.title for case in search_pages.cases_for(manual.corpus, each)] for each in symptoms
    ]
    for number, rows in enumerate(word_table(symptoms, reports, _model())):
        path = f"data/search/{number}.js"
        files[path] = script(f"search/{number}", rows)
        (site / path).write_bytes(files[path])
    return files


def _model() -> "Embedder":
    notify = logging.getLogger("adm").warning
    if folder := model_files.named_folder():
        return model_files.named_model(folder, notify, _WITHOUT)
    try:
        return model_files.default_model(notify)
    except model_files.NoModelError as error:
        help = f"try again, name a folder that has the model in ADM_MODEL, or {_WITHOUT}"
        raise UsageError.of(str(error), help) from error

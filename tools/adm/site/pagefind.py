"""Build the search index with Pagefind.

Pagefind reads pages of bare text, made for it alone. They are ready before the site is, so it can
run while the site is rendered.
"""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from adm.model import urls
from adm.model.address import path_of
from adm.model.assessment import Case
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import UsageError
from adm.model.manual import Config, Manual
from adm.model.tree import PROSE, Node, one_line, plain_text, subparts
from adm.search.cases import case_text
from adm.search.words import separated
from adm.site.browser_data import live_symptoms
from adm.views.glossary import gist
from adm.views.guide import words_of
from adm.views.templates import macros
from adm.workers import in_parallel

FOLDER = "pagefind"
ENTRIES_PER_WORKER = 200
CASES_PER_SYMPTOM = 100  # A result loads all the text of its page.
# Pagefind needs about 3 seconds for 1,000 entries. One that takes this long has hung.
SECONDS, SECONDS_PER_PAGE = 60.0, 0.05
# A space that the page does not have. The dialog takes it out of what it shows.
GAP = "\u2063 "
_NO_SEARCH = "or build without search, with `--no-search`"


def write_pages(pages: Path, manual: Manual, jobs: int = 1) -> None:
    pages.mkdir()
    language, entries = manual.config.language, manual.corpus.entries
    guides = (guide for guide in manual.guides.values() if guide.text and not guide.is_skill)
    for number, guide in enumerate(guides):
        _write(
            pages / f"guide{number}.html",
            language=language,
            href=urls.encoded(guide.page),
            title=guide.label,
            filters={"kind": "guide"},
            passages=[("", "", one_line(words_of(guide.tree)))],
        )
    places = {entry.id: place for place, entry in enumerate(live_symptoms(manual.corpus))}
    write = partial(_write_entry, pages, manual.corpus, manual.config, places)
    list(in_parallel(write, range(len(entries)), jobs=jobs, at_least=ENTRIES_PER_WORKER))
    for place, case in enumerate(manual.corpus.cases):
        _write(
            pages / f"case{place}.html",
            language=language,
            href=urls.url_of(case),
            title=one_line(case.title),
            summary=gist(case),
            places={"case": place},
            filters={"kind": "case"},
            passages=[("", "", case_text(case))],
        )


def _write_entry(
    pages: Path, corpus: Corpus, config: Config, places: Mapping[str, int], index: int
) -> None:
    entry = corpus.entries[index]
    _write(
        pages / f"{entry.id}.html",
        language=config.language,
        href=urls.url_of(entry),
        title=entry.title,
        identifier=entry.id,
        summary=one_line(entry.summary),
        places={"place": places[entry.id]} if entry.id in places else {},
        filters={"kind": entry.kind, "status": entry.status},
        passages=_passages(entry, corpus),
    )


def _write(path: Path, **values: object) -> None:
    path.write_bytes(macros("html/search-text.html").page(_indexable, **values).encode())


def cases_for(corpus: Corpus, symptom: Entry) -> Sequence[Case]:
    """Those whose words count for it in the site's search."""
    return corpus.casebook.of(symptom.id)[:CASES_PER_SYMPTOM]


def _passages(entry: Entry, corpus: Corpus) -> Iterator[tuple[str, str, str]]:
    """The anchor, heading and text of each member of a list, and of each other section."""
    if entry.kind == "symptom" and (cases := cases_for(corpus, entry)):
        yield "", "", " ".join(one_line(text) for c in cases for text in (c.title, *c.errors))
    for inner, section in subparts(entry.tree, entry.id):
        members = list(subparts(section, inner))
        if members and (own := [item for item in section.children() if item.name in PROSE]):
            members.insert(0, (inner, Node(section.name, section.attributes, tuple(own))))
        for where, part in members or [(inner, section)]:
            if target := corpus.by_id.get(part.attributes.get("ref", "")):
                title = f"{target.id} {target.title}"
            else:
                title = corpus.heading(part)
            yield urls.encoded(path_of(where)), title, plain_text(Node(part.name, {}, part.content))


def _indexable(text: str) -> str:
    """Pagefind's excerpts escape `<` and leave `&`, so a literal `&lt;` would come back as `<`."""
    if "&" in text:
        text = re.sub(r"&(?=(?:lt|gt|amp);)", "&amp;", text)
    return separated(text, GAP)


def executable() -> Path:
    try:
        from pagefind_bin import get_executable

        return Path(get_executable())
    except (ImportError, OSError):
        help = f"install it with `pip install pagefind-bin==1.6.0`, {_NO_SEARCH}"
        raise UsageError.of("Pagefind is not installed", help) from None


@contextmanager
def indexing(pages: Path, site: Path) -> Iterator[Callable[[], Iterator[tuple[str, bytes]]]]:
    """Start Pagefind, which never outlives the block.

    Yields a function that waits for it, and returns the files that it wrote into `site`.
    """
    output = site / FOLDER
    limit = SECONDS + SECONDS_PER_PAGE * len(os.listdir(pages))
    # Neither the environment nor a pagefind.yml in the current folder may change the index.
    environment = {k: v for k, v in os.environ.items() if not k.upper().startswith("PAGEFIND")}
    command = [str(executable()), "--site", ".", "--output-path", str(output), "--silent"]
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                command,
                cwd=pages,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        except OSError as error:
            message = f"Pagefind cannot be started: {error.strerror}"
            raise UsageError.of(message, f"install it again, {_NO_SEARCH}") from None

        def wait() -> Iterator[tuple[str, bytes]]:
            try:
                status = process.wait(limit)
            except subprocess.TimeoutExpired:
                message = f"Pagefind did not finish in {limit:.0f} seconds"
                raise UsageError.of(message, f"try again, {_NO_SEARCH}") from None
            if status or not (output / "pagefind-entry.json").is_file():
                log.seek(0)
                said = " ".join(log.read().decode(errors="replace").split())[-300:]
                message = f"Pagefind failed with status {status}: {said or 'it wrote no index'}"
                raise UsageError.of(message, f"check the free disk and memory, {_NO_SEARCH}")
            for unused in (*output.glob("pagefind-*.js"), *output.glob("pagefind-*.css")):
                unused.unlink()  # Our own dialog calls Pagefind's API, and with no worker.
            written = (file for file in output.rglob("*") if file.is_file())
            return ((file.relative_to(site).as_posix(), file.read_bytes()) for file in written)

        try:
            yield wait
        finally:
            process.kill()
            process.wait()

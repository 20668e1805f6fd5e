"""The rule that each file of the site has a path of its own, which any disk can hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from adm.model import moves, urls
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import Fault
from adm.model.manual import Manual
from adm.model.urls import folded

MAX_NAME = 255  # Bytes.
_BUILD = ""  # Owns the files that every site has.


class _Claim(NamedTuple):
    """A file of the manual, and the files that it needs on the site."""

    source: str
    stem: str
    suffixes: Sequence[str] = ("",)


class _Problem(NamedTuple):
    source: str
    message: str
    help: str
    code: str = "output-collision"


def output_collisions(manual: Manual, entries: Sequence[Entry]) -> Iterator[Fault]:
    """Of two files with one name, the site would keep only the last."""
    disk = _Disk(manual)
    problems = [problem for claim in _claims(manual, entries) for problem in disk.take(claim)]
    problems += disk.files_in_the_way()
    by_path = {entry.path: entry for entry in entries}
    blamed = set()
    for source, message, help, code in problems:
        if source in blamed:
            continue
        blamed.add(source)
        if entry := by_path.get(source):
            yield entry.fault_at_root(code, message, help)
        else:
            yield Fault(source, 1, 1, code, message, help)


class _Disk:
    """Which source came first to each file and folder of the site, by its folded path."""

    def __init__(self, manual: Manual) -> None:
        self.manual = manual
        self.files = dict.fromkeys(urls.RESERVED, _BUILD)
        if manual.has_cases:
            self.files |= dict.fromkeys((urls.CASES, urls.CASES_MARKDOWN), _BUILD)
        self.folders = dict.fromkeys(urls.RESERVED_FOLDERS, _BUILD)

    def take(self, claim: _Claim) -> Iterator[_Problem]:
        source, stem = claim.source, folded(claim.stem)
        self.folders.setdefault(stem.rpartition("/")[0], source)
        name_length = len(claim.stem.rpartition("/")[2].encode(errors="replace"))
        for suffix in claim.suffixes:
            if source in self.manual.static and urls.is_generated(stem + suffix):
                first = _BUILD
            else:
                first = self.files.setdefault(stem + suffix, source)
            if first != source:
                yield self._collision(source, first, claim.stem + suffix)
            elif name_length + len(suffix) > MAX_NAME:
                message = f"the name of this file's page would be longer than {MAX_NAME} bytes"
                yield _Problem(source, message, "shorten the file's name", "limit")

    def _collision(self, source: str, first: str, path: str) -> _Problem:
        if first == _BUILD:
            return _Problem(source, f"the build writes {path} itself", "rename this file")
        if first == self.manual.config.extends:
            help = "rename this file; if it was published, tell those who link to its page"
            return _Problem(source, f"the base has the page {path} already", help)
        message = f"this file and {first} would be published under one name"
        return _Problem(source, message, "rename one of the files")

    def files_in_the_way(self) -> Iterator[_Problem]:
        for folder, source in self.folders.items():
            steps = folder.split("/")
            outer_folders = ("/".join(steps[:end]) for end in range(1, len(steps) + 1))
            for path in filter(self.files.__contains__, outer_folders):
                message = f"the site would need {path} both as a folder and as a file"
                if source == _BUILD:
                    yield _Problem(self.files[path], message, "rename it")
                elif self.files[path] == _BUILD:
                    yield _Problem(source, message, "rename this file's folder")
                else:
                    help = f"rename this file's folder, or {self.files[path]}"
                    yield _Problem(source, message, help)


def _claims(manual: Manual, entries: Sequence[Entry]) -> Iterator[_Claim]:
    """The base cannot yield, so it comes first."""
    base = manual.corpus.base or Corpus(())
    yield from _of_the_base(base, manual.config.extends)
    for entry in entries:
        is_copy = entry.id in base.by_id and base.by_id[entry.id].stem == entry.stem
        if not is_copy:  # That is `duplicate-document`.
            yield _Claim(entry.path, entry.stem, urls.VIEW_SUFFIXES)
    yield from _of_old_pages(manual, base)
    for guide in manual.guides.values():
        if not guide.is_home:
            yield _Claim(guide.path, guide.page)
            yield _Claim(guide.path, guide.markdown)
    for case in manual.corpus.cases:
        if not case.inherited_from:
            yield _Claim(case.path, case.stem, urls.GUIDE_SUFFIXES)
    for path in manual.copies:
        if path != urls.SKILL:  # A manual may have its own in place of ours.
            yield _Claim(path, manual.site_path(path))


def _of_the_base(base: Corpus, source: str) -> Iterator[_Claim]:
    stems = [entry.stem for entry in base.entries]
    stems += [page.removesuffix(".html") for page in base.moves.pages]
    yield from (_Claim(source, stem, urls.VIEW_SUFFIXES) for stem in stems)
    yield from (_Claim(source, case.stem, urls.GUIDE_SUFFIXES) for case in base.cases)


def _of_old_pages(manual: Manual, base: Corpus) -> Iterator[_Claim]:
    for stem, now in manual.old_pages.items():
        if f"{stem}.html" in base.moves.pages:
            continue
        if isinstance(now, str) or not urls.is_same_file(stem, now.stem):
            yield _Claim(moves.FILE, stem, urls.suffixes_of(now))

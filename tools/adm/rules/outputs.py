"""The rule that each file of the site has a path of its own, which any disk can hold."""

from collections.abc import Iterator, Sequence

from adm.model import moves, urls
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import Fault
from adm.model.guide import Guide
from adm.model.manual import Manual
from adm.model.urls import folded

MAX_NAME = 255  # Bytes.
_BUILD = ""  # Owns the files that every site has.


def output_collisions(manual: Manual, entries: Sequence[Entry]) -> Iterator[Fault]:
    """Of two files with one name, the site would keep only the last."""
    by_path = {entry.path: entry for entry in entries}
    blamed: set[str] = set()

    def fault(
        source: str, message: str, help: str, code: str = "output-collision"
    ) -> Iterator[Fault]:
        if source not in blamed:
            blamed.add(source)
            entry = by_path.get(source)
            yield (
                entry.fault_at_root(code, message, help)
                if entry
                else Fault(source, 1, 1, code, message, help)
            )

    owners = dict.fromkeys(urls.RESERVED, _BUILD)
    if manual.has_cases:
        owners |= dict.fromkeys((urls.CASES, urls.CASES_MARKDOWN), _BUILD)
    folders = dict.fromkeys(urls.RESERVED_FOLDERS, _BUILD)
    for source, path in _claims(manual, entries):
        key = folded(path)
        folder, _, name = key.rpartition("/")
        first = (
            _BUILD
            if source in manual.static and urls.is_generated(key)
            else owners.setdefault(key, source)
        )
        folders.setdefault(folder, source)
        if first == _BUILD:
            yield from fault(source, f"the build writes {path} itself", "rename this file")
        elif first != source:
            message = f"this file and {first} would be published under one name"
            help = "rename one of the files"
            if first == manual.config.extends:
                message = f"the base has the page {path} already"
                help = "rename this file; if it was published, tell those who link to its page"
            yield from fault(source, message, help)
        elif len(name) > MAX_NAME // 4 and len(path.rpartition("/")[2].encode()) > MAX_NAME:
            message = f"the name of this file's page would be longer than {MAX_NAME} bytes"
            yield from fault(source, message, "shorten the file's name", "limit")
    for folder, source in folders.items():
        steps = folder.split("/")
        for outer in ("/".join(steps[:end]) for end in range(1, len(steps) + 1)):
            if outer in owners:
                message = f"the site would need {outer} both as a folder and as a file"
                help = (
                    f"rename this file's folder{f', or {owners[outer]}' if owners[outer] else ''}"
                )
                yield from fault(source or owners[outer], message, help if source else "rename it")


def _claims(manual: Manual, entries: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """Each source, with each path that it needs on the site. The base cannot yield, so is first."""
    base = manual.corpus.base or Corpus(())
    inherited = [entry.stem for entry in base.entries]
    inherited += [page.removesuffix(".html") for page in base.moves.pages]
    for stem in inherited:
        yield from ((manual.config.extends, stem + suffix) for suffix in urls.VIEW_SUFFIXES)
    for case in base.cases:
        yield from ((manual.config.extends, case.stem + suffix) for suffix in urls.GUIDE_SUFFIXES)
    for entry in entries:
        stem = entry.stem
        if entry.id in base.by_id and base.by_id[entry.id].stem == stem:
            continue  # A copy, which is `duplicate-document`.
        for suffix in urls.VIEW_SUFFIXES:
            yield entry.path, stem + suffix
    for stem, now in manual.old_pages.items():
        if f"{stem}.html" in base.moves.pages:
            continue
        if isinstance(now, str) or not urls.is_same_file(stem, now.stem):
            suffixes = urls.GUIDE_SUFFIXES if isinstance(now, Guide) else urls.VIEW_SUFFIXES
            yield from ((moves.FILE, stem + suffix) for suffix in suffixes)
    for guide in manual.guides.values():
        if not guide.is_home:
            yield guide.path, guide.page
            yield guide.path, guide.markdown
    for case in manual.corpus.cases:
        if not case.inherited_from:
            yield from ((case.path, case.stem + suffix) for suffix in urls.GUIDE_SUFFIXES)
    for path in manual.copies:
        if path != urls.SKILL:  # A manual may have its own in place of ours.
            yield path, manual.site_path(path)

"""Where the links of a guide lead on the site. The rule and the views both ask here."""

import posixpath
from collections import defaultdict
from collections.abc import Container
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote, urljoin

from adm.model import urls
from adm.model.address import child_of, path_of
from adm.model.entry import FOLDERS, entry_stem
from adm.model.guide import Guide, stem_of
from adm.model.manual import Manual
from adm.model.resolve import follow
from adm.model.spelling import Vocabulary, nearest

_ANCHORS = {
    urls.OVERVIEW: ("paths", "dead-ends"),
    urls.DIAGNOSE: ("symptoms", "next", "candidates", "worksheet", "report"),
}
_CASE_ANCHORS = ("seen", "cause", "tried")  # Those that every case's page has.
_IF_MOVED = "if the file was moved, `adm check --against REVISION --fix` makes the link follow"


class EntryId(NamedTuple):
    """As a link has it, which may be from before the entry was moved or removed."""

    id: str


class DeadLinkError(Exception):
    def __init__(self, help: str) -> None:
        super().__init__(help)
        self.help = help


# What a path stands for. A text is the path of a page that is neither an entry nor a guide.
_Page = EntryId | Guide | str


class Links:
    def __init__(self, manual: Manual) -> None:
        self.manual, self.corpus = manual, manual.corpus
        self._anchor_names: dict[str, Vocabulary] = {}  # By guide.

    def resolve(self, guide: Guide, href: str, root: str = "", suffix: str = ".html") -> str:
        """The URL for a link of `guide`, in a view that lies `root` below the site's root.

        Raises DeadLinkError.
        """
        path, anchor = guide.target(href)
        page = self._pages.get(path)
        if page is None:
            return self._to_file(guide, href, root)
        if isinstance(page, str):
            anchors = self._anchors.get(page, ())
            return root + urls.encoded(page) + self._among(anchors, anchor, page)
        if path.endswith((".md", ".xml")) and path not in self._sources:
            suffix = posixpath.splitext(path)[1]  # It names that view.
        if isinstance(page, EntryId):
            return root + self._into_entry(page.id, anchor, suffix)
        return root + urls.encoded(page.stem + suffix) + self._fragment(page, anchor)

    def _to_file(self, guide: Guide, href: str, root: str) -> str:
        """A copy on the site, or else the file in the repository."""
        manual, config = self.manual, self.manual.config
        path, anchor = guide.target(href)
        fragment = f"#{urls.encoded(anchor)}" if anchor else ""
        if path in manual.copies:
            return root + urls.encoded(manual.site_path(path)) + fragment
        if path.startswith("../../") and config.repo_url:  # As in `../../issues`.
            return urljoin(config.source_url(guide.path), quote(href, "%/?#=&+:@,"))
        if (linked := manual.linked.get(path)) is None:
            raise DeadLinkError(self._help_for_missing(guide, path))
        if linked.problem or not config.repo_url:
            help = "it is not part of the site: set `repo_url` in adm.toml, or link to its full URL"
            raise DeadLinkError(linked.problem or help)
        return config.source_url(path) + fragment

    def guide_behind(self, guide: Guide, href: str) -> Guide | None:
        """The guide that a link of `guide` leads to, however it names it."""
        page = self._pages.get(guide.target(href).path)
        return page if isinstance(page, Guide) else None

    def _into_entry(self, identifier: str, anchor: str, suffix: str) -> str:
        asked = child_of(identifier, anchor) if anchor else identifier
        now = follow(self.corpus, asked).address
        if now not in self.corpus and anchor.lower() == "top":
            return self._into_entry(identifier, "", suffix) + "#"
        if now not in self.corpus:
            raise DeadLinkError(self.corpus.not_found(asked).help)
        entry = self.corpus.entry(now)
        # An entry's page keeps its own old anchors, but not those of another entry.
        return urls.url_of(entry, anchor if entry.id == identifier else path_of(now), suffix)

    def _fragment(self, page: Guide, anchor: str) -> str:
        if page.is_home and anchor in self._listed_folders:
            return f"#{anchor}"
        return self._among(page.anchors, anchor, page.path)

    def _among(self, anchors: Container[str], anchor: str, page: str) -> str:
        # GitHub finds a heading in any letter case, and also by the ID that it really gives it.
        for spelling in (anchor, anchor.lower().removeprefix("user-content-")):
            if spelling in anchors:
                return f"#{urls.encoded(spelling)}"
        if anchor.lower() not in ("", "top", "readme"):
            help = f"{page} has no heading with that anchor; {self._guess(page, anchor)}"
            raise DeadLinkError(help)
        return "#" if anchor else ""

    def _guess(self, page: str, anchor: str) -> str:
        if page not in self._anchor_names:
            guide = self.manual.guides.get(page)
            self._anchor_names[page] = Vocabulary(guide.anchors if guide else ())
        guess = nearest(anchor, self._anchor_names[page].around(anchor), cutoff=80)
        return f"did you mean {guess}?" if guess else "correct the link"

    def _help_for_missing(self, guide: Guide, path: str) -> str:
        """A guess goes by the file's own name, since a long folder makes any two paths alike."""
        by_name = defaultdict(list)
        for candidate in self._page_names.around(path):
            by_name[_name(candidate)].append(candidate)
        name = nearest(_name(path), by_name, cutoff=80)
        if name and (guess := nearest(path, by_name[name])):
            from_here = posixpath.relpath(f"/{guess}", f"/{posixpath.dirname(guide.path)}")
            return f"did you mean {from_here}?"
        if path.endswith(urls.VIEW_SUFFIXES):
            return f"correct it, or remove it; {_IF_MOVED}"
        return "correct it, or remove it"

    @cached_property
    def _anchors(self) -> dict[str, tuple[str, ...]]:
        """Those of each page that is neither an entry nor a guide."""
        return _ANCHORS | {f"{case.stem}.html": _CASE_ANCHORS for case in self.corpus.cases}

    @cached_property
    def _listed_folders(self) -> set[str]:
        """The anchors of the homepage's list of entries."""
        return {FOLDERS[entry.kind] for entry in self.corpus.entries}

    @cached_property
    def _page_names(self) -> Vocabulary:
        return Vocabulary(self._pages)

    @cached_property
    def _sources(self) -> dict[str, EntryId | Guide]:
        """The file of each entry and guide, where it is and where it was."""
        manual = self.manual
        sources: dict[str, EntryId | Guide] = {}
        for page, owner in self.corpus.moves.pages.items():
            sources[f"{manual.folder}/{page.removesuffix('.html')}.xml"] = EntryId(owner)
        for path, latest in self.corpus.moves.guides.items():
            if latest in manual.guides:
                sources[path] = manual.guides[latest]
        sources |= {entry.path: EntryId(entry.id) for entry in self.corpus.entries}
        return sources | dict(manual.guides)

    @cached_property
    def _pages(self) -> dict[str, _Page]:
        """What each path in the repository, or on the site, stands for."""
        moves = self.corpus.moves
        pages: dict[str, _Page] = {**self._generated_pages()}
        for identifier in (*self.corpus.by_id, *(old for old in moves.recorded if "#" not in old)):
            pages[urls.short_link(identifier)] = EntryId(identifier)
        for path, source in self._sources.items():
            pages[path] = source
            if isinstance(source, EntryId):
                stem = entry_stem(path)
                pages |= {stem + suffix: source for suffix in urls.VIEW_SUFFIXES}
                continue
            folder, name = posixpath.split(path)
            if folder == "docs" and not source.is_home:
                pages.setdefault(folder, urls.GUIDES)
            pages[source.page] = source
            if path in moves.guides:
                pages[f"{stem_of(path)}.html"] = source
            if name.lower() == "readme.md":
                pages[folder] = source
        return pages | dict.fromkeys((".", "index.md"), self.manual.home)

    def _generated_pages(self) -> dict[str, str]:
        manual = self.manual
        pages = {path: path for path in urls.FIXED_PATHS}
        pages[manual.folder] = urls.OVERVIEW
        for kind, folder in FOLDERS.items():
            pages[f"{manual.folder}/{folder}"] = pages[folder] = urls.KIND_INDEXES[kind]
        if manual.has_cases:
            pages[manual.config.cases or "cases"] = pages[urls.CASES] = urls.CASES
            pages[urls.CASES_MARKDOWN] = urls.CASES_MARKDOWN
        for case in self.corpus.cases:
            pages[case.path] = pages[f"{case.stem}.html"] = f"{case.stem}.html"
            pages[f"{case.stem}.md"] = f"{case.stem}.md"
        return pages


def _name(path: str) -> str:
    return path.rpartition("/")[2].rsplit(".", 1)[0]

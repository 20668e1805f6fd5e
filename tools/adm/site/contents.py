"""Every file of a manual's site, made on request. A build asks for all; the preview for a few."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from adm.model import urls
from adm.model.address import entry_id, id_order
from adm.model.anchors import Numbering, github_slug
from adm.model.corpus import Topic
from adm.model.entry import FOLDERS, Entry
from adm.model.guide import Guide
from adm.model.links import Links
from adm.model.manual import Manual
from adm.model.tree import one_line
from adm.resources import resource
from adm.site import browser_data, diagnose_data
from adm.site.assets import asset_files
from adm.site.case_pages import CasePages
from adm.site.frame import Frame
from adm.site.guide_order import ordered_guides
from adm.site.guide_pages import GuidePages
from adm.site.pages import Pages
from adm.site.sitemaps import sitemaps
from adm.views.catalog import Catalog
from adm.views.changes import Changes
from adm.views.entry import EntryViews
from adm.views.glossary import MEANINGS
from adm.views.guide import drawing_path
from adm.views.templates import render

Maker = Callable[[], bytes]
FEED_LENGTH = 50
# These need every entry's hash, so they come last.
CATALOG_FILES: dict[str, Callable[[Catalog], Iterable[bytes]]] = {
    urls.CATALOG: Catalog.full,
    urls.INDEX: Catalog.index,
    browser_data.MANUAL: lambda catalog: [browser_data.manual_data(catalog)],
    browser_data.VERSION: lambda catalog: [browser_data.version_data(catalog)],
}


class Site:
    def __init__(self, manual: Manual, frame: Frame, *, search: str) -> None:
        """`search` is what `search_index.method` gave."""
        self.manual, self.corpus, self.search = manual, manual.corpus, search
        self.url = manual.config.site_url
        self._assets = frame.assets
        links = Links(manual)
        self.guides = ordered_guides(links)
        self._changes = Changes(manual)
        self.framed = Pages(manual, self.guides, frame, search)
        self._cases = CasePages(manual, self.framed)
        self._guides = GuidePages(links, self.framed)

    def views(self, entry: Entry, stem: str = "") -> EntryViews:
        return EntryViews(self.corpus, entry, stem)

    def entry_paths(self, entry: Entry) -> list[str]:
        views = [entry.stem + suffix for suffix in urls.VIEW_SUFFIXES]
        return [*views, urls.short_link(entry.id), diagnose_data.path(entry)]

    def entry_files(self, views: EntryViews) -> dict[str, bytes]:
        entry = views.entry
        path = f"{entry.stem}.html"
        page = self.framed.page(
            path,
            f"{entry.id} {entry.title}",
            views.html(self.manual.config.edit_link(entry)),
            contents=views.contents,
            description=one_line(entry.summary),
            citation=f"{entry.id}@{views.whole.hash}",
            is_indexed=not entry.retired,
        )
        short_link = urls.short_link(entry.id)
        return {
            path: page,
            f"{entry.stem}.md": views.markdown().encode(),
            f"{entry.stem}.xml": entry.source,
            short_link: _redirect(short_link, entry),
            diagnose_data.path(entry): diagnose_data.content(views.layout),
        }

    @cached_property
    def pages(self) -> dict[str, Maker]:
        """The pages that belong to no entry."""
        pages: dict[str, Maker] = {
            urls.HOME: self._guides.home,
            urls.OVERVIEW: self._overview,
            urls.DIAGNOSE: partial(self._generated, urls.DIAGNOSE, "Diagnose", "diagnose"),
            urls.CHANGES: partial(
                self._generated,
                urls.CHANGES,
                "What changed",
                "changes",
                entries=self._newest_first,
                changes=self._changes,
            ),
        }
        pages |= {path: partial(self._index, kind) for kind, path in urls.KIND_INDEXES.items()}
        if self.guides:
            pages[urls.GUIDES] = partial(
                self._generated, urls.GUIDES, "Guides", "guides", guides=self.guides
            )
        pages |= {guide.page: partial(self._guides.page, guide) for guide in self.guides}
        return pages | self._cases.pages()

    @cached_property
    def shared_files(self) -> dict[str, Maker]:
        """Every file but those of the entries, the catalog's and the search index."""
        manual = self.manual
        skills = sorted(
            {urls.SKILL, *(path for path in manual.skills if path.endswith("/SKILL.md"))}
        )
        files = {**self.pages, **self._cases.twins(), **self.former_files}
        files[browser_data.CASES] = partial(browser_data.case_data, self.corpus)
        files[urls.LLMS] = partial(self._text, "markdown/llms.txt", skills=skills)
        if self.url:  # Without it, none of these could be written with links that work.
            files[urls.NOT_FOUND] = self.not_found
            files |= sitemaps(manual, self.pages)
            dated = [entry for entry in self._newest_first if "updated" in entry.attributes]
            files[urls.FEED] = partial(
                self._text, "html/feed.xml", entries=dated[:FEED_LENGTH], changes=self._changes
            )
        files |= {
            g.markdown: partial(self._guides.twin, g)
            for g in manual.guides.values()
            if not g.is_skill
        }
        files |= {path: file.read_bytes for path, file in asset_files().items()}
        files |= {path: resource(path).read_bytes for path in (*urls.JSON_SCHEMAS, urls.SKILL)}
        ready = {urls.XSD: manual.schema.source, **self._assets}
        ready |= {
            drawing_path(svg): svg for g in manual.guides.values() for svg in g.drawings.values()
        }
        # Other sites may link to a logo or a card by the name that it has in the manual.
        ready |= {
            manual.site_path(p, keep_dots=True): manual.copies[p] for p in manual.config.brand_files
        }
        ready |= {manual.site_path(path): content for path, content in manual.copies.items()}
        return files | {path: partial(bytes, content) for path, content in ready.items()}

    def not_found(self) -> bytes:
        return self._generated(urls.NOT_FOUND, "Page not found", "not-found")

    @cached_property
    def former_files(self) -> dict[str, Maker]:
        """What answers at the URL of an ID that is gone, or of a file that has moved."""
        files: dict[str, Maker] = {}
        for old in (address for address in self.corpus.moves.recorded if "#" not in address):
            now = entry_id(self.corpus.moves.follow(old))
            path = urls.short_link(old)
            files[path] = partial(self._old_page, path, self.corpus.by_id.get(now, old))
        for stem, owner in self.manual.old_pages.items():
            for suffix in urls.suffixes_of(owner):
                files[stem + suffix] = partial(self._old_view, stem, suffix, owner)
        return files

    def _old_view(self, stem: str, suffix: str, owner: Entry | Guide | str) -> bytes:
        """`owner` is what the view showed, or the ID of an entry that was removed."""
        if not isinstance(owner, str) and urls.is_same_file(stem, owner.stem):
            # On macOS a redirect would overwrite its own target. A copy does no harm.
            if isinstance(owner, Entry):
                return self.entry_files(self.views(owner))[owner.stem + suffix]
            return self.shared_files[owner.page if suffix == ".html" else owner.markdown]()
        if suffix == ".html":
            return self._old_page(stem + suffix, owner)
        if isinstance(owner, str):
            template = "markdown/removed.md" if suffix == ".md" else "html/removed.xml"
            return self._text(template, identifier=owner)
        if isinstance(owner, Guide):
            return self._guides.twin(owner, stem)
        return self.views(owner, stem).markdown().encode() if suffix == ".md" else owner.source

    def _old_page(self, path: str, owner: Entry | Guide | str) -> bytes:
        if not isinstance(owner, str):
            return _redirect(path, owner)
        content = self.framed.render("html/removed.html", urls.root_from(path), identifier=owner)
        return self.framed.page(path, f"{owner} was removed", content, is_indexed=False)

    @cached_property
    def _newest_first(self) -> list[Entry]:
        by_id = sorted(self.corpus.entries, key=lambda entry: id_order(entry.id))
        return sorted(by_id, key=lambda entry: entry.attributes.get("updated", ""), reverse=True)

    def _text(self, template: str, **values: object) -> bytes:
        """A file that is read away from the site, so its links are absolute if they can be."""
        return self.framed.render(template, self.url, **values).encode()

    def _generated(
        self,
        path: str,
        title: str,
        template: str,
        description: str = "",
        contents: Sequence[tuple[str, str]] = (),
        **values: object,
    ) -> bytes:
        root, stamp = self.framed.root(path), self.framed.stamp
        content = self.framed.render(f"html/{template}.html", root, stamp=stamp, **values)
        return self.framed.page(path, title, content, description=description, contents=contents)

    def _overview(self) -> bytes:
        corpus = self.corpus
        topics, contents = self._topics("symptom")
        dead_ends = {k: list(filter(corpus.is_dead_end, corpus.of_kind(k))) for k in FOLDERS}
        return self._generated(
            urls.OVERVIEW, "Overview", "overview", "", contents, topics=topics, dead_ends=dead_ends
        )

    def _index(self, kind: str) -> bytes:
        path, title = urls.KIND_INDEXES[kind], FOLDERS[kind].capitalize()
        topics, contents = self._topics(kind)
        return self._generated(
            path, title, "kind", MEANINGS[kind], contents, topics=topics, kind=kind
        )

    def _topics(self, kind: str) -> tuple[dict[str, Topic], list[tuple[str, str]]]:
        """The entries of a kind by topic, each under its anchor, and those as a page's contents."""
        numbering = Numbering("-")
        topics = self.corpus.by_topic(self.corpus.of_kind(kind))
        anchored = {numbering.take(f"topic-{github_slug(t.name)}"): t for t in topics}
        return anchored, [(anchor, topic.name) for anchor, topic in anchored.items() if topic.name]


def _redirect(path: str, target: Entry | Guide) -> bytes:
    title = f"{target.id} {target.title}" if isinstance(target, Entry) else target.label
    url = f"{urls.encoded(target.stem)}.html"
    return render("html/redirect.html", title=title, url=url, root=urls.root_from(path)).encode()

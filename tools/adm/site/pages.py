"""Put an article into the frame, with the manual's name, settings and navigation."""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from urllib.parse import quote, unquote, urlsplit

from markupsafe import Markup

from adm.model import urls
from adm.model.guide import Guide
from adm.model.manual import Manual
from adm.site.assets import ASSETS, asset_files
from adm.site.frame import Frame, Stencil
from adm.site.navigation import Navigation
from adm.views.templates import macros, render


class Pages:
    def __init__(self, manual: Manual, guides: Sequence[Guide], frame: Frame, search: str) -> None:
        self.manual, self.config, self.search = manual, manual.config, search
        self.navigation = Navigation(manual.corpus, guides, frame.parts)
        self._frame = frame.page
        self._frames: dict[str, Stencil] = {}  # By the way to the site's root.

    @cached_property
    def stamp(self) -> str:
        """Ends the URL of each script and data file, so that no cache serves another build's."""
        manual = self.manual
        facts = (
            manual.config,
            manual.corpus.moves,
            self.search,
            [(g.path, g.text) for g in manual.guides.values()],
            manual.case_files,
        )
        digest = hashlib.sha256(repr(facts).encode() + manual.corpus.moves.text.encode())
        digest.update(manual.base_file)
        for entry in manual.corpus.own_entries:
            digest.update(entry.path.encode() + entry.source)
        for path in manual.config.brand_files:
            digest.update(manual.copies[path])
        for path, file in asset_files().items():
            digest.update(path.encode() + file.read_bytes())
        return digest.hexdigest()[:8]

    def root(self, path: str) -> str:
        if path != urls.NOT_FOUND:
            return urls.root_from(path)
        # A server shows the 404 page at any depth, so only absolute links work in it.
        return quote(unquote(urlsplit(self.config.site_url).path)) or "/"

    def render(self, template: str, root: str, **values: object) -> str:
        """A template about the whole manual, whose links start with `root`."""
        manual, corpus = self.manual, self.manual.corpus
        link = urls.Linker(corpus, root)
        return render(template, manual=manual, corpus=corpus, root=root, link=link, **values)

    def page(
        self,
        path: str,
        title: str,
        content: str,
        *,
        description: str = "",
        contents: Sequence[tuple[str, str]] = (),
        citation: str = "",
        is_indexed: bool = True,
    ) -> bytes:
        """`content` is the article's HTML, and `contents` the anchor and heading of each section.

        `citation` is what "Report a problem" quotes.
        """
        root, site_url, pieces = self.root(path), self.config.site_url, macros("html/pieces.html")
        own = "" if path == urls.HOME else urls.encoded(path)
        canonical = site_url + own if site_url and path != urls.NOT_FOUND else ""
        description = description or self.config.site_description
        if self.config.repo_url:
            facts = {"Page": (site_url + own) or urls.HOME, "Citation": citation}
            body = "".join(f"{name}: {value}\n" for name, value in facts.items() if value)
            url = self.config.new_issue_url(f"Problem: {title[:200]}", f"{body}\nWhat is wrong:\n")
            content = f"{content}{pieces.report_link(url)}"
        page = self._framed(root).fill(
            head=pieces.head(title, self.manual.name, description, canonical, is_indexed),
            title=title,
            navigation=self.navigation.sidebar(path, root),
            contents=self.navigation.contents(contents),
            content=Markup(content),
            footer=self.navigation.footer(path, root),
        )
        return page.encode()

    def _framed(self, root: str) -> Stencil:
        """The frame with all that the pages of one folder have in common."""
        if root not in self._frames:
            config = self.config
            files = {path: urls.encoded(self.manual.site_path(path)) for path in config.brand_files}
            own = {
                hole: Markup(
                    render(
                        f"html/{hole}.html", config=config, files=files, root=root, stamp=self.stamp
                    )
                )
                for hole in ("own_head", "own_scripts")
            }
            self._frames[root] = self._frame.partly_filled(
                root=root,
                site_name=self.manual.name,
                language=config.language,
                repo_url=config.repo_url.rstrip("/"),
                repo_name=config.repo_name,
                search=self.search,
                stamp=self.stamp,
                logo=files.get(config.logo, f"{ASSETS}/icon.svg"),
                primary=config.theme.get("primary", "custom").replace(" ", "-"),
                accent=config.theme.get("accent", "custom").replace(" ", "-"),
                **own,
            )
        return self._frames[root]

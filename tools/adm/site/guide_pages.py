"""The homepage and the guides, as pages and as Markdown."""

import re
from collections.abc import Sequence
from html import escape

from markupsafe import Markup

from adm.model import urls
from adm.model.entry import FOLDERS
from adm.model.guide import Guide
from adm.model.links import Links
from adm.site.pages import Pages
from adm.views.guide import GuideViews
from adm.views.templates import render


class GuidePages:
    def __init__(self, links: Links, framed: Pages) -> None:
        self.links, self.framed = links, framed
        self.manual, self.corpus = links.manual, links.corpus

    def home(self) -> bytes:
        home = self.manual.home
        index = self.framed.render("html/home.html", "./", taken=home.anchors)
        article = GuideViews(home, self.links).html(index)
        box = Markup(self.framed.render("html/describe.html", "./"))
        kinds = [folder for kind, folder in FOLDERS.items() if self.corpus.of_kind(kind)]
        contents = [*((f"adm:{folder}", folder.capitalize()) for folder in kinds), *home.contents]
        # Only the finished article shows where among its sections the list of entries stands.
        order = {anchor: place for place, anchor in enumerate(re.findall(' id="(.*?)"', article))}
        contents.sort(key=lambda section: order.get(escape(section[0]), 0))
        return self._framed(home, self.manual.name, article, contents, box)

    def page(self, guide: Guide) -> bytes:
        article = GuideViews(guide, self.links).html()
        return self._framed(guide, guide.label, article, guide.contents)

    def twin(self, guide: Guide, stem: str = "") -> bytes:
        """Its Markdown. `stem` is where that will lie, if not at the guide's own."""
        index = ""
        if guide.is_home:
            index = self.framed.render("markdown/home.md", urls.root_from(stem) if stem else "")
        return GuideViews(guide, self.links, stem).markdown(index).encode()

    def _framed(
        self,
        guide: Guide,
        title: str,
        article: Markup,
        contents: Sequence[tuple[str, str]],
        box: str = "",
    ) -> bytes:
        """`box` follows the title."""
        # Material's script fails on an anchor that it cannot put between quotes.
        contents = [
            (anchor, text) for anchor, text in contents if not re.search(r'["\\\n]', anchor)
        ]
        content = render("html/guide.html", guide=guide, title=title, article=article, box=box)
        return self.framed.page(
            guide.page, title, content, description=guide.description, contents=contents
        )

"""A guide's HTML as a safe tree, with an anchor on each heading."""

import re
from typing import NamedTuple

import nh3
from lxml import etree

from adm.loader.guides.size import TooLargeError
from adm.loader.guides.tags import TAGS
from adm.model.anchors import Numbering, github_slug, mkdocs_slug
from adm.model.guide import ENTRY_INDEX, EXTERNAL
from adm.model.tree import Node

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_CELL = {"colspan", "rowspan", "style"}
_ATTRIBUTES = {
    "*": {"id", "title", "align", "lang", "dir", "class"},
    "a": {"href", "name"},
    "details": {"open"},
    "img": {"src", "alt", "width", "height"},
    "input": {"checked"},
    "ol": {"start"},
    "source": {"srcset", "media"},
    "td": _CELL,
    "th": _CELL,
}
# The classes that the parser gives. Any other could borrow the look of the site's own controls.
_CLASSES = re.compile(
    rf"language-\S+|{ENTRY_INDEX}|footnotes?(-\w+)?|contains-task-list|task-list-item"
    r"|markdown-alert(-title| markdown-alert-\w+)"
)
_TOO_DEEP = etree.XPath("/*" * 150)
# The IDs of the page around the guide: Material's, and ours, which start with "adm:".
_MATERIAL_IDS = {"__config", "__drawer", "__search", "__palette_0", "__palette_1"}
_FRAME_ID = "adm:"


def _attribute(tag: str, name: str, value: str) -> str | None:
    if name == "class" and not _CLASSES.fullmatch(value):
        return None
    return None if name in ("id", "name") and value.startswith(_FRAME_ID) else value


_CLEANER = nh3.Cleaner(
    tags=TAGS,
    attributes=_ATTRIBUTES,
    attribute_filter=_attribute,
    set_tag_attribute_values={"input": {"type": "checkbox", "disabled": ""}},
    filter_style_properties={"text-align"},
    url_schemes={"http", "https", "mailto", "xmpp"},
    link_rel=None,
)


class Heading(NamedTuple):
    tag: str
    anchor: str
    text: str


class Page:
    """Raises TooLargeError for tags that are nested too deep, as unclosed ones can be."""

    def __init__(self, markup: str) -> None:
        parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
        self.body = etree.fromstring(f"<body>{_CLEANER.clean(markup)}</body>".encode(), parser)[0]
        if _TOO_DEEP(self.body):
            raise TooLargeError("its HTML is nested too deep", "close each tag that it opens")
        self.headings: list[Heading] = []
        self.aliases: dict[etree._Element, list[str]] = {}  # An element's further anchors.
        self._numbering = Numbering("-", reserved=_MATERIAL_IDS)
        self._take_own_anchors()
        self._anchor_headings()
        self.anchors = self._numbering.taken - _MATERIAL_IDS
        for source in self.body.iter("source"):  # Of several sizes, the first will do.
            sizes = source.attrib.pop("srcset", "").replace(",", " ").split()
            source.set("src", sizes[0] if sizes else "")
        written = (
            href.strip() for href in self.body.xpath("//@*[name() = 'href' or name() = 'src']")
        )
        self.hrefs = [href for href in dict.fromkeys(written) if href and not EXTERNAL.match(href)]

    def _take_own_anchors(self) -> None:
        """The author's come first."""
        for element in self.body.xpath("//*[@id or @name]"):
            written = dict.fromkeys(element.attrib.pop(key, "") for key in ("id", "name"))
            if names := [self._numbering.take(name) for name in written if name]:
                element.set("id", names[0])
                self.aliases[element] = names[1:]

    def _anchor_headings(self) -> None:
        """Give each heading GitHub's anchor, and then the others that are still free."""
        mkdocs, wanted = Numbering("_"), []
        for heading in self.body.iter(*_HEADINGS):
            text = "".join(heading.itertext())
            slug = github_slug(text)
            if "id" not in heading.attrib and slug:
                heading.set("id", self._numbering.take(slug))
            else:
                wanted.append((heading, slug))
            wanted.append((heading, mkdocs.take(mkdocs_slug(text))))
            anchor = heading.get("id", "")
            self.headings.append(Heading(str(heading.tag), anchor, " ".join(text.split())))
        for heading, alias in wanted:
            if alias and alias not in self._numbering.taken:
                self.aliases.setdefault(heading, []).append(self._numbering.take(alias))

    def node(self, element: etree._Element) -> Node:
        attributes = {k: v.strip() if k in ("href", "src") else v for k, v in element.items()}
        aliases = (Node("span", {"id": each}, ()) for each in self.aliases.get(element, ()))
        content: list[Node | str] = [*aliases, element.text or ""]
        for child in element:
            content += [self.node(child), child.tail or ""]
        return Node(str(element.tag), attributes, tuple(filter(None, content)))


def make_tree(markup: str) -> Node:
    page = Page(markup)
    return page.node(page.body)

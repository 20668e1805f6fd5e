"""The HTML and Markdown views of a guide."""

import hashlib
import re
from collections.abc import Iterator
from functools import lru_cache
from html import escape
from typing import Any

from markupsafe import Markup

from adm.model import urls
from adm.model.edit import Edit, edited
from adm.model.guide import ENTRY_INDEX, EXTERNAL, Guide
from adm.model.links import DeadLinkError, Links
from adm.model.source import Source
from adm.model.tree import Node
from adm.views.templates import render

_EMPTY = {"br", "hr", "wbr", "col", "img", "input"}
_BLOCKS = {
    "p",
    "br",
    "div",
    "li",
    "td",
    "th",
    "dd",
    "dt",
    "pre",
    "summary",
    *(f"h{n}" for n in "123456"),
}
_MAX_HIGHLIGHTED = 50_000  # Characters. Some lexers need time that grows with the square.
_MAX_HIGHLIGHTED_IN_ALL = 500_000  # On one page. Each character may take 600 bytes of memory.


def drawing_path(svg: bytes) -> str:
    return f"assets/adm/diagrams/{hashlib.sha256(svg).hexdigest()[:16]}.svg"


def words_of(node: Node) -> str:
    """A guide's text, with a space wherever the page shows a break."""
    text = "".join(item if isinstance(item, str) else words_of(item) for item in node.content)
    return f" {text} " if node.name in _BLOCKS else text


class GuideViews:
    def __init__(self, guide: Guide, links: Links, stem: str = "") -> None:
        """`stem` is where the views will lie, if not at the guide's own."""
        self.guide, self.links, self.root = guide, links, urls.root_from(stem or guide.stem)
        self._index = ""
        self._highlighted = 0  # Characters, so far.

    def html(self, entry_index: str = "") -> Markup:
        """The article. `entry_index` takes the place of its marker, or else comes last."""
        self._index = entry_index
        article = self._inside(self.guide.tree, in_link=False)
        return Markup(article + self._index)

    def markdown(self, entry_index: str = "") -> str:
        """The source, with links that lead to the site's other Markdown views."""
        guide, end = self.guide, len(self.guide.text)
        source = Source(guide.path, guide.text)
        edits: list[Edit] = []
        for href, spans in guide.links.items():
            if not href.startswith("#") and (url := self._url(href, ".md")):
                edits += [source.edit(span, url) for span in spans]
        edits += [source.edit(span, f'<a id="{escape(name)}"></a>') for span, name in guide.own_ids]
        if entry_index:
            edits.append(source.edit(guide.index_marker or (end, end), f"\n{entry_index}"))
        return edited(guide.text, _outermost(edits))

    def _url(self, href: str, suffix: str = ".html") -> str:
        """Where a link leads from this page, or "" if nowhere."""
        if not href or EXTERNAL.match(href):
            return href
        try:
            url = self.links.resolve(self.guide, href, self.root, suffix)
        except DeadLinkError:
            return ""
        return url[url.index("#") :] if href.startswith("#") and "#" in url else url

    def _inside(self, node: Node, in_link: bool) -> str:
        # Quotes in text are escaped too, so that an example of markup cannot pass for a link.
        return "".join(
            escape(item) if isinstance(item, str) else self._element(item, in_link)
            for item in node.content
        )

    def _element(self, node: Node, in_link: bool) -> str:
        name, attributes = node.name, dict(node.attributes)
        if attributes.get("class") == ENTRY_INDEX:
            index, self._index = self._index, ""
            return index + _anchors(node) + self._inside(node, in_link)
        if name == "pre" and [child.name for child in node.children()] == ["code"]:
            return self._code(node)
        if name == "picture":
            return self._picture(node, in_link)
        if name in ("img", "source"):
            return self._image(attributes, in_link) if name == "img" else _anchors(node)
        if name == "a" and (url := self._url(attributes.pop("href", ""))):
            attributes["href"] = url
        if name == "input":
            attributes["aria-label"] = "Done" if "checked" in attributes else "Not done"
        return _tag(name, attributes, self._inside(node, in_link or name == "a"))

    def _code(self, pre: Node) -> str:
        [code] = pre.children()
        language = code.attributes.get("class", "").removeprefix("language-")
        if language.lower() == "mermaid" and (svg := self.guide.drawings.get(code.text)):
            return render("html/diagram.html", url=self.root + drawing_path(svg), source=code.text)
        if not language or len(pre.content) > 1 or code.children():
            # Material's script gives a block another ID.
            attributes = {key: value for key, value in pre.attributes.items() if key != "id"}
            return _anchors(pre) + _tag("pre", attributes, self._inside(pre, in_link=False))
        inside = _tag("code", {}, self._highlight(code.text, language))
        return _anchors(pre, code) + _tag("pre", {"class": "highlight"}, inside)

    def _highlight(self, code: str, language: str) -> str:
        is_affordable = self._highlighted + len(code) <= _MAX_HIGHLIGHTED_IN_ALL
        if len(code) > _MAX_HIGHLIGHTED or not is_affordable or not (lexer := _lexer(language)):
            return escape(code)
        self._highlighted += len(code)
        return _highlighted(code, lexer)

    def _picture(self, picture: Node, in_link: bool) -> str:
        """`<picture>` follows the system's theme, and two images can follow the site's switch."""
        inner = list(picture.descendants())
        image = next((dict(each.attributes) for each in inner if each.name == "img"), {})
        sources = {
            theme: each.attributes.get("src", "")
            for each in inner
            for theme in ("light", "dark")
            if each.name == "source" and theme in each.attributes.get("media", "")
        }
        if not sources:
            return _anchors(picture) + self._inside(picture, in_link)
        image.pop("id", None)
        themed = (
            image | {"src": sources.get(t, image.get("src", "")), "class": f"only-{t}"}
            for t in ("light", "dark")
        )
        images = "".join(self._image(each, in_link) for each in themed)
        return _anchors(picture, *inner) + images + escape(picture.text.strip())

    def _image(self, attributes: dict[str, str], in_link: bool) -> str:
        written, alt = attributes.get("src", ""), attributes.get("alt", "")
        for theme in ("light", "dark"):
            if written.endswith((f"#gh-{theme}-mode-only", f"#only-{theme}")):
                attributes["class"] = f"only-{theme}"
        if attributes.get("height", "").isdecimal() and "width" not in attributes:
            attributes["style"] = (
                f"max-height:{attributes['height']}px"  # Material resets a height.
            )
        url = self._url(written)
        if url and not EXTERNAL.match(url):
            return _tag("img", attributes | {"src": url, "alt": alt})
        # No page loads from another host, so such a picture becomes a link to it.
        kept: dict[str, str] = {
            key: attributes[key] for key in ("class", "id") if key in attributes
        }
        if url.lower().startswith("http") and not in_link:
            return _tag("a", kept | {"href": url}, escape(alt or url))
        return _tag("span", kept, escape(alt or url))


def _anchors(*nodes: Node) -> str:
    """What is left of elements that the page shows in another form."""
    return "".join(_tag("span", {"id": n.attributes["id"]}) for n in nodes if "id" in n.attributes)


def _tag(name: str, attributes: dict[str, str], inside: str = "") -> str:
    written = "".join(f' {key}="{escape(value)}"' for key, value in sorted(attributes.items()))
    return f"<{name}{written}>{inside}" + ("" if name in _EMPTY else f"</{name}>")


def _outermost(edits: list[Edit]) -> Iterator[Edit]:
    """Leave out an edit that lies inside another, as a link in an attribute's value might."""
    done = 0
    for edit in sorted(edits, key=lambda edit: edit.start):
        if edit.start >= done:
            done = edit.end
            yield edit


def _highlighted(code: str, lexer: Any) -> str:
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter

    return re.sub(
        r'(?<!<span class)="', "=&quot;", highlight(code, lexer, HtmlFormatter(nowrap=True))
    )


@lru_cache(maxsize=256)
def _lexer(language: str) -> Any:
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return None

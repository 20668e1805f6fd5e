"""Prose as HTML, straight from the tree. A Markdown parser in between would reinterpret it."""

from collections.abc import Callable, Iterable
from html import escape

from markupsafe import Markup

from adm.model.blocks import block_of
from adm.model.tree import PROSE, SPACE, Node, collapse


def html_prose(blocks: Iterable[Node], link: Callable[[str], str]) -> Markup:
    return Markup("".join([_block(block, link) for block in blocks]))


def _block(node: Node, link: Callable[[str], str]) -> str:
    code = block_of(node)
    return f"<pre><code>{escape(code)}</code></pre>" if code else _element(node, link)


def _element(node: Node, link: Callable[[str], str]) -> str:
    inside = "".join(
        [
            escape(collapse(item)) if isinstance(item, str) else _element(item, link)
            for item in node.content
        ]
    )
    if node.name == "ref" and (target := node.attributes.get("target")):
        label = inside if node.text.strip(SPACE) else escape(target)
        return f'<a href="{link(target)}">{label}</a>'
    if node.name == "a" and (href := node.attributes.get("href")):
        return f'<a href="{escape(href)}">{inside}</a>'
    # A manual's own schema may add inline elements. Their text shows, and their tags do not.
    tag = node.name if node.name in PROSE and node.name != "ref" else "span"
    return f"<{tag}>{inside}</{tag}>"

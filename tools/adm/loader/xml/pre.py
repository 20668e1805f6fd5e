"""Turn HTML's `<pre>` into a code block."""

from adm.loader.xml.document import Document
from adm.loader.xml.parse import Element, name_of, text_of
from adm.model.edit import Fix


def as_block(document: Document, pre: Element, parent: Element) -> Fix | None:
    """`parent` holds paragraphs, or is one, which the block then ends or splits."""
    inner = [pre, *pre.iterdescendants()]
    is_bare = not (pre.text or "").strip() and all(not (e.tail or "").strip() for e in inner[1:])
    if len(inner) > 1 and not (is_bare and [*map(name_of, inner)] == ["pre", "code"]):
        return None
    markup, position = document.markup, document.positions[pre]
    (start, end), (left, right) = markup.element(position), markup.inside(position + len(inner) - 1)
    prefix = markup.text[start + 1 : markup.names(position)[0][0]]
    opening, closing = f"<{prefix}p>", f"</{prefix}p>"
    if name_of(parent) == "p":
        following = pre.getnext()
        before = (parent.text or "").strip() or pre.getprevious() is not None
        # The fix of a <pre> that follows will end this one's paragraph.
        after = (pre.tail or "").strip() or (following is not None and name_of(following) != "pre")
        opening, closing = (closing + opening if side else "" for side in (before, after))
    # A block needs a line break, and one at its end is not shown.
    newline = "" if "\n" in text_of(inner[-1]) else "\r\n" if "\r\n" in markup.text else "\n"
    edits = (
        markup.edit((start, left), f"{opening}<{prefix}code>"),
        markup.edit((right, end), f"{newline}</{prefix}code>{closing}"),
    )
    loses_nothing = not any(element.keys() for element in inner)
    return Fix("Make it a code block", edits, loses_nothing and bool(text_of(pre).strip()))

"""Turn HTML's `<pre>` into a code block."""

from adm.loader.xml.document import Document
from adm.loader.xml.parse import Element, name_of, text_of
from adm.model.edit import Fix


def as_block(document: Document, pre: Element, parent: Element) -> Fix | None:
    """`parent` holds paragraphs, or is one, which the block then ends or splits."""
    content = _holder_of_the_text(pre)
    if content is None:
        return None
    markup, position = document.markup, document.positions[pre]
    start, end = markup.element(position)
    text_start, text_end = markup.inside(document.positions[content])
    prefix = f"{markup.prefix(position)}:" if markup.prefix(position) else ""
    opening, closing = f"<{prefix}p>", f"</{prefix}p>"
    if name_of(parent) == "p":
        split = closing + opening
        opening = split if _has_prose_before(pre, parent) else ""
        closing = split if _has_prose_after(pre) else ""
    # A block needs a line break, and one at its end is not shown.
    newline = "" if "\n" in text_of(content) else markup.newline
    edits = (
        markup.edit((start, text_start), f"{opening}<{prefix}code>"),
        markup.edit((text_end, end), f"{newline}</{prefix}code>{closing}"),
    )
    loses_nothing = not pre.keys() and not content.keys()
    return Fix("Make it a code block", edits, loses_nothing and bool(text_of(pre).strip()))


def _holder_of_the_text(pre: Element) -> Element | None:
    """The `<pre>` itself, or a `<code>` that is all that it holds. None for any other markup."""
    if len(pre) == 0:
        return pre
    code = pre[0]
    is_alone = len(pre) == 1 and not (pre.text or "").strip() and not (code.tail or "").strip()
    return code if is_alone and name_of(code) == "code" and len(code) == 0 else None


def _has_prose_before(pre: Element, paragraph: Element) -> bool:
    return bool((paragraph.text or "").strip()) or pre.getprevious() is not None


def _has_prose_after(pre: Element) -> bool:
    """The fix of a `<pre>` that follows will end this one's paragraph."""
    following = pre.getnext()
    return bool((pre.tail or "").strip()) or (following is not None and name_of(following) != "pre")

"""The help lines of `schema` faults."""

from functools import lru_cache

from adm.loader.xml.grammar import TEXT, Shape, Value
from adm.model.address import LOCAL_ID, LOCAL_ID_RULE, tidy_local_id
from adm.model.phrases import listing
from adm.model.spelling import nearest

# What people who know HTML write, and the ADM element for it.
SAME_IN_HTML = {"b": "strong", "i": "em"}
_FROM_HTML = SAME_IN_HTML | {"u": "em", "tt": "code", "kbd": "code", "link": "a"}
_NO_EQUIVALENT = {
    "br": "there are no line breaks: end the paragraph, and start another",
    "pre": (
        "write a code block: `<p><code>…</code></p>` with a line break, outside any list, and with "
        "no attribute or markup"
    ),
    "img": 'there are no images: link to it with `<a href="…">`',
    "table": "there are no tables: write a list, with <ul> and <li>",
}


def tags(names: "tuple[str, ...] | list[str]") -> str:
    return listing(f"<{name}>" for name in names)


def sample(shape: Shape, depth: int = 3) -> str:
    """The smallest markup for an element."""
    attributes = "".join(
        f' {name}="{value.choices[0] if len(value.choices) == 1 else "…"}"'
        for name, value in shape.attributes.items()
        if value.required
    )
    if not shape.children and not shape.takes_text:
        return f"<{shape.name}{attributes}/>"
    needed = [shape.children[slot.names[0]] for slot in shape.slots or () if slot.required]
    inside = sample(needed[0], depth - 1) if len(needed) == 1 and depth else "…"
    return f"<{shape.name}{attributes}>{inside}</{shape.name}>"


@lru_cache(maxsize=256)
def meant_element(name: str, allowed: tuple[str, ...]) -> str | None:
    if _FROM_HTML.get(name) in allowed:
        return _FROM_HTML[name]
    return nearest(name, allowed, cutoff=75)


def home(name: str, parent: Shape) -> str | None:
    """The one section of `parent` in which `name` belongs."""
    holders = [child.name for child in parent.children.values() if name in child.children]
    return holders[0] if len(holders) == 1 else None


def wrapper(name: str, parent: Shape) -> Shape | None:
    """The one child of `parent` that could hold `name`, directly or one level down."""
    if parent.takes_text:
        return None
    holders = [child for child in parent.children.values() if child.holds(name)]
    if not holders and len(parent.children) == 1:
        [only] = parent.children.values()
        holders = [only] if any(inner.holds(name) for inner in only.children.values()) else []
    return holders[0] if holders and len(parent.slots or ()) <= 2 else None


def for_stray(name: str, parent: Shape) -> str:
    if name in _NO_EQUIVALENT:
        return _NO_EQUIVALENT[name]
    if parent.value:
        return f"<{parent.name}> holds plain text only: remove the tags, or write `&lt;` for `<`"
    if not parent.children:
        return f"<{parent.name}> holds nothing: write `{sample(parent)}`"
    if parent.takes_text and name in ("p", "ul", "ol"):
        is_in_item = parent.name == "li"
        fix = "keep its text and remove its tags" if is_in_item else "end the paragraph before it"
        return f"paragraphs and lists do not nest: {fix}"
    if section := home(name, parent):
        return f"move it inside <{section}>"
    allowed = [f"<{child}>" for child in parent.children]
    if parent.takes_text:
        allowed.insert(0, "text")
    what = "the text" if name == TEXT else "it"
    return f"<{parent.name}> holds {listing(allowed, 'and')}; move {what} or remove it"


def for_value(name: str, written: str, value: Value) -> str:
    if value.choices:
        return f"write {listing(f'`{choice}`' for choice in value.choices)}"
    if name == "id" and not LOCAL_ID.fullmatch(written) and value.accepts(tidy_local_id(written)):
        return f"write `{tidy_local_id(written)}`: a local ID is {LOCAL_ID_RULE}"
    if not written.strip():
        return "write some text here"
    if value.about:
        return f"the schema asks for: {value.about}"
    if value.type.name:
        return f"write a value of the schema's type {value.type.local_name}"
    return f"see what the schema allows for `{name}`"


def for_missing_attribute(name: str, value: Value) -> str:
    if value.choices:
        return "add " + listing(f'`{name}="{choice}"`' for choice in value.choices)
    return f'add `{name}="…"`' + (f". {value.about}" if value.about else "")


def for_unknown_attribute(name: str, shape: Shape) -> str:
    if name == "id":
        return f"remove it: only the members of a list have an id, and <{shape.name}> is not one"
    allowed = listing((f"`{other}`" for other in shape.attributes), "and")
    return f"remove it: <{shape.name}> takes {allowed if shape.attributes else 'no attributes'}"

"""The smallest valid entry for a schema, with TODO where the author must write."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from xml.sax.saxutils import escape

from adm.loader.xml.grammar import Shape, Value, roots
from adm.model.entry import TARGET_ATTRIBUTES
from adm.model.fault import UsageError
from adm.model.manual import Schema
from adm.model.tree import NAMESPACE, PROSE

# A new entry claims as little as it can.
_MODEST = ("draft", "unvalidated", "synthetic", "descriptive")
_QUOTE = {'"': "&quot;"}


@dataclass(frozen=True)
class Draft:
    """What is known of a new entry."""

    kind: str
    title: str
    symptoms: Sequence[str] = ()
    texts: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Paragraphs, by section.
    comment: str = ""  # Stands before the root.


def skeleton(schema: Schema, draft: Draft, identifier: str, schema_href: str = "") -> bytes:
    shape = roots(schema.source).get(draft.kind)
    if shape is None:
        raise UsageError.of(f"{schema.name} has no <{draft.kind}>", "choose another kind")
    lines = ['<?xml version="1.0" encoding="UTF-8"?>']
    if schema_href:
        lines.append(f'<?xml-model href="{schema_href}"?>')
    if draft.comment:
        lines.append(f"<!-- {draft.comment} -->")
    known = {"xmlns": NAMESPACE, "id": identifier, "version": "1", "title": draft.title}
    lines += _element(shape, draft, known | {"updated": date.today().isoformat()}, "", 0)
    return "\n".join([*lines, ""]).encode()


def relation(schema: Schema, intervention: str, names_namespace: bool) -> list[str]:
    """The lines of an `intervention-ref`, or none if the schema has it in no `relations`."""
    try:
        shape = roots(schema.source)["diagnosis"].children["relations"].children["intervention-ref"]
    except KeyError:
        return []
    known = {"xmlns": NAMESPACE} if names_namespace else {}
    return list(_element(shape, Draft("diagnosis", ""), known | {"ref": intervention}, "", 0))


def _element(
    shape: Shape, draft: Draft, known: Mapping[str, str], hint: str, depth: int
) -> Iterator[str]:
    written = _attributes(shape, known)
    indent, name = "  " * depth, shape.name
    hint = hint if name in PROSE else shape.about
    given = draft.texts.get(name, ())
    if shape.takes_text:
        placeholder = f"TODO: {hint}" if hint else "TODO"
        text = given[0] if given else placeholder
        yield f"{indent}<{name}{written}>{escape(text)}</{name}>"
    elif not shape.children or depth > 8:
        yield f"{indent}<{name}{written}/>"
    else:
        yield f"{indent}<{name}{written}>"
        yield from (f"{indent}  <p>{escape(text)}</p>" for text in given)
        for slot in shape.slots or ():
            child = shape.children[slot.names[0]]
            if slot.required and child.name == "symptom-ref":
                for symptom in draft.symptoms:
                    target = {TARGET_ATTRIBUTES[child.name]: symptom}
                    yield from _element(child, draft, target, hint, depth + 1)
            elif slot.required:
                yield from _element(child, draft, {}, hint, depth + 1)
        yield f"{indent}</{name}>"


def _attributes(shape: Shape, known: Mapping[str, str]) -> str:
    """As written in the start tag: the known ones, then the others that are required."""
    attributes = dict(known)
    for name, value in shape.attributes.items():
        if value.required and name not in known:
            attributes[name] = _value(name, value, shape)
    return "".join(f' {name}="{escape(text, _QUOTE)}"' for name, text in attributes.items())


def _value(name: str, value: Value, shape: Shape) -> str:
    if value.choices:
        return next((choice for choice in value.choices if choice in _MODEST), value.choices[0])
    return f"first-{shape.name}" if name == "id" else "TODO"

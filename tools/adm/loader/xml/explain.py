"""Turn a refusal by the schema into one fault for each mistake.

Where it is clear what was meant, the tree is mended too. A misspelt section thus keeps its
addresses, and the references to it do not become faults of their own.
"""

from dataclasses import dataclass, field, replace
from itertools import groupby

from lxml import etree

from adm.loader.xml import advice
from adm.loader.xml.alignment import Alignment, align
from adm.loader.xml.document import Document
from adm.loader.xml.grammar import TEXT, Shape, Slot, roots
from adm.loader.xml.parse import Element, local_name, name_of
from adm.loader.xml.pre import as_block
from adm.model.edit import Fix
from adm.model.fault import Fault
from adm.model.manual import Schema
from adm.model.phrases import quoted
from adm.model.spelling import nearest
from adm.model.tree import NAMESPACE, PROSE, SPACE

_ATTRIBUTES = etree.XPath("@*")


@dataclass(frozen=True)
class _Child:
    """An element, or the text that follows `element` (or opens it, if it is the parent)."""

    name: str
    element: Element


@dataclass
class Explanation:
    document: Document
    faults: list[Fault] = field(default_factory=list)
    # Where an address may be absent only through a mistake: the parent, and the lost segment.
    # The segment is "" if it is not known.
    gaps: list[tuple[Element | None, str]] = field(default_factory=list)
    _absences: list[tuple[str, Fault]] = field(default_factory=list)
    _strays: set[str] = field(default_factory=set)
    _guessed: set[Element] = field(default_factory=set)  # Renamed for their place alone.

    @classmethod
    def of(cls, document: Document, schema: Schema) -> "Explanation":
        self = cls(document)
        if shape := roots(schema.source).get(name_of(document.root)):
            self._element(document.root, shape)
        # A section that ended up inside another is one mistake, and was reported where it is.
        self.faults += [fault for name, fault in self._absences if name not in self._strays]
        return self

    def _report(self, element: Element, message: str, help: str) -> None:
        self.faults.append(self.document.at_tag(element, "schema", message, help))

    def _element(self, element: Element, shape: Shape) -> None:
        self._attributes(element, shape)
        if shape.slots is not None:
            self._content(element, shape, shape.slots)
        if shape.value and not len(element) and not shape.value.accepts(text := element.text or ""):
            problem = f"cannot be {quoted(text)}" if text.strip() else "is blank"
            help = advice.for_value(shape.name, text, shape.value)
            self._report(element, f"<{shape.name}> {problem}", help)
        for child in element:
            if (inner := shape.children.get(_name(child))) and child not in self._guessed:
                self._element(child, inner)

    def _attributes(self, element: Element, shape: Shape) -> None:
        document, declared = self.document, shape.attributes
        absent = [n for n, value in declared.items() if value.required and n not in element.attrib]
        # `items()` looks each value up from the start, which takes long if there are thousands.
        for name, written in [(each.attrname, str(each)) for each in _ATTRIBUTES(element)]:
            if value := declared.get(name):
                if not value.accepts(written):
                    problem = f"cannot be {quoted(written)}" if written.strip() else "is blank"
                    message = f"the {name} of <{shape.name}> {problem}"
                    help = advice.for_value(name, written, value)
                    self._bad_value(element, name, value.choices, message, help)
                    if name == "id":
                        self.gaps.append((element.getparent(), ""))
            elif not (shape.takes_any_attribute or name.endswith("}schemaLocation")):
                del element.attrib[name]
                name, help = local_name(name), advice.for_unknown_attribute(name, shape)
                if meant := nearest(name, absent, cutoff=0 if len(declared) == 1 else 60):
                    absent.remove(meant)
                    element.set(meant, written)
                    help = f"write `{meant}`"
                message = f"<{shape.name}> has no attribute {quoted(name)}"
                self.faults.append(document.at_name(element, name, "schema", message, help))
        for name in absent:
            help = advice.for_missing_attribute(name, declared[name])
            self._report(element, f"<{shape.name}> lacks the attribute '{name}'", help)
        if {"id", "ref"} & {*absent}:
            self.gaps.append((element.getparent(), ""))

    def _bad_value(
        self, element: Element, name: str, choices: tuple[str, ...], message: str, help: str
    ) -> None:
        markup, written = self.document.markup, element.get(name, "")
        span = markup.value(self.document.positions[element], name)
        alike = [choice for choice in choices if choice.lower() == written.strip().lower()]
        meant = nearest(written, alike or choices)
        is_placed = markup.text[span[0] - 1] in "'\""  # A misspelt attribute was renamed.
        fix = markup.fix(span, meant, is_safe=len(alike) == 1) if meant and is_placed else None
        self.faults.append(markup.fault(span, "schema", message, help, fix))

    def _content(self, parent: Element, shape: Shape, slots: tuple[Slot, ...]) -> None:
        children = _children(parent, shape)
        alignment = align([child.name for child in children], slots)
        for index, slot in alignment.misplaced.items():
            order = ", ".join(advice.tags(each.names) for each in slots)
            where = "first" if slot == 0 else f"after {advice.tags(slots[slot - 1].names)}"
            message = f"<{children[index].name}> is out of order"
            self._report(children[index].element, message, f"put it {where}; the order is {order}")

        def wrapper_of(index: int) -> Shape | None:
            """A section that is missing here and could hold the child, or else a list's member."""
            name, slot = children[index].name, alignment.slot_after(index)
            lacking = shape.children[slots[slot].names[0]] if slot is not None else None
            return lacking if lacking and lacking.holds(name) else advice.wrapper(name, shape)

        steps = [(i - n, wrapper_of(i), i) for n, i in enumerate(alignment.strays)]
        for (_, wrapper), run in groupby(steps, lambda step: step[:2]):  # Neighbours form a run.
            indexes = [index for _, _, index in run]
            if wrapper:
                self._unwrapped(parent, shape, [children[index] for index in indexes], wrapper)
                _fill(alignment, slots, wrapper.name)
            else:
                for index in indexes:
                    self._stray(parent, shape, children[index], index, alignment)
        for slot in alignment.missing:
            later = (children[i].element for i, other in alignment.placed.items() if other > slot)
            self._missing(parent, shape, slots[slot], next(later, None))

    def _not_allowed(self, parent: Element, shape: Shape, child: _Child, help: str) -> None:
        if child.name == TEXT:
            markup, position = self.document.markup, self.document.positions[child.element]
            span = markup.text_at(position, after=child.element is not parent)
            message = f"text cannot stand directly in <{shape.name}>"
            self.faults.append(markup.fault(span, "schema", message, help))
        else:
            message = f"<{name_of(child.element)}> is not allowed in <{shape.name}>"
            self._report(child.element, message, help)

    def _unwrapped(self, parent: Element, shape: Shape, run: list[_Child], wrapper: Shape) -> None:
        """A run of children that only lacks the element around it."""
        what = "it" if len(run) == 1 else "it, with what follows it,"
        help = f"put {what} inside <{wrapper.name}>, as in `{advice.sample(wrapper)}`"
        self._not_allowed(parent, shape, run[0], help)
        if wrapper.name not in PROSE:
            self.gaps.append((parent, "" if "id" in wrapper.attributes else wrapper.name))
        for child in run:
            if inner := wrapper.children.get(child.name):
                self._element(child.element, inner)

    def _stray(
        self, parent: Element, shape: Shape, child: _Child, index: int, alignment: Alignment
    ) -> None:
        name, slots = name_of(child.element), shape.slots or ()
        if child.name == "pre" and ("p" in shape.children or shape.name == "p"):
            self._not_allowed(parent, shape, child, advice.for_stray(name, shape))
            fix = as_block(self.document, child.element, parent)
            self.faults[-1] = replace(self.faults[-1], fix=fix)
            child.element.tag = f"{{{NAMESPACE}}}p"
            self._guessed.add(child.element)
            _fill(alignment, slots, "p")
        elif meant := None if child.name == TEXT else self._meant(shape, child, index, alignment):
            in_place = f"write <{meant}> in its place"
            help = in_place if meant != name else f'put it in the namespace "{NAMESPACE}"'
            self._not_allowed(parent, shape, child, help)
            if meant != name:
                markup, position = self.document.markup, self.document.positions[child.element]
                edits = tuple(markup.edit(span, meant) for span in markup.names(position))
                is_safe = advice.SAME_IN_HTML.get(child.name) == meant and not child.element.keys()
                self.faults[-1] = replace(
                    self.faults[-1], fix=Fix(f"Write <{meant}>", edits, is_safe)
                )
            child.element.tag = f"{{{NAMESPACE}}}{meant}"
            _fill(alignment, slots, meant)
        elif child.name in shape.children:
            rivals = next(slot.names for slot in slots if name in slot.names)
            message = f"<{shape.name}> can hold only one {advice.tags(rivals)}"
            self._report(child.element, message, "merge the two, or remove one")
        else:
            self._not_allowed(parent, shape, child, advice.for_stray(child.name, shape))
            if child.name not in PROSE and child.name != TEXT:
                self._strays.add(child.name)
            if home := advice.home(child.name, shape):  # Its address would have been in there.
                self.gaps.append((parent.find(f"{{{NAMESPACE}}}{home}"), ""))

    def _meant(self, shape: Shape, child: _Child, index: int, alignment: Alignment) -> str | None:
        """What a stray element should have been, by its spelling or else by its place."""
        slots, name = shape.slots or (), name_of(child.element)
        has_room = (
            s for number, s in enumerate(slots) if s.repeats or number not in alignment.full
        )
        free = tuple(each for slot in has_room for each in slot.names)
        if child.name not in shape.children and (meant := advice.meant_element(name, free)):
            return meant
        if (slot := alignment.slot_after(index)) is not None:
            self._guessed.add(child.element)
            return slots[slot].names[0]
        if len(free) == len(shape.children) == 1 and "id" in child.element.attrib:
            self._guessed.add(child.element)
            return free[0]
        return None

    def _missing(self, parent: Element, shape: Shape, slot: Slot, later: Element | None) -> None:
        name = slot.names[0]
        where = "before this element" if later is not None else "at its end"
        about = "" if name in PROSE else f" {shape.children[name].about}".rstrip()
        message = f"<{shape.name}> lacks {advice.tags(slot.names)}"
        help = f"add `{advice.sample(shape.children[name])}` {where}.{about}"
        fault = self.document.at_tag(parent if later is None else later, "schema", message, help)
        self._absences.append((name, fault))
        self.gaps.append((parent, "" if slot.repeats else name))


def _name(element: Element) -> str:
    """An element's name if it is in our namespace, and otherwise one that no schema has."""
    name = name_of(element)
    return name if element.tag == f"{{{NAMESPACE}}}{name}" else f"?{name}"


def _children(parent: Element, shape: Shape) -> list[_Child]:
    # An element that must be empty may not even hold white space.
    ignored = SPACE if shape.children else ""

    def text(owner: Element, characters: str | None) -> list[_Child]:
        stray = not shape.takes_text and (characters or "").strip(ignored)
        return [_Child(TEXT, owner)] if stray else []

    found = text(parent, parent.text)
    for element in parent:
        found += [_Child(_name(element), element), *text(element, element.tail)]
    return found


def _fill(alignment: Alignment, slots: tuple[Slot, ...], name: str) -> None:
    alignment.missing[:] = [slot for slot in alignment.missing if name not in slots[slot].names]

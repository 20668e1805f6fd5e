"""Turn a refusal by the schema into one fault for each mistake.

Where it is clear what was meant, the tree is mended too. A misspelt section thus keeps its
addresses, and the references to it do not become faults of their own.
"""

from dataclasses import dataclass, field

from lxml import etree

from adm.loader.xml import advice
from adm.loader.xml.alignment import Alignment, align
from adm.loader.xml.document import Document, Gap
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


@dataclass(frozen=True)
class _Run:
    """Stray children that are neighbours, and that one element could hold, or that none could."""

    wrapper: Shape | None
    indexes: list[int]


@dataclass
class Explanation:
    document: Document
    faults: list[Fault] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)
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
        declared = shape.attributes
        absent = [n for n, value in declared.items() if value.required and n not in element.attrib]
        # `items()` looks each value up from the start, which takes long if there are thousands.
        for name, written in [(each.attrname, str(each)) for each in _ATTRIBUTES(element)]:
            if name in declared:
                if not declared[name].accepts(written):
                    self._bad_value(element, shape, name, written)
            elif not (shape.takes_any_attribute or name.endswith("}schemaLocation")):
                self._unknown_attribute(element, shape, name, absent)
        for name in absent:
            help = advice.for_missing_attribute(name, declared[name])
            self._report(element, f"<{shape.name}> lacks the attribute '{name}'", help)
        if "id" in absent or "ref" in absent:
            self.gaps.append(Gap(element.getparent()))

    def _bad_value(self, element: Element, shape: Shape, name: str, written: str) -> None:
        markup, position = self.document.markup, self.document.positions[element]
        value, span = shape.attributes[name], markup.value(position, name)
        problem = f"cannot be {quoted(written)}" if written.strip() else "is blank"
        message = f"the {name} of <{shape.name}> {problem}"
        alike = [choice for choice in value.choices if choice.lower() == written.strip().lower()]
        meant = nearest(written, alike or value.choices)
        fix = None
        if meant and markup.has_attribute(position, name):
            fix = markup.fix(span, meant, is_safe=len(alike) == 1)
        help = advice.for_value(name, written, value)
        self.faults.append(markup.fault(span, "schema", message, help, fix))
        if name == "id":
            self.gaps.append(Gap(element.getparent()))

    def _unknown_attribute(
        self, element: Element, shape: Shape, key: str, absent: list[str]
    ) -> None:
        """If it is a misspelling of one that is `absent`, it takes that one's place."""
        name, written = local_name(key), element.attrib.pop(key, "")
        help = advice.for_unknown_attribute(key, shape)
        if meant := nearest(name, absent, cutoff=0 if len(shape.attributes) == 1 else 60):
            absent.remove(meant)
            element.set(meant, written)
            help = f"write `{meant}`"
        message = f"<{shape.name}> has no attribute {quoted(name)}"
        self.faults.append(self.document.at_name(element, name, "schema", message, help))

    def _content(self, parent: Element, shape: Shape, slots: tuple[Slot, ...]) -> None:
        children = _children(parent, shape)
        alignment = align([child.name for child in children], slots)
        for index, slot in alignment.misplaced.items():
            order = ", ".join(advice.tags(each.names) for each in slots)
            where = "first" if slot == 0 else f"after {advice.tags(slots[slot - 1].names)}"
            message = f"<{children[index].name}> is out of order"
            self._report(children[index].element, message, f"put it {where}; the order is {order}")
        for run in _runs(shape, children, alignment):
            if run.wrapper:
                self._unwrapped(parent, shape, [children[i] for i in run.indexes], run.wrapper)
                alignment.fill(run.wrapper.name)
            else:
                for index in run.indexes:
                    self._stray(parent, shape, children[index], index, alignment)
        for slot in alignment.missing:
            later = (children[i].element for i, other in alignment.placed.items() if other > slot)
            self._missing(parent, shape, slots[slot], next(later, None))

    def _not_allowed(
        self, parent: Element, shape: Shape, child: _Child, help: str, fix: Fix | None = None
    ) -> None:
        markup, position = self.document.markup, self.document.positions[child.element]
        if child.name == TEXT:
            span = markup.text_at(position, after=child.element is not parent)
            message = f"text cannot stand directly in <{shape.name}>"
        else:
            span = markup.tag(position)
            message = f"<{name_of(child.element)}> is not allowed in <{shape.name}>"
        self.faults.append(markup.fault(span, "schema", message, help, fix))

    def _unwrapped(self, parent: Element, shape: Shape, run: list[_Child], wrapper: Shape) -> None:
        """A run of children that only lacks the element around it."""
        what = "it" if len(run) == 1 else "it, with what follows it,"
        help = f"put {what} inside <{wrapper.name}>, as in `{advice.sample(wrapper)}`"
        self._not_allowed(parent, shape, run[0], help)
        if wrapper.name not in PROSE:
            self.gaps.append(Gap(parent, "" if "id" in wrapper.attributes else wrapper.name))
        for child in run:
            if inner := wrapper.children.get(child.name):
                self._element(child.element, inner)

    def _stray(
        self, parent: Element, shape: Shape, child: _Child, index: int, alignment: Alignment
    ) -> None:
        if child.name == "pre" and ("p" in shape.children or shape.name == "p"):
            fix = as_block(self.document, child.element, parent)
            self._not_allowed(parent, shape, child, advice.for_stray("pre", shape), fix)
            self._guessed.add(child.element)
            _rename(child.element, "p", alignment)
        elif meant := self._meant(shape, child, index, alignment):
            self._misnamed(parent, shape, child, meant)
            _rename(child.element, meant, alignment)
        elif child.name in shape.children:
            rivals = next(slot.names for slot in alignment.slots if child.name in slot.names)
            message = f"<{shape.name}> can hold only one {advice.tags(rivals)}"
            self._report(child.element, message, "merge the two, or remove one")
        else:
            self._not_allowed(parent, shape, child, advice.for_stray(child.name, shape))
            if child.name not in PROSE and child.name != TEXT:
                self._strays.add(child.name)
            if home := advice.home(child.name, shape):  # Its address would have been in there.
                self.gaps.append(Gap(parent.find(f"{{{NAMESPACE}}}{home}")))

    def _misnamed(self, parent: Element, shape: Shape, child: _Child, meant: str) -> None:
        if meant == name_of(child.element):
            self._not_allowed(parent, shape, child, f'put it in the namespace "{NAMESPACE}"')
            return
        markup, position = self.document.markup, self.document.positions[child.element]
        edits = tuple(markup.edit(span, meant) for span in markup.names(position))
        is_safe = advice.SAME_IN_HTML.get(child.name) == meant and not child.element.keys()
        fix = Fix(f"Write <{meant}>", edits, is_safe)
        self._not_allowed(parent, shape, child, f"write <{meant}> in its place", fix)

    def _meant(self, shape: Shape, child: _Child, index: int, alignment: Alignment) -> str | None:
        """What a stray element should have been, by its spelling or else by its place."""
        if child.name == TEXT:
            return None
        slots, name = alignment.slots, name_of(child.element)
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
        self.gaps.append(Gap(parent, "" if slot.repeats else name))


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


def _runs(shape: Shape, children: list[_Child], alignment: Alignment) -> list[_Run]:
    runs: list[_Run] = []
    for index in alignment.strays:
        wrapper = _wrapper(shape, children[index].name, index, alignment)
        if runs and runs[-1].wrapper is wrapper and runs[-1].indexes[-1] == index - 1:
            runs[-1].indexes.append(index)
        else:
            runs.append(_Run(wrapper, [index]))
    return runs


def _wrapper(shape: Shape, name: str, index: int, alignment: Alignment) -> Shape | None:
    """A section that is missing here and could hold the child, or else a list's member."""
    if (slot := alignment.slot_after(index)) is not None:
        lacking = shape.children[alignment.slots[slot].names[0]]
        if lacking.holds(name):
            return lacking
    return advice.wrapper(name, shape)


def _rename(element: Element, name: str, alignment: Alignment) -> None:
    element.tag = f"{{{NAMESPACE}}}{name}"
    alignment.fill(name)

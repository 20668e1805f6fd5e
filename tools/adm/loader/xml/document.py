"""One parsed file, while it is being checked."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from adm.loader.xml.parse import Element
from adm.model.fault import Fault
from adm.model.xml_source import XmlSource


class Gap(NamedTuple):
    """Where an address may be absent only through a mistake."""

    parent: Element | None
    segment: str = ""  # The one that was lost, if that is known.


@dataclass
class Document:
    root: Element
    markup: XmlSource

    @cached_property
    def positions(self) -> dict[Element, int]:
        return {element: position for position, element in enumerate(self.root.iter())}

    def at_tag(self, element: Element, code: str, message: str, help: str) -> Fault:
        return self.markup.fault(self.markup.tag(self.positions[element]), code, message, help)

    def at_name(self, element: Element, name: str, code: str, message: str, help: str) -> Fault:
        span = self.markup.attribute(self.positions[element], name)
        return self.markup.fault(span, code, message, help)

    def at_value(self, element: Element, name: str, code: str, message: str, help: str) -> Fault:
        span = self.markup.value(self.positions[element], name)
        return self.markup.fault(span, code, message, help)

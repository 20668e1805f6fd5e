"""The page around every article, as Material drew it, with holes to fill."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from markupsafe import Markup, escape

_PART = re.compile(r"<!--(\w+) (.*?)-->")


def marker(name: str) -> str:
    return f"@@{name}@@"


@dataclass(frozen=True)
class Stencil:
    pieces: tuple[str, ...]  # Markup and the names of holes, in turn.

    @classmethod
    def of(cls, markup: str) -> Self:
        return cls(tuple(re.split(r"@@(\w+)@@", markup)))

    def partly_filled(self, **values: str) -> Self:
        """Fill some holes for good. What fills them is never taken for a hole."""
        pieces = [self.pieces[0]]
        for name, markup in zip(self.pieces[1::2], self.pieces[2::2], strict=True):
            if name in values:
                pieces[-1] += str(escape(values[name])) + markup
            else:
                pieces += [name, markup]
        return type(self)(tuple(pieces))

    def fill(self, **values: str) -> Markup:
        """Material escapes nothing, so each value is escaped here unless it is Markup."""
        pieces = list(self.pieces)
        pieces[1::2] = [escape(values[name]) for name in pieces[1::2]]
        return Markup("".join(pieces))


@dataclass(frozen=True)
class Frame:
    page: Stencil
    parts: Mapping[str, Stencil]  # By their names in templates/theme/main.html.
    assets: Mapping[str, bytes]  # The files that the markup links to, by path.

    @classmethod
    def of(cls, page: str, assets: Mapping[str, bytes]) -> Self:
        # Only between a word and the tag that follows it does a line break stand for a space.
        spaced = re.sub(r"(?<=\w)\s*\n\s*(?=<\w)", " ", page.strip())
        compact = re.sub(r'\s*\n\s*| xmlns="[^"]*"', "", spaced)  # HTML needs none on an icon.
        parts = {name: Stencil.of(markup) for name, markup in _PART.findall(compact)}
        return cls(Stencil.of(_PART.sub("", compact)), parts, assets)

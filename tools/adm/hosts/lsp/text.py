"""From the library's offsets to the protocol's positions, and back."""

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from adm.model.source import Source, Span

MARK = "\ufeff"


class Text(Source):
    """A file as the editor has it. `Source` ends lines where the protocol does; pygls does not."""

    def __init__(self, path: str, uri: str, text: str, codec: PositionCodec) -> None:
        super().__init__(path, text.removeprefix(MARK))
        self.uri, self._units = uri, codec.client_num_units
        # The library never counts a byte-order mark. An editor that sends one does.
        self._mark = self._units(MARK) if text.startswith(MARK) else 0

    def position(self, offset: int) -> lsp.Position:
        line = self.line_at(offset)
        column = self._units(self.text[self.offset_of(line) : offset])
        return lsp.Position(line - 1, column + (self._mark if line == 1 else 0))

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span[0]), self.position(span[1]))

    def offset(self, position: lsp.Position) -> int:
        """A position past the end of a line means that end."""
        line = position.line + 1
        offset = self.offset_of(line)
        units = self._mark if line == 1 else 0
        for character in self.text[offset : self.end_of(line)].rstrip("\r\n"):
            if units >= position.character:
                break
            offset += 1
            units += self._units(character)
        return offset

    def since(self, earlier: str, spans: list[Span]) -> list[Span]:
        """Where `spans` of an earlier text lie now, taking all that changed for one stretch."""
        if earlier == self.text:
            return spans
        head = _shared(earlier, self.text)
        tail = _shared(earlier[head:][::-1], self.text[head:][::-1])
        growth, stretch_end = len(self.text) - len(earlier), len(self.text) - tail

        def now(offset: int) -> int:
            return offset + growth if offset > len(earlier) - tail else min(offset, stretch_end)

        return [(now(start), now(end)) for start, end in spans]


def _shared(one: str, other: str) -> int:
    """The length of their common start."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))

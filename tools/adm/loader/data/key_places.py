"""Find each key of a valid TOML or JSON text. Neither parser reports places."""

import re
from collections import Counter
from itertools import count

from adm.model.source import Span

Key = tuple[str | int, ...]

_TOKEN = re.compile(
    r'''#[^\n]*|"""(?:\\.|.)*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\])*+"|'[^']*'|[\w+-]+|[][{}=:,.\n]''',
    re.DOTALL,
)


class KeyPlaces:
    def __init__(self, text: str, is_json: bool) -> None:
        self.is_json = is_json
        self.places: dict[Key, Span] = {}
        self.values: dict[Key, Span] = {}  # The first token of each, which is all of a string.
        self.repeated: Span | None = None
        # What is left to read, last first, so that `pop` gives the next.
        self.tokens = [t for t in _TOKEN.finditer(text) if not t[0].startswith("#")][::-1]
        if is_json:
            self._value(())
        else:
            self._tables()

    def _next(self) -> str:
        return self.tokens[-1][0] if self.tokens else ""

    def _skip(self, *signs: str) -> None:
        while self._next() in signs:
            self.tokens.pop()

    def _tables(self) -> None:
        table: Key = ()
        lengths: Counter[Key] = Counter()  # Of each array of tables, so far.
        self._skip("\n")
        while self.tokens:
            if self._next() == "[":
                table = self._header(lengths)
            else:
                self._pair(table)
            self._skip("\n")

    def _header(self, lengths: Counter[Key]) -> Key:
        """The key of the table that `[name]` or `[[name]]` opens."""
        self.tokens.pop()
        is_array = self._next() == "["
        self._skip("[")
        name = self._key(())
        self._skip("]")
        if not is_array:
            return name
        member = (*name, lengths[name])
        lengths[name] += 1
        self.places[member] = self.places[name]
        return member

    def _key(self, key: Key) -> Key:
        while self.tokens:
            token = self.tokens.pop()
            key = (*key, self._name(token[0]))
            if key in self.places:
                self.repeated = self.repeated or token.span()
            self.places[key] = token.span()
            if self._next() != ".":
                break
            self.tokens.pop()
        return key

    def _name(self, written: str) -> str:
        if written[0] == '"' and "\\" in written:
            import json
            import tomllib

            return str(
                json.loads(written) if self.is_json else tomllib.loads(f"a = {written}")["a"]
            )
        return written[1:-1] if written[0] in "\"'" else written

    def _pair(self, table: Key) -> None:
        key = self._key(table)
        self._skip("=", ":", "\n")
        self._value(key)

    def _value(self, key: Key) -> None:
        self._skip("\n")
        opening = self._next()
        if opening:
            self.values[key] = self.tokens[-1].span()
        if opening in ("[", "{"):
            self.tokens.pop()
            self._members(key, is_table=opening == "{")
        else:
            while self._next() not in ("", "\n", ",", "]", "}"):
                self.tokens.pop()

    def _members(self, key: Key, is_table: bool) -> None:
        for index in count():
            self._skip("\n", ",")
            if self._next() in ("", "]", "}"):
                break
            if is_table:
                self._pair(key)
            else:
                self.places[*key, index] = self.tokens[-1].span()
                self._value((*key, index))
        if self.tokens:
            self.tokens.pop()  # The closing bracket.

"""Find each key of a valid TOML or JSON text. Neither parser reports places."""

import re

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
        self.tokens = [t for t in _TOKEN.finditer(text) if t[0][0] != "#"][::-1]
        if is_json:
            self._value(())
            return
        table: Key = ()
        counts: dict[Key, int] = {}
        while self._peek(skip="\n"):
            if self._peek() != "[":
                self._pair(table)
                continue
            self.tokens.pop()
            is_array = self._peek() == "["
            self._peek(skip="[")
            table = self._key(())
            if is_array:
                counts[table] = counts.get(table, -1) + 1
                self.places[*table, counts[table]] = self.places[table]
                table = (*table, counts[table])
            self._peek(skip="]")

    def _peek(self, skip: str = "") -> str:
        while self.tokens and self.tokens[-1][0] in tuple(skip):
            self.tokens.pop()
        return self.tokens[-1][0] if self.tokens else ""

    def _key(self, key: Key) -> Key:
        while self.tokens:
            token = self.tokens.pop()
            key = (*key, self._name(token[0]))
            if key in self.places:
                self.repeated = self.repeated or token.span()
            self.places[key] = token.span()
            if self._peek() != ".":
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
        self._peek(skip="=:\n")
        self._value(key)

    def _value(self, key: Key) -> None:
        opening = self._peek(skip="\n")
        if opening:
            self.values[key] = self.tokens[-1].span()
        if opening not in ("[", "{"):
            while self._peek() not in ("", "\n", ",", "]", "}"):
                self.tokens.pop()
            return
        self.tokens.pop()
        index = 0
        while self._peek(skip="\n,") not in ("", "]", "}"):
            if opening == "{":
                self._pair(key)
            else:
                self.places[*key, index] = self.tokens[-1].span()
                self._value((*key, index))
                index += 1
        self.tokens[-1:] = []

"""Read a TOML or JSON file, and place a fault at any key in it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from adm.loader.data.key_places import Key, KeyPlaces
from adm.loader.text import decode
from adm.model.fault import Fault, InputError
from adm.model.source import Source, Span

Syntax = Literal["toml", "json", "either"]

_TOML_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
# tomllib needs memory that grows with the square of a dotted key's length.
_LONG_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]*+((?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){64})""",
    re.MULTILINE,
)


@dataclass
class Record:
    source: Source
    code: str  # The code of this file's faults.
    data: dict[str, Any]
    is_json: bool = False

    @classmethod
    def parse(cls, path: str, content: bytes, code: str, syntax: Syntax = "toml") -> "Record":
        source = decode(path, content, code)
        looks_like_json = path.endswith(".json") or source.text.lstrip().startswith("{")
        is_json = syntax == "json" or (syntax == "either" and looks_like_json)
        try:
            data = _from_json(source, code) if is_json else _from_toml(source, code)
        except (RecursionError, ValueError):
            message = "a value is too long, or nested too deep"
            raise InputError(source.fault((0, 1), code, message, "simplify it")) from None
        if not isinstance(data, dict):
            raise InputError(source.fault((0, 1), code, "this is not an object", "write `{…}`"))
        return cls(source, code, data, is_json)

    def shape_faults(self, schema: str, part: str = "") -> dict[Key, Fault]:
        """Where this file breaks `schema/<schema>.schema.json`, or `part` of its `$defs`."""
        from adm.loader.data.shape import problems

        try:
            return {each.key: self.fault(*each) for each in problems(self.data, schema, part)}
        except (RecursionError, ValueError):
            message = "a value is nested too deep, or is not Unicode text"
            return {(): self.fault((), message, "simplify it")}

    def fault(self, key: Key, message: str, help: str, code: str = "") -> Fault:
        """A fault at `key`, or at the nearest table around it that is in the file."""
        return self.source.fault(self._place(key), code or self.code, message, help)

    def line_of(self, key: Key) -> int:
        start, _ = self._place(key)
        return self.source.line_at(start)

    def _place(self, key: Key) -> Span:
        while key and key not in self.spans.places:
            key = key[:-1]
        return self.spans.places.get(key, (0, 1))

    def unknown_format(self, known: str) -> Fault | None:
        if self.data.get("format", known) == known:
            return None
        help = f'this version of adm reads `format = "{known}"`'
        return self.fault(("format",), "unknown format", help)

    @cached_property
    def spans(self) -> KeyPlaces:
        return KeyPlaces(self.source.text, self.is_json)


def _from_toml(source: Source, code: str) -> Any:
    import tomllib

    if long := _LONG_KEY.search(source.text):
        message, help = "this key has too many dotted parts", "no key here needs more than two"
        raise InputError(source.fault(long.span(1), "limit", message, help))
    try:
        return tomllib.loads(source.text)
    except tomllib.TOMLDecodeError as error:
        found = _TOML_PLACE.fullmatch(str(error))
        cause, line, column = found.groups() if found else (str(error), None, None)
    start = source.offset_of(int(line), int(column or 1)) if line else len(source.text.rstrip())
    line_so_far = source.text[source.offset_of(source.line_at(start)) : start + 1]
    message = f"this is not valid TOML: {cause[0].lower()}{cause[1:]}"
    help = _toml_help(cause, line_so_far)
    raise InputError(source.fault((start, start + 1), code, message, help))


def _toml_help(cause: str, line: str) -> str:
    """`line` ends at the character that tomllib refused."""
    if line.startswith("`"):
        return "remove the Markdown fence around the file"
    if not line[-1:].isascii():
        return f"replace the character U+{ord(line[-1]):04X} with a plain space or a straight quote"
    if cause == "Cannot overwrite a value":
        return "give each key once; if a merge joined two records, put `[[…]]` between them"
    if cause == "Invalid value":
        return 'put text in quotes, as in `key = "text"`'
    if "'\\r'" in cause:
        return "save the file with LF or CRLF line ends"
    if "'\\n'" in cause:
        return "close the quotes on this line, or put text of several lines between ''' and '''"
    if "\\" in cause or "hex" in cause:
        return "write `\\\\` for a backslash, or put the text in 'single quotes'"
    return "write `key = \"value\"`, each key once; text with \\ or quotes goes between '''"


def _from_json(source: Source, code: str) -> Any:
    import json

    def table(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) == len(pairs):
            return found
        span = KeyPlaces(source.text, is_json=True).repeated or (0, 1)
        raise InputError(source.fault(span, code, "this key is given twice", "remove one"))

    try:
        return json.loads(source.text, object_pairs_hook=table)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}"
        help = "check the quotes and commas just before this place"
        raise InputError(source.fault((error.pos, error.pos + 1), code, message, help)) from None

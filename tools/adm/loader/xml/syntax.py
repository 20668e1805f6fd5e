"""Say why a file is not well-formed, or holds a DOCTYPE. expat does the parsing here."""

import re
from html.entities import html5
from xml.parsers import expat

from adm.model.fault import Fault, InputError
from adm.model.source import Source, Span

# Single characters that break XML. The first branch skips the places where they are harmless.
_TYPO = re.compile(
    r"(?P<skip><!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|<\?.*?(?:\?>|\Z))"
    r"|&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)(?:(?P<entity>\w{1,40});)?"
    r"|<(?=[\s0-9=$-])|\]\]>|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]",
    re.DOTALL,
)
_ESCAPES = {"&": "&amp;", "<": "&lt;", "]]>": "]]&gt;"}
_DECLARATION = re.compile(r"<!(DOCTYPE|ENTITY)", re.IGNORECASE)
_BARE_VALUE = re.compile(r"=\s*\Z")
MAX_TYPOS = 200  # More than this is not a file that someone typed.

_EXPLANATIONS = {
    expat.errors.XML_ERROR_MISPLACED_XML_PI: (
        "the XML declaration is not at the very start of the file",
        "remove everything before `<?xml`, blank lines too",
    ),
    expat.errors.XML_ERROR_XML_DECL: (
        "the XML declaration is malformed",
        'write `<?xml version="1.0" encoding="UTF-8"?>`',
    ),
    expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE: (
        "this attribute is given twice",
        "remove one of the two",
    ),
    expat.errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: (
        "there is more after the end of the entry",
        "a file holds one entry: remove this, or move it inside the root element",
    ),
    expat.errors.XML_ERROR_UNBOUND_PREFIX: (
        "this tag uses a namespace prefix that is not declared",
        'remove the prefix, or declare it with `xmlns:PREFIX="…"`',
    ),
    expat.errors.XML_ERROR_BAD_CHAR_REF: (
        "this reference names a character that XML does not allow",
        "remove it",
    ),
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION: (
        "a CDATA section is never closed",
        "end it with `]]>`",
    ),
    expat.errors.XML_ERROR_UNCLOSED_TOKEN: (
        "the file ends inside this tag or comment",
        "finish it with `>` or `-->`, or restore the rest of the file",
    ),
}


def mend(source: Source, max_depth: int) -> tuple[str, list[Fault]]:
    """Return well-formed text of the same length, and a fault for each character replaced in it.

    That lets the other checks run past a bare `&`. Raises InputError where the damage is worse.
    """
    if not source.text.strip():
        help = "write an entry in it (`adm new` makes a skeleton), or remove it"
        raise InputError(source.fault((0, 0), "xml-syntax", "the file is empty", help))
    first = _Scan(source, source.text, max_depth).run()
    if first is None:
        return source.text, []
    if first.code != "xml-syntax":
        raise InputError(first)
    typos: list[Fault] = []

    def blank_out(found: re.Match[str]) -> str:
        if found["skip"] or len(typos) == MAX_TYPOS:
            return found[0]
        typos.append(_typo(source, found))
        return "_" * len(found[0])

    text = _TYPO.sub(blank_out, source.text)
    if (rest := _Scan(source, text, max_depth).run()) is None:
        return text, typos
    # A typo that broke a tag is one mistake, and what follows the break cannot be trusted.
    earlier = [typo for typo in typos if typo.place <= rest.place]
    if earlier and earlier[-1].line == rest.line:
        raise InputError(*earlier)
    raise InputError(*earlier, rest)


def _typo(source: Source, found: re.Match[str]) -> Fault:
    if found["entity"]:
        return _entity(source, found.span(), found["entity"])
    if found[0] in _ESCAPES:
        return _bare_sign(source, found.span(), found[0])
    message = f"XML does not allow the character U+{ord(found[0]):04X}"
    return source.fault(found.span(), "xml-syntax", message, "remove it")


def _entity(source: Source, span: Span, name: str) -> Fault:
    if characters := html5.get(f"{name};"):
        escape = "".join(f"&#{ord(character)};" for character in characters)
        help = f"write `{escape}`, or the character itself"
    else:
        escape = f"&amp;{name};"
        help = f"write `{escape}`"
    fix = source.fix(span, escape, is_safe=bool(characters))
    return source.fault(span, "xml-syntax", f"XML does not define the entity &{name};", help, fix)


def _bare_sign(source: Source, span: Span, sign: str) -> Fault:
    _, end = span
    # `&nbsp` and `&#160` may only lack their semicolon.
    word = re.match(r"#\w|\w++(?!=)", source.text[end : end + 12])
    may_be_entity = word is not None and (word[0] in html5 or word[0].startswith("#"))
    fix = source.fix(span, _ESCAPES[sign], is_safe=sign == "&" and not may_be_entity)
    message, help = f"a bare `{sign}` is not allowed in XML", f"write `{_ESCAPES[sign]}`"
    return source.fault(span, "xml-syntax", message, help, fix)


class _Scan:
    def __init__(self, source: Source, text: str, max_depth: int) -> None:
        self.source, self.data, self.max_depth = source, text.encode(), max_depth
        self.open: list[int] = []  # The byte at which each unclosed element starts.
        self.parser = expat.ParserCreate("utf-8", namespace_separator=" ")
        self.parser.StartDoctypeDeclHandler = self._doctype
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = lambda _: self.open.pop()

    def run(self) -> Fault | None:
        try:
            self.parser.Parse(self.data, True)
        except InputError as stop:
            return stop.faults[0]
        except expat.ExpatError as error:
            start = self._offset(self.parser.ErrorByteIndex)
            return self._explain(expat.errors.messages[error.code], start)
        return None

    def _offset(self, byte: int) -> int:
        return len(self.data[: max(byte, 0)].decode(errors="ignore"))

    def _doctype(self, *_: object) -> None:
        start = self.source.text.rfind("<!DOCTYPE", 0, self._offset(self.parser.CurrentByteIndex))
        raise InputError(self._declaration((max(start, 0), start + len("<!DOCTYPE")), "DOCTYPE"))

    def _declaration(self, span: Span, word: str) -> Fault:
        help = "remove it, and write out any text that its entities stand for"
        return self.source.fault(span, "xml-forbidden", f"<!{word}> is not allowed", help)

    def _start(self, *_: object) -> None:
        self.open.append(self.parser.CurrentByteIndex)
        if len(self.open) > self.max_depth:
            start = self._offset(self.open[-1])
            message = f"elements are nested more than {self.max_depth} deep"
            help = "flatten the markup, and look for end tags that are missing"
            raise InputError(self.source.fault((start, start + 1), "limit", message, help))

    def _unclosed(self, depth: int = -1) -> tuple[str, int]:
        start = self._offset(self.open[depth])
        return self._name_at(start + 1), self.source.line_at(start)

    def _name_at(self, start: int) -> str:
        return re.split(r"[\s/>]", self.source.text[start : start + 100])[0]

    def _explain(self, cause: str, start: int) -> Fault:
        text, span = self.source.text, (start, start + 1)
        tag_start = max(text.rfind("<", 0, start + 1), 0)
        if (declaration := _DECLARATION.match(text, tag_start)) and start <= declaration.end():
            return self._declaration(declaration.span(), declaration[1].upper())
        if cause == expat.errors.XML_ERROR_TAG_MISMATCH:
            (name, line), wrong = self._unclosed(), self._name_at(start)
            span = tag_start, start + len(wrong) + 1
            message = f"</{wrong}> does not close the <{name}> that opens on line {line}"
            if name in ("br", "hr", "img"):
                help = f"remove it: entries have no <{name}>"
            elif wrong in (self._unclosed(depth)[0] for depth in range(len(self.open))):
                help = f"end that element with `</{name}>`, or write `<{name}/>` if it is empty"
            else:
                help = f"write `</{name}>`, or add the `<{wrong}>` that is missing"
        elif cause == expat.errors.XML_ERROR_NO_ELEMENTS and self.open:
            (name, line), end = self._unclosed(), len(text.rstrip())
            span = end, end
            message = f"the file ends, but the <{name}> on line {line} is still open"
            help = f"add `</{name}>`, or restore the rest of the file"
        else:
            message, help = _EXPLANATIONS.get(cause) or self._stray(start, tag_start)
        return self.source.fault(span, "xml-syntax", message, help)

    def _stray(self, start: int, tag_start: int) -> tuple[str, str]:
        """expat has one complaint for any character out of place, so look at what is around it."""
        text = self.source.text
        before, character = text[tag_start:start], text[start : start + 1]
        if text.startswith("<<<<<<", max(start - 1, 0)):
            return "a merge conflict is not resolved", "keep one side, and remove the markers"
        if before.startswith("<!--") and before.endswith("--") and "-->" not in before:
            return "a comment cannot hold `--`", "write a single hyphen"
        if _BARE_VALUE.search(before[-20:]):
            return "this attribute's value is not in straight quotes", 'write `name="value"`'
        if character == "<":
            return (
                "`<` appears inside a tag",
                "close the tag or the quote before it, or write `&lt;` for the character",
            )
        if not self.open and (">" in before or not before.startswith("<")):
            return (
                "the file has no entry here",
                "begin with <symptom>, <diagnosis> or <intervention>",
            )
        return (
            f"this tag cannot go on with {character!r}",
            'write `<name attribute="value">`, with `&quot;` for a quote in a value; '
            "if the `<` is text, write `&lt;`",
        )

"""Which raw tags of a guide work, and which are shown as text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape

from markdown_it.common.html_re import HTML_OPEN_CLOSE_TAG_STR
from markdown_it.token import Token

MAX_DEPTH = 64
# The raw tags that work. Any other is shown as text: `<script>`, and the end of `List<String>`.
_TAG_NAMES = """a abbr b bdi bdo blockquote br caption center cite code col colgroup dd del details
dfn div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 hr i img input ins kbd li mark ol p picture pre
q rp rt ruby s samp section small source span strike strong sub summary sup table tbody td tfoot th
thead time tr tt u ul var wbr"""
TAGS = set(_TAG_NAMES.split())
_NEVER_CLOSED = {"br", "hr", "wbr", "col", "img", "input", "source"}
_OFTEN_LEFT_OPEN = {"p", "li", "td", "th", "tr"}
_TAG = re.compile(f"{HTML_OPEN_CLOSE_TAG_STR.removeprefix('^')}|<!--|<")
TAG_NAME = re.compile(r"<(?P<slash>/?)(?P<name>[A-Za-z][A-Za-z0-9-]*)")


class TagFilter:
    """GitHub's filter of raw tags, extended to every tag that would vanish with its name."""

    def __init__(self, text: str) -> None:
        self.open = Counter[str]()  # An HTML parser's time grows with the square of the depth.
        self.spanning = {name for name in ("details", "div") if f"</{name}>" in text}

    def apply(self, tokens: Sequence[Token]) -> None:
        for token in (token for token in tokens if "<" in token.content):
            if token.type == "html_block":
                token.content = "".join(self._filtered(token.content, TAGS))
            raw = [child for child in token.children or () if child.type == "html_inline"]
            tags = (TAG_NAME.match(child.content) for child in raw)
            closed = {tag["name"].lower() for tag in tags if tag and tag["slash"]}
            # A bare tag that its paragraph never closes is being talked about: "the <table> tag".
            meant = closed | self.spanning | {"br", "hr", "wbr"}
            if closed:
                meant |= _OFTEN_LEFT_OPEN
            for child in raw:
                child.content = "".join(self._filtered(child.content, meant))

    def _filtered(self, markup: str, meant_if_bare: set[str]) -> Iterator[str]:
        done, last_comment_end = 0, markup.rfind("-->")
        while found := _TAG.search(markup, done):
            yield markup[done : found.start()]
            done, tag = found.end(), found[0]
            if tag == "<!--" and found.start() < last_comment_end:
                done = markup.index("-->", found.start() + 2) + len("-->")
                yield markup[found.start() : done]
            else:
                yield tag if self._works(tag, meant_if_bare) else escape(tag)
        yield markup[done:]

    def _works(self, tag: str, meant_if_bare: set[str]) -> bool:
        found = TAG_NAME.match(tag)
        if not found or (name := found["name"].lower()) not in TAGS:
            return False
        is_closing = bool(found["slash"])
        if "=" not in tag and not is_closing and name not in meant_if_bare:
            return False
        if name in _NEVER_CLOSED or name in _OFTEN_LEFT_OPEN or name == "a":
            return True
        if not is_closing and self.open.total() == MAX_DEPTH:
            return False
        self.open[name] = max(0, self.open[name] + (-1 if is_closing else 1))
        return True

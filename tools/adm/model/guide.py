"""A Markdown file of the manual: the homepage, a guide, or a part of a skill."""

import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from adm.model.fault import Fault
from adm.model.source import Span
from adm.model.tree import Node

EXTERNAL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|[/\\]{2}")
ENTRY_INDEX = "entry-index"  # The class of the element that stands for the list of entries.


def stem_of(path: str) -> str:
    """Where the views of a guide lie that is not the homepage."""
    return path[: -len(".md")]


class Target(NamedTuple):
    path: str  # From the manual's root.
    anchor: str


@dataclass(frozen=True)
class Guide:
    path: str
    is_home: bool
    text: str = field(default="", repr=False)
    # As for an entry, a check needs no tree, so the loader leaves a way to make one.
    make_tree: Callable[[], Node] | None = field(default=None, repr=False, compare=False)
    title: str = ""  # From its front matter, or else its first heading.
    description: str = ""
    has_heading: bool = False
    anchors: frozenset[str] = frozenset()
    contents: tuple[tuple[str, str], ...] = ()  # The anchor and the text of each h2.
    # Each target of a link or a picture inside the manual, with where `text` spells it.
    links: Mapping[str, tuple[Span, ...]] = field(default_factory=dict)
    index_marker: Span | None = None
    own_ids: tuple[tuple[Span, str], ...] = ()  # Each `{#id}` after a heading.
    drawings: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # SVG, by its source.
    faults: tuple[Fault, ...] = ()

    @cached_property
    def tree(self) -> Node:
        """Its HTML, sanitised, with each link as it was written."""
        return self.make_tree() if self.make_tree else Node("body", {}, ())

    @property
    def stem(self) -> str:
        """The path of its views from the site's root, without a suffix."""
        return "index" if self.is_home else stem_of(self.path)

    @property
    def page(self) -> str:
        return f"{self.stem}.html"

    @property
    def markdown(self) -> str:
        """The path of its Markdown view. A skill's is the file itself."""
        return self.path if self.is_skill else f"{self.stem}.md"

    @property
    def label(self) -> str:
        return self.title or posixpath.basename(self.path)[: -len(".md")]

    @property
    def is_skill(self) -> bool:
        return self.path.startswith("skills/") and not self.is_home

    def target(self, href: str) -> Target:
        """What a link in this guide names."""
        written, _, anchor = href.partition("#")
        written = unquote(written.partition("?")[0])
        folder = "" if written.startswith("/") else posixpath.dirname(self.path)
        path = posixpath.normpath(posixpath.join(folder, written.lstrip("/")))
        return Target(path if written else self.path, unquote(anchor))

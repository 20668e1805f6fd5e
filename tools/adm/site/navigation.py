"""The sidebars and the footer. Their size does not grow with the manual."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from adm.model import urls
from adm.model.corpus import Corpus
from adm.model.entry import FOLDERS
from adm.model.guide import Guide
from adm.site.frame import Stencil
from adm.views.templates import macros

MAX_SIBLINGS = {urls.GUIDES: 30} | dict.fromkeys((*urls.KIND_INDEXES.values(), urls.CASES), 7)


class Item(NamedTuple):
    path: str
    label: str
    id: str = ""
    size: str = ""  # How many entries a section has.


class _Place(NamedTuple):
    section: Item
    number: int  # Among the section's members. Its own page counts as the first of them.


class Navigation:
    """Neighbouring pages share nearly all their rows, so each row is rendered once."""

    def __init__(
        self, corpus: Corpus, guides: Sequence[Guide], parts: Mapping[str, Stencil]
    ) -> None:
        self._parts = parts
        self._rows: dict[tuple[Item, str, bool], Markup] = {}
        self._contents: dict[tuple[tuple[str, str], ...], Markup] = {}
        self.sections: dict[Item, list[Item]] = {
            Item(urls.HOME, "Home"): [],
            Item(urls.DIAGNOSE, "Diagnose"): [],
            Item(urls.OVERVIEW, "Overview"): [],
        }
        for kind, folder in FOLDERS.items():
            members = [Item(f"{e.stem}.html", e.title, e.id) for e in corpus.of_kind(kind)]
            index = Item(urls.KIND_INDEXES[kind], folder.capitalize(), size=f"{len(members):,}")
            self.sections[index] = members
        if corpus.cases:
            members = [Item(f"{c.stem}.html", c.title) for c in corpus.casebook.newest_first]
            self.sections[Item(urls.CASES, "Cases", size=f"{len(members):,}")] = members
        self.sections[Item(urls.CHANGES, "What changed")] = []
        if guides:
            self.sections[Item(urls.GUIDES, "Guides")] = [
                Item(g.page, g.label) for g in guides if not g.is_skill
            ]
        self._places = {section.path: _Place(section, 0) for section in self.sections}
        for section, members in self.sections.items():
            self._places |= {item.path: _Place(section, n) for n, item in enumerate(members)}

    def footer(self, path: str, root: str) -> Markup:
        """It leads to the pages before and after `path` in its section."""
        neighbours = self._neighbours(path)
        values = {"root": root}
        for rel, item in neighbours.items():
            values[f"{rel}_path"] = urls.encoded(item.path)
            values[f"{rel}_label"] = f"{item.id} {item.label}".lstrip()
        # Material drew a footer for each combination, such as `footer_prev_next`.
        return self._parts["_".join(("footer", *neighbours))].fill(**values)

    def _neighbours(self, path: str) -> dict[str, Item]:
        place = self._places.get(path)
        if place is None or place.section.path == path:
            return {}
        members = self.sections[place.section]
        numbers = {"prev": place.number - 1, "next": place.number + 1}
        return {rel: members[n] for rel, n in numbers.items() if 0 <= n < len(members)}

    def contents(self, sections: Iterable[tuple[str, str]]) -> Markup:
        """The rows of a page's table of contents, given each section's anchor and heading."""
        key = tuple(sections)
        if key not in self._contents:  # Entries of one kind have the same.
            row = self._parts["heading_row"]
            rows = (row.fill(anchor=urls.encoded(anchor), label=text) for anchor, text in key)
            self._contents[key] = Markup("".join(rows))
        return self._contents[key]

    def sidebar(self, path: str, root: str) -> Markup:
        """Every section, and the pages nearest to `path` in its own."""
        place = self._places.get(path)
        rows = []
        for section, members in self.sections.items():
            rows.append(self._row(section, root, section.path == path))
            if place and place.section == section and members:
                rows.append(self._siblings(section, place.number, path, root))
        return Markup("".join(rows))

    def _siblings(self, section: Item, number: int, path: str, root: str) -> Markup:
        members, most = self.sections[section], MAX_SIBLINGS[section.path]
        start = max(0, min(number - most // 2, len(members) - most))
        rows = [self._row(item, root, item.path == path) for item in members[start : start + most]]
        if len(members) > most:
            rows.append(self._row(Item(section.path, f"All {section.label.lower()}…"), root, False))
        return Markup(macros("html/pieces.html").siblings(Markup("".join(rows))))

    def _row(self, item: Item, root: str, is_current: bool) -> Markup:
        if (key := (item, root, is_current)) not in self._rows:
            label = macros("html/pieces.html").navigation_label(item)
            row = self._parts["current_row" if is_current else "row"]
            self._rows[key] = row.fill(root=root, path=urls.encoded(item.path), label=label)
        return self._rows[key]

"""The HTML and Markdown views of an entry."""

import posixpath
from functools import cached_property

import yaml

from adm.model.address import path_of
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.urls import Linker, encoded, root_from
from adm.views.cases import experience
from adm.views.layout import Layout, Part
from adm.views.markdown_prose import Markdown
from adm.views.templates import render

_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
# A reader wants to know what a diagnosis is, and whether it holds, before what it leads to.
_FIRST = ("definition", "criteria", "exclusions")


def _comes_first(item: object) -> bool:
    return isinstance(item, Part) and item.name in _FIRST


class EntryViews:
    def __init__(self, corpus: Corpus, entry: Entry, stem: str = "") -> None:
        """`stem` is where the views will lie, if not at the entry's own."""
        self.corpus, self.entry, self.stem = corpus, entry, stem or entry.stem
        self.layout = Layout(corpus, entry)
        self.root = root_from(self.stem)
        self.experience = experience(corpus, entry)

    @cached_property
    def whole(self) -> Part:
        return self.layout.part(self.entry.id)

    def _render(self, template: str, suffix: str, **values: object) -> str:
        return render(
            template,
            corpus=self.corpus,
            entry=self.entry,
            retirement=self.corpus.retirement(self.entry.id),
            whole=self.whole,
            listed_by=self.corpus.listed_by(self.entry.id),
            experience=self.experience,
            referrers=self.layout.referrers,
            departures=self.layout.departures,
            link=Linker(self.corpus, self.root, suffix),
            root=self.root,
            **values,
        )

    @cached_property
    def _in_page_order(self) -> Part:
        first = [item for item in self.whole.body if _comes_first(item)]
        rest = [item for item in self.whole.body if not _comes_first(item)]
        return self.whole._replace(body=(*first, *rest))

    @cached_property
    def contents(self) -> list[tuple[str, str]]:
        """The anchor and the heading of each section of the page."""
        own = [(i.anchor, i.heading) for i in self._in_page_order.body if isinstance(i, Part)]
        if self.entry.kind != "diagnosis":
            own.append(("_diagnoses", "Diagnoses"))
        return [*own, ("_cases", "Cases")] if self.experience else own

    def html(self, edit_url: str = "") -> str:
        """The article, without the page around it."""
        titled = self.layout.titled
        return self._render(
            "html/entry.html",
            ".html",
            items=self._in_page_order.flattened(),
            titled=titled,
            taken={
                *titled.values(),
                *self.layout.former_anchors,
                *map(path_of, self.entry.addresses),
            },
            edit_url=edit_url,
        )

    def markdown(self) -> str:
        entry = self.entry
        xml_source = posixpath.basename(encoded(self.stem)) + ".xml"
        fields = entry.metadata | {"xml_source": xml_source}
        front = yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**30)
        return self._render("markdown/entry.md", ".md", front_matter=Markdown(front))

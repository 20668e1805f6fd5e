"""The files of the site that a manual has only if it keeps cases."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from adm.model import urls
from adm.model.assessment import Case
from adm.model.manual import Manual
from adm.model.tree import one_line
from adm.site.pages import Pages
from adm.views.cases import case_markdown
from adm.views.glossary import GROUNDS, MEANINGS, gist
from adm.views.templates import render

_SECTIONS = [("seen", "What was seen"), ("cause", "The cause"), ("tried", "What was tried")]


class CasePages:
    def __init__(self, manual: Manual, framed: Pages) -> None:
        self.config, self.corpus, self.framed = manual.config, manual.corpus, framed
        self._is_wanted = manual.has_cases

    def pages(self) -> dict[str, Callable[[], bytes]]:
        own = {f"{case.stem}.html": partial(self._page, case) for case in self.corpus.cases}
        return {urls.CASES: self._index, **own} if self._is_wanted else {}

    def twins(self) -> dict[str, Callable[[], bytes]]:
        """The same as Markdown."""
        own = {f"{case.stem}.md": partial(self._twin, case) for case in self.corpus.cases}
        return {urls.CASES_MARKDOWN: self._index_twin, **own} if self._is_wanted else {}

    def _page(self, case: Case) -> bytes:
        root = urls.root_from(case.stem)
        content = render(
            "html/case.html",
            corpus=self.corpus,
            case=case,
            root=root,
            link=urls.Linker(self.corpus, root),
            edit_url=self.config.edit_link(case),
        )
        has_findings = case.noted or case.stray_findings
        return self.framed.page(
            f"{case.stem}.html",
            one_line(case.title),
            content,
            description=gist(case),
            contents=[*_SECTIONS, ("findings", "Findings")] if has_findings else _SECTIONS,
        )

    def _twin(self, case: Case) -> bytes:
        link = urls.Linker(self.corpus, urls.root_from(case.stem), ".md")
        return case_markdown(self.corpus, case, link).encode()

    def _index(self) -> bytes:
        choices: dict[str, list[str]] = defaultdict(list)
        facts = {}
        for case in self.corpus.cases:
            facts[case.name] = {"data-words": " ".join((case.subject, *case.errors, *case.seen))}
            for key, values in _filter_values(case, bool(self.corpus.base)).items():
                choices[key] += values
                facts[case.name][f"data-{key}"] = "|".join(values)
        content = render(
            "html/cases.html",
            corpus=self.corpus,
            root="./",
            stamp=self.framed.stamp,
            topics={"": {"name": "", "entries": self.corpus.casebook.newest_first}},
            choices={key: values for key, values in choices.items() if values},
            labels={entry.id: f"{entry.id} {entry.title}" for entry in self.corpus.entries}
            | GROUNDS,
            facts=facts,
        )
        return self.framed.page(urls.CASES, "Cases", content, description=MEANINGS["case"])

    def _index_twin(self) -> bytes:
        return render("markdown/cases.md", cases=self.corpus.casebook.newest_first).encode()


def _filter_values(case: Case, has_base: bool) -> dict[str, list[str]]:
    """What each filter of the index finds a case by."""
    values: dict[str, list[str]] = {
        "symptom": case.seen,
        "cause": list(case.causes),
        "grounds": sorted(set(case.causes.values())),
        "tried": case.tried(),
        "helped": case.fixes,
    }
    if has_base:
        values["origin"] = ["inherited" if case.inherited_from else "ours"]
    return values

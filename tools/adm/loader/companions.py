"""Read what a manual publishes beside its entries: guides, skills, cases, and files of its own."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from adm.loader.files import MAX_OTHER_BYTES, Folder
from adm.model.fault import Fault, InputError
from adm.model.guide import Guide, stem_of
from adm.model.manual import Config, Linked

# Other files are published only if a guide links to them, and only if they are of these kinds.
SHOWN = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".pdf")
# Only from docs/. Elsewhere it may be a setting or an incident, in a repository that is private.
DATA = (".txt", ".csv", ".tsv", ".json", ".jsonl", ".toml", ".yaml", ".yml")
CASES = (".toml", ".json")

GuideReader = Callable[[str, bytes, bool], Guide]


class Companions(NamedTuple):
    """Each goes by its path from the manual's root."""

    guides: dict[str, Guide]  # The first is the homepage, which is blank if there is none.
    skills: dict[str, bytes]
    static: dict[str, bytes]
    linked: dict[str, Linked]
    cases: dict[str, bytes]
    faults: list[Fault]


def read_companions(folder: Folder, config: Config, read_guide: GuideReader | None) -> Companions:
    """With no `read_guide`, read only the cases, since the rest is only for the site."""
    files = _Files(folder)
    home = config.homepage or readme_name(folder) or "README.md"
    guides = {home: Guide(home, is_home=True)}
    cases = files.found(folder.walk(config.cases, CASES)) if config.cases else {}
    if read_guide is None:
        return Companions(guides, {}, {}, {}, cases, files.faults)

    texts = files.named([home]) | files.found(folder.walk("docs", ".md"))
    skills = files.found(p for p in folder.walk("skills") if "/__pycache__/" not in str(p))
    static = files.found(folder.walk(config.static, hidden=True)) if config.static else {}
    for path, content in (texts | _skill_pages(skills)).items():
        guides[path] = read_guide(path, content, path == home)

    linked = {path: Linked(data) for path, data in files.named(config.brand_files).items()}
    targets = {guide.target(href).path for guide in guides.values() for href in guide.links}
    for path in sorted(targets.difference(guides, skills, static, linked, cases)):
        if found := files.linked(path):
            linked[path] = found
    faults = files.faults + [fault for guide in guides.values() for fault in guide.faults]
    return Companions(guides, skills, static, linked, cases, faults)


def readme_name(folder: Folder) -> str | None:
    """It may be in any letter case, as on GitHub."""
    names = (name for name in os.listdir(folder.root) if name.lower() == "readme.md")
    return min(names, default=None)


def _skill_pages(skills: dict[str, bytes]) -> dict[str, bytes]:
    """The Markdown files that get a page. A skill's own HTML file has the first claim to a name."""
    return {
        path: content
        for path, content in skills.items()
        if path.lower().endswith(".md") and f"{stem_of(path)}.html" not in skills
    }


class _Files:
    """Reads files, and collects the faults of those that it cannot."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.faults: list[Fault] = []

    def found(self, walk: Iterable[str | Fault]) -> dict[str, bytes]:
        contents = {}
        for path in walk:
            if isinstance(path, Fault):
                self.faults.append(path)
                continue
            with self._collecting():
                contents[path] = self.folder.read_found(path, MAX_OTHER_BYTES)
        return dict(sorted(contents.items()))

    def named(self, paths: Iterable[str]) -> dict[str, bytes]:
        """Those of them that exist."""
        contents = {}
        for path in sorted(paths):
            with self._collecting():
                if (content := self.folder.read(path)) is not None:
                    contents[path] = content
        return contents

    @contextmanager
    def _collecting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.faults += error.faults

    def linked(self, path: str) -> Linked | None:
        is_odd = path.split("/")[0] == ".." or any(character in path for character in "\\:\0")
        if is_odd or not self.folder.exists(path):
            return None
        if not path.lower().endswith(SHOWN + DATA if path.startswith("docs/") else SHOWN):
            return Linked()
        try:
            return Linked(self.folder.read(path))
        except InputError as error:
            if path.lower().endswith(".pdf") and not path.startswith("docs/"):
                return Linked()  # The repository may still show it.
            return Linked(problem=f"{error.faults[0].message}: {error.faults[0].help}")

"""Read what a manual publishes beside its entries: guides, skills, cases, and files of its own."""

import os
from collections.abc import Callable, Iterable

from adm.loader.files import Folder
from adm.model.fault import Fault, InputError
from adm.model.guide import Guide
from adm.model.manual import Config, Linked

# Other files are published only if a guide links to them, and only if they are of these kinds.
SHOWN = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".pdf")
# Only from docs/. Elsewhere it may be a setting or an incident, in a repository that is private.
DATA = (".txt", ".csv", ".tsv", ".json", ".jsonl", ".toml", ".yaml", ".yml")
CASES = (".toml", ".json")

GuideReader = Callable[[str, bytes, bool], Guide]


class Companions:
    def __init__(self, folder: Folder, config: Config, read_guide: GuideReader) -> None:
        self.folder, self.faults = folder, list[Fault]()
        home = config.homepage or _readme(folder)
        texts = self._contents([home, *folder.walk("docs", ".md")])
        self.skills = self._contents(
            p for p in folder.walk("skills") if "/__pycache__/" not in str(p)
        )
        self.static = self._contents(
            folder.walk(config.static, hidden=True) if config.static else ()
        )
        self.cases = self._contents(folder.walk(config.cases, CASES) if config.cases else ())

        self.guides = {home: Guide(home, True)}
        for path, content in (texts | self.skills).items():
            # A skill's own HTML file has the first claim to its name.
            if path in texts or (
                path.lower().endswith(".md") and f"{path[:-3]}.html" not in self.skills
            ):
                self.guides[path] = read_guide(path, content, path == home)
                self.faults += self.guides[path].faults

        self.linked = {
            path: Linked(data) for path, data in self._contents(config.brand_files).items()
        }
        targets = {guide.target(href)[0] for guide in self.guides.values() for href in guide.links}
        taken = self.guides, self.skills, self.static, self.linked, self.cases
        for path in sorted(targets.difference(*taken)):
            if linked := self._linked(path):
                self.linked[path] = linked

    def _contents(self, paths: Iterable[str | Fault]) -> dict[str, bytes]:
        contents = {}
        for path in paths:
            try:
                if isinstance(path, Fault):
                    self.faults.append(path)
                elif (content := self.folder.read(path)) is not None:
                    contents[path] = content
            except InputError as error:
                self.faults += error.faults
        return dict(sorted(contents.items()))

    def _linked(self, path: str) -> Linked | None:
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


def _readme(folder: Folder) -> str:
    """Its name may be in any letter case, as on GitHub."""
    names = (name for name in os.listdir(folder.root) if name.lower() == "readme.md")
    return min(names, default="README.md")

"""Prove a site whole before it replaces the last one.

Each view is held to two things: it has the anchor of each of its addresses, and its links lead to
files that the site has and to addresses that the corpus has. So no view needs to see another.
"""

import html
import posixpath
import re
from collections import Counter, defaultdict
from functools import lru_cache
from urllib.parse import unquote

from adm.model import urls
from adm.model.address import child_of, path_of
from adm.model.entry import Entry
from adm.model.fault import UsageError
from adm.model.resolve import follow
from adm.site.contents import CATALOG_FILES, Site

# Text cannot forge these: quotes are escaped in HTML, and brackets in Markdown.
_ID = re.compile(r' id="([^"]*)"')
_HTML_LINK = re.compile(r'''="(?:(?<= href=")|(?<= src="))(\.\.?/[^"]*)"''')
_MARKDOWN_LINK = re.compile(r"\]\((\.\./[^)]*)\)")
_FENCED = re.compile(r"\n(```+)\n.*?\n\1\n", re.DOTALL)


class Verifier:
    def __init__(self, site: Site) -> None:
        self.corpus, entries = site.corpus, site.corpus.entries
        self.paths = {*site.shared_files, *CATALOG_FILES, urls.MANIFEST}
        self.paths.update(path for entry in entries for path in site.entry_paths(entry))
        self.views = {e.stem + suffix: e for e in entries for suffix in (".html", ".md")}
        self._sound: defaultdict[str, set[str]] = defaultdict(set)  # Links, by their folder.

    def view(self, path: str, content: bytes, entry: Entry) -> None:
        text = content.decode()
        anchors = Counter(map(html.unescape, _ID.findall(text)))
        for address in entry.addresses:
            if address == entry.id:
                continue
            count = anchors[path_of(address)]
            if count == 0 or (count > 1 and path.endswith(".html")):
                raise _broken(path, f"has {count} anchors for {address}")
        if path.endswith(".html"):
            self._links(path, _HTML_LINK.findall(text))
        else:  # In the front matter and in code, anything may look like a link.
            prose = _FENCED.sub("", text.partition("\n---\n")[2])
            self._links(path, _MARKDOWN_LINK.findall(prose.replace("\\]", "")))

    def page(self, path: str, content: bytes) -> None:
        self._links(path, _HTML_LINK.findall(content.decode()))

    def _links(self, path: str, links: list[str]) -> None:
        folder = posixpath.dirname(path)
        for link in sorted(set(links) - self._sound[folder]):
            file, _, anchor = link.partition("#")
            target, anchor = _resolve(folder, file), unquote(anchor)
            entry = self.views.get(target) if anchor else None
            if target not in self.paths or (entry and not self._has(entry, anchor)):
                raise _broken(path, f"links to {link}, which leads nowhere")
            self._sound[folder].add(link)

    def _has(self, entry: Entry, anchor: str) -> bool:
        """A guide may also link to a part's old address, or to the anchor of its title."""
        return follow(self.corpus, child_of(entry.id, anchor)).address in entry.addresses

    def all_written(self, written: set[str]) -> None:
        if missing := self.paths - written - {urls.MANIFEST}:
            raise _broken(min(missing), "was not written")


@lru_cache(maxsize=32768)
def _resolve(folder: str, url: str) -> str:
    return posixpath.normpath(posixpath.join(folder, unquote(url.partition("?")[0])))


def _broken(path: str, problem: str) -> UsageError:
    help = "the previous site is untouched; this is a bug in adm, so please report it"
    return UsageError.of(f"the new site failed its verification: {path} {problem}", help)

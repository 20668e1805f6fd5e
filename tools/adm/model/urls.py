"""Where things are on the site. Other people link to these paths, so none may change."""

import re
import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import quote, urlsplit

from adm.model.address import entry_id, path_of
from adm.model.corpus import Corpus
from adm.model.entry import FOLDERS, Entry
from adm.model.guide import Guide

if TYPE_CHECKING:
    from adm.model.assessment import Case

HOME = "index.html"
OVERVIEW = "overview.html"
DIAGNOSE = "diagnose.html"
CHANGES = "changes.html"
GUIDES = "guides.html"
# Only a manual that keeps cases has these.
CASES, CASES_MARKDOWN = "cases.html", "cases.md"
NOT_FOUND = "404.html"
SITEMAP = "sitemap.xml"
FEED = "feed.xml"
MARKER = ".adm-site"
CATALOG = "catalog.json"
INDEX = "index.json"
MANIFEST = "manifest.json"
LLMS = "llms.txt"
XSD = "schema/adm-v1.xsd"
SKILL = "skills/agent-diagnostics/SKILL.md"
JSON_SCHEMAS = tuple(
    f"schema/{name}.schema.json"
    for name in ("assessment", "catalog", "config", "index", "manifest", "moves", "report")
)
# Beside the folders and not in them, so that an entry may be called index.xml.
KIND_INDEXES = {kind: f"{folder}.html" for kind, folder in FOLDERS.items()}
FIXED = (HOME, OVERVIEW, DIAGNOSE, CHANGES, CATALOG, INDEX, MANIFEST, LLMS, XSD, SKILL)
FIXED_PATHS = frozenset({*FIXED, *JSON_SCHEMAS, *KIND_INDEXES.values()})
GUIDE_SUFFIXES = (".html", ".md")
VIEW_SUFFIXES = (*GUIDE_SUFFIXES, ".xml")
# Some of these come only with a site URL, which a build may be given and a check not.
RESERVED = (FIXED_PATHS - {SKILL}) | {GUIDES, NOT_FOUND, SITEMAP, FEED, MARKER, "index.md"}
RESERVED_FOLDERS = (
    "id",
    "data/search",
    "pagefind",
    "assets/adm",
    "assets/javascripts",
    "assets/stylesheets",
    "skills/agent-diagnostics",
)
_GENERATED = re.compile(
    r"(?:data/search|pagefind|assets/(?:adm|stylesheets))/.*|assets/javascripts/bundle\.\w+\.min\.js"
    r"|id/[sdi][0-9]+\.html|data/(?:manual|version|cases|[sdi][0-9]+)\.js"
    r"|skills/agent-diagnostics/skill\.md|sitemap-part-[0-9]+\.xml"
)
_PLAIN_URL = re.compile(r"https?://[a-z0-9.-]+/")

encoded = lru_cache(maxsize=32768)(quote)


def url_of(entry: "Entry | Case", anchor: str = "", suffix: str = ".html") -> str:
    """The URL of a view, from the site's root."""
    return encoded(entry.stem) + suffix + (f"#{encoded(anchor)}" if anchor else "")


def suffixes_of(owner: Entry | Guide | str) -> tuple[str, ...]:
    """Those of the views of an entry, a guide, or the ID of an entry that was removed."""
    return GUIDE_SUFFIXES if isinstance(owner, Guide) else VIEW_SUFFIXES


def short_link(identifier: str) -> str:
    return f"id/{identifier}.html"


def folded(path: str) -> str:
    """Windows and macOS ignore letter case, and macOS also how accents are composed."""
    return unicodedata.normalize("NFC", path).casefold()


def is_same_file(path: str, other: str) -> bool:
    """Whether some disk would take the two paths for one."""
    return folded(path) == folded(other)


def sitemap_part(number: int) -> str:
    """At the root, since a sitemap may list only what lies at or below its own folder."""
    return f"sitemap-part-{number}.xml"


def is_generated(folded_path: str) -> bool:
    """Whether a build may write this path, for an entry, a script or the search."""
    return bool(_GENERATED.fullmatch(folded_path))


def is_external_url(href: str) -> bool:
    if _PLAIN_URL.match(href):
        return True
    try:
        url = urlsplit(href)
    except ValueError:
        return False
    if not href.lower().startswith(f"{url.scheme}:"):  # urlsplit skips leading spaces and tabs.
        return False
    if url.scheme in ("http", "https"):
        return bool(url.hostname)
    return url.scheme == "mailto"


def is_base_url(url: str) -> bool:
    is_web = url.lower().startswith("http") and is_external_url(url)
    return is_web and not any(character in "?#" or character.isspace() for character in url)


def as_folder(url: str) -> str:
    """With a final slash, and with nothing that could end a link in HTML or in Markdown."""
    if not url:
        return ""
    return quote(url.rstrip("/"), safe="%/:@!$&*+,;=~[]", errors="replace") + "/"


def root_from(path: str) -> str:
    """The way from the file at `path` back to the site's root."""
    depth = path.count("/")
    return "../" * depth if depth else "./"


class Linker:
    """Makes the links of one view. They are relative, so the site works under any path."""

    def __init__(self, corpus: Corpus, root: str, suffix: str = ".html") -> None:
        self.entries, self.root, self.suffix = corpus.by_id, root, suffix

    def __call__(self, address: str) -> str:
        return self.root + url_of(self.entries[entry_id(address)], path_of(address), self.suffix)

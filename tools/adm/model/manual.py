"""A manual as the loader found it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self
from urllib.parse import unquote, urlencode

from adm.model import urls
from adm.model.address import entry_id
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import Fault, InputError, errors_among, in_order, passes
from adm.model.guide import Guide, stem_of

if TYPE_CHECKING:
    from adm.model.assessment import Case

DEFAULT_NAME = "Agent Diagnostic Manual"
FIRST_ID_ON_A_BASE = 9001


@dataclass(frozen=True)
class Config:
    """The content of adm.toml. schema/config.schema.json describes each key."""

    site_name: str = ""
    site_description: str = ""
    site_url: str = ""
    edit_url: str = ""
    repo_url: str = ""
    language: str = "en"
    schema: str = ""
    homepage: str = ""
    logo: str = ""
    social_image: str = ""
    extra_css: tuple[str, ...] = ()
    extra_javascript: tuple[str, ...] = ()
    static: str = ""
    cases: str = ""
    extends: str = ""
    first_id: int = 0  # If it is set.
    headings: Mapping[str, str] = field(default_factory=dict)
    theme: Mapping[str, str] = field(default_factory=dict)
    topics: Mapping[str, list[str]] = field(default_factory=dict)
    ignore: tuple[str, ...] = ()
    ignore_in: Mapping[str, list[str]] = field(default_factory=dict)  # By entry ID.

    @property
    def first_number(self) -> int:
        return self.first_id or (FIRST_ID_ON_A_BASE if self.extends else 1)

    @property
    def brand_files(self) -> list[str]:
        paths = (self.logo, self.social_image, *self.extra_css, *self.extra_javascript)
        return [path for path in paths if path]

    def edit_link(self, source: "Entry | Case") -> str:
        """Where to edit an entry or a case of the manual's own, or ""."""
        if not self.edit_url or source.inherited_from:
            return ""
        return self.edit_url + urls.encoded(source.path)

    @property
    def repo_name(self) -> str:
        """As in `acme/manual`."""
        return "/".join(unquote(self._repository).partition("://")[2].split("/")[-2:])

    def new_issue_url(self, title: str, body: str) -> str:
        """A host that may be either gets the fields of both GitHub and GitLab."""
        fields: dict[str, str] = {}
        if not self._is_gitlab:
            fields |= {"title": title, "body": body}
        if not self.repo_url.lower().startswith("https://github.com/"):
            fields |= {"issue[title]": title, "issue[description]": body}
        return f"{self._actions}/issues/new?{urlencode(fields)}"

    def source_url(self, path: str) -> str:
        """Where the repository shows a file or a folder of the manual."""
        is_top = self.repo_url == f"{self._repository}/"
        return (f"{self._actions}/blob/HEAD/" if is_top else self.repo_url) + urls.encoded(path)

    @property
    def _is_gitlab(self) -> bool:
        return "://gitlab." in self.repo_url.lower() or "/-/" in self.repo_url + self.edit_url

    @property
    def _actions(self) -> str:
        """What the paths of the repository's own pages start with."""
        return f"{self._repository}/-" if self._is_gitlab else self._repository

    @property
    def _repository(self) -> str:
        """`repo_url` may go on into the manual's folder, as in `…/tree/main/manual`."""
        return re.sub(r"(://[^/]*(?:/[^/]+){2,}?)(?:/-)?/tree/.*", r"\1", self.repo_url).rstrip("/")


@dataclass(frozen=True)
class Schema:
    name: str  # What the summary line calls it.
    source: bytes = field(repr=False)
    has_predictions: bool


class Base(NamedTuple):
    """The catalog that a manual extends."""

    corpus: Corpus
    edition: str
    content: bytes
    has_a_base: bool


class Linked(NamedTuple):
    """A file or a folder that a guide or a setting names, other than an entry or a guide."""

    content: bytes | None = None  # Only if the site publishes it.
    problem: str = ""  # Why it could not be read.


@dataclass(frozen=True)
class Manual:
    root: Path
    folder: str  # "corpus" or "entries".
    config: Config
    schema: Schema
    corpus: Corpus  # Incomplete while there are errors.
    # These four go by the path from the manual's root. The first guide is the homepage.
    guides: Mapping[str, Guide] = field(repr=False)
    skills: Mapping[str, bytes] = field(repr=False)
    static: Mapping[str, bytes] = field(repr=False)
    linked: Mapping[str, Linked] = field(repr=False)
    # The real path of each folder and file that all this came from, entries in a folder aside.
    sources: frozenset[str] = field(repr=False)
    faults: tuple[Fault, ...] = ()
    case_files: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    base_file: bytes = field(default=b"", repr=False)

    @property
    def has_cases(self) -> bool:
        """Whether the site has an index of cases."""
        return bool(self.config.cases or self.corpus.cases)

    @property
    def ok(self) -> bool:
        """Whether the manual has no errors. It may have warnings."""
        return passes(self.faults)

    @property
    def home(self) -> Guide:
        return next(iter(self.guides.values()))

    @property
    def name(self) -> str:
        return self.config.site_name or self.home.title or DEFAULT_NAME

    @cached_property
    def copies(self) -> dict[str, bytes]:
        """The files that the site has as they are, by their path in the manual."""
        linked = {p: each.content for p, each in self.linked.items() if each.content is not None}
        return {**self.skills, **linked, **self.static}

    @cached_property
    def old_pages(self) -> dict[str, Entry | Guide | str]:
        """What became of each recorded page, by its stem. Of a removed entry there is the ID."""
        moves = self.corpus.moves
        pages: dict[str, Entry | Guide | str] = {}
        for page, owner in moves.pages.items():
            now = entry_id(moves.follow(owner))
            pages[page.removesuffix(".html")] = self.corpus.by_id.get(now, now)
        owners = {urls.folded(guide.stem): guide for guide in self.guides.values()}
        for path, latest in moves.guides.items():
            stem, guide = stem_of(path), self.guides.get(latest)
            # A new guide may take the name that another has left.
            if guide and owners.get(urls.folded(stem), guide) is guide:
                pages[stem] = guide
        return {k: now for k, now in pages.items() if isinstance(now, str) or now.stem != k}

    def site_path(self, path: str, keep_dots: bool = False) -> str:
        """Where the site has one of `copies`."""
        if path in self.static:
            return path[len(self.config.static) + 1 :]
        if path in self.linked and not keep_dots:
            path = re.sub(r"(?<![^/])\.", "dot-", path)  # Many hosts leave out a dot folder.
        return path if path.startswith(("docs/", "skills/")) else f"files/{path}"

    def valid(self) -> Self:
        """This manual, or an InputError with its errors."""
        if not self.ok:
            raise InputError(*errors_among(self.faults))
        return self

    def with_faults(self, faults: Iterable[Fault]) -> Self:
        """Add `faults`, less the warnings that adm.toml ignores."""
        corpus = self.corpus
        owners = {e.path: e.id for e in corpus.own_entries if e.id in corpus.ignored}
        kept = [f for f in faults if not corpus.ignores(f.code, owners.get(f.path, ""))]
        return replace(self, faults=in_order([*self.faults, *kept]))

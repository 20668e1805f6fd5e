"""Carry the settings of a mkdocs.yml over to adm.toml. The file is read as plain data."""

import os
import posixpath
import re
from typing import Any, NamedTuple

from adm.loader.data.shape import schema_of
from adm.loader.files import Folder
from adm.loader.mkdocs import read_mkdocs
from adm.model.urls import is_base_url

_WORDS = ("site_name", "site_description")
_URLS = ("site_url", "repo_url")
_FILES = ("extra_css", "extra_javascript")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-\w{1,8})*", re.ASCII)

_A_FILE = "put the file into the manual, and give its path as `{}` in adm.toml"
_A_URL = "write the full URL as `{}` in adm.toml"
_A_SCRIPT = "put what you need into a script, and list it in `extra_javascript`"
_REMEDIES = {
    "site_name": "write it as plain text in adm.toml",
    "site_description": "write it as plain text in adm.toml",
    "site_url": _A_URL.format("site_url") + ", or give `adm build --site-url`",
    "repo_url": _A_URL.format("repo_url"),
    "edit_uri": _A_URL.format("edit_url"),
    "edit_uri_template": _A_URL.format("edit_url"),
    "site_dir": "give `adm build --out DIR`",
    "docs_dir": "keep the guides in docs/, and name the homepage as `homepage` in adm.toml",
    "dev_addr": "give `adm serve --host H --port N`",
    "strict": "give `adm build --strict`",
    "nav": "link the guides from the homepage, in the order that you want",
    "use_directory_urls": "each page ends in .html here; keep other URLs with pages in `static`",
    "markdown_extensions": "write guides as for GitHub, such as `> [!NOTE]` for `!!! note`",
    "plugins": f"search is built in, and adm runs no plugin; {_A_SCRIPT}",
    "hooks": "adm runs nothing in a manual, so run them yourself before or after `adm build`",
    "extra": _A_SCRIPT,
    "extra_css": _A_FILE.format("extra_css"),
    "extra_javascript": _A_FILE.format("extra_javascript"),
    "copyright": "put it at the end of the homepage",
    "theme.logo": _A_FILE.format("logo"),
    "theme.palette": "`[theme]` in adm.toml has one `primary` and one `accent` for both modes",
    "theme.direction": "the `language` of adm.toml sets it",
    "theme.favicon": "the `logo` of adm.toml is the tab's picture too",
    "theme.language": 'write it in adm.toml, as in `language = "de"`',
    "theme.custom_dir": f"adm takes no templates; {_A_SCRIPT}",
    "theme.name": "there is nothing to do, since adm brings its own",
    "theme.features": "there is nothing to do, since adm sets up its own search and navigation",
}
_FOR_THE_THEME = "to change the look, write a style sheet, and list it in `extra_css`"
_OTHERWISE = "adm has no such setting, so leave it out"


class Adopted(NamedTuple):
    settings: dict[str, str | list[str]]  # For adm.toml.
    theme: dict[str, str]  # For its `[theme]`.
    left_behind: dict[str, str]  # Each of MkDocs's that has no place there, with what to do.


class _Colour(NamedTuple):
    role: str
    name: str


def adopt(folder: Folder) -> Adopted:
    theirs = _flattened(read_mkdocs(folder))
    docs_dir = _text(theirs.get("docs_dir")) or "docs"
    carried: dict[str, str | list[str]] = {**_single_values(theirs, folder, docs_dir)}
    left_behind: dict[str, str] = {}
    for name in _FILES:
        paths = {written: _found(folder, docs_dir, written) for written in _paths(theirs.get(name))}
        if found := [path for path in paths.values() if path]:
            carried[name] = found
            missing = [written for written, path in paths.items() if not path]
            left_behind |= {f"{name}: {written}": _REMEDIES[name] for written in missing}

    colours = _colours(theirs.get("theme.palette"))
    theme = _theme(colours)
    settled = set(carried)
    if colours and set(colours) <= theme.items():
        settled.add("theme.palette")
    left_behind |= {name: _remedy(name) for name in map(str, theirs) if name not in settled}
    settings = {name.removeprefix("theme."): value for name, value in carried.items()}
    return Adopted(settings, theme, left_behind)


def _flattened(theirs: dict[str, Any]) -> dict[str, Any]:
    """The keys of the table `theme` become `theme.logo` and so on."""
    theme = theirs.get("theme")
    if not isinstance(theme, dict):
        return theirs
    others = {name: value for name, value in theirs.items() if name != "theme"}
    return others | {f"theme.{name}": value for name, value in theme.items()}


def _single_values(theirs: dict[str, Any], folder: Folder, docs_dir: str) -> dict[str, str]:
    """Those that adm.toml can take, by MkDocs's names."""
    values = {}
    for name in _WORDS:
        if words := _text(theirs.get(name)).split():
            values[name] = " ".join(words)
    for name in _URLS:
        url = _text(theirs.get(name))
        if url and is_base_url(url):
            values[name] = url
    language = _text(theirs.get("theme.language"))
    if _LANGUAGE.fullmatch(language):
        values["theme.language"] = language
    if logo := _found(folder, docs_dir, _text(theirs.get("theme.logo"))):
        values["theme.logo"] = logo
    return values


def _theme(colours: list[_Colour]) -> dict[str, str]:
    """For each role, the first colour that adm has too."""
    known = schema_of("config")["properties"]["theme"]["properties"]
    theme: dict[str, str] = {}
    for role, name in colours:
        if name in known[role]["enum"]:
            theme.setdefault(role, name)
    return theme


def _remedy(name: str) -> str:
    if name in _REMEDIES:
        return _REMEDIES[name]
    return _FOR_THE_THEME if name.startswith("theme") else _OTHERWISE


def _text(value: object) -> str:
    """Never `str(value)`: through aliases, a few lines of YAML make a list of billions."""
    return value if isinstance(value, str) and value.replace("\n", " ").isprintable() else ""


def _colours(palette: object) -> list[_Colour]:
    """Each role and colour that any of its schemes names."""
    schemes = palette if isinstance(palette, list) else [palette]
    return [
        _Colour(role, _text(scheme[role]).lower().replace("-", " "))
        for scheme in schemes
        for role in ("primary", "accent")
        if isinstance(scheme, dict) and role in scheme
    ]


def _paths(listed: Any) -> list[str]:
    """A script may be given as a table."""
    members = listed if isinstance(listed, list) else []
    paths = (each.get("path") if isinstance(each, dict) else each for each in members)
    return list(dict.fromkeys(path for path in paths if isinstance(path, str)))


def _found(folder: Folder, docs_dir: str, written: str) -> str:
    """MkDocs's paths start at its `docs_dir`, which a script may fill from elsewhere."""
    for place in (docs_dir[:1000], "", "templates"):
        path = posixpath.normpath(posixpath.join(place, written))
        is_plain = path.isprintable() and not path.startswith(("/", ".."))
        if is_plain and os.path.isfile(folder.root / path) and not folder.refusal(path):
            return path
    return ""

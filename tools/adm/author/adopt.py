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


def adopt(folder: Folder) -> Adopted:
    theirs = read_mkdocs(folder)
    theme = theirs.pop("theme") if isinstance(theirs.get("theme"), dict) else {}
    theirs |= {f"theme.{key}": value for key, value in theme.items()}
    docs_dir = _text(theirs.get("docs_dir")) or "docs"
    adopted, carried = Adopted({}, {}, {}), set[str]()

    def carry(name: str, value: str | list[str]) -> None:
        if value:
            adopted.settings[name.removeprefix("theme.")] = value
            carried.add(name)

    for name in _WORDS:
        carry(name, " ".join(_text(theirs.get(name)).split()))
    for name in _URLS:
        url = _text(theirs.get(name))
        carry(name, url if is_base_url(url) else "")
    language = _text(theirs.get("theme.language"))
    carry("theme.language", language if _LANGUAGE.fullmatch(language) else "")
    carry("theme.logo", _found(folder, docs_dir, _text(theirs.get("theme.logo"))))
    known = schema_of("config")["properties"]["theme"]["properties"]
    colours = _colours(theirs.get("theme.palette"))
    for role, name in colours:
        if name in known[role]["enum"]:
            adopted.theme.setdefault(role, name)
    if colours and set(colours) <= adopted.theme.items():
        carried.add("theme.palette")
    for name in _FILES:
        paths = {written: _found(folder, docs_dir, written) for written in _paths(theirs.get(name))}
        carry(name, [path for path in paths.values() if path])
        for written, path in paths.items():
            if name in carried and not path:
                adopted.left_behind[f"{name}: {written}"] = _REMEDIES[name]

    for name in map(str, theirs):
        if name not in carried:
            usual = _FOR_THE_THEME if name.startswith("theme") else _OTHERWISE
            adopted.left_behind[name] = _REMEDIES.get(name, usual)
    return adopted


def _text(value: object) -> str:
    """Never `str(value)`: through aliases, a few lines of YAML make a list of billions."""
    return value if isinstance(value, str) and value.replace("\n", " ").isprintable() else ""


def _colours(palette: object) -> list[tuple[str, str]]:
    """Each role and colour that any of its schemes names."""
    schemes = palette if isinstance(palette, list) else [palette]
    return [
        (role, _text(scheme[role]).lower().replace("-", " "))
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

"""Have MkDocs render Material's frame, once. No other module imports MkDocs.

Stock MkDocs puts every page through Python-Markdown and the whole theme. We hand it one page of
markers instead, and `pages.py` puts our finished HTML in their places.
"""

import io
import json
import logging
import re
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

from babel.core import get_global
from jinja2 import ChoiceLoader, Environment, FileSystemLoader
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_theme_dir

from adm.model.manual import Config
from adm.resources import resource
from adm.site.frame import Frame, marker

_MATERIAL = Path(get_theme_dir("material"))
_ASSETS = ("assets/stylesheets/*.css", "assets/javascripts/bundle.*.js")
_RIGHT_TO_LEFT = ("arab", "aran", "hebr", "thaa", "syrc", "nkoo", "adlm", "rohg", "mand", "samr")


class _FramePlugin(BasePlugin):  # type: ignore[type-arg, no-untyped-call]
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """The rest of Material's files are for its own search."""
        paths = (path.relative_to(_MATERIAL) for each in _ASSETS for path in _MATERIAL.glob(each))
        assets = [File(path.as_posix(), str(_MATERIAL), config.site_dir, False) for path in paths]
        return Files([*assets, File.generated(config, "index.md", content="")])

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        """Material joins only now, or MkDocs would first walk its 14,000 icons."""
        env.loader = ChoiceLoader(
            [FileSystemLoader(config.theme.dirs), FileSystemLoader(_MATERIAL)]
        )
        env.filters["url"] = lambda path: path if path[0] == "#" else marker("root") + path
        return env


def render_frame(config: Config) -> Frame:
    return _render(config.language, bool(config.repo_url))


@cache
def _render(language: str, has_repository: bool) -> Frame:
    logging.getLogger("mkdocs").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="adm-frame-") as scratch:
        docs, site = Path(scratch, "docs"), Path(scratch, "site")
        docs.mkdir()
        # The settings are ours alone. A manual's mkdocs.yml could run code, and is never read.
        settings = {
            "site_name": marker("site_name"),
            "docs_dir": str(docs),
            "site_dir": str(site),
            "plugins": [],
            "theme": _theme(language),
        }
        config = load_config(io.StringIO(json.dumps(settings, ensure_ascii=False)))
        if has_repository:
            config.repo_url, config.repo_name = marker("repo_url"), marker("repo_name")
        config.theme.static_templates.clear()
        config.plugins["adm"] = _FramePlugin()
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
        assets = {
            path.relative_to(site).as_posix(): path.read_bytes()
            for path in sorted(site.glob("assets/*/*"))
        }
        page = (site / "index.html").read_text(encoding="utf-8")
    # Material writes the language of its labels, which may be only near to the manual's.
    return Frame.of(re.sub('(?<=<html lang=")[^"]*', marker("language"), page), assets)


def _theme(language: str) -> dict[str, Any]:
    colours = {"primary": marker("primary"), "accent": marker("accent")}
    return {
        "name": None,
        "custom_dir": str(resource("templates/theme")),
        "language": _nearest_labels(language),
        "direction": _direction(language),
        "font": False,  # They would come from Google.
        "logo": marker("logo"),
        "favicon": marker("logo"),
        "icon": {},
        "features": ["navigation.footer"],
        "palette": [
            colours | {"scheme": scheme, "toggle": {"icon": f"material/{icon}", "name": name}}
            for scheme, icon, name in (
                ("default", "brightness-2", "Switch to dark mode"),
                ("slate", "brightness-7", "Switch to light mode"),
            )
        ],
    }


def _nearest_labels(language: str) -> str:
    """`pt-BR` has its own, `ar-EG` gets `ar`, and a language that Material lacks gets English."""
    known = {path.stem.lower(): path.stem for path in _MATERIAL.glob("partials/languages/*")}
    subtags = language.lower().split("-")
    shorter = ("-".join(subtags[:end]) for end in range(len(subtags), 0, -1))
    return next((known[tag] for tag in shorter if tag in known), "en")


def _direction(language: str) -> str | None:
    """Material knows it for its own languages. For any other, the script decides."""
    if _nearest_labels(language).lower() == language.lower():
        return None
    first, *rest = language.lower().split("-")
    likely = get_global("likely_subtags")
    usual = likely.get("_".join([first, *map(str.upper, rest[:1])])) or likely.get(first, "")
    script = next((tag for tag in (*rest[:1], *usual.lower().split("_")) if len(tag) == 4), "")
    return "rtl" if script in _RIGHT_TO_LEFT else "ltr"

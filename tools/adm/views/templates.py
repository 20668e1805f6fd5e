"""The Jinja environments. Each escapes every value for its own format, unless told otherwise."""

import re
from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from adm.model import urls
from adm.model.anchors import mkdocs_slug
from adm.model.entry import FOLDERS, Entry
from adm.model.phrases import counted
from adm.model.tree import NOT_IN_XML
from adm.resources import resource
from adm.views import glossary
from adm.views.html_prose import html_prose
from adm.views.markdown_prose import (
    Markdown,
    as_inline,
    as_line,
    as_lines,
    code_span,
    destination,
    fenced,
    markdown_prose,
)


def render(name: str, /, **values: Any) -> str:
    """Fill `templates/<name>`. Those in `markdown/` are Markdown, and the rest HTML or XML."""
    return _environment(name.startswith("markdown/")).get_template(name).render(values)


@cache
def macros(name: str) -> Any:
    """The macros of an HTML template, as functions."""
    return _environment(False).get_template(name).module


def _entry_link(entry: Entry, root: str) -> Any:
    return _link_markup(root, entry.stem, entry.id, entry.kind, entry.title, entry.retired)


@lru_cache(maxsize=32768)
def _link_markup(*facts: object) -> Any:
    """Many pages link to one entry, and calling a macro costs more than what it renders."""
    return macros("html/pieces.html").entry_link(*facts)


def _as_markdown(value: object) -> str:
    return value if isinstance(value, Markdown) else as_line(str(value))


@cache
def _environment(is_markdown: bool) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(resource("templates")),
        autoescape=not is_markdown,
        finalize=_as_markdown if is_markdown else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(
        code=code_span,
        counted=counted,
        destination=destination,
        encoded=urls.encoded,
        entry_link=_entry_link,
        fenced=fenced,
        gist=glossary.gist,
        hanging=lambda text, width: re.sub("\n(?=.)", "\n" + " " * width, text),
        inline=as_inline,
        lines=as_lines,
        prose=markdown_prose if is_markdown else html_prose,
        slug=mkdocs_slug,
        verbatim=Markdown,
        xml_text=lambda text: re.sub(NOT_IN_XML, "", text),
    )
    environment.globals.update(
        urls=urls,
        folders=FOLDERS,
        meanings=glossary.MEANINGS,
        notes=glossary.NOTES,
        backlink_titles=glossary.BACKLINK_TITLES,
        answers=glossary.ANSWERS,
        results=glossary.RESULTS,
        grounds_of=glossary.grounds_of,
        result_of=glossary.result_of,
        without_cause=glossary.without_cause,
        reasons=glossary.REASONS,
        on_reported=glossary.ON_REPORTED,
    )
    return environment

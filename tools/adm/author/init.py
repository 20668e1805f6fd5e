"""Start a manual, or add to an existing one what it lacks."""

import os
import re
from datetime import date
from pathlib import Path
from typing import NamedTuple

from adm.author.adopt import Adopted, adopt
from adm.author.extend import PLACE, Extension, prepending
from adm.loader import config
from adm.loader.files import MAX_CATALOG_BYTES, Folder
from adm.loader.text import decoded
from adm.loader.xml.schemas import EDITIONS, OWN_SCHEMA, bundled, named_schema
from adm.model.edit import Edit, new_file
from adm.model.fault import InputError, UsageError
from adm.model.manual import Config
from adm.model.recording import toml_value
from adm.views.templates import render

WORKFLOW = ".github/workflows/manual.yml"
_OF_GIT = {".gitignore": "gitignore", ".gitattributes": "gitattributes"}
_SAMPLES = {
    "symptoms/unchanged-retries.xml": "symptom.xml",
    "diagnoses/silent-errors.xml": "diagnosis.xml",
    "interventions/explain-errors.xml": "intervention.xml",
}


class Started(NamedTuple):
    edits: list[Edit]
    kept: list[str]  # Files that were there, and stay as they are.
    left_behind: dict[str, str]  # The settings of mkdocs.yml that adm.toml lacks, with what to do.
    lacking: dict[str, list[str]]  # The lines to add to each of git's files that was kept.


def init(
    root: Path, edition: str | None = None, source: str = "", extension: Extension | None = None
) -> Started:
    """`source` is what the workflow gives pip to install adm."""
    folder = Folder(root)
    settings = config.read_config(folder)
    corpus, entries, _ = folder.find_entries()
    schema = named_schema(folder, None, settings)
    if extension and entries and not settings.extends:
        extension.refuse_shared_ids(folder, settings)
    if extension and not schema:
        edition = edition or extension.base.edition
    edition = _edition(schema.source if schema else None, edition, has_entries=bool(entries))
    samples = _SAMPLES if edition and not extension and not settings.extends else {}
    templates, contents = _OF_GIT | {WORKFLOW: "manual.yml"}, dict[str, str]()
    if not entries:
        templates |= {f"{corpus}/{path}": name for path, name in samples.items()}
        contents |= {} if samples else {f"{corpus}/.gitkeep": "\n"}
        has_readme = settings.homepage or "readme.md" in map(str.lower, os.listdir(root))
        templates["README.md"] = "" if has_readme else "README.md"
        if edition and not settings.schema:
            contents[OWN_SCHEMA] = bundled(edition).source.decode()
    own = settings.schema if settings.schema not in EDITIONS else ""
    xsd = own or (OWN_SCHEMA if OWN_SCHEMA in contents or (root / OWN_SCHEMA).exists() else "")
    templates |= {".vscode/settings.json": "vscode.json"} if xsd else {}
    values = {
        "predictions": edition == "predictions",
        "today": date.today(),
        "source": source,
        "xsd": xsd,
        "extension": extension,
    }
    contents |= {
        path: name and render(f"init/{name}", **values) for path, name in templates.items()
    }
    adopted, theme, left_behind = (
        Adopted({}, {}, {}) if (root / config.FILE).exists() else adopt(folder)
    )
    needed = extension.settings(settings) if extension else {}
    lines = "".join(f"{key} = {toml_value(value)}\n" for key, value in (needed | adopted).items())
    if extension:
        contents[settings.extends or PLACE] = _unless_another(folder, settings, extension)
    contents[config.FILE] = (
        lines + "\n" * bool(lines) + render("init/adm.toml", adopted=adopted, theme=theme)
    )
    kept = [path for path, text in contents.items() if not text or os.path.lexists(root / path)]
    edits = [new_file(path, text) for path, text in contents.items() if path not in kept]
    if needed and config.FILE in kept:
        kept.remove(config.FILE)
        edits.append(prepending(folder, lines))
    lacking = {path: _lacking(folder, path, contents[path]) for path in _OF_GIT if path in kept}
    return Started(edits, kept, left_behind, {p: lines for p, lines in lacking.items() if lines})


def _unless_another(folder: Folder, settings: Config, extension: Extension) -> str:
    """The base's text. `init` replaces no file, and must not seem to have done so."""
    path = settings.extends or PLACE
    there = folder.read(path, MAX_CATALOG_BYTES)
    if there is not None and decoded(there).text != extension.text:
        way = f"`adm export builtin > {path}`" if extension.is_builtin else "the new catalog"
        help = f"to update the base, replace this file with {way}, and run `adm check`"
        raise UsageError.of("another catalog is here already", help, path)
    return extension.text


def _lacking(folder: Folder, path: str, ours: str) -> list[str]:
    """The lines of `ours` that the file has in no spelling: `dist` does as well as `/dist/`."""

    def words(line: str) -> list[str]:
        return [word.strip("/") for word in line.split()]

    try:
        theirs = [words(line) for line in decoded(folder.read(path) or b"").text.splitlines()]
    except InputError:
        theirs = []
    wanted = (line for line in ours.splitlines() if not line.startswith("#"))
    return [line for line in wanted if words(line) not in theirs]


def _edition(schema: bytes | None, asked: str | None, has_entries: bool) -> str | None:
    """That of the samples. There are none for a schema that the manual wrote itself."""
    if schema is None or has_entries:
        return asked or "base"
    found = next((name for name in EDITIONS if bundled(name).source == schema), None)
    if asked and asked != found:
        message = f"this folder already has a schema, and it is not the {asked} edition"
        raise UsageError.of(message, "leave out `--edition`, and adm follows what is there")
    return found


def checked_source(source: str | None) -> str:
    source = source or _own_source()
    if not re.fullmatch(r"[\w@:/.+=#~%-]*", source, re.ASCII):
        raise UsageError.of("that is not a URL that pip can install", "write `git+https://…@TAG`")
    return source


def _own_source() -> str:
    """The git URL that this copy of adm was installed from, if others can reach it too."""
    import json
    from importlib.metadata import PackageNotFoundError, distribution

    try:
        origin = json.loads(distribution("adm").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return ""
    if "vcs_info" in origin and re.match(r"https://[^@]*$", origin["url"]):
        return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return ""

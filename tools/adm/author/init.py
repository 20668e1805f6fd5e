"""Start a manual, or add to an existing one what it lacks."""

import os
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import NamedTuple

from adm.author.adopt import Adopted, adopt
from adm.author.extend import PLACE, Extension, prepending
from adm.loader import config
from adm.loader.companions import readme_name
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


class _Plan(NamedTuple):
    """What decides which files a manual should have."""

    folder: Folder
    settings: Config
    corpus: str  # The name of its folder.
    has_entries: bool
    edition: str | None  # None for a schema that the manual wrote itself.
    extension: Extension | None

    @property
    def gets_samples(self) -> bool:
        if self.has_entries or self.extension or self.settings.extends:
            return False
        return self.edition is not None


def init(
    root: Path, edition: str | None = None, source: str = "", extension: Extension | None = None
) -> Started:
    """`source` is what the workflow gives pip to install adm."""
    folder = Folder(root)
    plan = _plan(folder, edition, extension)
    files = _starting_files(plan, source)
    adopted = Adopted({}, {}, {}) if (root / config.FILE).exists() else adopt(folder)
    needed: dict[str, str | int] = {}
    if extension:
        needed = extension.settings(plan.settings)
        base_path = plan.settings.extends or PLACE
        _refuse_another_base(folder, base_path, extension)
        files[base_path] = extension.text
    lines = _toml_lines(needed | adopted.settings)
    rest = render("init/adm.toml", adopted=adopted.settings, theme=adopted.theme)
    files[config.FILE] = f"{lines}\n{rest}" if lines else rest

    kept = [path for path in files if os.path.lexists(root / path)]
    edits = [new_file(path, text) for path, text in files.items() if path not in kept]
    if needed and config.FILE in kept:
        kept.remove(config.FILE)
        edits.append(prepending(folder, lines))
    lacking = {}
    for path in _OF_GIT:
        if path in kept and (missing := _lacking(folder, path, files[path])):
            lacking[path] = missing
    return Started(edits, kept, adopted.left_behind, lacking)


def _plan(folder: Folder, asked_edition: str | None, extension: Extension | None) -> _Plan:
    settings = config.read_config(folder)
    corpus, entries, _ = folder.find_entries()
    has_entries = bool(entries)
    schema = named_schema(folder, None, settings)
    if extension and has_entries and not settings.extends:
        extension.refuse_shared_ids(folder, settings)
    if extension and not schema and not asked_edition:
        asked_edition = extension.base.edition
    edition = _edition(schema.source if schema else None, asked_edition, has_entries)
    return _Plan(folder, settings, corpus, has_entries, edition, extension)


def _starting_files(plan: _Plan, source: str) -> dict[str, str]:
    """The text of each, by its path, whether it is there already or not."""
    files = {}
    if not plan.has_entries:
        if not plan.gets_samples:
            files[f"{plan.corpus}/.gitkeep"] = "\n"
        if plan.edition and not plan.settings.schema:
            files[OWN_SCHEMA] = bundled(plan.edition).source.decode()
    xsd = _xsd_path(plan, gets_a_copy=OWN_SCHEMA in files)
    values = {
        "predictions": plan.edition == "predictions",
        "today": date.today(),
        "source": source,
        "xsd": xsd,
        "extension": plan.extension,
    }
    for path, template in _templates(plan, xsd).items():
        files[path] = render(f"init/{template}", **values)
    return files


def _xsd_path(plan: _Plan, gets_a_copy: bool) -> str:
    """The schema's file, for an editor, or "" if the manual has none."""
    if plan.settings.schema and plan.settings.schema not in EDITIONS:
        return plan.settings.schema
    if gets_a_copy or (plan.folder.root / OWN_SCHEMA).exists():
        return OWN_SCHEMA
    return ""


def _templates(plan: _Plan, xsd: str) -> dict[str, str]:
    """By the path of the file that each makes."""
    templates = _OF_GIT | {WORKFLOW: "manual.yml"}
    if plan.gets_samples:
        for path, template in _SAMPLES.items():
            templates[f"{plan.corpus}/{path}"] = template
    if not plan.has_entries:
        if readme := readme_name(plan.folder):  # Under its own name, it counts as kept.
            templates[readme] = "README.md"
        elif not plan.settings.homepage:
            templates["README.md"] = "README.md"
    if xsd:
        templates[".vscode/settings.json"] = "vscode.json"
    return templates


def _toml_lines(settings: Mapping[str, str | int | list[str]]) -> str:
    return "".join(f"{key} = {toml_value(value)}\n" for key, value in settings.items())


def _refuse_another_base(folder: Folder, path: str, extension: Extension) -> None:
    """`init` replaces no file, and must not seem to have done so."""
    there = folder.read(path, MAX_CATALOG_BYTES)
    if there is not None and decoded(there).text != extension.text:
        way = f"`adm export builtin > {path}`" if extension.is_builtin else "the new catalog"
        help = f"to update the base, replace this file with {way}, and run `adm check`"
        raise UsageError.of("another catalog is here already", help, path)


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

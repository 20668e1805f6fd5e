"""Check a manual, then publish its site."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from adm.checking import load
from adm.model import urls
from adm.model.fault import UsageError, passes
from adm.model.manual import Manual
from adm.model.phrases import quoted
from adm.model.progress import Progress
from adm.site import search_index
from adm.site.contents import CATALOG_FILES, Site
from adm.site.publish import default_output, publishing
from adm.site.verify import Verifier
from adm.views.catalog import Catalog, EntryJson, entry_json
from adm.workers import in_parallel

ENTRIES_PER_WORKER = 100


def build(
    root: str | Path,
    out: str | Path | None = None,
    *,
    schema: str | Path | None = None,
    search: bool = True,
    semantic: bool = False,
    strict: bool = False,
    site_url: str = "",
    jobs: int = 1,
    progress: Progress | None = None,
) -> Manual:
    """Publish the manual at `root` to `out`, by default its `dist/`, and return it.

    Nothing is written if it has errors, or with `strict` any fault. Raises UsageError if the site
    cannot be published, and then the previous one is as it was.
    """
    progress = progress or Progress()
    method = search_index.method(search, semantic)
    if site_url and not urls.is_base_url(site_url):
        help = "write a full URL with no ? or #, such as `https://example.org/manual/`"
        raise UsageError.of(f"{quoted(site_url)} is not a web address", help)
    manual = load(root, schema=schema, jobs=jobs, progress=progress)
    if site_url:
        manual = replace(manual, config=replace(manual.config, site_url=urls.as_folder(site_url)))
    if passes(manual.faults, strict):
        with publishing(manual, Path(out or default_output(manual))) as staging:
            _stage(manual, staging, method, jobs, progress)
    return manual


def _stage(manual: Manual, staging: Path, search: str, jobs: int, progress: Progress) -> None:
    entries, folder = manual.corpus.entries, staging / "site"
    with ExitStack() as running:
        if search != "off":
            indexing = search_index.indexing(manual, staging, search, jobs, progress)
            wait_for_index = running.enter_context(indexing)

        with progress.stage("frame"):
            from adm.site.material import render_frame

            site = Site(manual, render_frame(manual.config), search=search)
            writer = _Writer(site, Verifier(site), folder)
            writer.make_folders()
            site.entry_files(site.views(entries[0]))  # Workers then inherit compiled templates.
        digests: dict[str, str] = {}
        pieces = []
        written = in_parallel(
            writer.entry, range(len(entries)), jobs=jobs, at_least=ENTRIES_PER_WORKER
        )
        for piece, files in progress.each("entries", written, len(entries)):
            pieces.append(piece)
            digests |= files
        with progress.stage("other files"):
            catalog = Catalog(manual, pieces)
            digests |= writer.shared_files(catalog)
            writer.verifier.all_written(set(digests))
        if search != "off":
            with progress.stage("wait for Pagefind"):
                digests |= {p: hashlib.sha256(data).hexdigest() for p, data in wait_for_index()}

    manifest = {"revision": catalog.revision, "files": dict(sorted(digests.items()))}
    writer.write(urls.MANIFEST, [json.dumps(manifest, indent=0).encode(), b"\n"])


@dataclass
class _Writer:
    """Renders files, verifies them and writes them. Each method returns their SHA-256."""

    site: Site
    verifier: Verifier
    folder: Path

    def make_folders(self) -> None:
        """Today's come first: on macOS, the first spelling of a folder's name is its name."""
        former = self.site.former_files
        paths = (*self.verifier.paths.difference(former), *former)
        for parent in dict.fromkeys(path.rpartition("/")[0] for path in paths):
            (self.folder / parent).mkdir(parents=True, exist_ok=True)

    def entry(self, index: int) -> tuple[EntryJson, dict[str, str]]:
        entry = self.site.corpus.entries[index]
        views = self.site.views(entry)
        files = self.site.entry_files(views)
        for suffix in (".html", ".md"):
            self.verifier.view(entry.stem + suffix, files[entry.stem + suffix], entry)
        digests = {path: self.write(path, [content]) for path, content in files.items()}
        return entry_json(entry, views.layout.hashes), digests

    def shared_files(self, catalog: Catalog) -> dict[str, str]:
        digests = {path: self.write(path, make(catalog)) for path, make in CATALOG_FILES.items()}
        for path, make_file in self.site.shared_files.items():
            content = make_file()
            if path in self.site.pages:
                self.verifier.page(path, content)
            digests[path] = self.write(path, [content])
        return digests

    def write(self, path: str, chunks: Iterable[bytes]) -> str:
        digest = hashlib.sha256()
        with open(f"{self.folder}/{path}", "wb") as file:
            for chunk in chunks:
                digest.update(chunk)
                file.write(chunk)
        return digest.hexdigest()

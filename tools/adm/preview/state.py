"""A site that follows its manual. Pages are rendered on request."""

import tempfile
import threading
import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from adm.live import LiveManual
from adm.model.fault import Fault
from adm.site import search_index
from adm.site.contents import CATALOG_FILES, Site
from adm.site.material import render_frame
from adm.views.catalog import Catalog


class LazySite:
    """One state of the site. It gives the same bytes as a build, from the same functions."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._owners = {path: e for e in site.corpus.entries for path in site.entry_paths(e)}
        self._indexing = threading.Lock()

    def file(self, path: str) -> bytes | None:
        """The content at `path`. No path is ever looked up on disk."""
        if entry := self._owners.get(path):
            return self.site.entry_files(self.site.views(entry))[path]
        if path in CATALOG_FILES:
            return b"".join(CATALOG_FILES[path](self._catalog))
        if path.startswith(search_index.FOLDERS) and self.site.search != "off":
            with self._indexing:
                return self._index.get(path)
        make = self.site.shared_files.get(path)
        return make() if make else None

    def not_found(self) -> bytes:
        """The site's own 404 page, for a site that lies at the server's root."""
        manual = replace(self.site.manual, config=replace(self.site.manual.config, site_url=""))
        return Site(manual, render_frame(manual.config), search=self.site.search).not_found()

    @cached_property
    def _catalog(self) -> Catalog:
        return Catalog.of(self.site.manual)

    @cached_property
    def _index(self) -> dict[str, bytes]:
        with (
            tempfile.TemporaryDirectory(prefix="adm-search-") as scratch,
            search_index.indexing(self.site.manual, Path(scratch), self.site.search) as wait,
        ):
            return dict(wait())


class Preview:
    def __init__(
        self,
        root: Path,
        schema: str | Path | None = None,
        search: bool = True,
        semantic: bool = False,
    ) -> None:
        self.live = LiveManual(root, schema)
        self._search = search_index.method(search, semantic)
        self.shown: LazySite | None = None  # Of the last manual that had no errors.
        self.faults: tuple[Fault, ...] = ()
        self.version = 0
        self.changed = threading.Condition()

    def refresh(self) -> bool:
        """Read the manual again, and return whether the site or its faults differ."""
        self.live.refresh()
        manual, shown, faults = self.live.last_good, self.shown, self.live.faults
        if manual and (shown is None or shown.site.manual is not manual):
            shown = LazySite(Site(manual, render_frame(manual.config), search=self._search))
        is_first = self.version == 0
        if not is_first and shown is self.shown and faults == self.faults:
            return False
        with self.changed:
            # By the clock, so that a page left open sees a new version after a restart.
            self.version = max(self.version + 1, time.time_ns() // 1_000_000)
            self.shown, self.faults = shown, faults
            self.changed.notify_all()
        return True

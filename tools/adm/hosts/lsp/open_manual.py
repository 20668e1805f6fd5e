"""A manual with the editor's buffers in place of its files."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pygls.workspace import PositionCodec, TextDocument

from adm.hosts.lsp.text import Text
from adm.live import LiveManual
from adm.loader.files import Folder
from adm.loader.text import decoded
from adm.model.address import id_order
from adm.model.corpus import Corpus
from adm.model.entry import Entry
from adm.model.fault import Fault, FaultError
from adm.model.manual import Manual, Schema


class OpenManual:
    def __init__(self, root: Path, codec: PositionCodec) -> None:
        """`root` is spelt as the editor spells it, which may be through a link."""
        self.root = root
        self._codec = codec
        self._live = LiveManual(root)
        self.buffers: dict[str, TextDocument] = {}
        self.manual: Manual | None = None  # None while it cannot be checked at all.
        self.faults: tuple[Fault, ...] = ()
        # A file that does not parse just now keeps the entry that it last had.
        self.corpus = Corpus(())
        self.schema: Schema | None = None  # Likewise, the last one.
        self._stamps: dict[str, tuple[int, int, int]] = {}
        self.check()  # The first buffer may be half typed already.
        self.is_stale = True

    def check(self) -> None:
        self.is_stale = False
        unsaved = {p: b.source.encode(errors="surrogatepass") for p, b in self.buffers.items()}
        try:
            self.manual = manual = self._live.check(unsaved)
        except FaultError as error:
            self.manual, self.faults = None, error.faults
            return
        self.faults = manual.faults
        self.schema = manual.schema
        now = manual.corpus
        unread = {fault.path for fault in self.faults} - {entry.path for entry in now.own_entries}
        kept = [e for e in self.corpus.own_entries if e.path in unread and e.id not in now.by_id]
        entries = sorted([*now.entries, *kept], key=lambda entry: id_order(entry.id))
        self.corpus = replace(now, entries=tuple(entries))

    def look_at_disk(self) -> None:
        """Not every editor watches files for a server, and none knows which ones a manual reads."""
        paths, stamps = [], {}
        for folder in self._live.folders():
            with suppress(OSError), os.scandir(folder) as items:
                paths += [item.path for item in items if item.name != ".git"]
        for path in paths:
            with suppress(OSError):
                status = os.stat(path)
                stamps[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
        if stamps != self._stamps:
            self.is_stale = True
        self._stamps = stamps

    def has(self, path: str) -> bool:
        return path in self.buffers or os.path.isfile(self.root / path)

    def uri(self, path: str) -> str:
        return self.buffers[path].uri if path in self.buffers else (self.root / path).as_uri()

    def version(self, path: str) -> int | None:
        return self.buffers[path].version if path in self.buffers else None

    def text(self, path: str) -> Text:
        """Empty for a file that cannot be read."""
        text = ""
        with suppress(FaultError):
            buffer = self.buffers.get(path)
            text = buffer.source if buffer else decoded(Folder(self.root).read(path) or b"").text
        return Text(path, self.uri(path), text, self._codec)

    def entry_in(self, text: Text) -> Entry | None:
        return next((entry for entry in self.corpus.own_entries if entry.path == text.path), None)

"""Keep each manual that the editor has opened checked, and the editor told."""

import asyncio
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

import adm
from adm.hosts.lsp.faults import Published
from adm.hosts.lsp.open_manual import OpenManual
from adm.hosts.lsp.text import Text
from adm.loader.files import Folder, is_entry
from adm.loader.root import is_manual
from adm.model.tree import NAMESPACE

SETTLE = 0.005  # Seconds. Keystrokes that queued up during one check share the next.
POLL = 1.0  # Seconds between looks at the disk.


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls would apply a partial change by Python's idea of a line.
        super().__init__("adm", adm.__version__, lsp.TextDocumentSyncKind.Full)
        self.root: Path | None = None  # The one manual to serve, if not all.
        self._manuals: dict[Path, Published] = {}
        self._timer: asyncio.TimerHandle | None = None

    def track(self, uri: str, is_open: bool = True) -> None:
        """Take note of a buffer that was opened, changed or closed."""
        if found := self._find(uri, may_claim=is_open):
            opened, path = found
            opened.buffers.pop(path, None)
            if is_open:  # It goes first, and so do its faults.
                opened.buffers = {path: self.workspace.get_text_document(uri), **opened.buffers}
            opened.is_stale = True
            self._wake_in(SETTLE)

    def leave(self, uri: str) -> None:
        """Drop each manual that only this workspace folder, which was removed, had a part in."""
        removed = _path(uri).resolve()
        others = [_path(each).resolve() for each in self.workspace.folders if each != uri]
        for root in list(self._manuals):
            if _are_nested(root, removed) and not any(_are_nested(root, each) for each in others):
                for cleared in self._manuals.pop(root).retractions():
                    self.text_document_publish_diagnostics(cleared)

    def read(self, uri: str) -> tuple[OpenManual, Text] | None:
        """A document and its manual, as they are now."""
        if not (found := self._find(uri)):
            return None
        opened, path = found
        opened.look_at_disk()
        self._publish()
        return opened, opened.text(path)

    def refresh(self) -> None:
        self._wake_in(POLL)
        manuals = [each.opened for each in self._manuals.values()]
        if not any(opened.is_stale for opened in manuals):  # A keystroke does not wait for this.
            for opened in manuals:
                opened.look_at_disk()
        self._publish()

    def _wake_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self.refresh)

    def _publish(self) -> None:
        for published in self._manuals.values():
            if published.opened.is_stale:
                published.opened.check()
                for news in published.news():
                    if isinstance(news, lsp.ShowMessageParams):
                        self.window_show_message(news)
                    else:
                        self.text_document_publish_diagnostics(news)

    def _find(self, uri: str, may_claim: bool = True) -> tuple[OpenManual, str] | None:
        """The nearest manual above a file, and the file's path in it."""
        file = _path(uri)
        for folder in file.parents:
            real = folder.resolve()
            if real not in self._manuals and may_claim and self._serves(folder):
                self._claim(folder)
            if real in self._manuals:
                return self._manuals[real].opened, file.relative_to(folder).as_posix()
        return None

    def _serves(self, folder: Path) -> bool:
        if self.root:
            return folder.resolve() == self.root
        if not is_manual(folder):
            return False
        entries = (buffer for path, buffer in self._open_in(folder).items() if is_entry(path))
        return (
            any(NAMESPACE in each.source for each in entries) or Folder(folder).has_signs_of_adm()
        )

    def _claim(self, folder: Path) -> None:
        """Some of its files may have been open since before it was a manual."""
        opened = OpenManual(folder, self.workspace.position_codec)
        opened.buffers = self._open_in(folder)
        self._manuals[folder.resolve()] = Published(opened)

    def _open_in(self, folder: Path) -> dict[str, TextDocument]:
        files = {_path(each.uri): each for each in self.workspace.text_documents.values()}
        return {
            file.relative_to(folder).as_posix(): document
            for file, document in files.items()
            if file.is_relative_to(folder)
        }


def _path(uri: str) -> Path:
    return Path(to_fs_path(uri) or "")


def _are_nested(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)

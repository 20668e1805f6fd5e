"""Faults as diagnostics."""

from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol import types as lsp

from adm.hosts.lsp.open_manual import OpenManual
from adm.hosts.lsp.text import Text
from adm.model.fault import Fault

News = lsp.PublishDiagnosticsParams | lsp.ShowMessageParams


def diagnostic(text: Text, fault: Fault) -> lsp.Diagnostic:
    """A fault with no place goes at the start of its file."""
    start = text.offset_of(fault.line or 1, fault.column or 1)
    return lsp.Diagnostic(
        range=text.range((start, start + len(fault.blamed))),
        message=fault.with_help,
        severity=lsp.DiagnosticSeverity[fault.severity.title()],
        code=fault.code,
        source="adm",
    )


class _File(NamedTuple):
    path: str
    version: int | None
    faults: list[Fault]


class Published:
    """What the editor was told about one manual."""

    def __init__(self, opened: OpenManual) -> None:
        self.opened = opened
        self._files: dict[str, _File] = {}  # By URI.
        self._messages: list[Fault] = []

    def news(self) -> Iterator[News]:
        """What differs since the last call. A fault that is in no file becomes a message."""
        opened = self.opened
        messages = []
        by_path: dict[str, list[Fault]] = {path: [] for path in opened.buffers}
        for fault in opened.faults:
            if fault.line or opened.has(fault.path):
                by_path.setdefault(fault.path, []).append(fault)
            else:
                messages.append(fault)
        files = {
            opened.uri(path): _File(path, opened.version(path), faults)
            for path, faults in by_path.items()
        }
        # Clear first: the editor may take two spellings of a URI for one.
        for uri in self._files.keys() - files.keys():
            yield lsp.PublishDiagnosticsParams(uri, [])
        for uri, file in files.items():
            if self._files.get(uri) != file:
                text = opened.text(file.path)
                diagnostics = [diagnostic(text, fault) for fault in file.faults]
                yield lsp.PublishDiagnosticsParams(uri, diagnostics, file.version)
        for fault in messages:
            if fault not in self._messages:
                kind = lsp.MessageType[fault.severity.title()]
                yield lsp.ShowMessageParams(kind, f"adm: {fault.one_line}")
        self._files, self._messages = files, messages

    def retractions(self) -> list[lsp.PublishDiagnosticsParams]:
        return [lsp.PublishDiagnosticsParams(uri, []) for uri in self._files]

"""Fixes and renames, as edits for the editor to make."""

from collections.abc import Iterable, Iterator

from lsprotocol import types as lsp

from adm.author.rename import rename
from adm.author.transaction import apply, editing
from adm.hosts.lsp.faults import diagnostic
from adm.hosts.lsp.open_manual import OpenManual
from adm.hosts.lsp.text import Text
from adm.model import moves
from adm.model.address import child_of, parent_of
from adm.model.edit import Edit, by_path, new_file
from adm.model.fault import InputError
from adm.model.recording import PREAMBLE


def quick_fixes(
    opened: OpenManual, text: Text, asked: lsp.Range, versioned: bool
) -> Iterator[lsp.CodeAction]:
    """The fixes on the lines asked for. A guess is offered too, but never preferred."""
    for fault in opened.faults:
        is_here = asked.start.line < (fault.line or 1) <= asked.end.line + 1
        if fault.fix and fault.path == text.path and is_here:
            for fix in (fault.fix, *fault.other_fixes):
                yield lsp.CodeAction(
                    title=fix.title,
                    kind=lsp.CodeActionKind.QuickFix,
                    diagnostics=[diagnostic(text, fault)],
                    is_preferred=fix.is_safe,
                    edit=_workspace_edit(opened, fix.edits, versioned),
                )


def renaming(opened: OpenManual, address: str, name: str, versioned: bool) -> lsp.WorkspaceEdit:
    """`name` is a local ID or a full address. Raises FaultError with the library's refusal."""
    if opened.manual is None:
        raise InputError(*opened.faults)
    new = name if "#" in name else child_of(parent_of(address), name)
    edits = rename(opened.manual, address, new).edits
    if not opened.has(moves.FILE):
        # Some editors cannot create a file. So write one with no record, and leave them the rest.
        with editing(opened.manual.root):
            apply(opened.manual.root, [new_file(moves.FILE, PREAMBLE)], "adm lsp")
        opened.check()
        return renaming(opened, address, name, versioned)
    return _workspace_edit(opened, edits, versioned)


def _workspace_edit(
    opened: OpenManual, edits: Iterable[Edit], versioned: bool
) -> lsp.WorkspaceEdit:
    changes = {}
    for path, own in by_path(edits).items():
        text = opened.text(path)
        changes[path] = [lsp.TextEdit(text.range((e.start, e.end)), e.new) for e in own]
    if not versioned:
        return lsp.WorkspaceEdit(changes={opened.uri(path): own for path, own in changes.items()})
    # With a version, the editor can refuse an edit to a buffer that has changed meanwhile.
    named = lsp.OptionalVersionedTextDocumentIdentifier
    return lsp.WorkspaceEdit(
        document_changes=[
            lsp.TextDocumentEdit(named(opened.uri(path), opened.version(path)), own)
            for path, own in changes.items()
        ]
    )

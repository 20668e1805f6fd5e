"""The protocol's methods."""

import logging
import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from adm.hosts.lsp import addresses, edits, grammar
from adm.hosts.lsp.cursor import address_at, target_at
from adm.hosts.lsp.open_manual import OpenManual
from adm.hosts.lsp.workspace import Server
from adm.model.address import last_segment
from adm.model.fault import FaultError

APPLY = "adm.applyFix"
server = Server()


class _UnderCursor(NamedTuple):
    opened: OpenManual
    address: str
    place: lsp.Range


def serve(root: Path | None) -> None:
    """Serve the manual at `root`, or with None the one that each document lies in."""
    server.root = root.resolve() if root else None
    logging.getLogger("pygls.protocol.json_rpc").addFilter(_is_no_refusal)
    # pygls closes the stream that it is given, and the command line still flushes its own.
    with open(os.dup(sys.stdout.fileno()), "wb") as stream:
        server.start_io(stdout=stream)


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def changed(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    server.track(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def closed(params: lsp.DidCloseTextDocumentParams) -> None:
    server.track(params.text_document.uri, is_open=False)


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def changed_on_disk(params: lsp.DidChangeWatchedFilesParams) -> None:
    server.refresh()


@server.feature(lsp.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
def folders_changed(params: lsp.DidChangeWorkspaceFoldersParams) -> None:
    for folder in params.event.removed:
        server.leave(folder.uri)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[*"\"'#/<"]))
def complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    if not (found := server.read(params.text_document.uri)):
        return []
    opened, text = found
    offset = text.offset(params.position)
    if target_at(text, offset) or not opened.schema:
        return addresses.completions(opened.corpus, text, offset)
    return grammar.completions(opened.schema, text, offset)


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def hover(params: lsp.HoverParams) -> lsp.Hover | None:
    if not (found := _under_cursor(params.text_document, params.position)):
        return None
    as_markdown = lsp.MarkupKind.Markdown in (_client("text_document.hover.content_format") or ())
    description = addresses.description(found.opened.corpus, found.address, as_markdown)
    return lsp.Hover(description, found.place)


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def definition(params: lsp.DefinitionParams) -> list[lsp.Location] | None:
    found = _under_cursor(params.text_document, params.position)
    return addresses.definition(found.opened, found.address) if found else None


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def references(params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    if not (found := _under_cursor(params.text_document, params.position)):
        return None
    locations = []
    if params.context.include_declaration:
        locations += addresses.definition(found.opened, found.address)
    return locations + addresses.references(found.opened, found.address)


@server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def outline(
    params: lsp.DocumentSymbolParams,
) -> list[lsp.DocumentSymbol] | list[lsp.SymbolInformation] | None:
    if not (found := server.read(params.text_document.uri)):
        return None
    opened, text = found
    if not (entry := opened.entry_in(text)):
        return None
    symbols = addresses.outline(entry, text)
    if _client("text_document.document_symbol.hierarchical_document_symbol_support"):
        return symbols
    return [*addresses.flattened(symbols, text.uri)]


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: lsp.PrepareRenameParams) -> lsp.PrepareRenamePlaceholder | None:
    if not (found := _under_cursor(params.text_document, params.position)):
        return None
    return lsp.PrepareRenamePlaceholder(found.place, last_segment(found.address) or found.address)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    if not (found := _under_cursor(params.text_document, params.position)):
        return None
    try:
        return edits.renaming(found.opened, found.address, params.new_name, _takes_versions())
    except FaultError as error:
        message = f"cannot rename: {error.faults[0].one_line}"
        raise JsonRpcException(message, lsp.LSPErrorCodes.RequestFailed) from None


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
def quick_fixes(params: lsp.CodeActionParams) -> list[lsp.CodeAction] | list[lsp.Command]:
    if params.context.only and lsp.CodeActionKind.QuickFix not in params.context.only:
        return []
    if not (found := server.read(params.text_document.uri)):
        return []
    opened, text = found
    actions = list(edits.quick_fixes(opened, text, params.range, _takes_versions()))
    if _client("text_document.code_action.code_action_literal_support"):
        return actions
    # An older editor takes only commands, and sends back the one that is chosen.
    usable = actions if _client("workspace.apply_edit") else []
    return [lsp.Command(each.title, APPLY, arguments=[each.edit]) for each in usable]


@server.command(APPLY)
def apply_fix(edit: lsp.WorkspaceEdit) -> None:
    server.workspace_apply_edit(lsp.ApplyWorkspaceEditParams(edit))


def _under_cursor(
    document: lsp.TextDocumentIdentifier, position: lsp.Position
) -> _UnderCursor | None:
    if not (found := server.read(document.uri)):
        return None
    opened, text = found
    named = address_at(opened, text, text.offset(position))
    return _UnderCursor(opened, named.address, text.range(named.span)) if named else None


def _client(capability: str) -> Any:
    """What the editor declared, by a dotted name, or None."""
    found: Any = server.client_capabilities
    for name in capability.split("."):
        found = getattr(found, name, None)
    return found


def _takes_versions() -> bool:
    return bool(_client("workspace.workspace_edit.document_changes"))


def _is_no_refusal(record: logging.LogRecord) -> bool:
    """pygls would log a traceback for an author's mistake, which the editor already shows."""
    return not (record.exc_info and record.exc_info[0] is JsonRpcException)

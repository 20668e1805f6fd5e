"""pytest-lsp's client drives `adm lsp`. A server serves many manuals, so the tests share three."""

import asyncio
import re
import shutil
import sys

from lsprotocol import types as lsp
from markdown_it import MarkdownIt
from pygls.exceptions import JsonRpcException
from pytest_lsp import client_capabilities, make_test_lsp_client

from diagnose.cases import LOST, findings, write_case
from support import D1, I1, S1, S2, Case, Scratch, files_in, table

SAME_FILE = "S001#observations/same-file"
PROSE = "PROSE"
WIDE = "😀é\u2028\x85😀 "  # Each encoding counts these in its own way, and none ends a line.
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
# Neovim counts in UTF-8 and VS Code in UTF-16. The bare client declares nothing but UTF-32.
CLIENTS = {name: name for name in ("neovim", "visual-studio-code", "bare")}
BARE = lsp.ClientCapabilities(general=lsp.GeneralClientCapabilities(position_encodings=["utf-32"]))
STARTED = {}
LINE_END = re.compile(r"\r\n|\r|\n")


class Editor:
    """Keeps buffers and counts columns, with none of the server's code."""

    def __init__(self, capabilities, *flags):
        self.runner, self.client, self.buffers = asyncio.Runner(), make_test_lsp_client(), {}
        self.version = 0
        self.run(self.client.start_io(sys.executable, "-m", "adm", "lsp", *flags))
        reply = self.run(self.client.initialize_session(lsp.InitializeParams(capabilities)))
        self.codec, self.width = CODECS[reply.capabilities.position_encoding]

    def run(self, coroutine):
        return self.runner.run(asyncio.wait_for(coroutine, 30))

    def stop(self):
        self.run(self.client.shutdown_session())
        self.run(self.client.stop())
        self.runner.close()
        assert self.client._server.returncode == 0

    def type(self, file, text):
        self.version += 1
        if file in self.buffers:
            document = lsp.VersionedTextDocumentIdentifier(self.version, file.as_uri())
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self.tell("did_change", lsp.DidChangeTextDocumentParams(document, [change]))
        else:
            document = lsp.TextDocumentItem(file.as_uri(), "xml", self.version, text)
            self.tell("did_open", lsp.DidOpenTextDocumentParams(document))
        self.buffers[file] = text

    def close(self, file):
        del self.buffers[file]
        self.tell("did_close", lsp.DidCloseTextDocumentParams(identifier(file)))

    def tell(self, method, params):
        async def send():
            getattr(self.client, f"text_document_{method}")(params)

        self.run(send())

    def ask(self, method, params):
        return self.run(getattr(self.client, f"text_document_{method}_async")(params))

    def until(self, condition):
        async def wait():
            while not condition():
                await asyncio.sleep(0.005)

        self.run(wait())

    def text(self, file):
        return self.buffers.get(file) or file.read_bytes().decode("utf-8-sig")

    def after(self, file, words):
        text = self.text(file)
        *above, line = LINE_END.split(text[: text.index(words) + len(words)])
        return lsp.Position(len(above), len(line.encode(self.codec)) // self.width)

    def offset(self, text, position):
        start = [0, *(end.end() for end in LINE_END.finditer(text))][position.line]
        before = text[start:].encode(self.codec)[: position.character * self.width]
        return start + len(before.decode(self.codec))

    def within(self, file, range):
        text = self.text(file)
        return text[self.offset(text, range.start) : self.offset(text, range.end)]

    def edited(self, file, edits):
        text = self.text(file)
        spans = [
            (self.offset(text, e.range.start), self.offset(text, e.range.end), e.new_text)
            for e in edits
        ]
        for start, end, new in sorted(spans, key=lambda span: span[0])[::-1]:
            text = text[:start] + new + text[end:]
        return text


def identifier(file):
    return lsp.TextDocumentIdentifier(file.as_uri())


def tearDownModule():
    while STARTED:
        STARTED.popitem()[1].stop()


class Editing(Case):
    name = "visual-studio-code"

    def setUp(self):
        self.scratch = Scratch(self.folder() / "my café" / "manual")
        self.root = self.scratch.root

    @property
    def editor(self):
        if self.name not in STARTED:
            STARTED[self.name] = Editor(
                BARE if self.name == "bare" else client_capabilities(self.name)
            )
        return STARTED[self.name]

    def type(self, path, old="", new=""):
        text = self.scratch.read(path)
        self.assertIn(old, text)
        self.editor.type(self.root / path, text.replace(old, new, 1))

    def ask(self, method, kind, path, words, **more):
        file = self.root / path
        position = self.editor.after(file, words)
        return self.editor.ask(
            method, kind(text_document=identifier(file), position=position, **more)
        )

    def outline(self, path):
        return self.editor.ask(
            "document_symbol", lsp.DocumentSymbolParams(identifier(self.root / path))
        )

    def faults(self, path):
        return self.editor.client.diagnostics.get((self.root / path).as_uri(), ())

    def expect(self, path, *codes):
        """Wait for the server to say so unasked."""
        try:
            self.editor.until(lambda: tuple(each.code for each in self.faults(path)) == codes)
        except TimeoutError:
            self.fail(f"{path} has {self.faults(path)}, not {codes}")

    def places(self, locations):
        paths = {(self.root / path).as_uri(): path for path in (S1, S2, D1, I1)}
        return [
            (paths[x.uri], self.editor.within(self.root / paths[x.uri], x.range)) for x in locations
        ]

    def applied(self, edit):
        """The new text of each file."""
        changes = edit.changes or {c.text_document.uri: c.edits for c in edit.document_changes}
        paths = {(self.root / path).as_uri(): path for path in files_in(self.root)}
        return {
            paths[uri]: self.editor.edited(self.root / paths[uri], own)
            for uri, own in changes.items()
        }


class Faults(Editing):
    def test_a_case_has_its_own_and_goes_stale_as_an_entry_is_typed(self):
        self.scratch.write("adm.toml", 'cases = "cases"')
        write_case(self.scratch, "a", finding=findings(self.manual().corpus, {LOST: "yes"}))
        self.type("cases/a.json", "S001", "S009")
        self.expect("cases/a.json", "unresolved-reference")
        self.type(D1, "is absent", "is short")
        self.expect("cases/a.json", "unresolved-reference", "case-stale")

    @table(CLIENTS)
    def test_a_fault_is_the_check_s_in_the_columns_of(self, name):
        self.name = name
        text = self.scratch.read(S1).replace(PROSE, f'{WIDE}<ref target="D009"/>')
        for spelling in (
            text,
            "\ufeff" + text.replace("\n", "\r\n"),
            "\ufeff" + text.replace("\n", " "),
        ):
            self.editor.type(self.root / S1, spelling)
            self.outline(S1)  # Its answer comes after the faults.
            shown = self.one(self.faults(S1))
            self.assertEqual(self.editor.within(self.root / S1, shown.range), "D009")
        self.scratch.write(S1, text)
        fault = self.one(self.scratch.faults())
        self.assertEqual((shown.code, shown.severity), (fault.code, lsp.DiagnosticSeverity.Error))
        self.assertEqual(shown.message, f"{fault.message}\nhelp: {fault.help}")

    def test_a_buffer_breaks_another_file_until_it_is_mended_or_closed(self):
        self.scratch.write(D1, "\ufeff" + self.scratch.read(D1).replace("\n", " "))
        for undo in (lambda: self.type(S1), lambda: self.editor.close(self.root / S1)):
            self.type(S1, "same-file", "one-file")
            self.expect(D1, "unresolved-reference")
            self.assertEqual(
                self.editor.within(self.root / D1, self.faults(D1)[0].range), SAME_FILE
            )
            undo()
            self.expect(D1)

    def test_an_entry_that_was_never_saved_counts(self):
        path = "corpus/symptoms/new one é.xml"
        self.editor.type(self.root / path, self.scratch.read(S2).replace("S002", "S003"))
        self.expect(path, "undiagnosed-symptom")
        self.assertEqual(self.faults(path)[0].severity, lsp.DiagnosticSeverity.Warning)

    def test_changes_on_disk_are_seen_with_or_without_word_from_the_editor(self):
        self.type(D1)
        self.outline(D1)
        text = self.scratch.read(S1)
        self.scratch.edit(S1, "same-file", "some-file")
        self.expect(D1, "unresolved-reference")
        (self.root / S1).unlink()
        file = self.scratch.write("corpus/symptoms/deeper/moved.xml", text)
        event = lsp.FileEvent(file.as_uri(), lsp.FileChangeType.Created)

        async def notify():
            self.editor.client.workspace_did_change_watched_files(
                lsp.DidChangeWatchedFilesParams([event])
            )

        self.editor.run(notify())
        self.expect(D1)

    @table({
        "a guide": ("README.md", f"# Manual\r\n\r\n{WIDE}[this](docs/gone.md)\r\n", "docs/gone.md"),
        "adm.toml": ("adm.toml", f'# {WIDE}\nsite_nme = "Ours"\n', "site_nme"),
        "moves.toml": ("moves.toml", 'format = "adm-moves/1"\n[[move]]\nfrom = "S001#observations/old"\nto = "S009"\n', "to"),
    })  # fmt: skip
    def test_a_fault_in(self, path, text, blamed):
        self.editor.type(self.root / path, text)
        self.outline(path)
        shown = self.one(self.faults(path))
        self.assertIn(blamed, self.editor.within(self.root / path, shown.range))
        self.editor.close(self.root / path)
        self.expect(path)

    def test_broken_settings_stop_the_check_but_not_the_addresses(self):
        self.type(S1, PROSE, '<ref target="D009"/>')
        self.expect(S1, "unresolved-reference")
        self.editor.type(self.root / "adm.toml", "site_name = ")
        self.expect("adm.toml", "config")
        self.assertTrue(self.ask("hover", lsp.HoverParams, D1, "same-fil"))
        with self.assertRaisesRegex(JsonRpcException, "adm.toml"):
            self.ask("rename", lsp.RenameParams, D1, "same-fil", new_name="one-file")
        self.editor.type(self.root / "adm.toml", "")
        self.expect("adm.toml")
        self.expect(S1, "unresolved-reference")

    def test_a_fault_in_no_file_is_one_message(self):
        shutil.copytree(self.root / "corpus", self.root / "entries")
        for _ in range(2):
            self.type(S1)
            self.outline(S1)
        self.one(
            [each for each in self.editor.client.messages if "both corpus/ and" in each.message]
        )

    def test_a_manual_may_be_reached_through_a_link(self):
        self.root = self.folder() / "link"
        self.root.symlink_to(self.scratch.root)
        self.type(S1, "same-file", "one-file")
        self.expect(D1, "unresolved-reference")

    def test_a_document_outside_any_manual_gets_nothing(self):
        self.root = self.folder()
        self.editor.type(self.root / "a.xml", '<ref target="')
        self.assertFalse(self.ask("completion", lsp.CompletionParams, "a.xml", '="'))
        self.assertNotIn((self.root / "a.xml").as_uri(), self.editor.client.diagnostics)

    def test_another_kind_of_corpus_is_left_alone_until_it_has_an_entry(self):
        other, self.root = self.scratch, self.folder()
        notes = Scratch(self.root, source=None).write("corpus/symptoms/notes.xml", "<notes>")
        self.editor.type(notes, "<notes>")
        self.assertIsNone(self.outline("corpus/symptoms/notes.xml"))
        self.assertNotIn(notes.as_uri(), self.editor.client.diagnostics)
        self.editor.type(self.root / S2, other.read(S2))
        self.expect("corpus/symptoms/notes.xml", "xml-syntax")

    def test_a_workspace_that_is_removed_takes_its_faults_along(self):
        async def remove():
            folder = lsp.WorkspaceFolder(self.root.parent.as_uri(), "ours")
            for added, removed in ([folder], []), ([], [folder]):
                event = lsp.WorkspaceFoldersChangeEvent(added, removed)
                self.editor.client.workspace_did_change_workspace_folders(
                    lsp.DidChangeWorkspaceFoldersParams(event)
                )

        self.scratch.edit(S1, "same-file", "one-file")
        self.type(S2)
        self.expect(D1, "unresolved-reference")
        self.editor.run(remove())
        self.expect(D1)
        self.editor.close(self.root / S2)
        elsewhere = self.manual()
        self.editor.type(
            elsewhere.root / S1, "<"
        )  # Its faults come after any that the closing gave.
        self.editor.until(
            lambda: self.editor.client.diagnostics.get((elsewhere.root / S1).as_uri())
        )
        self.assertFalse(self.faults(D1))

    def test_root_keeps_the_server_to_one_manual(self):
        own, other = Editor(lsp.ClientCapabilities(), "--root", str(self.root)), self.manual()
        self.addCleanup(own.stop)
        for root in (other.root, self.root):
            own.type(root / S1, "<")
        own.until(lambda: own.client.diagnostics)
        self.assertEqual(list(own.client.diagnostics), [(self.root / S1).as_uri()])


class Addresses(Editing):
    def complete(self, path, words):
        return {
            item.label: item for item in self.ask("completion", lsp.CompletionParams, path, words)
        }

    @table({
        "entries, with no closing quote": ('<ref target="', " and prose", ["D001", "I001", "S001", "S002"]),
        "symptoms alone": ("<symptom-ref\n ref = '", "/>", ["S001", "S002"]),
        "interventions alone": ('<intervention-ref ref="I', '"/>', ["I001"]),
        "the elements of a paragraph": ("<re", "", ["strong", "em", "code", "a", "ref"]),
        "the end tag": ("<em>a</", "", ["em"]),
        "the attributes that are left": ('<a ', "", ["href"]),
        "nothing in a comment": ("<!-- <", " -->", []),
        "nothing in prose": ("<em>a</em> b", "", []),
        "no other attribute": ('<a href="', "", []),
        "nothing after the value": ('<ref target="S001" ', "/>", []),
    })  # fmt: skip
    def test_completion_offers(self, before, after, labels):
        self.type(S1, PROSE, f"HERE{before}{after}")
        self.assertEqual(list(self.complete(S1, f"HERE{before}")), labels)

    @table({
        "a closed value": ('old">x</ref>', '">x</ref>'),
        "nothing after an unclosed one": ('prose <a href="x">', 'prose <a href="x">'),
    })  # fmt: skip
    def test_a_part_completes_with_its_title_and_replaces(self, after, left):
        self.type(S1, PROSE, f'{WIDE}<ref target="d1#crit{after}')
        item = self.complete(S1, "d1#crit")["D001#criteria/lost-result"]
        self.assertEqual(item.detail, "A result is missing")
        self.assertIn(
            f'{WIDE}<ref target="{item.label}{left}</p>',
            self.editor.edited(self.root / S1, [item.text_edit]),
        )

    def test_a_value_completes_from_the_schema_and_replaces_the_whole_word(self):
        self.type(S1, "<symptom ", f"<!-- {WIDE} --><symptom ")
        edited = self.editor.edited(
            self.root / S1, [self.complete(S1, 'status="dr')["retired"].text_edit]
        )
        self.assertIn('status="retired" ', edited)

    @table({"base": ("base", False), "predictions": ("predictions", True)})
    def test_elements_complete_from_the_schema_of(self, edition, has_predictions):
        self.scratch = self.started(edition)
        self.root = self.scratch.root
        path = self.scratch.corpus.entry("D001").path
        self.type(path, "</when>", "</when><")
        self.assertEqual("predictions" in self.complete(path, "</when><"), has_predictions)
        self.type(path, "</criteria>", "</criteria><")
        self.assertEqual(next(iter(self.complete(path, "</criteria><"))), "exclusions")

    def test_a_file_that_does_not_parse_keeps_its_addresses_and_their_places(self):
        self.type(S1, "An agent", '\n\n<ref target="S001#')
        self.assertIn(SAME_FILE, self.complete(S1, "S001#"))
        self.expect(S1, "xml-syntax")
        found = self.ask("definition", lsp.DefinitionParams, D1, "same-fil")
        self.assertEqual(self.places(found), [(S1, "same-file")])
        self.assertEqual(
            self.ask("prepare_rename", lsp.PrepareRenameParams, S1, "no-ed").placeholder, "no-edit"
        )

    def test_a_deleted_file_loses_its_addresses(self):
        self.type(D1)
        self.assertIn("S002", self.complete(D1, 'target="'))
        (self.root / S2).unlink()
        self.assertNotIn("S002", self.complete(D1, 'target="'))

    @table(CLIENTS)
    def test_hover_has_the_unsaved_text_as_text_in(self, name):
        self.name, words = name, "*a* [b](https://example.org) <img src=x> `c`"
        self.type(S1, "The log shows", words.replace("<", "&lt;"))
        self.type(D1, "The agent then", WIDE * 9)
        hover = self.ask("hover", lsp.HoverParams, D1, "same-fil")
        self.assertEqual(self.editor.within(self.root / D1, hover.range), SAME_FILE)
        if name == "bare":
            self.assertEqual(hover.contents.kind, "plaintext")
            self.assertIn(words, hover.contents.value)
        else:
            self.assertEqual(hover.contents.kind, "markdown")
            self.assertIn(
                words.replace("<", "&lt;").replace(">", "&gt;"),
                MarkdownIt().render(hover.contents.value),
            )

    @table(
        {
            "Markdown": ("neovim", "```\nif a:\n  b()\n```"),
            "plain text": ("bare", "    if a:\n      b()"),
        }
    )
    def test_hover_keeps_a_block_s_lines_in(self, name, expected):
        self.name = name
        self.type(S1, "<p>The log shows", "<p><code>\n if a:\n   b()\n</code></p><p>It shows")
        self.type(D1)
        self.assertIn(expected, self.ask("hover", lsp.HoverParams, D1, "same-fil").contents.value)

    def test_prose_and_a_dead_reference_have_no_hover(self):
        self.type(D1, "same-file", "gone")
        for words in ("The agent th", "observations/go"):
            self.assertIsNone(self.ask("hover", lsp.HoverParams, D1, words))

    @table({
        "a part, from its ID": (S1, 'id="same-', True, [(S1, "same-file"), (D1, SAME_FILE)]),
        "a list, from its tag": (S1, "<observat", False, [(D1, SAME_FILE)]),
        "an entry, from a reference": (S2, 'target="S0', False, [(D1, "S001"), (D1, SAME_FILE), (D1, "S001"), (S2, "S001")]),
    })  # fmt: skip
    def test_the_references_to(self, path, words, with_own, expected):
        self.type(path)
        found = self.ask(
            "references", lsp.ReferenceParams, path, words, context=lsp.ReferenceContext(with_own)
        )
        self.assertEqual(self.places(found), expected)

    def test_the_outline_is_the_tree_of_addresses(self):
        def addresses(symbol, address):
            yield address
            for child in symbol.children:
                yield from addresses(
                    child, f"{address}{'/' if '#' in address else '#'}{child.name}"
                )

        self.type(D1)
        top = self.one(self.outline(D1))
        self.assertEqual(
            list(addresses(top, top.name)), list(self.scratch.corpus.by_id["D001"].addresses)
        )
        self.assertEqual(top.detail, "Lossy summary")
        self.assertRegex(
            self.editor.within(self.root / D1, top.children[0].range),
            r"(?s)\A<relations>.*</relations>\Z",
        )


class OlderEditors(Editing):
    def test_the_outline_is_flat_and_no_fix_is_offered_that_cannot_be_made(self):
        self.name = "bare"
        self.type(S1, '"draft"', '"Draft"')
        symbols = [(each.container_name, each.name, each.location.uri) for each in self.outline(S1)]
        self.assertIn(("observations", "no-edit", (self.root / S1).as_uri()), symbols)
        self.assertFalse(self.editor.ask("code_action", self.on_the_root()))

    def test_a_fix_is_a_command(self):
        editor = Editor(lsp.ClientCapabilities(lsp.WorkspaceClientCapabilities(apply_edit=True)))
        self.addCleanup(editor.stop)
        asked = []

        @editor.client.feature(lsp.WORKSPACE_APPLY_EDIT)
        def apply(params):
            asked.append(params.edit)
            return lsp.ApplyWorkspaceEditResult(applied=True)

        editor.type(self.root / S1, self.scratch.read(S1).replace('"draft"', '"Draft"'))
        command = self.one(editor.ask("code_action", self.on_the_root()))
        chosen = lsp.ExecuteCommandParams(command.command, command.arguments)
        editor.run(editor.client.workspace_execute_command_async(chosen))
        editor.until(lambda: asked)
        [edits] = asked[0].changes.values()
        self.assertEqual(editor.edited(self.root / S1, edits), self.scratch.read(S1))

    def on_the_root(self):
        place = lsp.Range(lsp.Position(1, 0), lsp.Position(1, 0))
        return lsp.CodeActionParams(identifier(self.root / S1), place, lsp.CodeActionContext([]))


class Edits(Editing):
    def rename(self, path, words, name):
        return self.ask("rename", lsp.RenameParams, path, words, new_name=name)

    @table({
        "a safe fix": ("s001#Observations/same-file", True),
        "a guess": ("S001#observations/same-fiel", False),
    })  # fmt: skip
    def test_a_quick_fix_offers(self, wrong, is_preferred):
        def actions(words):
            place = self.editor.after(self.root / D1, words)
            asked = lsp.CodeActionParams(
                identifier(self.root / D1), lsp.Range(place, place), lsp.CodeActionContext([])
            )
            return self.editor.ask("code_action", asked)

        self.scratch.edit(D1, "The agent then", WIDE)
        self.type(D1, SAME_FILE, wrong)
        action = self.one(actions(wrong))
        self.assertEqual(action.is_preferred, is_preferred)
        self.assertEqual(self.applied(action.edit), {D1: self.scratch.read(D1)})
        self.assertEqual(action.edit.document_changes[0].text_document.version, self.editor.version)
        self.assertFalse(actions("<summary>"))

    @table(CLIENTS)
    def test_renames_of_unsaved_text_give_what_the_command_does_in(self, name):
        self.name = name
        self.scratch.write(D1, self.scratch.read(D1).replace("\n", "\r\n"))
        expected = self.manual(self.root)
        reference = f'{WIDE}<ref target="{SAME_FILE}"/>'
        expected.edit(S1, PROSE, reference)
        self.type(S1, PROSE, reference)
        before = files_in(self.root)
        for old, new in (("same-file", "one-file"), ("one-file", "S001#observations/that-file")):
            for path, text in self.applied(self.rename(S1, f'id="{old}', new)).items():
                self.editor.type(self.root / path, text)
            full = new if "#" in new else f"S001#observations/{new}"
            self.assertEqual(expected.adm("rename", f"S001#observations/{old}", full).status, 0)
        for path in (S1, D1, "moves.toml"):
            self.assertEqual(self.editor.text(self.root / path), expected.read(path))
        # Until the author saves, the manual on disk is as it was, with no move recorded.
        self.assertEqual(files_in(self.root).keys() - before.keys(), {"moves.toml"})
        self.assertLessEqual(before.items(), files_in(self.root).items())
        self.assertEqual(self.scratch.corpus.moves.recorded, ())

    @table({
        "an ID in use": ("same-fil", "no-edit", "already in use"),
        "a bad ID": ("same-fil", "Same File", "not a local ID"),
        "an entry": ('id="S00', "other", "no local ID"),
    })  # fmt: skip
    def test_rename_refuses(self, words, name, reason):
        self.type(S1)
        before = files_in(self.root)
        with self.assertRaisesRegex(JsonRpcException, reason):
            self.rename(S1, words, name)
        self.assertEqual(files_in(self.root), before)

"""An editor, an agent and a browser on a manual that has a base."""

from lsprotocol import types as lsp
from playwright.sync_api import expect

import adm
from diagnose.cases import ALL_HOLD
from extending.manuals import BASE, ERROR, OWN_D, OnABase, base_in, on, with_own_entries
from hosts import test_lsp, test_mcp
from support import S1, Case
from website.browser import violations
from website.diagnosing import DiagnoseCase, judge, outcome, press


class Editor(test_lsp.Editing):
    @classmethod
    def tearDownClass(cls):
        test_lsp.tearDownModule()

    def test_it_completes_shows_and_follows_the_base(self):
        base = base_in(self.folder())
        self.scratch = with_own_entries(on(base, self.folder() / "team"), base)
        self.root = self.scratch.root
        self.type(OWN_D)
        offered = self.ask("completion", lsp.CompletionParams, OWN_D, 'target="S001#')
        self.assertIn("S001#observations/no-edit", [item.label for item in offered])
        hover = self.ask("hover", lsp.HoverParams, OWN_D, "same-fil")
        self.assertIn("The log shows", hover.contents.value)
        self.assertFalse(self.ask("definition", lsp.DefinitionParams, OWN_D, "same-fil"))
        base.adm("rename", "S001#observations/same-file", "S001#observations/one-file")
        self.scratch.write(BASE, base.build()["catalog.json"])
        self.expect(OWN_D, "unresolved-reference")
        self.scratch.write(BASE, "{")
        self.expect(BASE, "catalog")
        self.expect(OWN_D)


class Agent(OnABase):
    drive = test_mcp.Server.drive

    def test_it_finds_both_and_follows_the_base(self):
        async def script(client, call):
            self.assertEqual((await call("search", words=ERROR))["cases"][0]["name"], "theirs")
            found = await call("match", symptoms=["S001"])
            self.assertEqual([each["id"] for each in found["diagnoses"]], ["D001", "D9001"])
            self.base.edit(S1, "PROSE", "New words.")
            self.update()
            self.assertIn("New words.", (await call("show", address="S001"))["markdown"])

        self.drive(["--root", self.team.root], script)


class AgentWithNoManual(Case):
    drive = test_mcp.Server.drive

    def test_it_has_ours(self):
        async def script(client, call):
            found = await call("search", words="it loops", kind="symptom")
            self.assertEqual(found["results"][0]["id"], "S001")

        self.drive(["--catalog", "builtin"], script)


class Browser(DiagnoseCase):
    is_unfolded = True

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        base = base_in(cls.www / "sources")
        team = with_own_entries(on(base, cls.www / "sources/team"), base)
        adm.build(team.root, cls.www / "team").valid()

    def test_the_diagnose_page_weighs_an_inherited_cause_beside_ours(self):
        page = self.visit("?s=S001", site="team")
        for diagnosis in ("D001", "D9001"):
            press(page, f"Open the worksheet of {diagnosis}")
        for address, answer in ALL_HOLD.items():
            judge(page, address, answer.capitalize())
        expect(outcome(page)).to_contain_text("supported", ignore_case=True)
        expect(page.locator("main")).to_contain_text("I9001")

    def test_search_finds_an_inherited_entry(self):
        page = self.open("team/index.html")
        page.keyboard.press("/")
        page.keyboard.type("rereading files")
        expect(page.locator("dialog li > a").first).to_contain_text("Rereading files")

    def test_an_index_shows_only_ours(self):
        page = self.open("team/diagnoses.html")
        page.select_option("[name=origin]", "ours")
        expect(page.locator("[data-origin]:visible")).to_contain_text(["Our proxy"])
        self.assertEqual(violations(page), [])
        self.assertEqual(violations(self.open("team/symptoms/rereading.html")), [])

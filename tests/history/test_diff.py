"""diff and check --against, on folders, catalogs and a real git repository."""

import json
import os
from datetime import date
from unittest import mock

import adm
from support import CHECKOUT, D1, NO_EDIT, S1, S2, Case, table

GONE = "S001#observations/no-edit"
OLD, NEW = "D001#differential/standing-order", "D001#differential/house-rule"
NOTHING = {"added": [], "removed": [], "changed": [], "moved": [], "reused": [], "pages": []}


class Repository(Case):
    """The manual lies in a folder of the repository, and not at its top."""

    def setUp(self):
        self.now = self.manual()
        self.now.commit(self.now.root.parent)

    def diff(self, *sides):
        done = self.now.adm("diff", *sides, "--format", "json")
        self.assertEqual(done.status, 0, done)
        return done.json


class Diff(Repository):
    def test_every_kind_of_side_gives_the_same_answer(self):
        old = self.manual()
        public = old.catalog()  # The public builder's catalog has no hashes.
        for record in (public, *public["documents"], *public["objects"].values()):
            for key in ("hash", "revision", "moves"):
                record.pop(key, None)
        self.now.edit(S1, NO_EDIT, NO_EDIT.replace("no-edit", "other"))
        self.now.move(S2, "corpus/symptoms/é moved.xml")
        expected = NOTHING | {
            "added": ["S001#observations/other"],
            "removed": [GONE],
            "changed": ["S001", "S001#observations"],
            "pages": [{"from": "symptoms/asking-twice.html", "to": "symptoms/é moved.html"}],
        }
        for side in ("HEAD", old.root, old.dist, old.write("public.json", json.dumps(public))):
            self.assertEqual(self.diff(side), expected)
        self.now.commit(self.now.root.parent)
        self.assertEqual(self.diff("HEAD~1", "HEAD"), expected)
        self.assertEqual(self.diff("HEAD"), NOTHING)

    def test_three_dots_leave_out_what_the_other_branch_did(self):
        self.now.git("checkout", "-b", "theirs")
        self.now.add_symptom("S003")
        self.now.commit(self.now.root.parent)
        self.now.git("checkout", "-")
        self.now.edit(S2, '"reviewed"', '"draft"')
        self.assertIn("S003", self.diff("theirs")["removed"])
        self.assertEqual(self.diff("theirs..."), NOTHING | {"changed": ["S002"]})
        self.assertEqual(self.now.codes(against="theirs..."), ["stale-updated"])
        self.assertIn("write `theirs...`", self.now.adm("diff", "theirs...HEAD").err)
        self.now.git("checkout", "--orphan", "apart")
        self.now.commit(self.now.root.parent)
        self.assertIn("no commit that theirs and HEAD share", self.now.adm("diff", "theirs...").err)

    def test_a_moved_page_is_a_difference(self):
        self.now.write("docs/a.md", "# A guide")
        self.now.commit(self.now.root.parent)
        self.now.move("docs/a.md", "docs/b.md")
        self.now.move(S2, "corpus/symptoms/twice.xml")
        self.assertEqual(
            self.now.adm("diff", "HEAD").out.splitlines(),
            [
                "moved   symptoms/asking-twice.html to symptoms/twice.html",
                "moved   docs/a.html to docs/b.html",
                "2 pages moved.",
            ],
        )
        self.assertIn(
            "- `docs/a.html` to `docs/b.html`",
            self.now.adm("diff", "HEAD", "--format", "markdown").out,
        )

    def test_changes_show_word_by_word(self):
        self.now.edit(S1, "three reads", "*four* reads")
        self.now.edit(S2, '"reviewed"', '"draft"')
        text = self.now.adm("diff", "HEAD").out
        self.assertIn("The log shows [-three-] {+*four*+} reads", text)
        self.assertIn("status: [-reviewed-] {+draft+}", text)
        markdown = self.now.adm("diff", "HEAD", "--format", "markdown").out
        self.assertIn(r"~~three~~ **\*four\***", markdown)

    def test_the_text_names_each_kind_of_change_once(self):
        self.now.adm("rename", OLD, NEW)
        self.now.edit(S1, NO_EDIT, "")
        self.now.add_symptom("S003")
        lines = [line.split() for line in self.now.adm("diff", "HEAD").out.splitlines()]
        self.assertEqual(
            [words[:2] for words in lines if words[0] in ("removed", "added", "moved")],
            [["removed", GONE], ["added", "S003"], ["moved", OLD]],
        )

    def test_a_rename_is_a_move(self):
        self.now.adm("rename", OLD, NEW)
        changes = self.diff("HEAD")
        self.assertEqual((changes["added"], changes["removed"]), ([], []))
        self.assertEqual(
            changes["moved"][1], {"from": f"{OLD}/discriminator", "to": f"{NEW}/discriminator"}
        )

    def test_editions_can_be_compared_and_are_not_taken_for_reuse(self):
        changes = adm.diff(self.started("base").root, self.started("predictions").root)
        self.assertIn("D001#relations/I001/predictions", changes.added)
        self.assertIn("I001#evidence-and-uncertainty", changes.removed)
        self.assertEqual(changes.reused, ())

    def test_another_entry_under_an_old_id_is_pointed_out(self):
        self.now.write(D1, (CHECKOUT / "corpus/diagnoses/lost-context.xml").read_bytes())
        self.assertEqual(self.diff("HEAD")["reused"], ["D001"])

    @table({"missing": "no-such-branch", "an option": "--output=leak", "a range": "HEAD..HEAD"})
    def test_a_revision_that_is(self, name):
        with self.assertRaisesRegex(adm.UsageError, "or a git revision"):
            adm.diff(name, root=self.now.root)
        self.assertEqual(list(self.now.root.parent.rglob("leak*")), [])

    @table(
        {
            "cut off": '{"documents": [',
            "a list": "[]",
            "an index": '{"documents": [{"id": "S001"}]}',
        }
    )
    def test_a_catalog_that_is(self, content):
        file = self.now.write("old.json", content)
        done = self.now.adm("diff", file)
        self.assertEqual(done.status, 2)
        self.assertIn(str(file), done.err)


class Against(Repository):
    def found(self):
        return [(fault.code, fault.path) for fault in self.now.faults(against="HEAD")]

    def test_a_removal_needs_a_record_and_an_edit_a_new_date(self):
        self.now.edit(S1, NO_EDIT, "")
        self.assertEqual(self.found(), [("stale-updated", S1), ("address-removed", S1)])
        self.now.edit(S1, "2026-10-01", "2026-11-01")
        self.now.write("moves.toml", f'[[removal]]\naddress = "{GONE}"\nreason = "Unobservable."')
        self.assertEqual(self.found(), [])
        self.assertIn(b"Unobservable.", self.now.build()["symptoms/rereading.html"])

    def test_errors_elsewhere_hide_no_removal_and_cause_none(self):
        self.now.edit(S1, NO_EDIT, "")
        self.now.write(S2, "<")
        self.assertEqual(
            self.found(), [("xml-syntax", S2), ("stale-updated", S1), ("address-removed", S1)]
        )

    def test_a_second_edit_today_needs_no_new_date(self):
        self.now.edit(S1, "2026-10-01", date.today().isoformat())
        self.now.commit(self.now.root.parent)
        self.now.edit(S1, "three", "four")
        self.assertEqual(self.found(), [])

    def test_it_works_from_a_git_hook(self):
        self.now.edit(S1, NO_EDIT, "")
        with mock.patch.dict(os.environ, GIT_DIR=str(self.now.root.parent / ".git")):
            self.assertIn(("address-removed", S1), self.found())

    def test_an_old_side_with_no_entries_is_no_silent_pass(self):
        self.now.root = self.now.root.rename(self.now.root.with_name("moved"))
        self.assertEqual(self.found(), [("not-compared", "corpus")])

    def test_a_removed_entry_is_one_error(self):
        self.now.add_symptom("S003")
        self.now.commit(self.now.root.parent)
        (self.now.root / "corpus/symptoms/S003.xml").unlink()
        self.assertEqual(self.found(), [("address-removed", "moves.toml")])

    def test_deleting_a_record_does_not_free_its_address(self):
        self.now.write("moves.toml", '[[removal]]\naddress = "S003"\nreason = "Merged."')
        self.now.commit(self.now.root.parent)
        (self.now.root / "moves.toml").unlink()
        self.assertEqual(self.found(), [("address-removed", "moves.toml")])
        self.now.add_symptom("S003")
        self.assertIn(("id-reused", "corpus/symptoms/S003.xml"), self.found())

"""Our own manual stands in for a catalog, but only when it is asked for."""

import contextlib
import json

import adm
from support import CHECKOUT, Case, run_adm, table, validate


class Builtin(Case):
    def setUp(self):
        self.here = self.folder()
        self.enterContext(contextlib.chdir(self.here))

    def test_it_is_our_manual_with_its_cases(self):
        catalog = run_adm("export", "builtin").json
        validate({**catalog, "documents": catalog["documents"][:3], "objects": {}}, "catalog")
        (self.here / "ours.json").write_text(json.dumps(catalog))
        ours = adm.load(CHECKOUT).corpus
        for corpus in map(adm.load_catalog, ("builtin", "ours.json")):
            self.assertEqual(adm.cite(corpus, "D001"), adm.cite(ours, "D001"))
            self.assertEqual([c.name for c in corpus.cases], [c.name for c in ours.cases])
        self.assertEqual(
            run_adm("diff", "builtin", "ours.json", "--root", CHECKOUT, "--format", "json").json[
                "changed"
            ],
            [],
        )

    def test_outside_a_manual_it_is_named_and_not_used(self):
        done = run_adm("search", "it loops", "--keyword")
        self.assertEqual((done.status, done.out), (2, ""))
        self.assertIn("`--catalog builtin`", done.err)

    def test_each_command_gives_the_next_and_that_stays_with_the_catalog(self):
        done, ran = run_adm("search", "it loops", "--keyword", "--catalog", "builtin"), []
        for _ in range(3):
            words = done.out.rpartition("`adm ")[2].partition("`")[0].split()
            done = run_adm(*words, *done.err.split("`")[1].split())
            ran.append((words[0], done.status))
        self.assertEqual(ran, [("match", 0), ("assess", 0), ("assess", 0)])

    def test_words_in_place_of_an_id_lead_to_the_search(self):
        done = run_adm("match", "it loops", "--catalog", "builtin")
        self.assertIn("`adm search WORDS --kind symptom`", done.err)

    def test_a_file_of_that_name_comes_first(self):
        (self.here / "builtin").write_bytes(self.manual().build()["catalog.json"])
        self.assertEqual(len(adm.load_catalog("builtin").entries), 4)

    @table(
        {
            "--catalog": "show S001 --catalog builtin --catalog",
            "--extend": "init a --extend builtin --extend",
        }
    )
    def test_only_one_is_taken_by(self, words):
        done = run_adm(*words.split(), "other.json")
        self.assertEqual((done.status, list(self.here.iterdir())), (2, []))
        self.assertIn("given twice", done.err)

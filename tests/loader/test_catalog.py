"""A catalog stands in for its manual."""

import json

import adm
from support import Case, run_adm, table


class Catalog(Case):
    @table({"base": "base", "predictions": "predictions"})
    def test_each_command_gives_the_manual_s_own_answer_in(self, edition):
        manual = self.started(edition)
        manual.adm("rename", "D001#criteria/no-cause", "D001#criteria/silent")
        manual.adm("retire", "I001", "--reason", "Old.")
        catalog = self.folder() / "catalog.json"
        catalog.write_bytes(manual.build()["catalog.json"].decode().encode("utf-16"))
        case = manual.write("case.toml", manual.adm("assess", "new", "D001").out)
        for words in (
            "show D001",
            "show I001",
            "cite D001#criteria/no-cause",
            "match S001",
            "search call --keyword",
            f"assess report {case}",
        ):
            for flags in ([], ["--format", "json"]):
                own = manual.adm(*words.split(), *flags)
                done = run_adm(*words.split(), *flags, "--catalog", catalog)
                self.assertEqual((own.status, done.status, done.out), (0, 0, own.out))

    def test_one_with_only_the_public_builder_s_keys_gives_the_same_citations(self):
        manual = self.manual()
        documents = [
            {key: each[key] for key in ("id", "source", "document")}
            for each in manual.catalog()["documents"]
        ]
        corpus = adm.load_catalog(
            manual.write("c.json", json.dumps({"schema_version": 3, "documents": documents}))
        )
        self.assertEqual(
            adm.cite(corpus, "D001#criteria"), adm.cite(manual.corpus, "D001#criteria")
        )

    def test_it_has_what_consumers_had_to_work_out(self):
        catalog = self.manual().catalog()
        self.assertEqual((catalog["site_name"], catalog["site_url"]), ("Tiny manual", None))
        self.assertEqual(catalog["documents"][0]["markdown_url"], "diagnoses/lossy-summary.md")
        found = [
            (catalog["objects"][a]["title"], catalog["objects"][a]["parent"])
            for a in ("D001", "D001#criteria/lost-result")
        ]
        self.assertEqual(found, [("Lossy summary", None), ("A result is missing", "D001#criteria")])

    @table(
        {
            "cut off": (lambda text: text[: len(text) // 2], "cut off"),
            "a web page": (lambda text: "<!doctype html>", "not valid JSON"),
            "another tool's": (lambda text: '{"name": "x"}', "lacks the key 'documents'"),
            "a list": (lambda text: "[]", "not the catalog"),
            "newer": (
                lambda text: text.replace('"schema_version":3', '"schema_version":8'),
                "newer adm",
            ),
            "without trees": (
                lambda text: text.replace('"document":{', '"tree":{'),
                "lacks the key 'document'",
            ),
            "with a dead reference": (
                lambda text: text.replace('"ref":"S002"', '"ref":"S404"'),
                "S404",
            ),
            "of the wrong shape": (
                lambda text: text.replace('"attributes":{', '"attributes":1,"x":{'),
                "not shaped like",
            ),
            "with a lone surrogate": (lambda text: text.replace("PROSE", "\\ud800"), "broken"),
            "with a cycle": (
                lambda text: text.replace('"moved":{}', '"moved":{"S008":"S008"}'),
                "cycle",
            ),
        }
    )
    def test_a_clear_error_for_one_that_is(self, spoil, words):
        manual = self.manual()
        file = manual.write("c.json", spoil(manual.build()["catalog.json"].decode()))
        done = run_adm("show", "S001", "--catalog", file)
        self.assertEqual(done.status, 1)
        self.assertRegex(done.err, f"(?s)c.json.* catalog: .*{words}")

"""A pasted error finds its case. The site's search passes the same table."""

import json
import os
from unittest import mock

import adm
from diagnose.cases import trial, write_case
from search.test_semantic import the_model
from support import CHECKOUT, Case, table

ERRORS = json.loads((CHECKOUT / "tests/search/errors.json").read_bytes())


def with_errors(manual):
    manual.write("adm.toml", 'cases = "cases"\n')
    for name, errors in ERRORS["cases"].items():
        write_case(manual, name, errors=errors, symptoms=["S002"], reported_cause="D001")
    write_case(manual, "menu", title="The waiter fetches the carte again", notes="In Zanzibar.")
    return manual


class Cases(Case):
    def setUp(self):
        self.book = with_errors(self.manual())

    @table({f"{n} ({row[1]})": row for n, row in enumerate(ERRORS["queries"].items())})
    def test_the_first_case_for(self, query, name):
        found = adm.search(self.book.corpus, query, keyword=True)
        self.assertEqual(found.cases[0].name if found.like_error else None, name)
        if name:
            self.assertEqual((found.results[0].id, found.weak), ("S002", False))

    def test_by_meaning_too_an_error_leads_to_its_symptom(self):
        query = "String to replace not found in file a/b.py"
        the_model()
        with mock.patch.dict(os.environ, ADM_CACHE_DIR=str(self.folder())):
            found = adm.search(self.book.corpus, query)
        self.assertEqual((found.method, found.results[0].id), ("semantic", "S002"))

    def test_a_case_s_words_find_it_and_its_symptom_but_one_chance_word_does_not(self):
        found = self.book.adm("search", "zanzibar waiters", "--keyword", "--format", "json").json
        title = "The waiter fetches the carte again"
        self.assertEqual(
            found["cases"], [{"name": "menu", "title": title, "url": "cases/menu.html"}]
        )
        self.assertEqual(
            ([hit["id"] for hit in found["results"]], found["weak"]), (["S001"], False)
        )
        self.assertEqual(adm.search(self.book.corpus, "the agent is slow", keyword=True).cases, ())

    def test_a_case_s_row_has_the_trial_that_counts_and_marks_what_is_retired(self):
        trials = [trial("I001"), trial("I001", "worse"), trial("I001")]
        write_case(self.book, "thrice", errors=["E9 quota gone"], trial=trials)
        self.assertIn("It keeps 1 case", self.book.adm("retire", "I001", "--reason", "Old").out)
        text = self.book.adm("search", "E9 quota gone", "--keyword").out
        self.assertRegex(text, r"known. I001 helped \(inspected\).\n    I001 .* \(retired\)\n")

    def test_the_text_leads_with_a_known_error_and_says_what_its_cause_rests_on(self):
        text = self.book.adm("search", "Connection error.", "--keyword").out
        self.assertRegex(
            text, r"\AThe first case .*\n  Connection error.\n\nCase: reset\n  cases/reset\n"
        )
        self.assertIn("Cause: D001, only reported.\n    D001 Lossy summary", text)

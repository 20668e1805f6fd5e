"""A pasted error finds its case. The site's search passes the same table."""

import json
import os
from unittest import mock

import adm
from diagnose.cases import write_case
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

    @table({query[:60]: (query, name) for query, name in ERRORS["queries"].items()})
    def test_the_first_case_for(self, query, name):
        found = adm.search(self.book.corpus, query, keyword=True)
        self.assertEqual(found.cases[0].name if found.known_error else None, name)
        if name:
            self.assertEqual((found.results[0].id, found.weak), ("S002", False))

    def test_by_meaning_too_an_error_leads_to_its_symptom(self):
        query = "String to replace not found in file a/b.py"
        the_model()
        with mock.patch.dict(os.environ, ADM_CACHE_DIR=str(self.folder())):
            found = adm.search(self.book.corpus, query)
        self.assertEqual((found.method, found.results[0].id), ("semantic", "S002"))

    def test_of_errors_that_differ_only_in_a_number_the_same_one_is_first(self):
        for status in (400, 429, 500):
            write_case(self.book, str(status), errors=[f"The server answered with status {status}"])
        found = adm.search(self.book.corpus, "The server answered with status 429", keyword=True)
        self.assertEqual([case.name for case in found.cases], ["429", "400", "500"])

    def test_a_case_s_words_find_it_and_its_symptom_but_one_chance_word_does_not(self):
        found = self.book.adm("search", "zanzibar waiters", "--keyword", "--format", "json").json
        title = "The waiter fetches the carte again"
        self.assertEqual(
            found["cases"], [{"name": "menu", "title": title, "url": "cases/menu.html"}]
        )
        self.assertEqual(
            ([hit["id"] for hit in found["results"]], found["weak"]), (["S001"], False)
        )
        self.assertEqual(
            adm.search(self.book.corpus, "an agent asks again", keyword=True).cases, ()
        )

    def test_the_text_leads_with_a_known_error_and_says_what_its_cause_rests_on(self):
        text = self.book.adm("search", "Connection error.", "--keyword").out
        self.assertRegex(text, r"\ACase: reset\n  cases/reset\n  Cause: D001, only reported.")

"""Cases in a browser: the search, the index and its filters, and the Diagnose page."""

import json
import random
import re
import tomllib

from playwright.sync_api import expect

import adm
from diagnose.cases import ALL_HOLD, findings, trial, with_rivals, write_case
from diagnose.test_casebook import MENU
from search.test_cases import ERRORS, with_errors
from support import HOSTILE, Scratch, table
from website import test_search
from website.browser import violations
from website.diagnosing import download, give

ENDINGS = {"nothing": "is fixed|needs fixing", "choose": "no fix left", "search": "Nothing fits"}
NEXT = """async (text) => {
  const known = adm.knowledge(await adm.load("manual"));
  await known.need(Object.keys(known.manual.entries));
  const { incident } = adm.incidentFile.read(new TextEncoder().encode(text), known);
  return [adm.verdict(incident, known).next, adm.guidedVerdict(incident, known).next];
}"""


class Cases(test_search.Dialog):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        manual = with_errors(with_rivals(Scratch(cls.www / "source")))
        write_case(
            manual,
            "judged",
            title=HOSTILE,
            date="2026-03-01",
            errors=["x" * 300],
            symptoms=["S001", "S003"],
            diagnoses=["D001"],
            finding=findings(manual.corpus, ALL_HOLD),
            trial=[trial("I001", "worse"), trial("I002", basis="reported")],
        )
        adm.build(manual.root, cls.www / "site").valid()
        cls.corpus = manual.corpus

    def links(self, page):
        return [each.get_attribute("href") for each in page.locator("dialog li > a").all()]

    def test_a_pasted_error_finds_its_case_with_or_without_an_index(self):
        for url in ("site/index.html", (self.www / "site/index.html").as_uri()):
            page = self.open(url)
            for query, name in ERRORS["queries"].items():
                self.search(page, " ".join(query.split()))
                self.assertEqual("an error like this" in self.note(page), bool(name), query)
                if name:
                    links = self.links(page)
                    self.assertTrue(links[0].endswith(f"/cases/{name}.html"), query)
                    self.assertEqual(links.count(links[0]), 1)
                    self.assertEqual(self.ranked(page, query)["ids"][0], "S002")

    def test_a_case_s_words_find_it_and_its_symptom_and_the_kind_filters(self):
        page = self.open("site/index.html")
        self.assertEqual(sorted(self.search(page, "waiter")), ["S001", "case"])
        page.select_option("[name=q-kind]", "symptom")
        self.assertEqual(self.search(page, "Connection error.")[0], "S002")

    def test_the_index_filters_and_keeps_its_filters(self):
        page = self.open("site/cases.html?symptom=S003")
        rows = page.locator("[data-filtered] > li:visible > a")
        expect(rows).to_have_text([f"case {HOSTILE}"])
        page.select_option("[name=symptom]", "")
        page.select_option("[name=helped]", "I004")
        page.reload()
        expect(rows).to_have_text(["case solved"])
        page.select_option("[name=helped]", "")
        page.fill("[name=text]", "gateway")
        expect(rows).to_have_text(["case reset"])

    @table({"wide and light": (1400, "light"), "narrow and dark": (375, "dark")})
    def test_the_pages_are_accessible(self, width, scheme):
        for path in ("cases.html", "cases/judged.html", "diagnoses/lossy-summary.html"):
            options = {"viewport": {"width": width, "height": 800}, "color_scheme": scheme}
            page = self.open(f"site/{path}", **options)
            self.assertEqual(violations(page), [])
            self.assertFalse(page.evaluate("document.documentElement.scrollWidth > innerWidth"))

    def test_the_diagnose_page_keeps_every_key_of_a_case_through_an_edit_and_a_reload(self):
        page = self.open("site/diagnose.html")
        page.wait_for_selector(".ready")
        give(page, MENU)
        expect(page.get_by_text("Opened case.toml")).to_be_visible()
        page.get_by_label("The agent and its version").fill("Edited")
        page.reload()
        expect(page.locator(".write-up")).to_contain_text("Nothing more: I001 helped.")
        content, given = download(page), tomllib.loads(MENU) | {"subject": "Edited"}
        kept = tomllib.loads(content.decode())
        self.assertEqual({key: kept[key] for key in given}, given)
        self.assertEqual(adm.assess(self.corpus, content).faults, ())
        for old, new, cause in (
            ("helped", "worked", "'result' in trial 1"),
            ('"I001"', '"D001"', "no ID for 'intervention'"),
            ("2026-10-05", '"soon"', "must be a day"),
        ):
            give(page, MENU.replace(old, new))
            expect(page.locator(".notice")).to_contain_text(cause)

    def test_the_page_and_the_command_agree_on_the_next_step_of_any_assessment(self):
        page, corpus, chance = self.open("site/diagnose.html"), self.corpus, random.Random(1)
        page.wait_for_selector(".ready")
        usual = {"criterion": "yes", "exclusion": "no", "lookalike": "no", "precondition": "yes"}
        parts = {a: tag for e in corpus.entries for a, tag in e.tags.items() if tag in usual}

        def some(kind, most):
            return [e.id for e in chance.sample(corpus.of_kind(kind), chance.randint(0, most))]

        seen = {}
        for _ in range(300):
            answers = {
                address: chance.choice([usual[tag]] * 4 + ["yes", "no", "unknown"])
                for address, tag in parts.items()
            }
            results, bases = ["no-effect", "worse"] * 4 + ["unknown", "helped"], ["inferred", ""]
            record = {
                "format": "adm-assessment/1",
                "symptoms": some("symptom", 3),
                "diagnoses": some("diagnosis", 3),
                "finding": findings(corpus, answers),
                "trial": [
                    trial(each, chance.choice(results), chance.choice(bases))
                    for each in some("intervention", 4)
                ],
            }
            step = vars(adm.assess(corpus, text := json.dumps(record)).next)
            self.assertEqual(page.evaluate(NEXT, text), [step, step], text)
            if record["symptoms"]:
                seen.setdefault(step["do"], []).append((text, step["address"]))
        self.assertEqual(set(seen), {*ENDINGS, "try", "answer", "weigh"})
        for do, examples in seen.items():
            for number, (text, address) in enumerate(examples[:4]):
                give(page, text, f"{do}{number}.json")
                expect(page.get_by_text(f"Opened {do}{number}.json")).to_be_visible()
                if do in ENDINGS:
                    expect(page.locator(".step h3")).to_have_text(re.compile(ENDINGS[do]))
                    continue
                expect(page.locator(".step")).to_have_attribute("data-id", address[:4])
                if do == "answer":
                    expect(page.locator(".asked")).to_have_attribute("data-address", address)

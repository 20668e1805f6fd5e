"""Cases: how a manual checks them, publishes them, and keeps them through its own changes."""

import cProfile
import json
import re

import adm
from adm.live import LiveManual
from diagnose.cases import AGAIN, ALL_HOLD, LOST, findings, trial, write_case
from support import D1, HOSTILE, I1, NO_EDIT, S1, S2, Case, run_adm, table, validate
from website.crawl import pages_of, problems

MENU = """format = "adm-assessment/1"
title = "The menu is read forty times"
subject = "Support bot, run 7"
date = 2026-10-05
source = "https://example.org/issues/7"
errors = ["HTTP 400: call_id 'c7' has no matching result"]
symptoms = ["S001"] # A private remark.
diagnoses = []
reported_cause = "D001"

[[trial]]
intervention = "I001"
result = "helped"
basis = "reported"
evidence = "No repeat in twenty runs."
"""
PAGES = "symptoms/rereading", "diagnoses/lossy-summary", "interventions/keep-results"


class Casebook(Case):
    def setUp(self):
        self.book = self.manual()
        self.book.write("adm.toml", 'cases = "cases"\n')
        self.book.write("cases/menu.toml", MENU)

    def judged(self, answers=ALL_HOLD, **keys):
        finding = findings(self.book.corpus, answers)
        write_case(self.book, "judged", **{"diagnoses": ["D001"], "finding": finding} | keys)

    def causes(self):
        return self.book.corpus.casebook.by_name["judged"].causes


class Checking(Casebook):
    @table(
        {
            "no title": ('title = "The menu is read forty times"', "", "assessment", 1, "title ="),
            "a blank title": ("The menu is read forty times", " ", "assessment", 2, "title ="),
            "a misspelt title": ("title", "titel", "assessment", 2, "`title`"),
            "a date in words": ("2026-10-05", '"last week"', "assessment", 4, "2026-03-01"),
            "a day that is none": ("2026-10-05", '"2026-25-10"', "assessment", 4, "the month"),
            "a time": ("2026-10-05", "2026-10-05T10:00:00", "assessment", 4, "2026-03-01"),
            "a script as source": ("https:", "javascript:", "assessment", 5, "https://"),
            "an error that is no text": ('["HTTP', '[400, "HTTP', "assessment", 6, "quotes"),
            "an unknown symptom": ("S001", "S009", "unresolved-reference", 7, "S00"),
            "a symptom as cause": ('"D001"', '"S001"', "reference-kind", 9, "diagnosis"),
            "a diagnosis on trial": ('"I001"', '"D001"', "reference-kind", 12, "intervention"),
            "a result of its own": ("helped", "worked", "assessment", 13, "`no-effect`"),
            "no grounds": ('basis = "reported"', "", "assessment", 13, "give a basis"),
            "one trial table": ("[[trial]]", "[trial]", "assessment", 11, "[[trial]]"),
            "a remedy in words": ("I001", "Waited for 60 s", "unresolved-reference", 12, "adm new"),
            "an error of two lines": ("400: ", "400:\n", "assessment", 6, "several lines"),
            "broken TOML": ('"Support', "Support", "assessment", 3, "quotes"),
        }
    )
    def test_one_fault_for(self, old, new, code, line, help):
        self.book.edit("cases/menu.toml", old, new)
        fault = self.one(self.book.faults())
        self.assertEqual((fault.path, fault.code, fault.line), ("cases/menu.toml", code, line))
        self.assertIn(help, fault.help)

    def test_a_title_at_the_end_of_the_file_is_sent_up(self):
        self.book.write("cases/menu.toml", re.sub("title.*", "", MENU) + 'title = "Late"\n')
        self.assertIn("above `[[trial]]`", self.one(self.book.faults()).help)

    def test_the_folder_is_read_only_if_it_is_named_and_then_must_be_there(self):
        self.book.write("cases/broken.toml", "=")
        self.book.write("adm.toml", "")
        self.assertFalse([path for path, data in self.book.build().items() if b"forty" in data])
        for folder in ("incidents", ".", "../cases"):
            self.book.write("adm.toml", f'cases = "{folder}"')
            self.assertEqual(self.book.adm("check").status, 2)

    def test_two_cases_cannot_share_a_page(self):
        write_case(self.book, "Menu")
        self.assertEqual(self.book.codes(), ["output-collision"])

    def test_an_entry_that_cannot_be_read_is_the_only_fault(self):
        self.judged()
        self.book.write(D1, "")
        self.assertEqual({fault.path for fault in self.book.faults()}, {D1})

    @table(
        {
            "findings": (ALL_HOLD, {}, {"D001": "supported"}),
            "both": (ALL_HOLD, {"reported_cause": "D001", "diagnoses": []}, {"D001": "supported"}),
            "a report": ({LOST: "yes"}, {"reported_cause": "D001"}, {"D001": "reported"}),
            "a false report": ({LOST: "no"}, {"reported_cause": "D001", "diagnoses": []}, {}),
            "neither": ({LOST: "yes"}, {}, {}),
        }
    )
    def test_what_is_borne_out_by(self, answers, keys, causes):
        self.judged(answers, **keys)
        self.assertEqual(self.causes(), causes)

    @table({"a symptom": S1, "a diagnosis": D1, "an intervention": I1})
    def test_evidence_needs_as_many_cases_as_it_claims_for(self, path):
        write_case(self.book, "failed", symptoms=["S002"], trial=[trial("I001", "no-effect")])
        self.book.edit(path, "unvalidated", "case-supported")
        self.assertEqual(self.book.codes(), [])
        self.book.edit(path, "case-supported", "replicated")
        fault = self.one(self.book.faults())
        self.assertEqual((fault.code, fault.path), ("unsupported-evidence", path))
        self.book.write("cases/again.toml", MENU)
        self.assertEqual(self.book.codes(), [])

    def test_the_work_grows_in_proportion_to_the_cases(self):
        def calls(count):
            for number in range(count):
                self.book.write(f"cases/{number}.toml", MENU)
            with cProfile.Profile() as profile:
                self.book.build()
            return sum(each.callcount for each in profile.getstats())

        calls(1)  # Imports and templates are paid for once.
        self.assertGreater(4 * calls(60), calls(240))


class Changes(Casebook):
    @table({"reworded": ("is absent after", "is short after"), "gone": ("lost-result", "other")})
    def test_a_finding_is_stale_and_keeps_its_evidence_once_its_part_is(self, old, new):
        self.judged()
        self.book.edit(D1, old, new)
        self.assertEqual((self.book.codes(), self.causes()), (["case-stale"], {}))
        for suffix in ("html", "md"):
            text = pages_of(self.book.build())[f"cases/judged.{suffix}"].text_content()
            self.assertEqual((text.count("Line 4."), "has changed" in text), (3, True))
            self.assertRegex(text, 'answer (was )?"yes"')

    def test_an_entry_that_was_removed_breaks_no_case(self):
        write_case(self.book, "old", symptoms=["S009"], trial=[trial("I009")])
        self.assertEqual(self.book.codes(), ["unresolved-reference"] * 2)
        removals = (
            f'[[removal]]\naddress = "{each}"\nreason = "No."\n' for each in ("S009", "I009")
        )
        self.book.write("moves.toml", "".join(removals))
        self.assertEqual(self.book.codes(), ["case-stale"] * 2)
        page = self.book.build()["cases/old.html"].decode()
        self.assertRegex(page, r"(?s)names S009, I009, which .*I009 \(no longer in the manual")

    @table(
        {
            "renumbering it": "renumber D001 D007",
            "renumbering what it links to": "renumber S001 S007",
            "renaming a part": f"rename {LOST} D001#criteria/gone",
            "renaming what it links to": "rename S001#observations/same-file S001#observations/a",
            "retiring it": "retire D001 --reason Old",
        }
    )
    def test_a_diagnosis_stays_supported_after(self, command):
        self.judged(symptoms=["s1"], diagnoses=["d-1"])
        self.assertEqual(self.book.adm(*command.split()).status, 0)
        self.assertEqual([f for f in self.book.faults() if f.path.startswith("cases/")], [])
        self.assertEqual(list(self.causes().values()), ["supported"])

    def test_renumber_changes_no_other_byte_and_freshens_no_stale_finding(self):
        self.judged()
        self.book.edit(D1, "The agent then", "It then")
        text = MENU.replace("run 7", "run D001").replace("\n", "\r\n")
        file = self.book.write("cases/menu.toml", text.encode("utf-16"))
        self.book.adm("renumber", "D001", "D007")
        self.assertEqual(file.read_bytes(), text.replace('"D001"', '"D007"').encode("utf-16"))
        self.assertIn(AGAIN.replace("D001", "D007"), self.one(self.book.faults()).message)

    def test_a_long_running_check_follows_an_edit_to_a_case_and_to_an_entry(self):
        self.judged()
        live = LiveManual(self.book.root)
        judged, menu = live.check().corpus.cases
        self.book.edit("cases/menu.toml", "forty", "fifty")
        again = live.check().corpus.cases
        self.assertEqual((again[0] is judged, again[1] == menu), (True, False))
        self.book.edit(D1, "The agent then", "It then")
        self.assertEqual([fault.code for fault in live.check().faults], ["case-stale"])

    def test_cases_change_no_hash_but_do_change_the_stamp_of_the_scripts(self):
        def facts():
            page = self.book.build()["diagnose.html"].decode()
            return self.book.catalog()["revision"], re.search(r"\?v=(\w+)", page)[1]

        before = facts()
        self.judged()
        self.assertEqual(
            [old == new for old, new in zip(before, facts(), strict=True)], [True, False]
        )


class Publishing(Casebook):
    def test_the_catalog_and_the_index_have_each_case(self):
        self.judged(trial=[trial("I001", "worse")])
        site = self.book.build()
        catalog, index = (json.loads(site[f"{name}.json"]) for name in ("catalog", "index"))
        validate(catalog, "catalog")
        validate(index, "index")
        for case in catalog["cases"]:
            validate(case.pop("assessment"), "assessment")
        self.assertEqual(catalog["cases"], index["cases"])
        facts = [(c["url"], c["date"], c["supported"], c["reported"]) for c in index["cases"]]
        self.assertEqual(
            facts,
            [
                ("cases/judged.html", None, ["D001"], []),
                ("cases/menu.html", "2026-10-05", [], ["D001"]),
            ],
        )
        self.assertIn(b"(cases/menu.md)", site["llms.txt"])
        self.assertFalse([path for path, data in site.items() if b"private remark" in data])

    def test_each_entry_counts_its_cases_and_lists_only_the_newest(self):
        self.judged(trial=[trial("I001"), trial("I001", "worse")])
        for number in range(10):
            self.book.write(f"cases/{number}.toml", MENU.replace("2026", "2025"))
        pages = pages_of(self.book.build())
        borne = "iven as the cause in 12 cases: supported by findings in 1, only reported in 11."
        tried = "ried in 12 cases: helped in 11, made it worse in 1."
        for stem, sentences in zip(PAGES, ([borne], [borne, tried], [tried]), strict=True):
            shown = self.book.adm("show", f"{stem}.html").out
            for page in (pages[f"{stem}.html"], pages[f"{stem}.md"]):
                for sentence in sentences:
                    self.assertTrue(sentence in page.text_content() and sentence in shown, stem)
                links = page.xpath("//a/@href[contains(., '../cases/')]")
                self.assertEqual((len(links), "menu" in links[0]), (10, True))

    def test_every_text_stays_text_and_every_link_leads_somewhere(self):
        text = f"{HOSTILE}\n\n# [a](../b.md)\n```"
        keys = dict.fromkeys(("title", "subject", "trace", "notes"), text)
        judged = findings(self.book.corpus, {LOST: "yes"}, evidence=text)
        tried = trial("I001") | {"evidence": text}
        source = 'https://example.org/a)"><x-evil>'
        name = "2026/caf\u00e9 #1 [x]"
        write_case(
            self.book, name, **keys, errors=[text], source=source, finding=judged, trial=[tried]
        )
        self.book.write("docs/a.md", "[One](../cases/menu.toml#tried) and [all](../cases/).")
        site = self.book.build()
        self.assertEqual((self.book.faults(), problems(site)), ((), []))
        pages = pages_of(site)
        self.assertEqual([path for path, page in pages.items() if page.xpath("//x-evil")], [])
        for suffix in ("html", "md"):
            page = pages[f"cases/{name}.{suffix}"]
            body = (page.xpath("//article") or [page])[0]
            self.assertEqual(body.text_content().count(HOSTILE), 7)
        self.assertIn("../cases/menu.html#tried", pages["docs/a.html"].xpath("//article//@href"))

    def test_a_catalog_gives_the_manual_s_own_answers(self):
        self.judged()
        self.book.edit(S1, NO_EDIT, "")
        self.book.edit(D1, "The agent then", "It then")
        self.book.build()
        for words in (
            "show menu",
            "show judged",
            "show D001",
            "match S001",
            "search forty --keyword",
        ):
            for format in ("text", "json"):
                command = *words.split(), "--format", format
                done = run_adm(*command, "--catalog", self.book.dist / "catalog.json")
                self.assertEqual((done.status, done.out), (0, self.book.adm(*command).out))

    def test_a_catalog_s_case_may_have_new_keys_but_a_broken_one_is_named(self):
        catalog = self.book.catalog()
        catalog["cases"][0]["assessment"]["trial"][0]["of_a_later_release"] = 1
        self.assertTrue(adm.load_catalog(self.book.write("c.json", json.dumps(catalog))).cases)
        catalog["cases"][0]["assessment"]["source"] = "javascript:alert(1)"
        with self.assertRaisesRegex(adm.InputError, "in the case menu"):
            adm.load_catalog(self.book.write("c.json", json.dumps(catalog)))

    def test_a_list_says_what_was_harmless_and_what_was_not_inspected(self):
        self.judged(finding=findings(self.book.corpus, ALL_HOLD, basis="reported"))
        paging = findings(self.book.corpus, {"S001#benign-lookalikes/paging": "yes"})
        write_case(self.book, "fine", finding=paging)
        for path, page in pages_of(self.book.build()).items():
            if path.startswith(("cases.", PAGES[0])):
                for said in ("It was harmless.", "supported by findings (not all inspected)"):
                    self.assertIn(said, page.text_content())

    def test_a_link_to_a_case_among_the_guides_does_not_publish_its_comments(self):
        self.book.move("cases/menu.toml", "docs/cases/menu.toml")
        self.book.write("adm.toml", 'cases = "docs/cases"')
        self.book.write("docs/a.md", "[One](cases/menu.toml)")
        self.assertFalse([p for p, data in self.book.build().items() if b"private remark" in data])

    def test_show_takes_a_name_a_path_or_a_link_and_an_entry_keeps_its_own(self):
        for name in ("S001", "symptoms/asking-twice"):
            write_case(self.book, name)
        corpus = self.book.corpus
        for typed, address in {
            "menu": "cases/menu",
            "cases\\menu.toml": "cases/menu",
            "https://example.org/m/cases/menu.html#cause": "cases/menu",
            "S001": "S001",
            "cases/S001": "cases/S001",
            S2: "S002",
            "cases/symptoms/asking-twice.md": "cases/symptoms/asking-twice",
        }.items():
            self.assertEqual(adm.show(corpus, typed).address, address)
        self.assertIn("did you mean `cases/menu`?", self.book.adm("show", "cases/mneu").err)

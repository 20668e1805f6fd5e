"""The Diagnose page's short way: from a complaint, by one question at a time, to a fix and a case."""

import tomllib
from urllib.parse import unquote_plus

from playwright.sync_api import expect

import adm
from diagnose.cases import AGAIN, CHANGED, LOST, trial, with_rivals, write_case
from support import D1, HOSTILE, S2, Scratch, table
from website.browser import CLIPBOARD, violations
from website.diagnosing import (
    FOCUS_IS_SEEN,
    HEAD,
    PHONE,
    DiagnoseCase,
    download,
    evidence,
    give,
    press,
)

ERROR = "ValueError: question 17 of form 9f3a was already answered"
HAS_NAME = """name => {
  const { ariaLabel, labels, textContent } = document.activeElement;
  return (ariaLabel ?? labels?.[0]?.textContent ?? textContent).trim().startsWith(name);
}"""


def step(page):
    return page.locator(".step")


def is_asked(page, address):
    expect(page.locator(".asked")).to_have_attribute("data-address", address)


class Steps(DiagnoseCase):
    """D001 and D002 name S002, and D002 has the cases."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.source = manual = with_rivals(Scratch(cls.www / "steps"))
        manual.edit(S2, "Asking twice", "Asking one question twice")
        look = "<investigation><p><code>diff before\n  after</code></p>"
        manual.edit(D1, "<investigation>", look)
        manual.write("adm.toml", 'cases = "cases"\nrepo_url = "https://example.org/a/b"\n')
        told = {"symptoms": ["S002"], "reported_cause": "D002", "trial": [trial("I004")]}
        write_case(manual, "form", title=f"Zanzibar {HOSTILE}", errors=[ERROR], **told)
        adm.build(manual.root, cls.www / "a/site").valid()
        cls.corpus = manual.corpus

    def reach(self, page, name, key="Tab"):
        """Tab to a control. Each stop on the way must be in sight."""
        for _ in range(60):
            if page.evaluate(HAS_NAME, name):
                return
            page.keyboard.press(key)
            self.assertTrue(
                page.evaluate(FOCUS_IS_SEEN), page.evaluate("document.activeElement.outerHTML")
            )
        self.fail(f"no {name}")

    def choose(self, page, name, key="Tab"):
        self.reach(page, name, key)
        page.keyboard.press("Enter")

    def answer(self, page, said, words="Line 4."):
        self.choose(page, said)
        expect(page.get_by_label("What shows it?")).to_be_focused()
        page.keyboard.type(words)
        self.choose(page, "I saw it myself")
        self.has_gone_on(page)

    def has_gone_on(self, page):
        expect(step(page).locator("h3")).to_be_focused()
        expect(step(page).locator("h3")).to_be_in_viewport()

    def with_a_supported_cause(self, symptom):
        page = self.visit(f"?s={symptom}")
        press(page, "Next step")
        self.has_gone_on(page)
        for said in ("Yes", "Yes", "No"):
            self.answer(page, said)
        return page

    def checked(self, name, content):
        """The case, once a manual has it."""
        manual = self.manual(self.source.root)
        manual.write(f"cases/{name}", content.decode())
        self.assertEqual([f for f in adm.load(manual.root).faults if name in f.path], [])
        return manual.corpus.casebook.named(name)

    def save_case(self, page):
        with page.expect_download() as started:
            self.choose(page, "Download as a case")
        return self.checked(started.value.suggested_filename, started.value.path().read_bytes())

    def test_two_incidents_go_from_a_complaint_to_a_case_by_keyboard_on_a_phone(self):
        page = self.visit(**PHONE)
        page.get_by_role("button", name="New incident").focus()
        self.reach(page, "Describe it")
        page.keyboard.type("It asks the same question twice!")
        expect(page.locator(".choices input").last).to_have_value("S001")
        self.reach(page, self.corpus.by_id["S002"].title)
        page.keyboard.press("Space")
        self.choose(page, "Go to the next step")
        self.has_gone_on(page)
        for part, said in ((LOST, "Yes"), (AGAIN, "Yes"), (CHANGED, "No")):
            is_asked(page, part.replace("D001", "D002"))
            self.answer(page, said)
        expect(step(page).locator("h3")).to_contain_text("Try I001")
        self.answer(page, "No effect", "Still twice.")
        expect(step(page).locator("h3")).to_contain_text("Try I002")
        expect(step(page).locator("ol pre")).to_have_text("pin(\n  a*b*c)")
        self.assertEqual(violations(page), [])
        self.answer(page, "It helped", "Once now.")
        expect(step(page)).to_contain_text("It is fixed")
        first = self.save_case(page)
        self.assertEqual(
            (first.name, first.seen, first.causes, first.tried("no-effect"), first.fixes),
            (
                "it-asks-the-same-question-twice",
                ["S002"],
                {"D002": "supported"},
                ["I001"],
                ["I002"],
            ),
        )

        self.choose(page, "New incident", "Shift+Tab")
        expect(page.get_by_label("Describe it")).to_be_focused()
        expect(page.get_by_label("Describe it")).to_have_value("")
        expect(page.locator(".choices input").first).to_have_value("S001")
        expect(page.locator(".like-cases li, .trail li, .step")).to_have_count(0)
        self.reach(page, "Paste the error")
        page.keyboard.insert_text(pasted := ERROR.replace("17", "4"))
        expect(page.locator(".like-cases li").first).to_contain_text(f"Its error: {ERROR}")
        self.choose(page, "Check whether mine is the same")
        self.has_gone_on(page)
        self.choose(page, "Not this one")
        is_asked(page, LOST)
        expect(step(page).locator("details pre")).to_have_text("diff before\n  after")
        self.assertEqual(violations(page), [])
        self.choose(page, "Can't tell")
        self.has_gone_on(page)
        self.choose(page, "Answer: It is fetched again")
        is_asked(page, AGAIN)
        self.answer(page, "No", "Never.")
        expect(step(page)).to_contain_text("Nothing fits so far")
        expect(step(page)).to_contain_text("You set aside D002.")
        self.assertEqual(violations(page), [])
        self.assertFalse(page.evaluate("document.documentElement.scrollWidth > innerWidth"))
        second = self.save_case(page)
        self.assertEqual(
            (second.title, second.errors, second.holds, second.trials),
            (pasted, (pasted,), {AGAIN: "no"}, ()),
        )
        page.go_back()
        expect(page.get_by_label("Describe it")).to_have_value("It asks the same question twice!")
        expect(page.get_by_label("Paste the error")).to_have_value("")

    @table({"with an index": False, "from a file": True})
    def test_a_like_case_comes_with_its_cause_and_fix_and_says_why(self, is_file):
        site = (self.www / "a/site").as_uri() if is_file else "a/site"
        page = self.visit(site=site)
        row = page.locator(".like-cases li").first
        for words, why in (
            ("zanzibar", "It has most of your words."),
            (ERROR, "Its error:"),
            ("S002", "Only its symptom is like yours: S002"),
        ):
            page.get_by_label("Describe it").fill(words)
            expect(row).to_contain_text(why)
            expect(row.locator(".id")).to_have_text(["case", "D002", "I004"])
        for said in (HOSTILE, "only reported", "helped (inspected)"):
            expect(row).to_contain_text(said)
        page.get_by_label("Describe it").fill("qqqq")
        expect(row).to_have_count(0)

    def test_a_case_with_most_of_the_words_lifts_its_symptom_to_the_second_place(self):
        page = self.visit()
        page.get_by_label("Describe it").fill("zanzibar")
        expect(page.locator(".like-cases li").first).to_contain_text("most of your words")
        ranked = {"ids": ["S003", "S001", "S002"], "weak": True}
        page.evaluate("ranked => { adm.finder.rankSymptoms = async () => ranked }", ranked)
        page.get_by_label("Describe it").fill("Zanzibar")
        expect(page.locator(".choices input").first).to_have_value("S003")
        expect(page.locator(".choices input").nth(1)).to_have_value("S002")
        expect(page.get_by_text("Nothing fits well")).to_have_count(0)

    def test_a_sentence_counts_for_the_search_though_the_next_one_names_an_error(self):
        page = self.visit()
        page.get_by_label("Describe it").fill("Zanzibar\nand it is a KeyError")
        expect(page.locator(".choices input").first).to_have_value("S002")

    def test_setting_aside_is_no_finding_outlasts_a_reload_and_can_be_undone(self):
        page = self.visit("?s=S002")
        expect(step(page)).to_be_in_viewport()
        before = download(page)
        page.get_by_role("button", name="Not this one").dblclick(delay=100)
        is_asked(page, LOST)
        page.reload()
        is_asked(page, LOST)
        self.assertEqual(download(page), before)
        expect(page.locator(".last")).to_contain_text("not in the report or the file: D002")
        press(page, "Yes")
        press(page, "Undo setting D002 aside")
        expect(step(page)).to_have_attribute("data-id", "D002")

    def test_an_answer_waits_for_its_evidence_and_can_be_changed(self):
        page = self.visit("?s=S001")
        press(page, "No")
        press(page, "Someone told me")
        expect(step(page).get_by_role("alert")).to_contain_text("evidence first")
        page.keyboard.type("Ann said so.")
        is_asked(page, LOST)
        press(page, "Someone told me")
        expect(page.locator(".trail")).to_contain_text("So D001 is contradicted.")
        page.locator(".trail").get_by_role("button", name="Change").click()
        expect(page.get_by_label("What shows it?")).to_have_value("Ann said so.")
        press(page, "Yes")
        self.assertEqual(adm.assess(self.corpus, download(page)).holds[LOST], "unknown")
        press(page, "Leave it as it was")
        self.assertEqual(adm.assess(self.corpus, download(page)).holds[LOST], "no")
        page.locator(".trail").get_by_role("button", name="Change").click()
        press(page, "Can't tell")
        expect(step(page)).to_contain_text("Nothing is settled yet")
        [finding, *_] = tomllib.loads(download(page).decode())["finding"][1:]
        self.assertEqual((finding["holds"], finding["evidence"]), ("unknown", "Ann said so."))

    def test_leaving_an_answer_as_it_was_keeps_what_is_set_aside_and_can_be_undone(self):
        page = self.visit("?s=S001")
        press(page, "Yes")
        page.keyboard.type("Mine.")
        press(page, "I saw it myself")
        is_asked(page, AGAIN)
        press(page, "Not this one: set D001 aside")
        page.locator(".trail").get_by_role("button", name="Change").click()
        press(page, "No")
        other = self.beside(page, page.url)
        other.locator("#_full > summary").click()
        evidence(other, LOST).fill("Theirs.")
        expect(page.get_by_label("What shows it?")).to_have_value("Theirs.")
        press(page, "Leave it as it was")
        expect(page.locator(".trail")).to_contain_text("D001 is set aside")
        expect(evidence(other, LOST)).to_have_value("Mine.")
        press(page, "Undo")
        expect(evidence(other, LOST)).to_have_value("Theirs.")

    def test_an_old_undo_does_not_take_a_later_answer_without_a_way_back(self):
        page = self.visit("?s=S001")
        for words, way_out in (
            ("First.", "I saw it myself"),
            ("Second.", "Leave it as it was"),
            ("Third.", "I saw it myself"),
        ):
            press(page, "Yes" if words == "First." else "Change: A result is missing")
            page.get_by_label("What shows it?").fill(words)
            press(page, way_out)
        for words in ("Second.", "Third."):
            press(page, "Undo")
            expect(evidence(page, LOST)).to_have_value(words)

    def test_leaving_a_question_as_it_was_does_not_weigh_its_diagnosis(self):
        page = self.visit("?s=S001")
        before = download(page)
        for name in ("Can't tell", "Change: A result is missing", "Yes", "Leave it as it was"):
            press(page, name)
        expect(step(page)).to_contain_text("Nothing is settled yet")
        self.assertEqual(download(page), before)

    def test_a_like_case_s_cause_stays_in_front_until_it_is_passed_over(self):
        page = self.with_a_supported_cause("S001")
        page.get_by_label("Paste the error").fill(ERROR)
        check = page.get_by_role("button", name="Check whether mine is the same").first
        check.click()
        self.answer(page, "Yes")
        is_asked(page, AGAIN.replace("D001", "D002"))
        press(page, "Can't tell")
        expect(step(page).locator("h3")).to_contain_text("Try I001")
        check.click()
        is_asked(page, AGAIN.replace("D001", "D002"))
        press(page, "New incident")
        page.check("[value=S001][type=checkbox]")
        is_asked(page, LOST)

    def test_a_like_case_s_cause_is_asked_about_at_once_unless_it_is_decided(self):
        page = self.with_a_supported_cause("S001")
        page.get_by_label("Paste the error").fill(ERROR)
        press(page, "There are cases like yours")
        expect(page.get_by_role("heading", name="Cases like yours")).to_be_focused()
        check = page.get_by_role("button", name="Check whether mine is the same").first
        check.click()
        is_asked(page, LOST.replace("D001", "D002"))
        expect(page.locator(".notice")).to_contain_text("ticked S002, “Asking one question")
        page.uncheck("[value=S002][type=checkbox]")
        expect(page.locator(".notice")).to_have_count(0)
        check.click()
        self.answer(page, "No")
        check.click()
        self.has_gone_on(page)
        expect(page.locator(".notice")).to_contain_text("D002, is contradicted already")
        expect(step(page).locator("h3")).to_contain_text("Try I001")
        self.answer(page, "It helped")
        expect(step(page).locator(".seen .id")).to_have_text(["S001", "S002"])

    def test_a_program_s_output_is_told_from_a_sentence_that_quotes_it(self):
        page = self.visit()
        for text, is_printed in {
            "400: call has no matching result": True,
            "error: could not apply 3f2a": True,
            "error[E0308]: mismatched types": True,
            "Error code: 429 - try later": True,
            "API Error: 529 overloaded": True,
            "openai.BadRequestError: too long": True,
            "2026-03-01 10:00:02 ERROR connection refused": True,
            "npm ERR! missing script": True,
            "An error occurred (Throttled) when calling the Run operation: slow down": True,
            "Error in tool call: /home/a/x not found": True,
            'Exception in thread "main" java.lang.IllegalStateException: closed': True,
            "LangGraph raises GraphRecursionError": False,
            "Error messages never reach the model": False,
            '{"type": "error"}': True,
            "Traceback (most recent call last):\r\n  in main\r\nAssertionError\r\n": True,
            "it broke\n    at run (/home/a/b.js:4:2)": True,
            "It crashes with KeyError: 'id' and then says that it is done": False,
            "The agent ignores the error: it goes on": False,
            "KeyError makes it give up": False,
            "It reads 400 files\nand edits none": False,
        }.items():
            self.assertEqual(
                page.evaluate("t => adm.incident.isPrinted(t)", text), is_printed, text
            )

    def test_what_the_reader_cannot_tell_stays_open_and_out_of_the_file(self):
        page = self.visit("?s=S002")
        before = download(page)
        for address in (LOST.replace("D001", "D002"), LOST):
            is_asked(page, address)
            press(page, "Can't tell")
        expect(step(page)).to_contain_text("Nothing is settled yet")
        expect(step(page).locator(".aside").last.locator(".id")).to_have_text(["D001", "I001"])
        self.assertEqual(download(page), before)
        press(page, "Answer: A result is missing")
        is_asked(page, LOST)

    def test_a_trace_pasted_as_the_sentence_is_an_error_and_its_message_names_the_case(self):
        page = self.visit(may_log=True, **CLIPBOARD)
        page.route("**/pagefind/**", lambda route: route.abort())
        trace = f'Traceback (most recent call last):\n  File "/home/a.py", line 1\n{ERROR}'
        page.evaluate("text => navigator.clipboard.writeText(text)", trace)
        page.get_by_label("Describe it").press("Control+V")
        expect(page.get_by_label("Paste the error")).to_have_value(trace)
        expect(page.locator(".like-cases li").first).to_contain_text("Its error")
        record = tomllib.loads(download(page, "Download as a case").decode())
        self.assertEqual((record["title"], record["errors"]), (ERROR, [trace]))
        expect(page.get_by_text("It has no cause and no trial.")).to_be_visible()

    def test_an_intervention_is_passed_over_for_a_precondition_or_at_the_reader_s_word(self):
        page = self.with_a_supported_cause("S003")
        self.choose(page, "Record whether it holds")
        self.answer(page, "No")
        self.choose(page, "Not this one")
        expect(step(page)).to_have_attribute("data-id", "I004")
        self.choose(page, "It made it worse")
        self.assertEqual(adm.assess(self.corpus, download(page)).faults, ())
        expect(page.get_by_text("Written as unknown")).to_contain_text("the trial of I004")
        press(page, "Discard this trial")
        press(page, "Undo")
        self.answer(page, "It made it worse")
        expect(step(page)).to_contain_text("no fix left")
        expect(page.get_by_role("link", name="How to take it back")).to_be_visible()
        press(page, "Set D002 aside, and look for another cause")
        expect(step(page)).to_contain_text("Nothing else fits")
        page.get_by_text("Other causes that the candidates").click()
        press(page, "Ask about D001")
        is_asked(page, LOST)
        expect(step(page)).to_contain_text("names none of the symptoms that you ticked")

    def test_a_fix_that_helped_does_not_pass_for_a_known_cause(self):
        page = self.visit()
        tried = '[[trial]]\nintervention = "I001"\nresult = "helped"\n'
        give(page, f'{HEAD}{tried}basis = "inspected"\nevidence = "Gone."\n')
        expect(step(page)).to_contain_text("the cause is still unknown")

    def test_a_gap_is_reported_with_the_description_and_no_evidence_or_error(self):
        page = self.visit("?s=S001")
        page.get_by_label("Paste the error").fill("qqqq secret")
        page.get_by_label("Describe it").fill("zzzz")
        expect(page.locator(".description")).to_contain_text("Nothing fits")
        press(page, "Next step")
        self.has_gone_on(page)
        self.answer(page, "No", "A secret.")
        links = page.get_by_role("link", name="Report the gap").all()
        symptom, cause = (unquote_plus(link.get_attribute("href")) for link in links)
        self.assertRegex(symptom, r"(?s)^https://example.org/a/b/issues/new\?.*zzzz")
        self.assertRegex(cause, r"(?s)zzzz.*Symptoms: S001.*D001: contradicted")
        self.assertNotIn("secret", symptom + cause)

    @table(
        {
            "no words": ("", "untitled-incident.toml"),
            "signs": ('title = "../?"\n', "incident.toml"),
            "another script": ('title = "重复 Fragen: ÜBER"\n', "重复-fragen-über.toml"),
            "long": (f'title = "{"word " * 40}"\n', f"{'word-' * 10}word.toml"),
            "what is gone": (
                'subject = "A"\nsymptoms = ["S099"]\nreported_cause = "D099"\n',
                "a.toml",
            ),
        }
    )
    def test_any_incident_downloads_as_a_case_that_opens_as_itself(self, head, name):
        page = self.visit()
        give(page, HEAD + head)
        expect(page.get_by_text("Opened case.toml")).to_be_visible()
        content = download(page, "Download as a case")
        expect(page.locator(".notice")).to_contain_text(f"Downloaded {name},")
        expect(page.get_by_text("Left out")).to_have_count(head.count("S099"))
        self.assertTrue(self.checked(name, content).date)
        give(page, content)
        expect(page.get_by_text("which this browser had already")).to_be_visible()
        expect(page.locator(".incidents li")).to_have_count(1)

    def test_a_retired_symptom_leads_to_its_successor(self):
        page = self.visit("?s=S006")
        expect(page.locator(".notice")).to_contain_text("S006 is retired. It was too broad.")
        is_asked(page, LOST)
        give(page, HEAD.replace('["D001"]', '[]\nsymptoms = ["S006"]'))
        page.get_by_role("button", name="Go on with S001").click()
        is_asked(page, LOST)

    def test_a_link_from_an_entry_offers_the_incident_in_hand(self):
        page = self.visit("?s=S001")
        for name in ("First", "Second"):
            page.get_by_label("Describe it").fill(name)
            press(page, "New incident")
        page.locator(".incidents summary").click()
        press(page, "Resume First")
        self.answer(page, "No")
        press(page, "Resume Second")
        press(page, "Resume First")
        page.goto(f"{self.host}a/site/diagnoses/D003.html")
        page.get_by_role("link", name="Open as a worksheet").click()
        offer = page.locator("#_full .offers button")
        expect(offer).to_be_in_viewport()
        expect(offer).to_have_text("Go on with “First”")
        offer.click()
        expect(page.locator(".sheet .outcome")).to_contain_text(["S001", "contradicted", "D003"])
        expect(page.locator(".incidents li")).to_have_count(2)

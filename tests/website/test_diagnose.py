"""The Diagnose page's full worksheet and report, and its files, tabs and links."""

import json
import re
import shutil
import tomllib

from axe_playwright_python.sync_playwright import Axe
from lxml import html
from markdown_it import MarkdownIt
from playwright.sync_api import expect

import adm
from diagnose.cases import AGAIN, CASES, CHANGED, INCIDENTS, LOST, assessment
from support import D1, HOSTILE, S1, table
from website.browser import CLIPBOARD
from website.diagnosing import (
    FOCUS_IS_SEEN,
    HEAD,
    PAGING,
    PHONE,
    SUBJECT,
    DiagnoseCase,
    download,
    evidence,
    give,
    judge,
    outcome,
    press,
    question,
)

TYPED = HOSTILE + "\n\"\"\"'''\t\x7f\\u0041 [[finding]] 🙂\u200d {subject}"


def words(markdown):
    """Where the page has a link, the command writes the address out."""
    text = html.fromstring(MarkdownIt().render(markdown)).text_content()
    return re.sub(r" \([SDI]\d+#.*?\)", "", text).split()


class Worksheet(DiagnoseCase):
    is_unfolded = True

    def test_it_lists_what_adm_match_does(self):
        page = self.visit()
        for case in CASES["matches"]:
            for box in page.locator(".choices input").all():
                box.set_checked(box.get_attribute("value") in case["symptoms"])
            expected = case["result"]
            expect(page.locator(".candidate h3 .id")).to_have_text(
                [d["id"] for d in expected["diagnoses"]]
            )
            expect(page.locator(".candidate .links .id")).to_have_text(
                [s for d in expected["diagnoses"] for s in d["unobserved"]]
            )
            expect(page.locator(".unexplained .id")).to_have_text(expected["unexplained"])
        expect(page.locator(".retired")).to_contain_text(
            "D004 is retired. It was too broad. See D002."
        )
        page = self.beside(page, "?s=S005")
        found = adm.match(self.corpus, ["S005"])
        expect(page.locator(".rivals .id")).to_have_text(list(found.rivals))
        expect(page.locator(".discriminators li")).to_contain_text(
            [found.diagnoses[0].discriminators[0].text]
        )

    def test_it_passes_the_table_and_writes_the_same_report_as_the_command(self):
        page = self.visit(**CLIPBOARD)
        for case in CASES["outcomes"]:
            given = [CASES["criteria"], CASES["exclusions"], case["findings"]]
            found = page.evaluate("given => adm.reasoning.conclude(...given)", given)
            self.assertEqual(found, {"outcome": case["outcome"], "open": case["open"]})
        for name, case in INCIDENTS.items():
            give(page, assessment(self.corpus, case), "case.json")
            expect(page.locator(".write-up h3")).to_contain_text(name)
            expect(page.locator(".sheet[data-id^=D] .outcome")).to_contain_text(
                [f"{d}: {o}." for d, o in case["results"]["outcomes"].items()]
            )
            file = self.folder() / "case.toml"
            file.write_bytes(download(page))
            written = self.source.adm("assess", "report", file)
            press(page, "Copy the report")
            expect(page.get_by_text("Copied.")).to_be_visible()
            self.assertEqual(
                words(page.evaluate("navigator.clipboard.readText()")), words(written.out)
            )
            shown = page.locator(".write-up").inner_text()
            self.assertEqual((written.status, shown.split()), (0, words(written.out)))
            self.assertEqual([said for said in case["says"] if said not in shown], [])

    def test_what_is_typed_survives_a_reload_a_download_and_opening_it_again(self):
        page = self.visit("?s=S001")
        press(page, "Open the worksheet of D001")
        for label in (SUBJECT, "Where the trace is", "Notes"):
            page.get_by_label(label).fill(TYPED)
        question(page, CHANGED).get_by_label("Where you looked").fill(HOSTILE)
        for address, answer in ((LOST, "Yes"), (AGAIN, "Yes"), (CHANGED, "No"), (PAGING, "No")):
            judge(page, address, answer, TYPED)
        page.reload()
        expect(page.locator(".next")).to_contain_text("When: The summary is under your control.")
        page.get_by_text("Criteria: all must hold").click()
        page.uncheck("[value=S001][type=checkbox]")
        question(page, CHANGED).get_by_label("Unknown").check()
        expect(outcome(page)).to_contain_text("D001: unknown")
        for shown in (evidence(page, CHANGED), evidence(page, PAGING)):
            expect(shown).to_be_visible()
        first = download(page)
        record = tomllib.loads(first.decode())
        self.assertEqual({record[key] for key in ("subject", "trace", "notes")}, {TYPED})
        self.assertEqual([f["evidence"] for f in record["finding"]], [TYPED] * 4)
        self.assertEqual(adm.assess(self.corpus, first).diagnoses[0].open, (CHANGED,))
        page = self.visit()
        for number, content in enumerate(
            (first, first.decode().encode("utf-16"), json.dumps(record).encode("utf-8-sig"))
        ):
            give(page, content, f"{number}.txt")
            expect(page.get_by_text(f"Opened {number}.txt")).to_be_visible()
            self.assertEqual(download(page), first)
        expect(page.locator("x-evil")).to_have_count(0)
        expect(page.locator(".incidents li")).to_have_count(1)

    def test_an_answer_without_grounds_is_unknown_and_the_download_says_so(self):
        page = self.visit()
        give(page, self.source.adm("assess", "new", "S005").out)
        question(page, "D003#criteria/lost-result").get_by_label("No", exact=True).check()
        expect(outcome(page, "D003")).to_contain_text("unknown")
        expect(question(page, "D003#criteria/fetched-again")).to_contain_text(HOSTILE)
        blank = self.source.adm("assess", "new", "S005", "--format", "json").json
        self.assertEqual(tomllib.loads(download(page).decode()), blank)
        expect(page.get_by_text("Written as unknown")).to_contain_text("D003#criteria/lost-result")

    def test_a_file_that_cannot_be_read_whole_is_refused_with_the_cause(self):
        page, finding = self.visit(), f'{HEAD}[[finding]]\ncite = "{adm.cite(self.corpus, LOST)}"\n'
        for content, cause in (
            (HEAD + "subject = bare", "line 3: expected a value"),
            (HEAD.replace("/1", "/2"), "does not say format"),
            (HEAD.replace("D001", "S001"), "'S001' is no ID for 'diagnoses'"),
            (HEAD + 'source = "a colleague"', "must be an http or https link"),
            (HEAD.encode() + b"# caf\xe9", "not UTF-8"),
            (finding + 'evidense = "Line 4."', "unknown key 'evidense'"),
            (finding + 'holds = "maybe"', "must be yes, no or unknown"),
            (finding.replace("@", ""), "needs cite"),
            ('{"notes": "a", "notes": "b"}', "given twice"),
        ):
            give(page, content)
            expect(page.locator(".notice")).to_contain_text(cause)
        expect(page.locator(".incidents li")).to_have_count(0)

    def test_two_findings_that_disagree_are_unknown_and_keep_both_texts(self):
        page, cite = self.visit(), adm.cite(self.corpus, LOST)
        finding = '[[finding]]\ncite = "{}"\nholds = "{}"\nbasis = "inferred"\nevidence = "{}"\n'
        give(
            page,
            HEAD + finding.format(cite, "no", "One.") + finding.format(cite.lower(), "yes", "Two."),
        )
        expect(evidence(page, LOST)).to_have_value("One.\nTwo.")
        expect(outcome(page)).to_contain_text("D001: unknown")
        expect(
            page.get_by_text(f"case.toml has conflicting answers on {LOST}.")
        ).to_be_in_viewport()

    def test_a_second_incident_starts_blank_and_the_first_can_be_resumed_or_deleted(self):
        page = self.visit("?d=D001", **PHONE)
        expect(page.locator("#worksheet")).to_be_in_viewport()
        page.get_by_label(SUBJECT).fill("First")
        judge(page, LOST, "No")
        press(page, "New incident")
        page.check("[value=S001][type=checkbox]")
        press(page, "Open the worksheet of D001")
        expect(outcome(page)).to_contain_text("D001: unknown")
        self.assertNotIn(b"Line 4.", download(page))
        page.go_back()
        expect(outcome(page)).to_contain_text("D001: contradicted")
        page = self.beside(page, "")
        expect(page.locator(".incidents li:visible")).to_have_count(2)
        press(page, "Delete First")
        expect(page.locator(".incidents li")).to_have_count(1)
        self.assertNotIn("First", page.evaluate("JSON.stringify(localStorage)"))
        expect(page.get_by_role("button", name="Undo")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_label("Resume First")).to_be_focused()
        page.keyboard.press("Enter")
        press(page, "Remove D001")
        expect(page.get_by_role("button", name="Undo")).to_be_focused()
        self.assertNotIn(b"D001", download(page))
        press(page, "Undo")
        expect(evidence(page, LOST)).to_have_value("Line 4.")

    def test_a_sentence_outlasts_a_reload_and_a_tick_has_a_short_cut_to_the_next_step(self):
        page = self.visit(**PHONE)
        page.get_by_label("Describe it").fill("asks the same question twice")
        for _ in ("as typed", "after a reload"):
            expect(page.locator(".choices input").last).to_have_value("S001")
            page.reload()
        expect(page.locator(".choices input").last).to_have_value("S001")
        page.locator(".choices input").first.press("Space")
        for key in ("Tab", "Tab", "Enter"):
            page.keyboard.press(key)
        expect(page.locator(".step h3")).to_be_focused()

    def test_tabs_never_undo_one_another(self):
        first = self.visit("?d=D001")
        judge(first, LOST, "No", "First.")
        other = self.beside(first, "?d=D001")
        judge(other, LOST, "Yes", "Another incident.")
        # A frozen tab, or one that Back has restored, has missed what the others wrote.
        first.context.add_init_script(
            "addEventListener('storage', e => e.stopImmediatePropagation())"
        )
        old = self.beside(first, first.url)
        judge(first, AGAIN, "Yes", "Newer.")
        evidence(first, LOST).fill("Mended.")
        evidence(old, LOST).fill("Late.")
        expect(evidence(first, LOST)).to_have_value("Mended.\nLate.")
        expect(evidence(old, AGAIN)).to_have_value("Newer.")
        expect(evidence(other, LOST)).to_have_value("Another incident.")
        judge(first, CHANGED, "Yes")
        old.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
        expect(outcome(old)).to_contain_text("excluded")

    def test_a_link_carries_no_answers_and_drops_no_id_unnamed(self):
        page = self.visit("?s=s1,S002,S099&d=d001,%3Cx-evil%3E#candidates", **CLIPBOARD)
        expect(page.locator("#candidates")).to_be_in_viewport()
        expect(page.locator(".notice")).to_contain_text("S099, <x-evil>")
        judge(page, LOST, "No")
        press(page, "Copy a link, without answers")
        expect(page.get_by_text("Copied.")).to_be_visible()
        link = page.evaluate("navigator.clipboard.readText()")
        self.assertTrue(link.endswith("diagnose.html?s=S001,S002&d=D001"), link)
        expect(outcome(self.beside(page, link))).to_contain_text("D001: unknown")
        elsewhere = self.ready(self.open(page.url))
        expect(elsewhere.locator(".notice")).to_contain_text("not in this browser")
        expect(outcome(elsewhere)).to_contain_text("D001: unknown")

    def test_when_the_manual_changes_nothing_is_lost_and_no_outcome_changes_unsaid(self):
        shutil.copytree(self.www / "a/site", self.www / "changing")
        page = self.visit("?s=S001&d=D001,D002", "changing")
        other = "D002#criteria/lost-result"
        for address, answer in (
            (LOST, "Yes"),
            (AGAIN, "No"),
            (CHANGED, "No"),
            (PAGING, "Yes"),
            (other, "No"),
        ):
            judge(page, address, answer, f"About {address}")
        manual, renamed = self.manual(self.source.root), "D001#criteria/gone"
        manual.adm("rename", LOST, renamed)
        manual.adm("retire", "D002", "--reason", "Merged.", "--by", "D001")
        manual.write(
            D1, re.sub('(?s)<criterion id="fetched-again".*?</criterion>', "", manual.read(D1))
        )
        manual.edit(S1, "range.", "page.")
        adm.build(manual.root, self.www / "changing", search=False).valid()
        page.goto(page.url + "&again")  # Another URL, which no cache has.
        press(page, "An outcome changed")
        expect(evidence(page, renamed)).to_have_value(f"About {LOST}")
        expect(question(page, AGAIN)).to_contain_text(
            "no longer in the manual, so your answer, no,"
        )
        expect(page.locator(".sheet[data-id=D002]")).to_contain_text("retired. Merged. See D001.")
        expect(evidence(page, other)).to_be_visible()
        evidence(page, PAGING).fill("Touched up.")
        page.reload()
        expect(question(page, PAGING)).to_contain_text(
            "It read: Each read asks for a different range."
        )
        expect(page.locator("[data-changed]")).to_contain_text(
            ["was benign, and is now explained", "was contradicted, and is now supported"]
        )
        expect(page.locator(".write-up")).to_contain_text(
            "D001 was contradicted, and is now supported"
        )
        content = download(page)
        checked = adm.assess(manual.corpus, content)
        self.assertEqual([d.outcome for d in checked.diagnoses], ["supported", "contradicted"])
        self.assertLessEqual(
            {"citation-changed", "unresolved-reference"}, {f.code for f in checked.faults}
        )
        self.assertIn(f"About {AGAIN}".encode(), content)
        question(page, PAGING).get_by_label("Yes").check()
        press(page, "Discard the answer")
        press(page, "Accept the new outcome")
        expect(page.locator("[data-stale], [data-changed]")).to_have_count(0)

    @table(
        {
            "full": "for (let n = 2 ** 23; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}",
            "blocked": "Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})",
        }
    )
    def test_the_reader_is_told_where_they_type_when_storage_is(self, script):
        page = self.visit("?d=D001", **PHONE)
        page.evaluate(f"() => {{ {script} }}")
        judge(page, LOST, "No", "Only in this tab.")
        expect(question(page, LOST).get_by_role("alert")).to_contain_text("Not saved")
        expect(page.locator(".bar").get_by_text("Not saved")).to_be_in_viewport()
        press(page, "New incident")
        expect(page.locator(".bar").get_by_text("Not saved")).to_be_in_viewport()
        press(page, "Go back to it")
        self.assertIn(b"Only in this tab.", download(page, "Download it"))

    def test_a_sentence_ranks_the_symptoms_and_says_when_nothing_fits(self):
        page = self.visit()
        rows, status = page.locator(".choices input"), page.locator(".description [role=status]")
        page.get_by_label("Describe it").fill("it asks a question that was already answered")
        expect(rows.last).to_have_value("S001")
        page.get_by_label("Describe it").fill("zzzz qqqq")
        expect(status).to_contain_text("Nothing fits")
        expect(rows.first).to_have_value("S001")
        expect(rows).to_have_count(5)

    def test_from_a_file_by_keyboard_on_a_phone_the_focus_stays_in_sight(self):
        page = self.ready(self.open((self.www / "a/site/diagnose.html").as_uri(), **PHONE))
        page.locator(".choices input").first.press("Space")
        expect(page.locator(".bar")).to_contain_text("Candidates: 1")
        expect(page.locator(".bar")).to_be_in_viewport()
        press(page, "Open the worksheet of D001")
        expect(page.get_by_text("Criteria: all must hold")).to_be_focused()
        for key in (
            "Tab",
            "ArrowLeft",
            "Tab",
            "i",
            "Tab",
            "4",
            "0",
            *["Tab"] * 12,
            *["Shift+Tab"] * 30,
        ):
            page.keyboard.press(key)
            self.assertTrue(
                page.evaluate(FOCUS_IS_SEEN), page.evaluate("document.activeElement.outerHTML")
            )
        expect(evidence(page, LOST)).to_have_value("40")
        expect(page.locator(".bar")).to_contain_text("D001: contradicted")

    @table({"wide and light": (1400, "light"), "narrow and dark": (375, "dark")})
    def test_it_is_accessible_and_prints_just_the_report(self, width, scheme):
        page = self.visit(viewport={"width": width, "height": 800}, color_scheme=scheme)
        text = assessment(self.corpus, next(iter(INCIDENTS.values())))
        give(
            page,
            text.replace('"S003"', '"S004", "S005"').replace(
                adm.cite(self.corpus, LOST), f"{LOST}@{'0' * 12}"
            ),
        )
        expect(page.locator(".step [data-stale]")).to_contain_text("This text has changed")
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        page.evaluate("scrollTo(0, 0)")
        page.wait_for_function("document.getAnimations().length == 0")
        violations = Axe().run(page).response["violations"]
        self.assertEqual([(v["id"], v["nodes"][0]["html"]) for v in violations], [])
        self.assertFalse(page.evaluate("document.documentElement.scrollWidth > innerWidth"))
        page.emulate_media(media="print")
        self.assertEqual(page.inner_text(".diagnose").split(), page.inner_text(".write-up").split())

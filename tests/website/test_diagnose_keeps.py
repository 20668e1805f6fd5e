"""The Diagnose page loses and misjudges nothing when a file fails, or the site or adm has moved on."""

import json
import re
import tomllib

from playwright.sync_api import expect

import adm
from diagnose.cases import AGAIN, CHANGED, LOST
from support import CHECKOUT, table
from website.diagnosing import PHONE, DiagnoseCase, download, evidence, judge, outcome, press

RENAMED = "D001#criteria/gone"
FAILURES = {
    "is refused": lambda route: route.abort(),
    "is empty": lambda route: route.fulfill(body=""),
    "never comes": lambda route: None,
}


def stored(name):
    return json.loads((CHECKOUT / "tests/diagnose" / name).read_bytes())


class Keeps(DiagnoseCase):
    is_unfolded = True

    def keep(self, page, key, text):
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"adm:/a/site/:{key}", text]
        )

    @table(FAILURES)
    def test_the_sheet_the_report_and_the_download_go_on_if_a_candidate_s_file(self, fail):
        page = self.visit("?d=D001", may_log=True)
        page.route("**/data/D003.js*", fail)
        page.check("[value=S005][type=checkbox]")
        judge(page, LOST, "No", "Typed since.")
        self.assertIn(b"Typed since.", download(page))
        expect(outcome(page)).to_contain_text("contradicted")
        expect(page.locator(".write-up")).to_contain_text("Typed since.")
        expect(page.get_by_text("data, to show the next step")).to_be_visible()
        for address, answer in ((LOST, "Yes"), (AGAIN, "Yes"), (CHANGED, "No")):
            judge(page, address, answer)
        expect(page.locator(".step h3")).to_contain_text("Try I001")

    def test_what_is_typed_while_data_is_on_its_way_goes_to_the_incident_on_show(self):
        page = self.visit("?s=S005")
        page.get_by_label("Describe it").fill("First")
        page = self.beside(page, "?s=S001")
        page.route(re.compile(r"/data/(S005|I001)\.js"), FAILURES["never comes"])
        press(page, "Yes")
        page.keyboard.type("At once.")
        expect(page.get_by_label("What shows it?")).to_have_value("At once.")
        page.get_by_label("Describe it").fill("Second")
        page.locator(".incidents summary").click()
        press(page, "Resume First")
        page.get_by_label("Describe it").press_sequentially("!")
        record = tomllib.loads(download(page).decode())
        self.assertEqual(sorted(record["title"]), sorted("First!"))

    def test_a_symptom_that_is_ticked_again_is_no_change_in_the_manual(self):
        page, box = self.visit("?s=S001&d=D001"), "[value=S001][type=checkbox]"
        judge(page, LOST, "Yes")
        page.uncheck(box)
        judge(page, AGAIN, "Yes")
        judge(page, CHANGED, "No")
        page.reload()
        page.wait_for_selector(".ready")
        page.check(box)
        expect(outcome(page, "S001")).to_contain_text("S001: explained")
        expect(page.locator("[data-changed]")).to_have_count(0)

    def test_no_verdict_is_given_while_an_entry_that_it_rests_on_is_missing(self):
        page = self.visit("?s=S001&d=D001", may_log=True, **PHONE)
        for address, answer in ((LOST, "Yes"), (AGAIN, "Yes"), (CHANGED, "No")):
            judge(page, address, answer, f"About {address}")
        before = download(page)
        page.route("**/data/D001.js*", FAILURES["is refused"])
        page.reload()
        expect(page.get_by_text("did not load").last).to_be_in_viewport()
        page.get_by_label("Notes").fill("Meanwhile.")
        expect(page.locator(".outcome, .write-up, .step, [data-stale]")).to_have_count(0)
        self.assertCountEqual(
            *(tomllib.loads(each.decode())["finding"] for each in (before, download(page)))
        )
        page.unroute("**/data/D001.js*")
        press(page, "Try again")
        expect(page.locator(".write-up")).to_contain_text("D001 is supported")
        expect(page.locator(".write-up")).to_contain_text("Meanwhile.")
        expect(page.locator("[data-changed], .bar .banner")).to_have_count(0)

    def republished(self, name):
        """A tab with an answer, under which the question is then renamed."""
        manual = self.manual(self.source.root)
        adm.build(manual.root, self.www / name, search=False).valid()
        page = self.visit("?d=D001", name)
        page.context.route("**/*", lambda route: route.continue_())  # This turns the cache off.
        judge(page, LOST, "No", "Valid.")
        manual.adm("rename", LOST, RENAMED)
        manual.adm("rename", "D003#criteria/lost-result", "D003#criteria/gone")
        adm.build(manual.root, self.www / name, search=False).valid()
        return page, manual.corpus

    def asks_for_a_reload(self, page, corpus):
        expect(page.locator(".bar").get_by_text("The manual has changed")).to_be_in_viewport()
        expect(page.locator("[data-stale], [data-changed]")).to_have_count(0)
        self.assertEqual(adm.assess(corpus, download(page)).holds[RENAMED], "no")
        with page.expect_navigation():
            press(page, "Reload the page")
        expect(evidence(page, RENAMED)).to_have_value("Valid.")
        expect(outcome(page)).to_contain_text("contradicted")

    def test_a_tab_asks_for_a_reload_when_a_newer_one_has_followed_a_rename(self):
        old, corpus = self.republished("two-tabs")
        self.beside(old, old.url).get_by_label("Notes").fill("From the newer tab.")
        expect(old.locator(".outcome, .write-up, .step")).to_have_count(0)
        self.asks_for_a_reload(old, corpus)

    def test_a_blank_finding_at_the_new_address_gives_way_to_the_answer_at_the_old_one(self):
        page, _ = self.republished("blank")
        page.evaluate(
            """address => adm.store.edit(adm.store.all()[0].key, null, (incident) => {
              incident.findings[address] = adm.incident.blankFinding("");
              return incident;
            })""",
            RENAMED,
        )
        page.reload()
        expect(outcome(page)).to_contain_text("contradicted")

    def test_a_tab_asks_for_a_reload_when_the_reader_comes_back_to_it(self):
        old, corpus = self.republished("idle")
        old.clock.set_fixed_time("2099-01-01")
        old.evaluate("dispatchEvent(new Event('focus'))")
        self.asks_for_a_reload(old, corpus)

    def test_a_tab_asks_for_a_reload_when_it_gets_an_entry_of_a_newer_build(self):
        old, corpus = self.republished("one-tab")
        old.check("[value=S005][type=checkbox]")
        self.asks_for_a_reload(old, corpus)

    @table({"at once": False, "after a visit with no link": True})
    def test_the_one_worksheet_of_the_first_release_opens_at_the_reader_s_url(self, is_later):
        page, text = self.visit(), stored("storage-0.1.json")["worksheet"]
        self.keep(page, "worksheet", text)
        if is_later:
            page.reload()
            expect(page.locator(".notice")).to_contain_text("now an incident")
        page.goto(f"{self.host}a/site/diagnose.html?s=S001&d=D001")
        expect(outcome(page)).to_contain_text("D001: contradicted")
        record = tomllib.loads(download(page).decode())
        self.assertEqual(
            (record["subject"], record["symptoms"]), ("Support bot, run 7 (café)", ["S001"])
        )
        for old, new in zip(
            json.loads(text)["findings"].values(), record["finding"][1:], strict=True
        ):
            self.assertEqual(new | old, new | {"stale": False})
        page.goto(f"{self.host}a/site/diagnose.html?s=S001&d=D001")
        expect(page.get_by_role("button", name="Go on with “Support bot")).to_be_in_viewport()
        expect(page.locator(".incidents li")).to_have_count(1)

    def test_the_incidents_of_the_second_release_open_whole(self):
        page = self.visit()
        for key, text in stored("storage-incidents.json").items():
            self.keep(page, key.removeprefix("adm:/:"), text)
            old = json.loads(text)
            page.goto(f"{self.host}a/site/diagnose.html?i={key.rpartition(':')[2]}")
            expect(outcome(page)).to_contain_text(f"D001: {old['outcomes']['D001']}")
            expect(page.locator(".step")).to_be_visible()
            expect(page.locator("[data-changed], [data-stale]")).to_have_count(0)
            record = tomllib.loads(download(page).decode())
            for name in ("subject", "trace", "notes", "symptoms", "diagnoses"):
                self.assertEqual(record[name], old[name])
            self.assertEqual(
                {each.pop("cite"): each for each in record["finding"]},
                {
                    f"{address}@{each.pop('hash')}": each
                    for address, each in old["findings"].items()
                },
            )

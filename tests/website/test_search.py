"""The site's search dialog and the filters of its index pages, in Chromium with real Pagefind."""

import os
import re
import sqlite3
import threading
from contextlib import closing
from functools import partial
from http.server import ThreadingHTTPServer
from unittest import mock
from urllib.parse import quote, unquote_plus
from xml.sax.saxutils import escape, quoteattr

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import adm
from adm.model.resolve import resolve
from diagnose.cases import write_case
from search.test_semantic import the_model
from support import D1, HOSTILE, PROSE, S1, Scratch, table
from website.browser import BrowserCase, QuietHandler

expect.set_options(timeout=20_000)
RESULTS = "[data-search-results]"
PART, OLD_PART = "S001#benign-lookalikes/ranges", "S001#benign-lookalikes/paging"
REMOVED = """
[[removal]]
address = "S099"
reason = "It was a duplicate."

[[removal]]
address = "S001#examples/gone"
reason = "It was made up."
"""


class Dialog(BrowserCase):
    def search(self, page, words):
        if not page.locator("dialog.search").is_visible():
            page.keyboard.press("/")
        page.fill("dialog [name=q]", words)
        return self.found(page)

    def found(self, page):
        """The ID, or `guide`, of each result."""
        page.wait_for_selector(f"{RESULTS}[aria-busy=false]", state="attached")
        return page.locator(f"{RESULTS} .id").all_text_contents()

    def note(self, page):
        return page.locator("dialog [role=status]").text_content()

    def ranked(self, page, text):
        return page.evaluate("text => adm.rankSymptoms(text)", text)


class Keywords(Dialog):
    """The sample, with odd text in S001, a retired S003, and twelve copies of S002."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.source = manual = Scratch(cls.www / "source")
        odd = "walrus—penguin, 代理反复读取同一个文件而不编辑, and sea\u00a0lion"
        manual.edit(S1, PROSE, f"<p>Zanzibar {escape(HOSTILE)}</p><p>{odd}</p>")
        manual.edit(
            D1, re.search('title=(".*?")', manual.read(D1))[1], quoteattr(f"Lossy {HOSTILE}")
        )
        for number in (3, *range(10, 22)):
            manual.add_symptom(f"S{number:03}")
        manual.edit("corpus/symptoms/S003.xml", 'status="reviewed"', 'status="retired"')
        manual.move("corpus/symptoms/S021.xml", "corpus/symptoms/é 1.xml")
        manual.write("docs/zoo.md", "# Zoo\n\nAn otter<br>badger. 文章的附件\n")
        manual.write("adm.toml", 'repo_url = "https://example.org/a/b"\n')
        manual.adm("rename", OLD_PART, PART)
        manual.write("moves.toml", manual.read("moves.toml") + REMOVED)
        adm.build(manual.root, cls.www / "a/b").valid()

    def test_a_result_leads_to_a_deep_address_and_text_stays_text(self):
        page = self.open("a/b/diagnoses/lossy-summary.html")
        self.search(page, "lossy")
        expect(page.locator(RESULTS)).to_contain_text(f"D001 Lossy {HOSTILE}")
        self.search(page, HOSTILE)
        self.assertEqual(self.search(page, "zanzibar"), ["S001"])
        expect(page.locator(f"{RESULTS} p")).to_contain_text("<x-evil>\"'&amp;</script><img src=x")
        expect(page.locator("x-evil, dialog img")).to_have_count(0)
        page.get_by_text("S001#examples/config-loop").click()
        page.wait_for_url("**/a/b/symptoms/rereading.html#examples/config-loop")
        expect(page.locator(":target")).to_be_in_viewport()

    def test_the_index_holds_the_words_of_the_page_and_no_others(self):
        page = self.open("a/b/index.html")
        cases = {
            "penguin": ["S001"],
            "walrus": ["S001"],
            "lion": ["S001"],
            "badger": ["guide"],
            "文件": ["S001"],
            "它读取文件": ["S001"],
            "CAFE": ["S001"],
            "zanzi": ["S001"],
            "anvil": [],
            "html": [],
            "ref": [],
        }
        self.assertEqual({words: self.search(page, words) for words in cases}, cases)
        self.search(page, "文件")
        expect(page.locator(RESULTS)).to_contain_text("penguin, 代理反复读取同一个文件而不编辑")
        expect(page.locator(f"{RESULTS} mark")).to_have_text(["文件"])

    def test_the_homepage_takes_a_sentence(self):
        page = self.open("a/b/index.html")
        page.get_by_label("What does your agent do wrong?").fill("my robot opens an unchanged file")
        page.get_by_role("button", name="Find the symptom").click()
        self.assertEqual(self.found(page)[0], "S001")
        self.assertRegex(self.note(page), r"^Found \d+ pages? with some of the words\.$")
        expect(page.locator(".what-next")).to_be_hidden()

    def test_it_says_when_nothing_fits_and_what_to_do(self):
        page = self.open("a/b/index.html")
        for words, note in {
            "anvil": "No page matches.",
            "zanzibar holiday flight prices": "Nothing fits well.",
        }.items():
            self.search(page, words)
            self.assertIn(note, self.note(page))
            report = page.get_by_role("link", name="report the gap").get_attribute("href")
            self.assertRegex(
                unquote_plus(report), rf"(?s)^https://example.org/a/b/issues/new\?.*{words}"
            )
        page.get_by_role("link", name="browse the symptoms").click()
        page.wait_for_url("**/a/b/symptoms.html")

    def test_every_match_can_be_reached(self):
        page = self.open("a/b/index.html?q=asking+twice&q-kind=symptom")
        self.assertEqual(
            (len(self.found(page)), self.note(page)),
            (10, "Found 15 pages: 14 with all the words, 1 with some of the words."),
        )
        page.get_by_text("Show more (5 left)").click()
        self.assertEqual(len(set(self.found(page))), 15)
        expect(page.locator(f"{RESULTS} li").nth(10).locator("a").first).to_be_focused()
        expect(page.get_by_text("Show more")).to_be_hidden()
        page.locator(f"{RESULTS} a", has_text="S021").first.click()
        page.wait_for_url(f"**/symptoms/{quote('é 1')}.html")

    def test_the_query_and_its_filters_survive_back_and_a_reload_until_closed(self):
        page = self.open("a/b/index.html")
        self.search(page, "asking")
        page.select_option("[name=q-status]", "retired")
        self.assertEqual(self.found(page), ["S003"])
        page.locator(f"{RESULTS} a").first.click()
        page.wait_for_url("**/S003.html")
        for step in (page.go_back, page.reload):
            step()
            self.assertEqual(self.found(page), ["S003"])
            expect(page.locator("dialog [name=q]")).to_have_value("asking")
            expect(page.locator("[name=q-status]")).to_have_value("retired")
        page.keyboard.press("Escape")
        page.wait_for_url("**/index.html")

    def test_back_returns_to_the_result_that_was_followed(self):
        page = self.open("a/b/index.html?q=asking+twice", viewport={"width": 375, "height": 667})
        self.found(page)
        page.get_by_text("Show more").click()
        count, last = len(self.found(page)), page.locator(f"{RESULTS} li > a:first-child").last
        last.press("Enter")
        page.wait_for_url(lambda url: "index.html" not in url)
        for step in (page.go_back, page.reload):
            step()
            self.assertEqual((len(self.found(page)), count > 10), (count, True))
            expect(last).to_be_in_viewport()
            expect(last).to_be_focused()
        self.assertEqual(len(self.search(page, "asking")), 10)

    @table(
        {part: f"**/{part}*" for part in ("index/", "filter/", "fragment/", "pagefind.", "wasm.")}
    )
    def test_a_dropped_network_is_called_that_and_enter_tries_again(self, pattern):
        page = self.open("a/b/index.html", may_log=True)
        page.route(pattern, lambda route: route.abort())
        self.assertEqual(self.search(page, "zanzibar"), [])
        self.assertIn("did not load", self.note(page))
        page.unroute(pattern)
        page.keyboard.press("Enter")
        expect(page.locator(f"{RESULTS} .id")).to_have_text(["S001"])

    def test_an_index_filters_by_text_and_status_and_keeps_them(self):
        page = self.open("a/b/symptoms.html")
        shown, box = (
            page.locator("[data-filtered] > li:visible .id"),
            page.get_by_placeholder("Words or an ID"),
        )
        box.fill("rereads")
        expect(shown).to_have_text(["S001"])
        box.fill("asks zzz")
        page.select_option("article [name=status]", "retired")
        shown.click()
        page.wait_for_url("**/S003.html")
        for step in (page.go_back, page.reload):
            step()
            expect(shown).to_have_text(["S003"])
            expect(box).to_have_value("asks zzz")
            expect(page.locator("article output")).to_have_text("1 of 15, with some of the words")

    def test_what_is_pasted_leads_where_the_commands_say(self):
        page, corpus = self.open("a/b/docs/zoo.html"), self.source.corpus
        for pasted in (
            "D001",
            f"`{PART.upper()}`",
            OLD_PART,
            adm.cite(corpus, PART),
            f"({adm.cite(corpus, PART)}).",
            f'cite = "{adm.cite(corpus, PART)}"',
            PART.replace("#", "\\#"),
            "s0001/observations/",
            "d001#relations/i001/when",
            f"{self.host}a/b/id/S001.html#benign-lookalikes/paging",
            f"<{self.host}a/b/diagnoses/lossy-summary.html?q=x#criteria>",
            f"https://example.org/symptoms/{quote('é 1')}.md",
            "corpus\\symptoms\\rereading.xml",
        ):
            with self.subTest(pasted):
                address = resolve(corpus, pasted).address
                self.assertEqual(self.search(page, pasted), [address[:4]])
                self.assertIn(f"Press Enter to go to {address}.", self.note(page))
                self.assertNotIn("stale", self.note(page))
        self.assertEqual(self.search(page, "s1")[0], "S001")
        self.search(page, f"{self.host}a/b/overview.html#paths")
        expect(page.locator(f"{RESULTS} a")).to_have_attribute(
            "href", f"{self.host}a/b/overview.html#paths"
        )
        page.fill("dialog [name=q]", OLD_PART)
        page.keyboard.press("Enter")
        page.wait_for_url("**/symptoms/rereading.html#benign-lookalikes/ranges")

    def test_what_leads_nowhere_is_called_that(self):
        page = self.open("a/b/index.html")
        cases = {
            "S404": ("No entry has the ID S404.", []),
            "S099#examples": ("S099#examples was removed: It was a duplicate.", []),
            "S001#examples/gone": ("S001#examples/gone was removed: It was made up.", ["S001"]),
            "S001#examples/nope": ("S001 has no part S001#examples/nope.", ["S001"]),
            "S003": ("S003 is retired. Press Enter to go to S003.", ["S003"]),
        }
        for pasted, (note, found) in cases.items():
            with self.subTest(pasted):
                self.assertEqual((self.search(page, pasted), self.note(page)), (found, note))
        page.fill("dialog [name=q]", f"{PART}@000000000000")
        page.evaluate(
            "const form = document.querySelector('dialog form'); form.oninput(); form.requestSubmit()"
        )
        expect(page.locator("dialog [role=status]")).to_contain_text("This citation is stale")
        page.keyboard.press("Enter")
        page.wait_for_url("**/rereading.html#benign-lookalikes/ranges")

    def test_the_keys_of_an_input_method_are_left_to_it(self):
        page = self.open("a/b/index.html?q=file")
        self.found(page)
        box, browser = page.locator("dialog [name=q]"), page.context.new_cdp_session(page)
        for key in ("ArrowDown", "Escape"):
            browser.send(
                "Input.imeSetComposition", {"text": "file", "selectionStart": 4, "selectionEnd": 4}
            )
            self.found(page)
            page.keyboard.press(key)
            expect(box).to_be_focused()
        browser.send("Input.insertText", {"text": "file"})
        self.found(page)
        page.keyboard.press("ArrowDown")
        expect(page.locator(f"{RESULTS} a").first).to_be_focused()

    def test_scripts_get_live_symptoms_in_order(self):
        page = self.open("a/b/index.html")
        self.assertEqual(self.ranked(page, "zanzibar"), {"ids": ["S001"], "weak": False})
        self.assertEqual(self.ranked(page, "anvil"), {"ids": [], "weak": True})
        copies = [f"S{number:03}" for number in (2, *range(10, 22))]
        self.assertCountEqual(self.ranked(page, "twice")["ids"], copies)

    def test_without_an_index_titles_and_ids_are_searched(self):
        adm.build(self.source.root, self.www / "off", search=False)
        cases = {
            (self.www / "a/b/index.html").as_uri(): "needs a web server",
            "off/index.html": "built without",
        }
        for url, why in cases.items():
            page = self.open(url)
            self.assertEqual(self.ranked(page, "it rereads"), {"ids": ["S001"], "weak": False})
            self.assertEqual(self.search(page, PART), ["S001"])
            self.assertIn("S003", self.search(page, "twice"))
            marked = page.locator(f"{RESULTS} li:has(.tag) .id").all_text_contents()
            self.assertEqual(marked, ["S003"])
            self.assertEqual(self.search(page, "rereads"), ["S001"])
            self.assertIn(why, self.note(page))
            page.keyboard.press("Enter")
            page.wait_for_url("**/rereading.html")

    @table({"wide and light": (1400, "light"), "narrow and dark": (375, "dark")})
    def test_the_dialog_is_accessible(self, width, scheme):
        size = {"width": width, "height": 800}
        page = self.open(
            "a/b/index.html?q=asking+holiday+flight+prices", viewport=size, color_scheme=scheme
        )
        self.found(page)
        self.assertEqual(Axe().run(page, "dialog").response["violations"], [])
        self.assertFalse(
            page.locator("dialog").evaluate("box => box.scrollWidth > box.clientWidth")
        )

    def test_a_new_build_shares_nothing_with_a_cached_one_and_has_its_own_language(self):
        class Caching(QuietHandler):
            def end_headers(self):
                self.send_header(
                    "Cache-Control", "no-store" if "index.html" in self.path else "max-age=600"
                )
                super().end_headers()

        manual = self.manual()
        server = self.enterContext(
            ThreadingHTTPServer(("127.0.0.1", 0), partial(Caching, directory=manual.dist))
        )
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        self.addCleanup(server.shutdown)
        manual.build(search=True)
        page = self.open(f"http://127.0.0.1:{server.server_port}/index.html")
        self.assertEqual((self.search(page, "S050"), self.search(page, "file")[0]), ([], "S001"))
        manual.add_symptom("S050")
        manual.edit(S1, PROSE, "<p>Die Zeitungen</p>")
        manual.write("adm.toml", 'language = "de"\n')
        manual.build(search=True)
        page.reload()
        self.assertEqual(
            (self.search(page, "S050"), self.search(page, "Zeitung liest")), (["S050"], ["S001"])
        )


class Meaning(Dialog):
    """The real model, with a part of its vocabulary, since all of it takes a minute to embed."""

    QUERY = "it reopened the same documents endlessly"

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        encoder = the_model().encoder
        typed = {*cls.QUERY.split(), "duplicate", "inquiry", "banana"}
        words = [
            word for rank, word in enumerate(encoder.vocabulary()) if rank < 200 or word in typed
        ]
        cls.enterClassContext(mock.patch.object(encoder, "vocabulary", return_value=words))
        cls.enterClassContext(
            mock.patch.dict(os.environ, ADM_CACHE_DIR=str(cls.www / "cache"), ADM_MODEL="")
        )
        cls.source = Scratch(cls.www / "source")
        cls.source.write(
            "corpus/symptoms/old.xml",
            cls.source.read(S1).replace("S001", "S000").replace("draft", "retired"),
        )
        cls.source.write("docs/zoo.md", "# Zoo\n\nA file of questions about the otter.\n")
        adm.build(cls.source.root, cls.www / "site", semantic=True).valid()

    def test_a_complaint_needs_no_word_of_the_symptom(self):
        page = self.open("site/index.html?q=inquiry")
        self.assertEqual(
            (self.found(page)[0], self.note(page)[-17:]), ("S002", "by meaning alone.")
        )
        self.assertEqual(self.search(page, self.QUERY)[0], "S001")
        self.assertEqual(self.search(page, "inquiries")[0], "S002")
        self.assertEqual(self.search(page, "banana"), [])
        self.search(page, "inquiry")
        page.select_option("[name=q-kind]", "diagnosis")
        self.assertEqual(self.found(page), [])

    def test_the_very_words_of_a_page_come_before_a_guess(self):
        title = self.source.corpus.by_id["I001"].title
        page = self.open(f"site/index.html?q={quote(title)}")
        self.assertEqual(self.found(page)[0], "I001")

    def test_a_page_with_every_word_takes_turns_with_the_symptoms(self):
        page = self.open("site/index.html?q=questions+otter+file+question")
        self.assertEqual(self.found(page)[0], "guide")
        self.assertCountEqual(self.found(page)[1:3], ["S001", "S002"])

    def test_the_titles_of_its_cases_count_for_a_symptom(self):
        manual = self.manual(self.source.root)
        manual.write("adm.toml", 'cases = "cases"\n')
        for symptom in ("S001", "S002"):
            write_case(manual, "one", title="Zanzibar", symptoms=[symptom])
            adm.build(manual.root, self.www / symptom, semantic=True).valid()
            ranked = self.ranked(self.open(f"{symptom}/index.html"), "zanzibar")
            self.assertEqual(ranked["ids"][0], symptom)

    def test_scripts_get_live_symptoms_by_meaning_also_from_a_file(self):
        for url in ("site/index.html", (self.www / "site/index.html").as_uri()):
            page = self.open(url)
            self.assertEqual(self.ranked(page, self.QUERY)["ids"], ["S001", "S002"])
            self.assertFalse(self.ranked(page, "it reopened an unchanged file")["weak"])
            self.assertEqual(self.ranked(page, "duplicate inquiry")["ids"], ["S002", "S001"])
            self.assertTrue(self.ranked(page, "banana constructor")["weak"])

    def test_a_row_keeps_only_the_symptoms_that_fit_best(self):
        with mock.patch("adm.search.word_table.ROW_LENGTH", 1):
            adm.build(self.source.root, self.www / "short", semantic=True)
        self.assertEqual(self.ranked(self.open("short/index.html"), "inquiry")["ids"], ["S002"])

    def test_the_cache_follows_an_edit_and_never_changes_the_bytes(self):
        def table_of(manual):
            files = manual.build(search=True, semantic=True)
            return {path: data for path, data in files.items() if path.startswith("data/search/")}

        def rows_changed_by(statement):
            with closing(sqlite3.connect(file)) as cache, cache:
                return cache.execute(statement).rowcount

        manual, file = self.manual(), self.one(list(self.www.glob("cache/*")))
        # A build that ran the model would put these back.
        self.assertGreater(rows_changed_by("DELETE FROM vectors"), 0)
        cached = file.read_bytes()
        first = table_of(manual)  # Its live symptoms are those of the class's site.
        self.assertTrue(file.read_bytes() == cached, "the table was computed again")
        self.assertGreater(rows_changed_by("UPDATE word_tables SET content = x'00'"), 0)
        self.assertEqual(table_of(manual), first)
        manual.edit(S1, PROSE, "<p>Zanzibar</p>")
        self.assertIn(b'"zanzibar"', b"".join(table_of(manual).values()))

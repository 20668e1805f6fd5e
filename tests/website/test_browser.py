import re
from urllib.parse import parse_qs, urlsplit
from xml.sax.saxutils import escape, quoteattr

from playwright.sync_api import expect

import adm
from support import CHECKOUT, HOSTILE, Scratch, run_adm, table
from website.browser import CLIPBOARD, BrowserCase, violations

expect.set_options(timeout=20_000)
SYMPTOM = "corpus/symptoms/unchanged-retries.xml"
DIAGNOSIS = "corpus/diagnoses/silent-errors.xml"
HARNESSES = """</procedure><harness-notes><harness id="one" title="One"><p>First note.</p></harness>
<harness id="two" title="Two"><p>Second note.</p></harness></harness-notes>"""
RECORDS = """[[removal]]\naddress = "S009"\nreason = "A duplicate."
[[retirement]]\nid = "S002"\nreason = "Merged."\nby = ["S001"]
[[page]]\nentry = "S001"\nfrom = "symptoms/a/former.html"
"""
SWATCH = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><rect width="90" height="30" fill="{}"/></svg>'
PAGES = [
    "a/odd/index.html",
    "a/odd/overview.html",
    "a/odd/diagnose.html?s=S001&d=D001",
    "a/odd/index.html?q=upload",
    "a/odd/symptoms.html",
    "a/odd/guides.html",
    "a/odd/changes.html",
    "a/odd/symptoms/old.html",
    "a/odd/diagnoses/silent-errors.html",
    "a/odd/interventions/explain-errors.html",
    "a/odd/404.html",
    "a/odd/docs/guide.html",
    "a/odd/id/S009.html",
]


class Site(BrowserCase):
    """A small manual with every kind of page, and hostile text."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.odd = odd = Scratch(cls.www / "source", source=None)
        run_adm("init", odd.root, "--edition", "predictions")
        retired = odd.read(SYMPTOM).replace("S001", "S002").replace("draft", "retired")
        odd.write("corpus/symptoms/old.xml", retired)
        odd.edit(SYMPTOM, '"Retrying a call unchanged"', quoteattr(HOSTILE))
        odd.edit(SYMPTOM, "An upload returns", escape(f"Zanzibar {HOSTILE}"))
        odd.edit(DIAGNOSIS, '"The result gives no cause"', quoteattr(HOSTILE))
        odd.edit(DIAGNOSIS, "What the model received", escape(HOSTILE))
        odd.edit(DIAGNOSIS, "You can change the tool", escape(HOSTILE))
        odd.edit("corpus/interventions/explain-errors.xml", "</procedure>", HARNESSES)
        odd.adm("rename", "S001#benign-lookalikes/backoff", "S001#benign-lookalikes/waiting")
        odd.write("moves.toml", odd.read("moves.toml") + RECORDS)
        odd.write(
            "adm.toml", 'repo_url = "https://example.org/acme/manual"\ntopics.Loops = ["S001"]'
        )
        odd.write("docs/guide.md", (CHECKOUT / "tests/sample-guide.md").read_bytes())
        for theme, colour in (("light", "navy"), ("dark", "gold")):
            odd.write(f"docs/{theme}.svg", SWATCH.format(colour))
        adm.build(odd.root, cls.www / "a/odd", site_url=f"{cls.host}a/odd/").valid()

    def test_a_copied_link_and_citation_work_and_so_does_an_old_anchor(self):
        page = self.open(
            "a/odd/id/S001.html#benign-lookalikes/backoff",
            **CLIPBOARD,
        )
        address = "S001#benign-lookalikes/waiting"
        expect(page.locator(":target + header")).to_contain_text(address)
        page.get_by_role("link", name=address).press("Enter")
        copied = {}
        for what in ("link", "citation"):
            page.get_by_label(f"Copy {what} of {address}").click()
            expect(page.get_by_role("status")).to_have_text("Copied to clipboard")
            copied[what] = page.evaluate("navigator.clipboard.readText()")
        self.assertEqual(copied["citation"], adm.cite(self.odd.corpus, address))
        page.goto(copied["link"])
        page.wait_for_url("**/symptoms/unchanged-retries.html#benign-lookalikes/waiting")

    def test_a_moved_page_keeps_the_fragment(self):
        page = self.open("a/odd/symptoms/a/former.html#examples/upload")
        page.wait_for_url("**/odd/symptoms/unchanged-retries.html#examples/upload")
        expect(page.locator(":target")).to_be_in_viewport()

    def test_an_address_shows_on_hover_or_focus_and_is_a_part_s_only_stop(self):
        page = self.open("a/odd/symptoms/unchanged-retries.html")
        first, second = (
            page.locator(f"a[href='#{path}'][data-hash]")
            for path in ("observations", "observations/same-call")
        )
        expect(second).to_have_css("opacity", "0")
        page.get_by_text("Three calls in a row").hover()
        expect(second).to_have_css("opacity", "1")
        first.focus()
        expect(first).to_have_css("opacity", "1")
        page.keyboard.press("Tab")
        expect(second).to_be_focused()

    def test_a_report_quotes_the_selection_and_cites_its_part(self):
        page = self.open("a/odd/symptoms/unchanged-retries.html")
        page.get_by_text("Zanzibar").select_text()
        report = page.locator("a.report")
        expect(report).to_have_attribute("href", re.compile("Zanzibar"))
        report.evaluate(
            "link => link.onclick = event => { event.preventDefault(); window.followed = link.href }"
        )
        report.click()
        fields = parse_qs(urlsplit(page.evaluate("followed")).query)
        [body] = fields["body"]
        self.assertEqual(fields["issue[description]"], [body])  # The host may be a GitLab.
        citation = adm.cite(self.odd.corpus, "S001#examples/upload")
        self.assertIn(
            f"Page: {self.host}a/odd/id/S001.html#examples/upload\nCitation: {citation}\n\n    Zanzibar {HOSTILE}",
            body,
        )

    def test_the_theme_switch_shows_focus_is_remembered_and_swaps_pictures(self):
        page = self.open("a/odd/docs/guide.html")
        shown = page.get_by_alt_text("A swatch").locator("visible=true")
        expect(shown).to_have_attribute("src", re.compile("light.svg"))
        page.locator("header .md-logo").press("Tab")
        expect(page.get_by_title("Switch to dark mode")).to_have_css("outline-style", "solid")
        page.keyboard.press("Enter")
        page.reload()
        expect(shown).to_have_attribute("src", re.compile("dark.svg"))

    def test_code_is_copied_and_a_wide_table_prints_whole(self):
        page = self.open(
            "a/odd/docs/guide.html", viewport={"width": 700, "height": 900}, **CLIPBOARD
        )
        page.get_by_role("button", name="Copy to clipboard").first.click()
        expect(page.get_by_role("status")).to_have_text("Copied to clipboard")
        self.assertRegex(
            page.evaluate("navigator.clipboard.readText()"), r'(?s)^def repeats.*len\("text"\)\n$'
        )
        right_edge = "cell => cell.getBoundingClientRect().right"
        self.assertGreater(page.get_by_text("unremarkable").evaluate(right_edge), 700)
        page.emulate_media(media="print")
        self.assertLess(page.get_by_text("unremarkable").evaluate(right_edge), 700)

    def test_on_a_phone_an_entry_has_its_contents(self):
        page = self.open(
            "a/odd/diagnoses/silent-errors.html", viewport={"width": 375, "height": 700}
        )
        contents = page.get_by_role("navigation", name="Table of contents")
        self.assertFalse(contents.evaluate("list => list.scrollHeight > list.clientHeight"))
        contents.get_by_text("Exclusions").click()
        expect(page.get_by_role("heading", name="Exclusions")).to_be_in_viewport()

    def test_harness_tabs_are_remembered_and_all_print(self):
        page = self.open("a/odd/interventions/explain-errors.html")
        expect(page.get_by_text("Second note.")).to_be_hidden()
        page.get_by_role("tab", name="One").press("ArrowRight")
        page.reload()
        expect(page.get_by_text("Second note.")).to_be_visible()
        page.goto(f"{page.url}#harness-notes/one")
        expect(page.get_by_text("First note.")).to_be_visible()
        page.emulate_media(media="print")
        expect(page.get_by_text("Second note.")).to_be_visible()

    def test_without_scripts_every_link_and_note_is_there(self):
        page = self.open(
            (self.www / "a/odd/id/S001.html").as_uri(),
            java_script_enabled=False,
            viewport={"width": 375, "height": 700},
        )
        page.wait_for_url("**/unchanged-retries.html")
        page.locator("header [for=__drawer]").click()
        expect(page.get_by_role("link", name="Overview")).to_be_in_viewport()
        page.mouse.click(360, 400)
        expect(page.locator(".md-overlay")).to_be_hidden()
        page.locator(".boxes a").click()
        expect(page.get_by_text("Second note.")).to_be_visible()

    @table({"wide and light": (1400, "light"), "narrow and dark": (375, "dark")})
    def test_every_kind_of_page_is_accessible(self, width, scheme):
        page = self.open(PAGES[0], viewport={"width": width, "height": 800}, color_scheme=scheme)
        problems = []
        for path in PAGES:
            page.goto(self.host + path)
            problems += [(path, *each) for each in violations(page)]
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                problems.append((path, "wider than the window"))
        self.assertEqual(problems, [])

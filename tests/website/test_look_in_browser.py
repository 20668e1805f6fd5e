"""The frame, code blocks, topics and right-to-left text, in a real browser."""

import json
import re
from urllib.parse import unquote_plus

from playwright.sync_api import expect

import adm
from support import CHECKOUT, D1, PROSE, S1, S2, Scratch, table
from views.test_blocks import CODE, block, blocks_of
from website.browser import CLIPBOARD, BrowserCase, violations

PHONE = {"viewport": {"width": 375, "height": 700}}
SYMPTOM, DIAGNOSIS = "symptoms/rereading.html", "diagnoses/lossy-summary.html"
LONG = "call(" + "argument, " * 20 + ")\nend"
SETTINGS = """site_name = "Our manual"
repo_url = "https://github.com/acme/manual"
[topics]
Loops = ["S001"]
Forgetting = ["S002", "S001"]
"""
COLOURS = json.loads((CHECKOUT / "schema/config.schema.json").read_bytes())["properties"]["theme"]
# Whether another element would take a click on a link, at its centre or near an edge.
COVERED = """link => [...link.getClientRects()].filter(box => box.width > 6).some(box =>
  [[.5, .5], [.5, .15], [.5, .85], [.02, .5], [.98, .5]].some(([x, y]) =>
    !link.contains(document.elementFromPoint(box.left + x * box.width, box.top + y * box.height))))"""
# Whether a selector finds anything, or a variable changes the page when set as the docs say.
HAS_EFFECT = """name => {
  if (!name.startsWith("--")) return !!document.querySelector(name);
  const look = () => [...document.querySelectorAll("body *")].map(e => getComputedStyle(e))
    .map(s => s.color + s.backgroundColor + s.borderColor + s.fontFamily).join();
  const [before, sheet] = [look(), document.createElement("style")];
  sheet.textContent = `[data-md-color-scheme="default"] { ${name}: tomato }`;
  document.head.append(sheet);
  const after = look();
  sheet.remove();
  return after !== before;
}"""


class Look(BrowserCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.source = manual = Scratch(cls.www / "source")
        manual.edit(S1, PROSE, block(CODE) + block(LONG))
        manual.edit(S1, "again and again.", "again and again, hallucinates, and stops. Café.")
        manual.edit(S2, "</summary>", " It verified its retries.</summary>")
        manual.edit(D1, "absent after it.</p>", f"absent.</p>{block(CODE)}<p>Then this.</p>")
        manual.write(
            "docs/a.md", "# A\n\n<details><summary>More</summary>\n\nFolded.\n\n</details>"
        )
        manual.write("adm.toml", SETTINGS)
        adm.build(manual.root, cls.www / "en", search=True, site_url=f"{cls.host}en/").valid()
        manual.write("adm.toml", f'language = "ar"\ntheme.primary = "deep orange"\n{SETTINGS}')
        adm.build(manual.root, cls.www / "ar", search=False).valid()

    @table({"wide": {}, "on a phone": PHONE})
    def test_each_link_takes_a_click_at_its_centre_and_near_its_edges(self, options):
        page, covered = self.open(f"en/{DIAGNOSIS}", **options), []
        for path in (DIAGNOSIS, SYMPTOM, "index.html", "overview.html"):
            page.goto(f"{self.host}en/{path}")
            page.add_style_tag(content="[data-hash] { opacity: 1 !important }")
            for link in page.locator("article a").locator("visible=true").all():
                link.evaluate("link => link.scrollIntoView({block: 'center'})")
                covered += [(path, link.text_content())] * link.evaluate(COVERED)
        self.assertEqual(covered, [])

    def test_each_block_is_copied_by_a_button_that_hides_none_of_it(self):
        page = self.open((self.www / "en" / SYMPTOM).as_uri(), **PHONE, **CLIPBOARD)
        for pre, code in zip(page.locator("pre").all(), (CODE, LONG), strict=True):
            box, button = pre.locator("code").bounding_box(), pre.get_by_role("button")
            self.assertLessEqual(box["x"] + box["width"], button.bounding_box()["x"])
            button.click()
            self.assertEqual(page.evaluate("navigator.clipboard.readText()"), code)

    def test_the_diagnose_page_and_its_report_keep_a_block(self):
        page = self.open("en/diagnose.html?d=D001", **CLIPBOARD)
        for holder in (".asked", ".question", ".write-up"):
            page.locator(holder).get_by_role("button", name="Copy to clipboard").click()
            self.assertEqual(page.evaluate("navigator.clipboard.readText()"), CODE)
        page.get_by_role("button", name="Copy the report").click()
        expect(page.get_by_text("Copied.")).to_be_visible()
        report = page.evaluate("navigator.clipboard.readText()")
        self.assertEqual(blocks_of(report), [CODE])
        self.assertIn("```\n\nThen this.\n", report)

    def test_a_phone_has_the_site_s_name_and_a_drawer_that_the_keyboard_works(self):
        page = self.open(f"en/{SYMPTOM}", **PHONE)
        expect(page.locator(".md-header__topic").first).to_be_in_viewport(ratio=1)
        menu, home = page.get_by_role("button", name="Menu"), page.get_by_role("link", name="Home")
        expect(home).to_be_hidden()
        menu.press("Enter")
        expect(home).to_be_focused()
        expect(page.get_by_role("link", name="acme/manual")).to_be_in_viewport()
        self.assertEqual(violations(page), [])
        page.keyboard.press("Escape")
        expect(menu).to_be_focused()
        expect(home).to_be_hidden()

    def test_the_focus_never_lies_under_the_header(self):
        page = self.open(f"en/{DIAGNOSIS}", **PHONE)
        page.locator("a.report").focus()
        while page.locator("article :focus").count():
            self.assertGreaterEqual(page.locator(":focus").bounding_box()["y"], 48)
            page.keyboard.press("Shift+Tab")
        page.evaluate("scrollTo(0, 600)")
        page.get_by_role("button", name="Menu").focus()
        self.assertEqual(page.evaluate("scrollY"), 600)

    @table({"a member": "observations/same-file", "the last of a list": "observations/no-edit"})
    def test_a_triple_click_cites_the_part_that_was_clicked(self, path):
        page = self.open(f"en/{SYMPTOM}")
        page.locator(f"[id='{path}'] p").click(click_count=3)
        expect(page.locator("a.report")).to_have_attribute("href", re.compile(r"%0A%0A\+{4}"))
        self.assertIn(
            f"Citation: S001#{path}@", unquote_plus(page.get_attribute("a.report", "href"))
        )

    def test_the_filter_takes_what_the_search_takes(self):
        page = self.open("en/symptoms.html")
        for words, ids in {
            "hallucination": ["S001", "S001"],
            "stopped cafe": ["S001", "S001"],
            "verification retry": ["S002"],
            "s2": ["S002"],
            "opening": ["S001", "S001"],
        }.items():
            page.get_by_label("Filter", exact=True).fill(words)
            expect(page.locator(".entries .id").locator("visible=true")).to_have_text(ids)
            expect(page.locator("output")).to_have_text("1 of 2")
            page.goto(f"{self.host}en/overview.html?text={words}")
            expect(page.locator(".box .id").locator("visible=true")).to_have_text(ids)
            page.goto(f"{self.host}en/symptoms.html?q={words}")
            expect(page.locator("[data-search-results]")).to_contain_text(ids[0])
            page.keyboard.press("Escape")
        page.get_by_label("Filter", exact=True).fill("s2")
        expect(page.get_by_text("Loops", exact=True).locator("visible=true")).to_have_count(0)

    def test_a_symptom_in_two_topics_is_ticked_in_both_and_ranked_once(self):
        page = self.open("en/diagnose.html")
        twins, sentence = page.locator(".choices [value=S001]"), page.get_by_label("Describe it")
        twins.first.check()
        expect(twins.last).to_be_checked()
        sentence.fill("opens one unchanged file")
        expect(page.locator(".choices :is(.id, h3)")).to_have_text(["S001", "S002"])
        twins.uncheck()
        sentence.fill("")
        expect(twins).to_have_count(2)
        expect(page.locator(".choices :checked")).to_have_count(0)

    def test_folded_text_is_printed(self):
        page = self.open("en/docs/a.html", java_script_enabled=False)
        expect(page.get_by_text("Folded.")).to_be_hidden()
        folded = page.locator("details").bounding_box()["height"]
        page.emulate_media(media="print")
        self.assertGreater(page.locator("details").bounding_box()["height"], folded + 15)

    def test_the_theme_follows_the_system_until_a_reader_chooses(self):
        page = self.open("en/index.html", color_scheme="light")
        body, scheme = page.locator("body"), "data-md-color-scheme"
        page.emulate_media(color_scheme="dark")
        expect(body).to_have_attribute(scheme, "slate")
        page.get_by_title("Switch to light mode").click()
        page.reload()
        expect(body).to_have_attribute(scheme, "default")
        self.assertEqual(page.evaluate("localStorage['adm:theme']"), "light")

    def test_a_page_asks_only_for_its_own_styles_and_scripts(self):
        page, asked = self.open("en/index.html"), []
        page.on("request", lambda request: asked.append(request.resource_type))
        page.goto(f"{self.host}en/{SYMPTOM}", wait_until="networkidle")
        self.assertLessEqual(set(asked), {"document", "stylesheet", "script", "image"})

    @table({"wide and dark": {"color_scheme": "dark"}, "on a phone": PHONE})
    def test_arabic_runs_right_to_left_but_code_does_not(self, options):
        page = self.open(f"ar/{SYMPTOM}", **options)
        expect(page.locator(".summary")).to_have_css("direction", "rtl")
        expect(page.locator("pre code").first).to_have_css("direction", "ltr")
        for path in (SYMPTOM, "index.html", "overview.html", "diagnose.html?d=D001"):
            page.goto(f"{self.host}ar/{path}")
            self.assertEqual(violations(page), [])
            self.assertFalse(page.evaluate("document.documentElement.scrollWidth > innerWidth"))
        expect(page.get_by_label("Notes")).to_have_css("direction", "rtl")
        expect(page.locator(".write-up pre code")).to_have_css("text-align", "left")

    @table({"light": "light", "dark": "dark"})
    def test_every_colour_of_a_theme_is_legible(self, scheme):
        page, found = self.open("ar/symptoms.html", color_scheme=scheme), []
        page.add_style_tag(content="* { transition: none !important }")
        page.locator(".entries a").first.hover()
        accents = COLOURS["properties"]["accent"]["enum"]
        for name in COLOURS["properties"]["primary"]["enum"]:
            pair = [
                each.replace(" ", "-") for each in (name, name if name in accents else "custom")
            ]
            page.evaluate(
                "([mdColorPrimary, mdColorAccent]) => Object.assign(document.body.dataset, {mdColorPrimary, mdColorAccent})",
                pair,
            )
            found += [(name, *v) for v in violations(page, options={"runOnly": ["color-contrast"]})]
        self.assertEqual(found, [])

    def test_a_style_sheet_can_use_each_promised_name(self):
        promised = (CHECKOUT / "docs/look.md").read_text().partition("## Your own styles")[2]
        rows = [line.split("|")[1] for line in promised.splitlines() if line.startswith("| `")]
        names = {name for row in rows for name in re.findall("`(.*?)`", row)}
        self.assertGreater(len(names), 15)
        page = self.open("en/index.html")
        for path in ("index.html", DIAGNOSIS):
            page.goto(f"{self.host}en/{path}")
            page.add_style_tag(content="* { transition: none !important }")
            page.locator("article a").locator("visible=true").first.hover()
            names = {name for name in names if not page.evaluate(HAS_EFFECT, name)}
        self.assertEqual(names, set())

    def test_without_scripts_a_phone_s_keyboard_reaches_the_navigation(self):
        page = self.open(f"en/{DIAGNOSIS}", java_script_enabled=False, **PHONE)
        page.get_by_role("link", name="Overview").focus()
        expect(page.get_by_role("link", name="Overview")).to_be_in_viewport()

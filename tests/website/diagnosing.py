"""A site for the tests of the Diagnose page, and what a reader does there."""

from xml.sax.saxutils import escape, quoteattr

from playwright.sync_api import expect

import adm
from diagnose.cases import with_rivals
from support import HOSTILE, S1, Scratch
from website.browser import BrowserCase

expect.set_options(timeout=20_000)
PAGING = "S001#benign-lookalikes/paging"
SUBJECT = "The agent and the episode"
PHONE = {"viewport": {"width": 375, "height": 667}}
HEAD = 'format = "adm-assessment/1"\ndiagnoses = ["D001"]\n'
FOCUS_IS_SEEN = """() => {
  const focus = document.activeElement, box = focus.getClientRects()[0];
  const tops = [box.top + 2, box.bottom - 2].map(y => document.elementFromPoint(box.left + 6, y));
  return focus != document.body && tops.every(top => top?.closest("label, a, button, summary, h2")?.contains(focus));
}"""


def question(page, address):
    return page.locator(f'.question[data-address="{address}"]')


def judge(page, address, answer, evidence="Line 4."):
    box = question(page, address)
    box.get_by_label(answer, exact=True).check()
    box.get_by_label("Basis").select_option("inspected")
    box.get_by_label("Evidence").fill(evidence)


def evidence(page, address):
    return question(page, address).get_by_label("Evidence")


def outcome(page, identifier="D001"):
    return page.locator(f".sheet[data-id={identifier}] .outcome")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.press("Enter")


def give(page, content, name="case.toml"):
    data = content.encode() if isinstance(content, str) else content
    page.set_input_files("#_file", {"name": name, "mimeType": "text/plain", "buffer": data})


def download(page, button="Download the assessment"):
    with page.expect_download() as started:
        press(page, button)
    return started.value.path().read_bytes()


class DiagnoseCase(BrowserCase):
    is_unfolded = False  # Whether each tab opens the full worksheet.

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.source = manual = with_rivals(Scratch(cls.www / "source"))
        manual.edit(S1, '"Rereading files"', quoteattr(HOSTILE))
        manual.edit("corpus/diagnoses/D003.xml", "The agent then shows", escape(HOSTILE))
        manual.edit("corpus/diagnoses/D003.xml", "The summary is under", escape(HOSTILE))
        adm.build(manual.root, cls.www / "a/site").valid()
        cls.corpus = manual.corpus

    def visit(self, query="", site="a/site", **options):
        return self.ready(self.open(f"{site}/diagnose.html{query}", **options))

    def ready(self, page):
        page.wait_for_selector(".ready")
        if self.is_unfolded:
            page.evaluate("document.querySelector('#_full').open = true")
        return page

    def beside(self, page, url):
        """Another tab of the same browser."""
        other = page.context.new_page()
        other.goto(url if "://" in url else f"{self.host}a/site/diagnose.html{url}")
        return self.ready(other)

"""Our scripts and styles: each is needed, and no cache can serve another build's."""

import os
import shutil
from itertools import pairwise
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import expect

from diagnose.cases import write_case
from support import CHECKOUT, S1, Case, Scratch, files_in, run_python
from website.browser import BrowserCase
from website.crawl import BASE, pages_of

FOLDER = "assets/adm/"
ASSETS = sorted(files_in(CHECKOUT / "templates/assets"))
# Builds once as it is, and again after a change to each of the files named.
CHANGED = r"""
import pathlib, re, sys, adm
root, *files = map(pathlib.Path, sys.argv[1:])

def print_stamp():
    adm.build(root, search=False).valid()
    print(re.search(rb"page\.js\?v=(\w+)", (root / "dist/index.html").read_bytes())[1].decode())

print_stamp()
for file in files:
    file.write_bytes(file.read_bytes() + b"\n")
    print_stamp()
"""


def linked(site):
    """The URL of everything that the markup of a site's pages loads."""
    return {
        urljoin(BASE + path, link)
        for path, page in pages_of(site).items()
        for link in page.xpath("//@src | //link/@href")
    }


def ours(urls):
    """The name and the query of each URL that is one of our assets."""
    parts = (url for url in map(urlsplit, urls) if FOLDER in url.path)
    return {(url.path.partition(FOLDER)[2], url.query) for url in parts}


def stamps(urls):
    return sorted({query for name, query in ours(urls) if name.endswith((".js", ".css"))})


class Requests(BrowserCase):
    """What the pages of every kind link to, and what their scripts then ask for."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        manual = Scratch(cls.www / "manual")
        manual.write("adm.toml", f'site_url = "{BASE}"\ncases = "cases"\n')
        manual.write("docs/zoo.md", "# Zoo\n")
        write_case(manual, "one")
        cls.site = manual.build(search=True)

    def test_every_asset_is_asked_for_and_every_script_and_style_by_the_one_stamp(self):
        asked, page = linked(self.site), self.open("manual/dist/index.html")
        page.on("request", lambda request: asked.add(request.url))
        page.goto(f"{self.host}manual/dist/symptoms/rereading.html?q=file")
        expect(page.locator("[data-search-results] a").first).to_be_visible(timeout=20_000)
        page.goto(f"{self.host}manual/dist/diagnose.html?s=S001&d=D001")
        page.wait_for_selector(".ready")

        self.assertEqual(sorted({name for name, _ in ours(asked)}), ASSETS)
        stamp = self.one(stamps(asked))
        self.assertRegex(stamp, r"^v=[0-9a-f]{8}$")
        data = {url.query for url in map(urlsplit, asked) if "/dist/data/" in url.path}
        self.assertEqual(data, {stamp})


class Stamp(Case):
    def test_it_changes_with_the_manual(self):
        manual = self.manual()
        before = self.one(stamps(linked(manual.build())))
        manual.edit(S1, "PROSE", "Newer")
        self.assertNotEqual(self.one(stamps(linked(manual.build()))), before)

    def test_it_changes_with_any_asset(self):
        copy = self.folder()
        for folder in ("tools", "templates", "schema", "skills"):
            shutil.copytree(CHECKOUT / folder, copy / folder)
        files = [copy / "templates/assets" / name for name in ASSETS]
        environment = {k: v for k, v in os.environ.items() if not k.startswith("COVERAGE_")}
        environment["PYTHONPATH"] = str(copy / "tools")
        done = run_python("-c", CHANGED, self.manual().root, *files, env=environment)
        self.assertEqual((done.status, done.err), (0, ""))
        steps = zip(ASSETS, pairwise(done.out.split()), strict=True)
        self.assertEqual([name for name, (before, after) in steps if before == after], [])

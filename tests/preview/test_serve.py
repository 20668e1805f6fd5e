import os
import re
import shutil
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

from playwright.sync_api import expect

from adm.preview.state import Preview
from support import D1, S1, S2, Case
from website.browser import BrowserCase


def serving(case, manual, *flags):
    """Start `adm serve`, and return its URL and the lines that it prints."""
    command = [sys.executable, "-m", "adm", "serve", "--port", "0", "--root", manual.root, *flags]
    server = case.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    case.addCleanup(server.kill)
    urls = (re.search(r"serving at (\S+/)", line) for line in server.stdout)
    return next(filter(None, urls))[1], server


class InABrowser(BrowserCase):
    def test_a_save_changes_the_page_and_a_broken_one_shows_its_faults(self):
        manual = self.manual()
        url, server = serving(self, manual)
        page = self.open(f"{url}symptoms/rereading.html")
        article, faults = page.locator("article"), page.locator("#_faults")
        manual.edit(S1, "PROSE", "First edit")
        expect(article).to_contain_text("First edit", timeout=20_000)
        manual.edit(S1, "First edit", "<x-evil>Second edit</x-evil>")
        expect(faults).to_contain_text("<x-evil> is not allowed", timeout=20_000)
        expect(article).to_contain_text("First edit")
        self.assertTrue(any(line.startswith(f"{S1}:25:10: schema") for line in server.stdout))
        manual.edit(S1, "<x-evil>Second edit</x-evil>", "Zanzibar")
        expect(article).to_contain_text("Zanzibar", timeout=20_000)
        expect(faults).to_have_count(0)
        manual.write("docs/new/guide.md", "# A new guide")
        expect(page.locator(".md-nav--primary")).to_contain_text("Guides", timeout=20_000)
        expect(page.locator(".search-button")).to_be_visible()  # Its script now hears the key.
        page.keyboard.press("/")
        page.keyboard.type("zanzibar")
        expect(page.locator("dialog .id")).to_have_text(["S001"], timeout=20_000)

    def test_an_open_page_reloads_after_a_restart(self):
        manual = self.manual()
        url, server = serving(self, manual)
        page = self.browser.new_page()  # Not `open`: it will log the requests that fail meanwhile.
        self.addCleanup(page.close)
        page.goto(f"{url}symptoms/rereading.html")
        server.kill()
        server.wait()
        manual.edit(S1, "PROSE", "While it was down")
        serving(self, manual, "--port", str(urlsplit(url).port))
        expect(page.locator("article")).to_contain_text("While it was down", timeout=20_000)


class Following(Case):
    def shows(self, url, words):
        for _ in range(400):
            try:
                with urlopen(url) as reply:
                    text = reply.read().decode()
            except HTTPError as error:
                text = error.read().decode()
            if words in text:
                return
            time.sleep(0.05)
        self.fail(f"{url} never said {words!r}")

    def test_it_follows_a_checkout_a_folder_made_again_a_linked_guide_and_an_odd_name(self):
        manual = self.manual()
        manual.write("notes/real.md", "# First")
        manual.write("docs/g.md", "").unlink()
        (manual.root / "docs/g.md").symlink_to("../notes/real.md")
        manual.commit()
        url, _ = serving(self, manual, "--host", "127.0.0.2", "--no-search")
        self.assertIn("//127.0.0.2:", url)
        self.shows(f"{url}no/such/page", 'href="/symptoms.html"')
        manual.write("notes/real.md", "# Second")
        self.shows(f"{url}docs/g.html", "Second")

        page = f"{url}symptoms/rereading.html"
        manual.edit(S1, "PROSE", "Edited")
        self.shows(page, "Edited")
        shutil.rmtree(manual.root / "corpus")
        manual.git("checkout", "--", "corpus")
        self.shows(page, "PROSE")
        manual.edit(S1, "PROSE", "Again")
        self.shows(page, "Again")

        odd = manual.write(os.fsdecode(b"docs/\xe9.md"), "Odd")
        self.shows(page, "the name is not UTF-8")
        odd.unlink()
        manual.edit(S1, "Again", "At last")
        self.shows(page, "At last")

    def test_it_sees_a_file_that_it_waits_for_in_a_folder_that_is_new(self):
        manual = self.manual()
        manual.write("README.md", "![A cat](art/cats/one.svg)")
        url, _ = serving(self, manual, "--no-search")
        for folder in ("art", "art/cats"):
            (manual.root / folder).mkdir()
            time.sleep(0.7)  # Each is an event of its own.
        manual.write("art/cats/one.svg", "<svg>A cat</svg>")
        self.shows(f"{url}files/art/cats/one.svg", "<svg>A cat")

        manual.write("adm.toml", 'logo = "brand/logo.svg"')
        self.shows(url, "is not a file of the manual")
        (manual.root / "brand").mkdir()
        time.sleep(0.7)
        manual.write("brand/logo.svg", "<svg>Ours</svg>")
        self.shows(f"{url}files/brand/logo.svg", "<svg>Ours")


class Serving(Case):
    def test_after_a_change_it_gives_the_bytes_of_a_build(self):
        manual = self.manual()
        preview = Preview(manual.root)
        preview.refresh()
        preview.shown.file("symptoms/rereading.html")
        manual.edit(D1, "Lossy summary", "Another title")
        manual.move(S2, "corpus/symptoms/moved.xml")
        self.assertEqual([preview.refresh(), preview.refresh()], [True, False])
        built = manual.build(search=True)
        del built["manifest.json"], built[".adm-site"]
        self.assertEqual({path: preview.shown.file(path) for path in built}, built)
        self.assertIsNone(preview.shown.file("symptoms/asking-twice.html"))

    def test_it_serves_nothing_outside_the_site(self):
        address = urlsplit(serving(self, self.manual())[0]).netloc

        def status(path, host=address):
            connection = HTTPConnection(address)
            self.addCleanup(connection.close)
            connection.request("GET", path, headers={"Host": host})
            return connection.getresponse().status

        self.assertEqual(status("/catalog.json"), 200)
        self.assertEqual(status("/catalog.json", host="elsewhere.example"), 403)
        for path in (
            "/README.md",
            f"/{S1}",
            "/../README.md",
            "/%2e%2e/README.md",
            "/assets/adm/../../x",
        ):
            self.assertEqual(status(path), 404)

    def test_a_busy_port_gets_a_message(self):
        port = self.enterContext(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        done = self.manual().adm("serve", "--port", port)
        self.assertEqual(done.status, 2)
        self.assertIn(f"cannot listen on port {port}", done.err)

"""Real Chromium, and a server that offers sites under sub-paths."""

import shutil
import tempfile
import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from support import Case, need, script

QuietHandler = script("benchmarks/site_search.py").QuietHandler
# The shell is the same engine with no window, whose own parts take half of a test's time to start.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI",
]
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def violations(page, **options):
    """Each rule of axe-core that the page breaks, with the first element that does."""
    page.wait_for_function("document.getAnimations().length == 0")
    found = Axe().run(page, **options).response["violations"]
    return [(each["id"], each["nodes"][0]["html"][:150]) for each in found]


class BrowserCase(Case):
    """Any test fails if its pages log an error or ask another host for anything."""

    @classmethod
    def setUpClass(cls):
        program = need(
            next(filter(None, map(shutil.which, PROGRAMS)), None), "Chromium on the PATH"
        )
        playwright = cls.enterClassContext(sync_playwright())
        cls.browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        cls.addClassCleanup(cls.browser.close)
        cls.www = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=cls.www))
        threading.Thread(target=cls.enterClassContext(server).serve_forever, daemon=True).start()
        cls.addClassCleanup(server.shutdown)
        cls.host = f"http://127.0.0.1:{server.server_port}/"

    def open(self, url, may_log=False, **options):
        context = self.browser.new_context(**options)
        context.set_default_timeout(20_000)
        page, trouble = context.new_page(), []
        self.addCleanup(context.close)
        self.addCleanup(lambda: self.assertEqual(trouble, []))
        local = ("http://127.0.0.1:", "file:", "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(local) or trouble.append(r.url))
        page.on("console", lambda m: may_log or m.type != "error" or trouble.append(m.text))
        # Pagefind leaves a failure to start unhandled.
        page.on("pageerror", lambda e: (may_log and "Pagefind" in str(e)) or trouble.append(str(e)))
        page.goto(url if "://" in url else self.host + url)
        return page

"""The main flows in Firefox, whose back/forward cache is on: `make firefox`."""

import shutil
import threading
import time
from functools import partial
from http.server import ThreadingHTTPServer

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

import adm
from support import Case, need, script


class Firefox(Case):
    def setUp(self):
        self.site, self.downloads = self.manual(), self.folder()
        self.site.build(search=True)
        handler = partial(
            script("benchmarks/site_search.py").QuietHandler, directory=self.site.dist
        )
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        self.host = f"http://127.0.0.1:{server.server_port}/"
        options = webdriver.FirefoxOptions()
        options.add_argument("--headless")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(self.downloads))
        service = webdriver.FirefoxService(need(shutil.which("geckodriver"), "geckodriver"))
        self.browser = self.enterContext(webdriver.Firefox(options, service))
        self.browser.set_window_size(1300, 900)
        self.wait = WebDriverWait(self.browser, 30, 0.1, [StaleElementReferenceException]).until

    def find(self, selector):
        element = self.wait(lambda browser: browser.find_element(By.CSS_SELECTOR, selector))
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        return element

    def judge(self, address, holds, evidence):
        field = f".question [data-address='{address}'][data-field"
        # By keyboard, since the driver's click leaves an `unload` listener on the page for good.
        self.find(f"{field}=holds][value={holds}]").send_keys(Keys.SPACE)
        basis = self.find(f"{field}=basis]")
        basis.send_keys(basis.find_element(By.CSS_SELECTOR, "[value=inspected]").text)
        self.find(f"{field}=evidence]").send_keys(evidence)

    def test_a_complaint_leads_to_an_entry_and_back_brings_the_results_again(self):
        self.browser.get(self.host)
        self.find(".describe input").send_keys("it opens one file many times", Keys.ENTER)
        self.find("[data-search-results] a[href*=rereading]").click()
        self.wait(lambda browser: "rereading.html" in browser.current_url)
        self.find("#examples > header > a").send_keys(Keys.ENTER)
        self.assertIn("Copy citation", self.find(".part-menu").text)
        self.browser.back()
        self.wait(lambda _: self.find("[data-search-results] a[href*=rereading]").is_displayed())

    def test_a_page_restored_by_back_shows_newer_answers_and_the_download_has_them_all(self):
        browser = self.browser
        browser.get(f"{self.host}diagnose.html?s=S001&d=D001#worksheet")
        self.judge("D001#criteria/lost-result", "yes", "First")
        incident = browser.current_url
        browser.execute_script("document.body.dataset.restored = true")  # A new load would lack it.
        # During a command the driver listens for `unload`, which keeps a page out of the cache.
        browser.execute_script("setTimeout(() => location.assign('index.html'), 1000)")
        time.sleep(2)
        self.find(".describe")
        browser.get(incident)
        self.judge("D001#criteria/fetched-again", "yes", "Second")
        browser.execute_script("history.go(-2)")
        self.find("body[data-restored=true]")
        self.judge("D001#exclusions/source-changed", "no", "Third")
        self.find("[data-action=download]").click()
        [file] = self.wait(lambda _: [f for f in self.downloads.glob("*.toml") if f.stat().st_size])
        checked = adm.assess(self.site.corpus, file.read_bytes())
        self.assertEqual(
            {each.evidence for each in checked.findings} - {""}, {"First", "Second", "Third"}
        )
        self.assertEqual(checked.diagnoses[0].outcome, "supported")

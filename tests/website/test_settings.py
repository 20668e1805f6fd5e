"""What adm.toml makes of the site."""

from urllib.parse import parse_qs, urlsplit

import adm
from support import S1, Case, files_in, table
from website.crawl import BASE, pages_of, problems

SETTINGS = f"""
site_url = "{BASE}"
site_description = "How <ours> fail."
repo_url = "https://example.org/acme/manual"
language = "de"
homepage = "docs/welcome.md"
logo = 'brand\\a logo.svg'
social_image = "brand/card.png"
extra_css = ["website/ours.css"]
extra_javascript = ["./brand/ours.js"]
static = "website/"
[headings]
benign-lookalikes = "When it is <fine>"
"""
FILES = (
    "brand/a logo.svg",
    "brand/card.png",
    "brand/ours.js",
    "website/ours.css",
    "website/.well-known/a",
    "LICENSE",
)


class Settings(Case):
    def branded(self, settings=SETTINGS):
        manual = self.manual()
        for path in FILES:
            manual.write(path, path)
        manual.write(
            "docs/welcome.md", "# Welcome\n\n[a](../LICENSE#L1) [b](../brand) [c](../README.md)"
        )
        manual.write("adm.toml", settings)
        return manual

    def test_each_key_shows_on_the_pages(self):
        manual = self.branded()
        site = manual.build()
        self.assertEqual((problems(site), manual.faults()), ([], ()))
        home, entry = (pages_of(site)[path] for path in ("index.html", "symptoms/rereading.html"))
        facts = "/html/@lang | //title/text() | //meta[@name='description' or @property='og:image']/@content"
        self.assertEqual(
            home.xpath(facts), ["de", "Welcome", "How <ours> fail.", f"{BASE}files/brand/card.png"]
        )
        repository = [
            f"https://example.org/acme/manual/blob/HEAD/{path}"
            for path in ("LICENSE#L1", "brand", "README.md")
        ]
        self.assertEqual(home.xpath("//*[@class='guide']/p[1]/a/@href"), repository)
        loaded = {url.partition("?")[0] for url in entry.xpath("//@src | //link/@href")}
        self.assertLessEqual(
            {"../files/brand/a%20logo.svg", "../files/brand/ours.js", "../ours.css"}, loaded
        )
        self.assertEqual(
            entry.xpath("//*[@id='benign-lookalikes']//h2/text()"), ["When it is <fine>"]
        )
        self.assertEqual(site[".well-known/a"], b"website/.well-known/a")

    @table(
        {
            "GitHub": ("github.com/a/b", "/a/b/issues/new", "title body"),
            "GitLab": (
                "gitlab.com/a/b/c",
                "/a/b/c/-/issues/new",
                "issue[title] issue[description]",
            ),
            "one's own GitLab": (
                "git.example/a/b/-/tree/main/m",
                "/a/b/-/issues/new",
                "issue[title] issue[description]",
            ),
            "a host that may be either": (
                "git.example/a/b",
                "/a/b/issues/new",
                "title body issue[title] issue[description]",
            ),
        }
    )
    def test_a_report_fills_the_form_of(self, repository, path, fields):
        manual = self.manual()
        manual.write("adm.toml", f'repo_url = "https://{repository}"')
        [href] = pages_of(manual.build())["index.html"].xpath("//a[@class='report']/@href")
        self.assertEqual(
            (urlsplit(href).path, [*parse_qs(urlsplit(href).query)]), (path, fields.split())
        )

    def test_a_report_has_the_page_and_its_citation_without_any_script(self):
        manual = self.branded(SETTINGS.replace("acme/manual", "acme/all/tree/main/manual"))
        pages = pages_of(manual.build())
        url = urlsplit(
            self.one(pages["symptoms/rereading.html"].xpath("//a[@class='report']/@href"))
        )
        self.assertEqual(url.path, "/acme/all/issues/new")
        expected = (
            f"Page: {BASE}symptoms/rereading.html\nCitation: {adm.cite(manual.corpus, 'S001')}\n"
        )
        self.assertIn(expected, parse_qs(url.query)["body"][0])
        self.assertIn(
            "https://example.org/acme/all/tree/main/manual/brand",
            pages["index.html"].xpath("//@href"),
        )

    @table(
        {
            "a missing file": ('logo = "gone.svg"', "1:1", "not a file"),
            "a folder for a file": ('extra_css = [\n"LICENSE",\n"brand"]', "3:1", "not a file"),
            "a path outside": ('homepage = "../out.md"', "1:1", "outside"),
            "a link that leads outside": ('logo = "link.md"', "1:1", "outside"),
            "the whole manual": ('static = "."', "1:1", "whole manual"),
            "text for a list": ('extra_css = "a.css"', "1:1", "must be a list"),
            "a date": ("site_name = 2026-01-01", "1:1", "must be text"),
            "no language": ('language = "en gb"', "1:1", "language tag"),
        }
    )
    def test_the_last_site_stays_after(self, setting, place, words):
        manual = self.branded("")
        before = manual.build()
        (manual.root / "link.md").symlink_to(manual.write("../out.md", "Secret"))
        manual.write("adm.toml", setting)
        done = manual.adm("build")
        self.assertEqual((done.status, files_in(manual.dist)), (2, before))
        self.assertRegex(done.err, f"^adm.toml:{place}: config: .*{words}")

    def test_no_static_file_can_take_the_place_of_any_that_a_build_writes(self):
        manual = self.manual()
        manual.write("adm.toml", 'static = "website"\nsite_url = "https://example.org/"')
        (manual.root / "website").mkdir()
        paths = {f"website/{path}" for path in manual.build(search=True)}
        for path in paths:
            manual.write(path, "Text")
        self.assertEqual({fault.path for fault in manual.errors()}, paths)

    @table(
        {
            "a generated file": ("website/Catalog.json", "output-collision"),
            "one that needs a site URL": ("website/404.html", "output-collision"),
            "a script of ours": ("website/assets/adm/page.js", "output-collision"),
            "a short link": ("website/id/S001.html", "output-collision"),
            "an entry's view": ("website/symptoms/rereading.md", "output-collision"),
            "a file for our folder": ("website/assets", "output-collision"),
            "a file for an entry's folder": ("website/symptoms", "output-collision"),
            "a folder for our file": ("website/index.html/a", "output-collision"),
            "a folder for a guide's page": ("docs/welcome.html/a.md", "output-collision"),
            "a name too long for its page": (f"docs/{'é' * 126}.md", "limit"),
        }
    )
    def test_the_check_finds_what_cannot_be_published(self, path, code):
        manual = self.branded('static = "website"\nignore = ["dead-link"]')
        manual.write("website/assets.txt", "Fine")
        self.assertEqual(manual.codes(), [])
        manual.write(path, "Text")
        self.assertEqual(manual.codes(), [code])

    def test_nor_can_an_entry_whose_name_just_fits_the_disk(self):
        manual = self.manual()
        manual.move(S1, f"corpus/symptoms/{'a' * 251}.xml")
        self.assertEqual(manual.codes(), ["limit"])

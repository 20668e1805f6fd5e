import json
import os
import re
from unittest import mock
from urllib.parse import unquote

import yaml
from lxml import etree

from support import D1, HOSTILE, I1, S1, S2, Case, Scratch, files_in, make_corpus, run_python, table
from website.crawl import BASE, pages_of, problems

SPAWNED = """
import multiprocessing, sys, adm, adm.checking, adm.site.build, adm.site.search_pages
multiprocessing.set_start_method(sys.argv[1])
for module in (adm.checking, adm.site.build, adm.site.search_pages):
    module.ENTRIES_PER_WORKER = 8
adm.build(sys.argv[2], sys.argv[3], jobs=3).valid()
"""


class Contents(Case):
    def test_every_link_leads_somewhere_and_every_address_has_its_anchor(self):
        manual = self.manual()
        manual.write("adm.toml", f'site_url = "{BASE}"')
        for old, name in ((S1, "é (1) 50% #2.XML"), (D1, "index.xml"), (I1, "a/b/README.xml")):
            manual.move(old, f"{old.rpartition('/')[0]}/{name}")
        site = manual.build()
        self.assertEqual(problems(site), [])
        pages = pages_of(site)
        records = json.loads(site["catalog.json"])["objects"].values()
        self.assertEqual(len(records), 46)
        for record in records:
            path, _, anchor = map(unquote, record["url"].partition("#"))
            stem = path.removesuffix(".html")
            self.assertEqual(site[f"{stem}.xml"], (manual.root / record["source"]).read_bytes())
            for view in (path, f"{stem}.md") if anchor else ():
                self.assertIn(anchor, pages[view].xpath("//@id"))

    def test_links_go_both_ways(self):
        pages = pages_of(self.manual().build())
        for suffix in (".html", ".md"):
            used = pages[f"interventions/keep-results{suffix}"].text_content()
            self.assertRegex(used, r"D001 Lossy summary\.? ?When: The summary is under")
            links = pages[f"symptoms/rereading{suffix}"].xpath(
                "//li//a/@href | //*[@class='box']/a/@href"
            )
            self.assertIn(f"../diagnoses/lossy-summary{suffix}", links)
            self.assertIn(f"../symptoms/asking-twice{suffix}#how-to-recognize-it", links)

    def test_a_retired_entry_says_so_and_an_edit_url_gives_a_link(self):
        manual = self.manual()
        manual.edit(S2, '"reviewed"', '"retired"')
        manual.write("adm.toml", 'edit_url = "https://example.org/edit"')
        site = manual.build()
        for suffix in (".html", ".md"):
            self.assertIn(b"is retired", site[f"symptoms/asking-twice{suffix}"])
            self.assertNotIn(b"is retired", site[f"symptoms/rereading{suffix}"])
        self.assertIn(f"https://example.org/edit/{S1}".encode(), site["symptoms/rereading.html"])

    def test_the_overview_names_dead_ends(self):
        manual = self.manual()
        manual.add_symptom("S003")
        overview = pages_of(manual.build())["overview.html"]
        self.assertEqual(overview.xpath("//details//b/text()"), ["S003"])

    def test_a_sitemap_that_is_too_long_is_split(self):
        def listed(path):
            return etree.fromstring(site[path]).xpath("//*[local-name()='loc']/text()")

        manual, url = self.manual(), "https://example.org/m/"
        site = manual.build(site_url=url)
        whole = listed("sitemap.xml")
        with mock.patch("adm.site.sitemaps.SITEMAP_LENGTH", 5):
            site = manual.build(site_url=url)
        parts = [listed(each.removeprefix(url)) for each in listed("sitemap.xml")]
        self.assertEqual(parts, [whole[:5], whole[5:10], whole[10:]])
        self.assertIn(b"<sitemapindex", site["sitemap.xml"])

    def test_a_site_url_adds_a_sitemap_canonical_links_and_a_404_page(self):
        manual = self.manual()
        self.assertFalse({"sitemap.xml", "404.html"} & manual.build().keys())
        site = manual.build(site_url=BASE.rstrip("/"))
        pages, url = pages_of(site), f"{BASE}symptoms/rereading.html"
        self.assertIn(
            url, etree.fromstring(site["sitemap.xml"]).xpath("//*[local-name()='loc']/text()")
        )
        tags = "//link[@rel='canonical']/@href | //meta[@property='og:url']/@content"
        self.assertEqual(pages["symptoms/rereading.html"].xpath(tags), [url, url])
        links = pages["404.html"].xpath("//*[not(@target)]/@href | //@src")
        self.assertEqual({link[:5] for link in links if link[0] != "#"}, {"/sub/"})

    def test_a_hostile_site_name_stays_text(self):
        manual = self.manual()
        manual.write("adm.toml", f"site_name = {json.dumps(HOSTILE + '@@content@@')}")
        home = pages_of(manual.build())["index.html"]
        self.assertEqual(home.findtext(".//title"), HOSTILE + "@@content@@")
        self.assertEqual(home.xpath("//x-evil | //@onerror"), [])

    def test_agents_get_llms_txt_the_schemas_and_the_skills(self):
        manual = self.manual()
        manual.write("skills/ours/SKILL.md", "Ours")
        site = manual.build()
        text = site["llms.txt"].decode()
        self.assertRegex(text, r"\A# Tiny manual\n\n> ")
        self.assertIn("- [S001 Rereading files](symptoms/rereading.md): An agent opens one", text)
        linked = re.findall(r"^- \[.*?\]\((.*?)\): ", text, re.MULTILINE)
        self.assertEqual([path for path in linked if path not in site], [])
        self.assertIn("skills/ours/SKILL.md", linked)
        skill = site["skills/agent-diagnostics/SKILL.md"].decode()
        front = yaml.safe_load(skill.split("---")[1])
        self.assertEqual(front["name"], "agent-diagnostics")
        self.assertLessEqual(len(front["description"]), 1024)
        self.assertIn("catalog.json", skill)

    def test_a_site_url_cannot_break_out_of_a_link_and_our_markdown_is_ascii(self):
        manual = self.manual()
        for path in (S1, S2, D1, I1, "README.md"):
            manual.write(path, manual.read(path).encode("ascii", "ignore"))
        site = manual.build(site_url="https://example.org/a)[b](c<d>/")
        links = re.findall(r"\]\((.*?)\)", site["llms.txt"].decode())
        self.assertEqual({link.split("/")[3] for link in links}, {"a%29[b]%28c%3Cd%3E"})
        texts = [path for path in site if path.endswith((".md", ".txt"))]
        self.assertEqual(
            (len(texts), [path for path in texts if not site[path].isascii()]), (7, [])
        )

    def test_an_entry_starts_with_what_it_is_and_names_each_relation_once(self):
        pages = pages_of(self.manual().build())
        [article] = pages["diagnoses/lossy-summary.html"].xpath("//article")
        self.assertEqual(
            article.xpath("section/@id")[:4], ["definition", "criteria", "exclusions", "relations"]
        )
        self.assertEqual(
            article.xpath("section//a[b = 'S002' or b = 'I001']/b/text()"), ["S002", "I001"]
        )
        self.assertEqual(pages["overview.html"].xpath("//h2/@id"), ["paths", "dead-ends"])
        turns = [
            pages[f"symptoms/{name}.html"].xpath("//footer/nav/a/@rel | //footer/nav/a/@href")
            for name in ("rereading", "asking-twice")
        ]
        self.assertEqual(
            turns,
            [["../symptoms/asking-twice.html", "next"], ["../symptoms/rereading.html", "prev"]],
        )

    def test_a_title_has_the_anchor_of_mkdocs_unless_an_address_has_that_name(self):
        manual = self.manual()
        manual.edit(S1, "Rereading files", "Examples")
        manual.edit(D1, "Lossy summary", "A result is missing")
        manual.write("README.md", f"# Symptoms\n\n[a]({D1}#a-result-is-missing_1) [b](#diagnoses)")
        site = manual.build()
        self.assertEqual((problems(site), manual.faults()), ([], ()))
        self.assertEqual(
            pages_of(site)["diagnoses/lossy-summary.html"].xpath("//h1/@id"),
            ["a-result-is-missing"],
        )

    def test_what_changed_is_listed_newest_first_and_fed(self):
        manual = self.manual()
        manual.write(S2, re.sub('updated="[^"]*"', 'updated="2030-01-02"', manual.read(S2)))
        manual.write("adm.toml", 'site_name = "Ours\\u0001 <b>"')
        site = manual.build(site_url=BASE)
        listed = pages_of(site)["changes.html"].xpath("//article//b/text()")
        feed = etree.fromstring(site["feed.xml"])
        self.assertEqual((listed[0], len(listed)), ("S002", 4))
        self.assertEqual(
            [each.findtext("{*}id") for each in feed.iter("{*}entry")],
            [f"{BASE}id/{each}.html" for each in listed],
        )
        self.assertEqual(
            (feed.findtext("{*}title"), feed.findtext("{*}updated")),
            ("Ours <b>", "2030-01-02T00:00:00Z"),
        )


class Scale(Case):
    def test_the_navigation_and_the_picture_do_not_grow_with_the_manual(self):
        manual = self.manual()
        for number in range(3, 60):
            manual.add_symptom(f"S{number:03d}")
            manual.edit(D1, "<relations>", f'<relations><symptom-ref ref="S{number:03d}"/>')
        pages = pages_of(manual.build())
        self.assertEqual(len(pages["symptoms/S030.html"].xpath("//nav[@data-md-level]/ul//a")), 15)
        [drawing] = pages["interventions/keep-results.html"].xpath("//div[@class='path']")
        self.assertEqual(len(drawing.xpath(".//a")), 6)
        self.assertIn("and 54 more", drawing.text_content())

    @table({"spawn": "spawn", "fork": "fork"})
    def test_the_bytes_are_the_same_with_workers_started_by(self, method):
        manual = Scratch(make_corpus(self.folder() / "manual", 30), source=None)
        manual.write("adm.toml", f'site_url = "{BASE}"\ncases = "cases"')  # A worker gets it all.
        manual.write("docs/guide.md", "# A guide")
        manual.write(
            "cases/a.toml",
            'format = "adm-assessment/1"\ntitle = "A"\nsubject = "B"\ndiagnoses = []',
        )
        out = self.folder() / "site"
        self.assertEqual(run_python("-c", SPAWNED, method, manual.root, out), (0, "", ""))
        self.assertEqual(files_in(out), manual.build(search=True))

    def test_a_small_manual_starts_no_worker_and_a_check_imports_little(self):
        heavy = ["multiprocessing", "xmlschema", "mkdocs", "jinja2", "pygments", "onnxruntime"]
        code = f"import sys, adm.cli; adm.cli.main(['check']); print({{*{heavy}, 'lxml'}} & {{*sys.modules}})"
        unmeasured = {k: v for k, v in os.environ.items() if not k.startswith("COVERAGE_")}
        done = run_python("-c", code, cwd=self.manual().root, env=unmeasured)
        self.assertRegex(done.out, r"^ok: 4 entries.*\n{'lxml'}\n")

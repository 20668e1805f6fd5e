"""The frame, the theme, topics, headings and the order of the guides, as a build writes them."""

import json
import tomllib

import adm
from support import D1, HOSTILE, S1, Case, run_adm, table, validate
from website.crawl import pages_of, problems

PAGE = "symptoms/rereading.html"


class Frame(Case):
    def built(self, settings):
        manual = self.manual()
        manual.write("adm.toml", settings)
        return pages_of(manual.build())[PAGE]

    def test_material_draws_it_and_no_hole_is_left(self):
        manual = self.manual()
        site = manual.build()
        self.assertIn(
            "mkdocs-material", *pages_of(site)[PAGE].xpath("//*[@name='generator']/@content")
        )
        self.assertEqual([p for p in site if p.endswith(".html") and b"@@" in site[p]], [])

    @table(
        {
            "Arabic": ("ar", "rtl", "ar"),
            "a region's Arabic": ("AR-eg", "rtl", "ar"),
            "Pashto, which Material lacks": ("ps", "rtl", "en"),
            "Punjabi in Arabic script": ("pa-Arab", "rtl", "en"),
            "Egyptian Arabic": ("arz", "rtl", "en"),
            "Arabic in Latin script": ("ar-Latn", "ltr", "ar"),
            "Austrian German": ("de-AT", "ltr", "de"),
            "no known language": ("qaa-x-ours", "ltr", "en"),
        }
    )
    def test_the_language_sets_the_direction_and_the_labels(self, language, direction, labels):
        page = self.built(f'language = "{language}"')
        skip = {"ar": "انتقل إلى المحتوى", "de": "Zum Inhalt", "en": "Skip to content"}[labels]
        found = page.xpath("/html/@lang | //body/@dir | //a[@class='md-skip']/text()")
        self.assertEqual(found, [language, direction, skip])

    def test_a_wrong_colour_gets_the_nearest_name(self):
        manual = self.manual()
        manual.write("adm.toml", '[theme]\nprimary = "deep-orange"')
        done = manual.adm("check")
        self.assertRegex(done.out + done.err, r"(?s)adm.toml:2:.*config.*deep orange")

    def test_a_setting_that_slipped_under_the_theme_is_sent_back(self):
        manual = self.manual()
        manual.write("adm.toml", '[theme]\nlogo = "a.svg"')
        done = manual.adm("check")
        self.assertIn("move it above `[theme]`", done.out + done.err)

    def test_init_carries_a_palette_over(self):
        manual = self.manual()
        palette = "[{scheme: default}, {primary: deep-orange, accent: Teal}, {primary: black}]"
        manual.write(
            "mkdocs.yml", f"site_name: Ours\ntheme: {{name: material, palette: {palette}}}"
        )
        done = run_adm("init", manual.root)
        self.assertIn("theme.palette", done.out + done.err)
        theme = tomllib.loads(manual.read("adm.toml"))["theme"]
        self.assertEqual(theme, {"primary": "deep orange", "accent": "teal"})
        colours = "//body/@data-md-color-primary | //body/@data-md-color-accent"
        self.assertEqual(pages_of(manual.build())[PAGE].xpath(colours), ["deep-orange", "teal"])

    def test_a_guide_cannot_take_an_id_of_the_frame(self):
        manual = self.manual()
        manual.write("docs/a.md", '# A\n\n## `__config`\n\n<p id="__drawer">x</p>')
        self.assertEqual(problems(manual.build()), [])

    def test_the_complaint_box_follows_the_title_wherever_the_entries_are(self):
        manual = self.manual()
        manual.write("README.md", "# Ours\n\n" + "A long story.\n\n" * 50)
        home = pages_of(manual.build())["index.html"]
        self.assertEqual(home.xpath("//h1/following-sibling::*[1]/@class"), ["describe"])


class Headings(Case):
    def test_a_heading_shows_everywhere_and_its_anchor_resolves(self):
        manual = self.manual()
        manual.write("adm.toml", '[headings]\ninvestigation = "Where to look next"')
        manual.write("README.md", f"[a]({D1}#where-to-look-next)")
        site = manual.build()
        self.assertEqual((manual.faults(), problems(site)), ((), []))
        for corpus in (manual.corpus, adm.load_catalog(manual.dist / "catalog.json")):
            shown = adm.show(corpus, "D001#where-to-look-next")
            self.assertEqual(shown.address, "D001#investigation")
            self.assertIn("# Where to look next", shown.markdown)

    def test_a_heading_takes_no_anchor_from_an_address_or_a_title(self):
        manual = self.manual()
        headings = 'observations = "Examples"\nwhat-to-record = "Rereading files"'
        manual.write(
            "adm.toml", f'[headings]\n{headings}\nexamples = "Diagnoses that name this symptom"'
        )
        site = manual.build()
        self.assertEqual(problems(site), [])
        found = pages_of(site)[PAGE].xpath("//h1/@id | //*[@id='what-to-record']//h2/@id")
        self.assertEqual(found, ["rereading-files", "rereading-files_1"])


class Topics(Case):
    def grouped(self, topics):
        manual = self.manual()
        manual.add_symptom("S003")
        manual.write("adm.toml", f'ignore = ["undiagnosed-symptom"]\n[topics]\n{topics}')
        return manual

    def test_each_list_has_the_topics_in_order_and_then_the_rest(self):
        name = json.dumps(HOSTILE)
        site = self.grouped(
            f'{name} = ["S002", "S001", "S002"]\nB = ["S001"]\nC = ["D001"]'
        ).build()
        self.assertEqual(problems(site), [])
        expected = [HOSTILE, "S002", "S001", "B", "S001", "The rest", "S003"]
        for path, rows in {
            "index.html": "//*[@class='topic symptom']//*[self::h3 or self::b]",
            "symptoms.html": "//article//*[self::h2 or self::b]",
            "overview.html": "//*[@class='topic']/h3 | //*[@data-filtered]/li/p//b",
            "diagnose.html": "//*[@class='choices']//*[self::h3 or self::b]",
        }.items():
            self.assertEqual([row.text for row in pages_of(site)[path].xpath(rows)], expected, path)
        self.assertEqual(pages_of(site)["interventions.html"].xpath("//article//h2"), [])
        self.assertEqual(
            pages_of(site)["index.md"].xpath("//h3/text()"), [HOSTILE, "B", "The rest", "C"]
        )
        validate(catalog := json.loads(site["catalog.json"]), "catalog")
        self.assertEqual(list(catalog["topics"]), [HOSTILE, "B", "C"])

    @table(
        {
            "an unknown ID": ("S009", "unresolved-reference", False),
            "another letter case": ("s001", "unresolved-reference", True),
            "a part": ("S001#examples", "reference-kind", False),
        }
    )
    def test_a_topic_names_whole_entries(self, written, code, is_fixable):
        manual = self.grouped(f'"A.\\"b\\u00e9" = [\n  "S002",\n  "{written}",\n]')
        fault = self.one(manual.faults())
        self.assertEqual((fault.code, fault.path, fault.line), (code, "adm.toml", 5))
        manual.adm("check", "--fix")
        self.assertEqual(manual.codes(), [] if is_fixable else [code])

    def test_a_broken_entry_is_not_also_missing_from_its_topic(self):
        manual = self.grouped('A = ["S001"]')
        manual.write(S1, "<")
        self.assertEqual(manual.codes(), ["xml-syntax"])

    def test_renumber_follows_into_topics(self):
        manual = self.grouped("S003 = ['S003', \"S001\"] # S003")
        manual.adm("renumber", "S003", "S007")
        self.assertIn("S003 = ['S007', \"S001\"] # S003", manual.read("adm.toml"))


class Guides(Case):
    def test_they_go_by_the_first_link_and_then_as_a_reader_would_sort_them(self):
        names = "z sub/README a Äpfel B lesson lesson-2 Lesson-10 part/readme part/1 part/a".split()  # noqa: SIM905
        manual = self.manual()
        for name in names:
            manual.write(f"docs/{name}.md", f"# {name}")
        manual.write("README.md", "[1](docs/z.md#z) [2](docs/sub/) [3](./docs/z.md)")
        found = pages_of(manual.build())["guides.html"].xpath("//article//a/text()")
        self.assertEqual(found, names)

    @table(
        {
            ".github": (".github/a.svg", "files/dot-github/a.svg"),
            "GitBook": ("docs/.gitbook/assets/a.png", "docs/dot-gitbook/assets/a.png"),
            "a paper": ("papers/a.pdf", "files/papers/a.pdf"),
        }
    )
    def test_a_linked_file_is_published_where_any_host_serves_it(self, path, published):
        manual = self.manual()
        manual.write(path, "content")
        manual.write("README.md", f"[a]({path})")
        site = manual.build()
        self.assertEqual((site[published], problems(site), manual.faults()), (b"content", [], ()))

    def test_a_logo_in_a_dot_folder_keeps_its_url_too_and_data_stays_private(self):
        manual = self.manual()
        for path in (".github/a.svg", ".github/a.json"):
            manual.write(path, "content")
        manual.write("adm.toml", 'logo = ".github/a.svg"\nrepo_url = "https://example.org/a/b"')
        manual.write("README.md", "[a](.github/a.json)")
        copies = {path for path in manual.build() if path.startswith("files/")}
        self.assertEqual(copies, {"files/.github/a.svg", "files/dot-github/a.svg"})

    def test_a_picture_in_git_is_not(self):
        manual = self.manual()
        manual.write(".git/a.png", "private")
        manual.write("README.md", "![a](.git/a.png)")
        self.assertNotIn(b"private", manual.build().values())
        self.assertEqual(manual.codes(), ["dead-link"])

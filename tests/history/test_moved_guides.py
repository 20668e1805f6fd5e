"""Guides that move, names that change only in letter case, and the links to both."""

import json
import posixpath

from history.surfaces import by_guide_links, linking_to
from support import S1, Case, table, validate
from website.crawl import pages_of, problems

OLD, NEW = "docs/guide.md", "docs/how/traces.md"
TEXT = "# Reading a trace\n\nStart at the last call that went well, and [read on](/README.md).\n"


class Moving(Case):
    def setUp(self):
        self.site = self.manual()
        self.site.write(OLD, TEXT)
        self.site.commit()

    def move(self, old, new):
        """As an author would, up to the commit."""
        (self.site.root / new).parent.mkdir(parents=True, exist_ok=True)
        (self.site.root / old).rename(self.site.root / new)
        self.assertEqual(set(self.site.codes(against="HEAD")), {"page-moved"})
        self.assertEqual(self.site.adm("check", "--against", "HEAD", "--fix", "--strict").status, 0)
        self.site.commit()

    def target_of(self, page):
        site = self.site.build()
        self.assertEqual(problems(site), [])
        [href] = pages_of(site)[page].xpath("//a/@href")
        return posixpath.normpath(posixpath.join(posixpath.dirname(page), href))


class Guides(Moving):
    def test_its_old_views_and_the_links_to_it_follow(self):
        self.move(OLD, NEW)
        self.assertEqual(self.target_of("docs/guide.html"), "docs/how/traces.html")
        self.site.write("docs/links.md", linking_to([OLD, "docs/guide.html#reading-a-trace"]))
        site = self.site.build()
        self.assertEqual((by_guide_links(site), self.site.faults()), (["Reading a trace"] * 2, ()))
        self.assertEqual(site[OLD].decode(), TEXT.replace("/README.md", "../index.md"))
        validate(catalog := json.loads(site["catalog.json"]), "catalog")
        self.assertEqual(catalog["moves"]["guides"], {OLD: NEW})

    def test_it_may_move_back_and_on(self):
        for old, new in ((OLD, NEW), (NEW, OLD), (OLD, "docs/third.md")):
            self.move(old, new)
        for page in ("docs/guide.html", "docs/how/traces.html"):
            self.assertEqual(self.target_of(page), "docs/third.html")

    def test_a_new_guide_may_take_a_name_and_takes_no_older_one(self):
        self.move(OLD, NEW)
        self.move(NEW, "docs/third.md")
        self.site.write(NEW, "# Another")
        self.assertEqual(self.target_of("docs/guide.html"), "docs/third.html")
        self.assertIn(b"Another", self.site.build()["docs/how/traces.html"])

    @table({"a revision": "HEAD", "a folder": "", "a catalog": "dist/catalog.json"})
    def test_it_is_known_again_after_an_edit_against(self, side):
        old = self.manual()
        old.write(OLD, TEXT)
        old.build()
        self.site.move(OLD, NEW)
        self.site.edit(NEW, "went well", "succeeded")
        self.site.write("docs/other.md", "# Other\n\nStart at the top.")
        fault = self.one(self.site.faults(against=side if side == "HEAD" else old.root / side))
        self.assertEqual((fault.code, fault.path, fault.fixable), ("page-moved", NEW, True))

    @table(
        {
            "another has come": ["# Other\n\nStart at the top."],
            "two are alike": [TEXT, TEXT],
            "one has only its words": [TEXT.replace("a trace", "a log")],
        }
    )
    def test_the_author_must_choose_if(self, texts):
        (self.site.root / OLD).unlink()
        for number, text in enumerate(texts):
            self.site.write(f"docs/n{number}.md", text)
        fault = self.one(self.site.faults(against="HEAD"))
        self.assertEqual((fault.code, fault.fix), ("page-moved", None))
        self.site.write("moves.toml", f'[[guide]]\nfrom = "{OLD}"\nto = "README.md"')
        self.assertEqual(self.site.faults(against="HEAD"), ())
        self.assertEqual(self.target_of("docs/guide.html"), "index.html")

    def test_one_that_becomes_the_homepage_leads_there_and_a_homepage_has_no_url_to_lose(self):
        self.site.write("adm.toml", f'homepage = "{OLD}"')
        self.site.adm("check", "--against", "HEAD", "--fix")
        self.assertEqual(self.target_of("docs/guide.html"), "index.html")
        (self.site.root / "moves.toml").unlink()
        self.site.commit()
        self.site.move(OLD, NEW)
        self.site.write("adm.toml", f'homepage = "{NEW}"')
        self.assertNotIn("page-moved", self.site.codes(against="HEAD"))

    def test_a_record_that_was_dropped_or_leads_nowhere_is_noticed(self):
        self.move(OLD, NEW)
        self.site.edit("moves.toml", f'to = "{NEW}', 'to = "docs/typo.md')
        self.assertEqual([(f.code, f.line) for f in self.site.faults()], [("page-moved", 6)])
        self.site.write("moves.toml", "")
        self.assertTrue(self.one(self.site.faults(against="HEAD")).fixable)

    @table({"outside": "docs/../../x.md", "a page of ours": "index.md"})
    def test_a_record_cannot_name_a_path(self, path):
        self.site.write("moves.toml", f'[[guide]]\nfrom = "{path}"\nto = "{OLD}"')
        self.assertEqual(self.site.codes(), ["moves"])


class LetterCase(Moving):
    @table({"an entry": (S1, "corpus/symptoms/Rereading.xml"), "a guide": (OLD, "docs/Guide.md")})
    def test_both_spellings_have_the_same_bytes_so_that_any_disk_can_hold_them(self, old, new):
        self.move(old, new)
        site = self.site.build()
        old, new = (path.removeprefix("corpus/").rpartition(".")[0] for path in (old, new))
        views = [path for path in site if path.startswith(f"{new}.")]
        self.assertGreater(len(views), 1)
        for path in views:
            self.assertEqual(site[path.replace(new, old)], site[path])


class Links(Moving):
    def test_a_link_to_an_entry_s_old_file_follows_once_the_move_is_recorded(self):
        self.site.write("docs/links.md", linking_to([f"{S1}#examples", "symptoms/rereading.md"]))
        self.site.move(S1, "corpus/symptoms/again.xml")
        for fault in self.site.faults():
            self.assertNotIn("did you mean", fault.help)
            self.assertIn("--against REVISION --fix", fault.help)
        self.assertEqual(self.site.codes(), ["dead-link"] * 2)
        self.site.adm("check", "--against", "HEAD", "--fix")
        self.assertEqual(
            pages_of(self.site.build())["docs/links.html"].xpath("//article//p/a/@href"),
            ["../symptoms/again.html#examples", "../symptoms/again.md"],
        )

    def test_the_help_finds_the_same_name_in_another_folder(self):
        self.site.write("docs/links.md", linking_to([S1]))
        self.site.move(S1, "corpus/symptoms/loops/rereading.xml")
        self.assertIn(
            "mean ../corpus/symptoms/loops/rereading.xml?", self.one(self.site.faults()).help
        )

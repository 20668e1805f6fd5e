"""Branches, moved files and retired entries."""

import json
import re
import tomllib

from lxml import etree

import adm
from support import D1, I1, S1, S2, Case, Scratch, files_in, table, validate
from website.crawl import pages_of, problems

MINE, THEIRS = "corpus/symptoms/mine.xml", "corpus/symptoms/theirs.xml"


class Branches(Case):
    def setUp(self):
        """`theirs` has added S003, and the checkout is a branch from before that."""
        self.repository = manual = self.manual()
        manual.commit()
        manual.git("checkout", "-b", "theirs")
        manual.write(
            THEIRS, manual.read(S2).replace("S002", "S003").replace("same-question", "their-part")
        )
        manual.edit(I1, "Count", '<ref target="S003#observations/their-part"/> Count')
        manual.commit()
        manual.git("checkout", "-")

    def take_the_same_id(self):
        manual = self.repository
        manual.add_symptom("S003", MINE)
        manual.edit(
            S1, "PROSE", '<ref target="S003#observations/same-question"/> <ref target="S003"/> S003'
        )
        manual.commit()

    def test_a_branch_answers_only_for_its_own_changes(self):
        self.assertEqual(self.repository.faults(against="theirs"), ())
        self.assertIn("S004", self.repository.adm("new", "symptom", "Next").out)

    def test_a_collision_is_an_error_until_renumber_mends_it(self):
        manual = self.repository
        self.take_the_same_id()
        fault = self.one(manual.errors(against="theirs"))
        self.assertEqual((fault.code, fault.path), ("id-collision", MINE))
        manual.adm("rename", "S003#observations/same-question", "S003#observations/again")
        manual.write("adm.toml", '# S003\r\n[ignore_in]\r\nS003 = ["undiagnosed-symptom"]')
        before = files_in(manual.root)
        manual.adm(*re.search("`adm (.*?)`", fault.help)[1].split())
        renumbered = {
            path: re.sub(rb'S003(?=[#"]| =)', b"S004", content) for path, content in before.items()
        }
        paths = MINE, S1, "moves.toml", "adm.toml"
        self.assertEqual(
            [(manual.root / path).read_bytes() for path in paths],
            [renumbered[path] for path in paths],
        )
        self.assertEqual(manual.errors(against="theirs"), [])

    def test_the_same_entry_on_both_sides_is_no_collision(self):
        self.repository.git("checkout", "theirs", "--", THEIRS)
        self.assertEqual(self.repository.errors(against="theirs"), [])

    def test_nor_is_our_own_entry_after_a_squash_merge_and_another_edit(self):
        manual = self.repository
        manual.git("checkout", "theirs", "--", THEIRS)
        manual.commit()
        manual.edit(THEIRS, "Asking twice", "Asking thrice")
        self.assertEqual(manual.errors(against="theirs"), [])

    def test_after_a_merge_renumber_takes_a_path_and_lists_what_it_cannot_decide(self):
        manual = self.repository
        self.take_the_same_id()
        manual.git("merge", "theirs", "--no-edit")
        self.assertIn(f"adm renumber {THEIRS}", self.one(manual.errors()).help)
        self.assertIn("2 files have the ID S003", manual.adm("renumber", "S003").err)
        done = manual.adm("renumber", MINE, "--format", "json").json
        self.assertEqual(
            (done["to"], [(f["path"], f["line"]) for f in done["undecided"]]), ("S004", [(S1, 25)])
        )
        self.assertIn(
            '<ref target="S004#observations/same-question"/> <ref target="S003"/>', manual.read(S1)
        )
        self.assertEqual((manual.errors(), manual.corpus.entry("S003").path), ([], THEIRS))

    def test_an_intervention_s_id_also_changes_inside_the_addresses_of_its_uses(self):
        manual = self.repository
        before = manual.read(I1)
        self.assertIn("#relations/I001/when", before)
        manual.write("README.md", f"[a]({D1}#relations/I001/when) [b](id/I001.html) I001")
        manual.write("adm.toml", "# I001 = []")
        self.assertEqual(manual.adm("renumber", "i1", "i050").status, 0)
        self.assertEqual(
            (manual.read("README.md")[-25:], manual.read("adm.toml")),
            ("n) [b](id/I050.html) I001", "# I001 = []"),
        )
        self.assertEqual((manual.read(I1), manual.faults()), (before.replace("I001", "I050"), ()))

    def test_renumber_edits_links_and_records_and_no_other_text(self):
        manual = self.repository
        manual.adm("retire", "I001", "--reason", "S002")
        manual.adm("rename", "S002#examples/branch-name", "S002#examples/branch")
        same = "[b](https://other.example/m/id/S002.html) `grid/S002` `[c](../id/S002.html)`\r\n"
        same += "```\r\n[d](../id/S002.html)\r\n```\r\n"
        links = '😀 [S002](../id/ID.html#examples) <a href="/id/ID.html">e</a> [f]\r\n\r\n[f]: <../id/ID.html>'
        settings = 'site_description = """\nS002 = "a"\n"""\nignore_in = { "ID" = [] }'
        manual.write("docs/g.md", "\ufeff" + same + links.replace("ID", "S002"))
        manual.write("adm.toml", settings.replace("ID", "S002"))
        records = manual.read("moves.toml")
        self.assertEqual(manual.adm("renumber", "S002", "S050").status, 0)
        self.assertEqual(manual.read("docs/g.md"), "\ufeff" + same + links.replace("ID", "S050"))
        self.assertEqual(manual.read("adm.toml"), settings.replace("ID", "S050"))
        self.assertEqual(manual.read("moves.toml"), records.replace("S002#", "S050#"))

    @table(
        {
            "another branch's": "S003",
            "another kind's": "D009",
            "one in use, with a zero more": "S0001",
        }
    )
    def test_renumber_refuses_an_id_that_is(self, new):
        self.assertRegex(self.repository.adm("renumber", "S002", new).err, "(?s)rename: .*S004")

    def test_a_shallow_clone_says_that_it_has_no_merge_base(self):
        self.repository.edit(S1, "PROSE", "Mine")
        self.repository.commit()
        clone = Scratch(self.folder() / "clone", source=None)
        self.repository.git(
            "clone", "--depth=1", "--no-single-branch", self.repository.root.as_uri(), clone.root
        )
        self.assertIn("not-compared", clone.codes(against="origin/theirs"))

    @table({"a submodule": False, "a link": True})
    def test_entries_are_compared_behind(self, is_link):
        manual = self.repository
        folder = manual.root / ("kept" if is_link else "corpus/symptoms/more")
        manual.add_symptom("S009", folder / "nine.xml")
        (manual.root / "corpus/symptoms/more").symlink_to(
            "../../kept"
        ) if is_link else manual.commit(folder)
        manual.commit()
        manual.write(
            folder / "nine.xml",
            manual.read(S2).replace("S002", "S009").replace("same-question", "other"),
        )
        self.assertEqual(
            [(f.code, f.path) for f in manual.errors(against="HEAD")],
            [("address-removed", "corpus/symptoms/more/nine.xml")],
        )

    def test_a_submodule_that_is_not_checked_out_is_reported_as_not_compared(self):
        manual = self.repository
        manual.git(
            "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},corpus/symptoms/more"
        )
        manual.git("commit", "--message", "A submodule")
        self.assertEqual(
            [(f.code, f.path) for f in manual.faults(against="HEAD")],
            [("not-compared", "corpus/symptoms/more")],
        )


class Pages(Case):
    def moved(self):
        manual = self.manual()
        manual.commit()
        manual.move(S1, "corpus/symptoms/loops/again é.xml")
        self.assertEqual(manual.codes(against="HEAD"), ["page-moved"])
        self.assertEqual(manual.adm("check", "--against", "HEAD", "--fix", "--strict").status, 0)
        manual.commit()
        return manual

    def test_each_old_view_still_gives_the_entry_even_after_a_second_move(self):
        manual = self.moved()
        manual.move("corpus/symptoms/loops/again é.xml", "corpus/symptoms/third.xml")
        manual.adm("check", "--against", "HEAD", "--fix")
        site = manual.build()
        self.assertEqual(problems(site), [])
        for stem in ("symptoms/rereading", "symptoms/loops/again é"):
            self.assertRegex(
                self.one(pages_of(site)[f"{stem}.html"].xpath("//a/@href")), "symptoms/third.html$"
            )
            self.assertEqual(site[f"{stem}.xml"], site["symptoms/third.xml"])
            self.assertIn(b"id: S001", site[f"{stem}.md"])
        self.assertEqual(
            adm.show(
                manual.corpus, "https://example.org/m/symptoms/rereading.html#examples"
            ).address,
            "S001#examples",
        )

    def test_a_file_may_move_back_but_no_other_may_take_its_url(self):
        manual = self.moved()
        manual.move(S2, S1)
        self.assertEqual(manual.codes(), ["output-collision"])
        manual.move(S1, S2)
        manual.move("corpus/symptoms/loops/again é.xml", S1)
        self.assertIn(b"<h1", manual.build()["symptoms/rereading.html"])

    def test_two_files_cannot_swap_their_urls(self):
        manual = self.manual()
        manual.commit()
        one, other = manual.read(S1), manual.read(S2)
        manual.write(S1, other)
        manual.write(S2, one)
        self.assertEqual(
            [(fault.code, fault.path, fault.fix) for fault in manual.faults(against="HEAD")],
            [("page-moved", S2, None), ("page-moved", S1, None)],
        )

    def test_a_record_cannot_be_dropped_in_silence(self):
        manual = self.moved()
        manual.write("moves.toml", "")
        self.assertEqual(manual.codes(against="HEAD"), ["page-moved"])

    def test_the_page_of_a_removed_entry_says_why_inside_the_site_s_frame(self):
        manual = self.manual()
        file = manual.add_symptom("S003", MINE)
        manual.commit()
        file.unlink()
        manual.write("moves.toml", '[[removal]]\naddress = "S003"\nreason = "A <duplicate>."')
        manual.adm("check", "--against", "HEAD", "--fix")
        site = manual.build()
        for path in ("id/S003.html", "symptoms/mine.html"):
            found = pages_of(site)[path].xpath(
                "//meta[@name='robots']/@content | //nav[@data-md-level]/@aria-label | //*[@class='banner']/text()"
            )
            self.assertEqual(found, ["noindex", "Navigation", "A <duplicate>."])
        self.assertTrue(
            all(b"duplicate" in site[f"symptoms/mine.{suffix}"] for suffix in ("md", "xml"))
        )

    @table({"outside": "symptoms/../../x.html", "a page of ours": "index.html"})
    def test_a_record_cannot_name_a_path(self, page):
        manual = self.manual()
        manual.write("moves.toml", f'[[page]]\nentry = "S001"\nfrom = "{page}"')
        self.assertEqual(manual.codes(), ["moves"])


class Merges(Case):
    def merged(self, manual, ours, theirs, style="diff3"):
        manual.write(".gitattributes", "moves.toml merge=union")
        manual.commit()
        manual.git("checkout", "-b", "theirs")
        theirs()
        manual.commit()
        manual.git("checkout", "-")
        ours()
        manual.commit()
        manual.git("-c", f"merge.conflictStyle={style}", "merge", "theirs", "--no-edit")

    def test_two_first_records_stay_whole(self):
        manual = self.manual()
        self.merged(
            manual,
            lambda: manual.adm("rename", "S001#observations/no-edit", "S001#observations/a"),
            lambda: manual.adm("rename", "S002#examples/branch-name", "S002#examples/b"),
        )
        self.assertEqual((manual.faults(), len(manual.corpus.moves.moved)), ((), 2))
        validate(tomllib.loads(manual.read("moves.toml")), "moves")

    def test_so_do_two_that_were_written_as_the_help_says(self):
        manual = self.manual()
        manual.write("moves.toml", 'format = "adm-moves/1"\n')
        for name in "ab":
            manual.write(f"docs/{name}.md", name)

        def delete(name):
            (manual.root / f"docs/{name}.md").unlink()
            lines = re.findall("`(.*?)`", self.one(manual.faults(against="HEAD")).help)[:3]
            record = "\n".join(["", *lines, ""]).replace("…", "README.md")
            manual.write("moves.toml", manual.read("moves.toml") + record)

        self.merged(manual, lambda: delete("a"), lambda: delete("b"), style="merge")
        self.assertEqual(len(manual.corpus.moves.guides), 2)

    def test_a_retirement_that_comes_back_is_noticed_and_counts_nowhere(self):
        manual = self.manual()
        manual.adm("retire", "S002", "--reason", "Hasty.")

        def revive():
            manual.edit(S2, '"retired"', '"draft"')
            manual.write("moves.toml", manual.read("moves.toml").partition("\n[[")[0])

        rename = ["rename", "S001#observations/no-edit", "S001#observations/a"]
        self.merged(manual, revive, lambda: manual.adm(*rename))
        self.assertEqual(
            [(f.code, f.path) for f in manual.faults()], [("stale-retirement", "moves.toml")]
        )
        self.assertEqual([path for path, data in manual.build().items() if b"Hasty" in data], [])


class Retirement(Case):
    def test_a_retired_successor_is_named_and_a_reference_is_offered_the_live_ones(self):
        manual = self.manual()
        for identifier in ("S003", "S004"):
            manual.add_symptom(identifier)
        manual.edit(
            S1, "PROSE", '<ref target="S002#examples"/> <ref target="S002#examples/branch-name"/>'
        )
        manual.adm("retire", "S002", "--reason", "Moved.", "--by", "S003")
        manual.adm("retire", "S003", "--reason", "Split.", "--by", "S001", "S004")
        faults = manual.faults()
        chained = self.one([fault for fault in faults if fault.code == "retired-successor"])
        self.assertEqual((chained.blamed, chained.help[:19]), ('"S003"', "name S001 and S004 "))
        offers = [
            [fix.edits[0].new for fix in (fault.fix, *fault.other_fixes)]
            for fault in faults
            if fault.code == "retired-reference" and not fault.fixable
        ]
        self.assertEqual(  # D001 lists S001 already.
            offers,
            [["S004"], ["S001#examples", "S004#examples"], ["S001", "S004#examples/branch-name"]],
        )

    def test_what_changed_and_the_feed_tell_each_record(self):
        manual = self.manual()
        manual.write("docs/a.md", "# A guide")
        manual.commit()
        manual.adm("retire", "S002", "--by", "S001", "--reason", "Merged <into> one.")
        manual.adm("rename", "S001#observations/no-edit", "S001#observations/no-write")
        manual.move(S1, "corpus/symptoms/again.xml")
        manual.move("docs/a.md", "docs/b.md")
        manual.adm("check", "--against", "HEAD", "--fix")
        removal = '\n[[removal]]\naddress = "{}"\nreason = "Made up.\\u0001"\n'
        manual.write(
            "moves.toml",
            manual.read("moves.toml") + removal.format("S001#examples/x") + removal.format("S009"),
        )
        site = manual.build(site_url="https://example.org/m/")
        self.assertEqual(problems({p: c for p, c in site.items() if p != "404.html"}), [])
        page = pages_of(site)["changes.html"].text_content()
        feed = "".join(etree.fromstring(site["feed.xml"]).itertext())
        for words in (
            "Retired: Merged <into> one. See S001 Rereading files.",
            "S001#observations/no-edit is now S001#observations/no-write.",
            "S001#examples/x was removed: Made up.",
            "Its page has moved from symptoms/rereading.html.",
        ):
            self.assertIn(words, page)
            self.assertIn(words, feed)
        self.assertRegex(
            page, "(?s)S009 was removed.*A guide has moved from docs/a.html to docs/b.html"
        )

    def test_its_reason_and_successor_reach_each_reader(self):
        manual, reason = self.manual(), 'Merged <into> "one".'
        notes = manual.write(
            "notes.txt",
            " ".join(adm.cite(manual.corpus, each) for each in ("S002", "S002#examples")),
        )
        before = manual.read(S2)
        manual.commit()
        self.assertEqual(manual.adm("retire", "s2", "--by", "S001", "--reason", reason).status, 0)
        self.assertIn(f"{reason} See S001.\n", manual.adm("diff", "HEAD").out)
        blank = re.compile('(status|updated)="[^"]*"')
        self.assertEqual(blank.sub("", manual.read(S2)), blank.sub("", before))
        site = manual.build()
        catalog = json.loads(site["catalog.json"])
        validate(catalog, "catalog")
        self.assertEqual(catalog["moves"]["retired"], {"S002": {"reason": reason, "by": ["S001"]}})
        for suffix in (".html", ".md"):
            self.assertRegex(
                pages_of(site)[f"symptoms/asking-twice{suffix}"].text_content(),
                f"{reason}\\s+See S001 Rereading",
            )
        self.assertIn(b'content="noindex"', site["symptoms/asking-twice.html"])
        self.assertIn("See S001", manual.adm("show", "S002#examples").out)
        for flags in ([], ["--catalog", manual.dist / "catalog.json"]):
            faults = manual.adm("cite", "--check", notes, "--format", "json", *flags).json["faults"]
            self.assertEqual(
                [(f["code"], f["help"]) for f in faults], [("citation-retired", "see S001")] * 2
            )
        self.assertIn("gave way to S001", next(f.help for f in manual.faults() if f.path == D1))
        manual.write("adm.toml", '[ignore_in]\nS002 = ["citation-retired"]')
        self.assertEqual(manual.adm("cite", "--check", notes, "--strict").status, 0)

    @table(
        {
            "a part": (["S002#examples"], 1),
            "an unknown successor": (["S002", "--by", "S404"], 1),
            "its own successor": (["S002", "--by", "S002"], 1),
            "no reason": (["S002", "--reason", " "], 2),
        }
    )
    def test_nothing_is_written_for(self, words, status):
        manual = self.manual()
        before = files_in(manual.root)
        self.assertEqual(
            (manual.adm("retire", "--reason", "Why.", *words).status, files_in(manual.root)),
            (status, before),
        )

    def test_a_second_reason_does_not_replace_the_first(self):
        manual = self.manual()
        manual.adm("retire", "S002", "--reason", "First.")
        self.assertIn("already says why", manual.adm("retire", "S002", "--reason", "Next.").err)
        self.assertEqual(manual.catalog()["moves"]["retired"]["S002"]["reason"], "First.")

    def test_two_records_of_one_address_must_agree(self):
        manual, record = self.manual(), '[[removal]]\naddress = "S003"\nreason = "Merged."\n'
        manual.write("moves.toml", record * 2)
        self.assertEqual(manual.codes(), [])
        manual.write("moves.toml", record + record.replace("Merged", "Wrong"))
        fault = self.one(manual.faults())
        self.assertEqual((fault.line, fault.message), (5, "S003 already has a record"))

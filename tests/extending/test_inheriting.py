"""A base's entries and cases are the manual's to read, and never to edit."""

import json
import tomllib

import adm
from adm.loader.root import is_manual
from diagnose.cases import ALL_HOLD, findings, trial, write_case
from extending.manuals import BASE, ERROR, OnABase, base_in, on
from support import D1, HOSTILE, S1, Case, files_in, run_adm, table, validate
from website.crawl import pages_of, problems

EDITIONS = ("base", "predictions")


class Reading(OnABase):
    def test_every_command_takes_inherited_entries_and_cases(self):
        team, part = self.team, "D001#criteria/lost-result"
        self.assertEqual(team.codes(), [])
        self.assertIn("(your own: 2 entries and 1 case)", team.adm("check").out)
        self.assertEqual(team.adm("cite", part).out, self.base.adm("cite", part).out)
        self.assertEqual(
            [d.id for d in adm.match(team.corpus, ["S001"]).diagnoses], ["D001", "D9001"]
        )
        self.assertIn("cases/theirs", team.adm("search", ERROR, "--keyword").out)
        for address in (part, "cases/theirs"):
            self.assertIn("Inherited from [Tiny manual](", team.adm("show", address).out)
            self.assertTrue(team.adm("show", address, "--format", "json").json["inherited"])
        self.assertNotIn("Inherited", team.adm("show", "D9001").out)

    def test_an_own_intervention_reaches_an_inherited_diagnosis_only_by_helping(self):
        answers = findings(self.team.corpus, ALL_HOLD)
        file = write_case(
            self.base,
            "now",
            diagnoses=["D001"],
            finding=answers,
            trial=[trial("I001", "no-effect")],
        )
        self.assertIn("Next: Try I9001", self.team.adm("assess", "check", file).out)
        self.assertIn("helped in a case", self.team.build()["overview.html"].decode())
        self.team.edit("cases/ours.json", "helped", "no-effect")
        self.assertNotIn("I9001", self.team.adm("assess", "check", file).out)
        self.assertIn("add a case", self.one(self.team.faults()).help)

    def test_the_site_has_both_and_says_which_is_which(self):
        self.team.write(
            "adm.toml", 'edit_url = "https://example.org/edit/"\n' + self.team.read("adm.toml")
        )
        site = self.team.build()
        self.assertEqual(problems(site), [])
        pages = pages_of(site)
        for stem in ("symptoms/rereading", "cases/theirs"):
            for suffix in (".html", ".md"):
                links = pages[stem + suffix].xpath("//a/@href")
                self.assertIn(f"https://example.org/base/{stem}.html", links)
                self.assertNotIn("/edit/", "".join(links))
        self.assertIn(b"/edit/corpus/diagnoses/ours.xml", site["diagnoses/ours.html"])
        self.assertNotIn(b"Inherited", site["diagnoses/ours.html"])
        for name in ("catalog", "index"):
            validate(data := json.loads(site[f"{name}.json"]), name)
            inherited = [
                each.get("id", each.get("name"))
                for each in data["documents"] + data["cases"]
                if each["inherited"]
            ]
            self.assertEqual(inherited, ["D001", "I001", "S001", "S002", "theirs"])

    def test_an_inherited_xml_view_is_the_same_entry(self):
        again = self.manual()
        again.write(D1, self.team.build()["diagnoses/lossy-summary.xml"])
        self.assertEqual(adm.cite(again.corpus, "D001"), adm.cite(self.base.corpus, "D001"))

    def test_the_base_s_warnings_are_its_own(self):
        self.base.add_symptom("S003")
        self.base.edit(S1, "PROSE", "TODO")
        self.update()
        self.assertEqual((len(self.base.codes()), self.team.codes()), (2, []))

    def test_topics_join_and_old_addresses_lead_on(self):
        self.base.adm("rename", "S001#observations/no-edit", "S001#observations/unedited")
        self.update()
        self.team.write(
            "adm.toml", self.team.read("adm.toml") + '[topics]\nOurs = ["S002"]\nLoops = ["D9001"]'
        )
        self.assertEqual(
            list(self.team.catalog()["topics"].items()),
            [("Ours", ["S002"]), ("Loops", ["S001", "D9001"])],
        )
        self.assertEqual(
            adm.show(self.team.corpus, "S001#observations/no-edit").address,
            "S001#observations/unedited",
        )

    def test_a_site_on_a_base_is_a_base(self):
        self.team.write("adm.toml", 'site_name = "Team"\n' + self.team.read("adm.toml"))
        third = on(self.team, self.folder() / "third")
        self.assertEqual(
            third.adm("new", "diagnosis", "New", "--symptom", "S001", "--format", "json").json[
                "id"
            ],
            "D10001",
        )
        origins = {e.id: e.inherited_from.name for e in third.corpus.entries if e.inherited_from}
        self.assertEqual((origins["D001"], origins["D9001"]), ("Tiny manual", "Team"))
        self.assertEqual(problems(third.build()), [])

    def test_a_manual_with_only_cases_keeps_its_numbers_free(self):
        third = on(on(self.base, self.folder() / "middle"), self.folder() / "third")
        self.assertEqual(
            third.adm("new", "symptom", "New", "--format", "json").json["id"], "S10001"
        )

    def test_a_base_with_no_name_is_given_none(self):
        self.change_catalog(lambda catalog: catalog.pop("site_name"))
        self.assertIn("another manual", self.team.adm("show", "S001").out)
        self.assertEqual(self.team.catalog()["documents"][0]["inherited_from"]["site_name"], "")

    def test_the_base_s_text_stays_text(self):
        self.base.write(
            "adm.toml", f"site_name = {json.dumps(HOSTILE)}\n" + self.base.read("adm.toml")
        )
        self.update()
        pages = pages_of(self.team.build())
        for path in (
            "symptoms/rereading.html",
            "symptoms/rereading.md",
            "cases/theirs.html",
            "cases/theirs.md",
        ):
            self.assertIn(f"Inherited from {HOSTILE}", pages[path].text_content())
            self.assertEqual(pages[path].xpath("//x-evil"), [])


class Editing(OnABase):
    @table({
        "rename": "rename S001#observations/no-edit S001#observations/other",
        "renumber": "renumber S001",
        "retire": "retire S001 --reason Old",
        "a relation": "new intervention New --diagnosis D9001 D001",
    })  # fmt: skip
    def test_what_is_inherited_is_refused_to(self, words):
        before, done = files_in(self.team.root), self.team.adm(*words.split())
        self.assertIn("inherited from Tiny manual", done.err)
        self.assertEqual((done.status, files_in(self.team.root)), (1, before))

    def test_moves_toml_has_no_say_over_the_base(self):
        self.team.write("moves.toml", '[[removal]]\naddress = "S002"\nreason = "No."')
        self.assertIn("S002 is inherited", self.one(self.team.errors()).message)

    def test_an_own_entry_may_give_way_to_an_inherited_one(self):
        self.assertEqual(
            self.team.adm("retire", "D9001", "--reason", "Upstream.", "--by", "D001").status, 0
        )
        self.assertEqual(problems(self.team.build()), [])

    @table({"9001": ("", ["S9001", "D9002"]), "first_id": ("first_id = 2\n", ["S003", "D9002"])})
    def test_new_entries_pass_over_the_base_s_ids_and_pages_from(self, setting, expected):
        self.team.write("adm.toml", setting + self.team.read("adm.toml"))
        words = (["symptom", "Rereading"], ["diagnosis", "Lossy summary", "--symptom", "S001"])
        made = [self.team.adm("new", *each, "--format", "json").json["id"] for each in words]
        self.assertEqual((made, self.team.errors()), (expected, []))

    def test_a_copied_entry_is_a_duplicate(self):
        self.team.write(S1, self.base.read(S1))
        fault = self.one(self.team.errors())
        self.assertEqual((fault.code, fault.path), ("duplicate-document", S1))
        self.assertIn("delete it", fault.help)


class Starting(Case):
    @table({f"{own} on {theirs}": (own, theirs) for own in EDITIONS for theirs in EDITIONS})
    def test_the_editions_mix(self, own, theirs):
        base = self.started(theirs)
        team = on(base, self.folder() / "team", "--edition", own)
        team.adm("new", "diagnosis", "Ours", "--symptom", "S001")
        team.adm("new", "intervention", "Ours", "--diagnosis", "D9001")
        self.assertEqual(set(team.codes()), {"placeholder"})
        self.assertEqual(adm.cite(team.corpus, "D001"), adm.cite(base.corpus, "D001"))
        self.assertEqual(problems(team.build()), [])

    def test_a_heading_may_be_for_a_section_that_only_the_base_has(self):
        team = on(self.started("predictions"), self.folder() / "team", "--edition", "base")
        headings = '[headings]\npredictions = "Later"\nmistyped = "Never"'
        team.write("adm.toml", f'schema = "base"\nextends = "{BASE}"\n{headings}')
        self.assertIn("mistyped", self.one(team.faults()).message)

    def test_own_entries_are_renumbered_before_the_base_comes(self):
        team, base = self.manual(), base_in(self.folder())
        base.build()
        before = files_in(team.root)
        for _ in range(4):
            done = run_adm("init", team.root, "--extend", base.dist / "catalog.json")
            self.assertEqual((done.status, set(files_in(team.root))), (2, set(before)))
            old = done.err.partition("`adm renumber ")[2][:4]
            team.adm("renumber", old, f"{old[0]}9{old[1:]}")
        self.assertEqual(
            run_adm("init", team.root, "--extend", base.dist / "catalog.json").status, 0
        )
        self.assertEqual(set(team.codes()), {"output-collision"})

    def test_a_comment_does_not_make_a_manual(self):
        team = self.manual(source=None)
        team.write("adm.toml", '# extends = "base/catalog.json"')
        self.assertEqual(is_manual(team.root), False)

    def test_the_edition_is_the_base_s_unless_one_is_named(self):
        team = on(self.started("predictions"), self.folder() / "team")
        self.assertTrue(adm.load(team.root).schema.has_predictions)

    def test_settings_a_base_and_cases_are_a_manual(self):
        team = self.manual(source=None)
        team.write("adm.toml", f'extends = "{BASE}"\ncases = "cases"')
        team.write(BASE, base_in(self.folder()).build()["catalog.json"])
        write_case(team, "ours", reported_cause="D001")
        self.assertEqual(team.codes(), [])
        self.assertLessEqual({"cases/ours.html", "cases/theirs.html"}, set(team.build()))

    def test_a_manual_that_exists_keeps_its_settings(self):
        team, base = self.manual(source=None), base_in(self.folder())
        team.write("adm.toml", '\ufeff[theme]\r\nprimary = "teal"\r\n')
        base.build()
        for _ in range(2):
            self.assertEqual(
                run_adm("init", team.root, "--extend", base.dist / "catalog.json").status, 0
            )
        settings = tomllib.loads(team.read("adm.toml").removeprefix("\ufeff"))
        self.assertEqual(settings, {"extends": BASE, "theme": {"primary": "teal"}})

    @table(
        {
            "another base": ("builtin", "adm export builtin"),
            "a missing one": ("gone.json", "gone.json"),
        }
    )
    def test_init_writes_nothing_for(self, catalog, said):
        team = on(base_in(self.folder()), self.folder() / "team")
        before, done = files_in(team.root), run_adm("init", team.root, "--extend", catalog)
        self.assertIn(said, done.err)
        self.assertEqual(files_in(team.root), before)

    @table(
        {
            "outside": "../catalog.json",
            "missing": "gone.json",
            "not copied in": "builtin",
            "empty": "",
        }
    )
    def test_extends_names_a_file_of_the_manual_not_one(self, path):
        team = self.manual()
        team.write("../catalog.json", team.build()["catalog.json"])
        team.write("adm.toml", f'extends = "{path}"')
        self.assertRegex(team.adm("check").err, r"adm.toml:1:\d+: config:")

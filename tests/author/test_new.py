import os
import re
import shutil
import tomllib
from unittest import mock

from loader.test_schemas import OWN, with_section
from support import D1, HOSTILE, S2, Case, files_in, run_adm, table


class Init(Case):
    @table({"base": "base", "predictions": "predictions"})
    def test_it_builds_at_once_and_takes_new_entries_in(self, edition):
        manual = self.started(edition)
        self.assertEqual(manual.adm("build", "--strict", "--no-search").status, 0)
        for kind, *flags in (
            ["symptom"],
            ["diagnosis", "--symptom", "S001", "S002"],
            ["intervention"],
        ):
            self.assertEqual(manual.adm("new", kind, HOSTILE, *flags).status, 0)
        self.assertEqual(
            [manual.corpus.entry(i).title for i in ("S002", "D002", "I002")], [HOSTILE] * 3
        )
        self.assertEqual(len(manual.corpus.entry("D002").listed("symptom-ref")), 2)
        self.assertEqual(
            set(manual.codes()), {"placeholder", "untreated-diagnosis", "unused-intervention"}
        )

    def test_it_overwrites_nothing(self):
        manual = self.manual(source=None)
        manual.write("README.md", "Mine")
        self.assertIn("kept", run_adm("init", manual.root).out)
        before = files_in(manual.root)
        self.assertNotIn("wrote", run_adm("init", manual.root).out)
        self.assertEqual((before["README.md"], files_in(manual.root)), (b"Mine", before))

    @table({"none": ([],), "the usual": (["README.md"],), "one in small letters": (["readme.md"],)})
    def test_beside_a_homepage_it_writes_no_readme_and_names_only_one_that_is_there(self, readmes):
        manual = self.manual(source=None)
        manual.write("adm.toml", 'homepage = "docs/a.md"')
        for path in ("docs/a.md", *readmes):
            manual.write(path, "# Mine")
        done = run_adm("init", manual.root, "--format", "json").json
        self.assertEqual(done["kept"], [*readmes, "adm.toml"])
        self.assertNotIn("README.md", done["written"])

    def test_it_writes_nothing_beside_a_broken_mkdocs_yml(self):
        manual = self.manual()
        manual.write("mkdocs.yml", "site_name: A\ntheme: a: b\n")
        before = files_in(manual.root)
        self.assertIn("mkdocs.yml:2:9: config: this is not valid", run_adm("init", manual.root).err)
        self.assertEqual(files_in(manual.root), before)

    def test_it_adopts_a_manual_and_says_what_it_left_behind(self):
        manual = self.manual()
        manual.write("docs/logo.svg", "<svg/>")
        manual.write(
            "mkdocs.yml",
            "site_name: 'No: \"1\"'\nsite_url: !ENV [URL]\nrepo_url: https://example.org/r\nhooks: [evil.py]\n"
            "x: !!python/object/apply:os.mkdir [ran]\ntheme:\n  name: material\n  logo: logo.svg\n  language: de\n"
            "extra_css: [gone.css]",
        )
        before = files_in(manual.root)
        done = run_adm("init", manual.root, "--format", "json").json
        self.assertEqual(
            set(done["not_carried_over"]), {"site_url", "hooks", "x", "theme.name", "extra_css"}
        )
        self.assertEqual(
            set(done["written"]),
            {".gitattributes", ".gitignore", ".github/workflows/manual.yml", "adm.toml"},
        )
        self.assertLessEqual(before.items(), files_in(manual.root).items())
        expected = {
            "site_name": 'No: "1"',
            "repo_url": "https://example.org/r",
            "language": "de",
            "logo": "docs/logo.svg",
        }
        self.assertEqual(tomllib.loads(manual.read("adm.toml")), expected)
        self.assertEqual(manual.faults(), ())

    def test_it_follows_the_settings_and_the_folder_that_are_there(self):
        manual = self.manual(source=None)
        manual.write("adm.toml", 'schema = "predictions"')
        (manual.root / "entries").mkdir()
        self.assertEqual(run_adm("init", manual.root, "--edition", "base").status, 2)
        self.assertIn("entries/symptoms", run_adm("init", manual.root).out)
        self.assertEqual((manual.faults(), len(manual.corpus.entries)), ((), 3))

    def test_it_names_the_lines_that_git_s_files_lack(self):
        manual = self.manual()
        manual.write(".gitignore", "dist\r\n")
        manual.write(".gitattributes", "*.xml  text eol=lf\n*.xsd text eol=lf\n")
        self.assertIn("\n  moves.toml merge=union\n", run_adm("init", manual.root).out)
        self.assertEqual(
            run_adm("init", manual.root, "--format", "json").json["lacking"],
            {
                ".gitignore": ["/.dist.adm-*", ".adm-*"],
                ".gitattributes": ["moves.toml merge=union"],
            },
        )

    def test_each_setting_that_is_left_behind_has_a_remedy_even_if_aliases_make_it_huge(self):
        manual = self.manual()
        lists = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 30)]
        uses = (
            "docs_dir: *l29\nextra_css: *l29\ntheme: {language: *l29, logo: {path: *l29}}\nnav: []"
        )
        manual.write("mkdocs.yml", "\n".join(["l0: &l0 [a]", *lists, uses]))
        said = run_adm("init", manual.root).out
        self.assertEqual(said.count("not carried over\n  help: "), 35)
        self.assertIn("`nav`, which was not carried over\n  help: link the guides", said)


class New(Case):
    def next_id(self, manual):
        return manual.adm("new", "symptom", "Rereading", "--format", "json").json["id"]

    def test_an_id_that_was_ever_used_is_passed_over(self):
        manual = self.manual()
        manual.write("moves.toml", '[[removal]]\naddress = "S007"\nreason = "Merged."')
        self.assertEqual(self.next_id(manual), "S008")
        manual.write(".gitattributes", "*.xml -diff")
        for identifier, expected, is_committed in (("S020", "S021", True), ("S030", "S031", False)):
            file = manual.add_symptom(identifier)
            manual.commit()
            file.unlink()
            if is_committed:
                manual.commit()
            self.assertEqual(self.next_id(manual), expected)
        self.assertEqual(len(manual.corpus.of_kind("symptom")), 5)

    def test_other_entries_may_be_broken_and_their_ids_and_names_are_still_taken(self):
        manual = self.manual()
        manual.write("corpus/symptoms/rereading-2.xml", '<symptom id="S007" title="Half ty')
        manual.edit(S2, '"reviewed"', '"rev"')
        done = manual.adm("new", "symptom", "Rereading", "--format", "json").json
        self.assertEqual((done["id"], done["path"]), ("S008", "corpus/symptoms/rereading-3.xml"))

    def test_a_git_that_refuses_is_quoted_and_no_id_is_given_out(self):
        manual = self.manual()
        manual.commit()
        with mock.patch.dict(
            os.environ,
            GIT_TEST_ASSUME_DIFFERENT_OWNER="1",
            GIT_CONFIG_GLOBAL=os.devnull,
            GIT_CONFIG_NOSYSTEM="1",
        ):
            done = manual.adm("new", "symptom", "Next")
        self.assertEqual((done.status, len(manual.corpus.entries)), (2, 4))
        self.assertIn("safe.directory", done.err)

    def test_an_id_that_it_made_is_a_placeholder_until_it_is_changed(self):
        manual = self.manual()
        path = manual.adm("new", "intervention", "Wait", "--format", "json").json["path"]
        manual.write(
            path, manual.read(path).replace("TODO", "Text").replace("first-step", "first-try")
        )
        self.assertEqual(
            [f.blamed for f in manual.faults() if f.code == "placeholder"], ["first-precondition"]
        )

    @table({
        "as it is": lambda text: text,
        "from Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        "with a prefix": lambda text: re.sub(r"<(/?)(?=[a-z])", r"<\1a:", text).replace("xmlns=", "xmlns:a="),
    })  # fmt: skip
    def test_an_intervention_joins_a_diagnosis_that_is_otherwise_left(self, saved):
        manual = self.manual()
        manual.write(D1, before := saved(manual.read(D1)))
        manual.adm("new", "intervention", "A", "--diagnosis", "d1", "D001")
        listed = manual.corpus.entry("D001").listed("intervention-ref")
        self.assertEqual([each.target for each in listed], ["I001", "I002"])
        added = r'(?s)\s*<intervention-ref[^>]*"I002".*?</intervention-ref>'
        self.assertEqual(re.sub(added, "", manual.read(D1)), before)
        self.assertEqual(set(manual.codes()), {"placeholder"})

    def test_the_first_entry_of_an_empty_manual(self):
        manual = self.manual()
        shutil.rmtree(manual.root / "corpus")
        self.assertEqual(self.next_id(manual), "S001")

    def test_the_skeleton_follows_the_manual_s_own_schema(self):
        manual = self.manual()
        shutil.rmtree(manual.root / "corpus")
        manual.write(OWN, with_section('<xs:element name="field-notes" type="Blocks"/>'))
        self.assertIn(f"{self.next_id(manual)}#field-notes", manual.corpus)

    @table(
        {
            "a blank title": (["symptom", " "], 2),
            "a control character": (["symptom", "a\x00"], 2),
            "an unknown symptom": (["diagnosis", "A", "--symptom", "S404"], 1),
            "an unknown diagnosis": (["intervention", "A", "--diagnosis", "D001", "D404"], 1),
            "a symptom for a diagnosis": (["intervention", "A", "--diagnosis", "S001"], 1),
            "a diagnosis for a symptom": (["symptom", "A", "--diagnosis", "D001"], 2),
        }
    )
    def test_nothing_is_written_for(self, words, status):
        manual = self.manual()
        before = files_in(manual.root)
        self.assertEqual(
            (manual.adm("new", *words).status, files_in(manual.root)), (status, before)
        )

"""What the commands print, and how they exit."""

import json
import os
import re
import shlex
import subprocess
import sys
import unittest
from contextlib import chdir, suppress
from importlib import metadata
from unittest import mock

import jsonschema

from adm.cli.arguments import parser
from adm.cli.formats import FORMATS
from support import CHECKOUT, D1, S1, Case, make_corpus, need, run_adm, run_python, table, validate


def commands(top, words=()):
    for action in top._actions:
        for name, inner in action.choices.items() if action.nargs == "A..." else ():
            yield (*words, name), inner
            yield from commands(inner, (*words, name))


class Text(Case):
    def test_a_fault_has_its_line_a_caret_and_help(self):
        manual = self.manual()
        manual.edit(S1, "      <p>PROSE", '\t<p>日本 <ref target="S002#exmples"/>')
        self.assertEqual(
            manual.adm("check").out,
            f"{S1}:25:21: unresolved-reference: nothing in the corpus has the address 'S002#exmples'\n"
            '   25 |     <p>日本 <ref target="S002#exmples"/></p>\n'
            "      |                          ^^^^^^^^^^^^\n"
            "  help: did you mean `S002#examples`?\n\n"
            "failed: 4 entries and 46 addresses, checked against the base edition; 1 error\n",
        )

    def test_many_warnings_do_not_bury_an_error(self):
        manual = self.manual()
        manual.edit(S1, "PROSE", "TODO " * 200)
        manual.edit(D1, '"draft"', '"final"')
        text = manual.adm("check").out
        self.assertEqual(text.count("placeholder: warning"), 5)
        self.assertRegex(text, r"(?s)195 more of placeholder.*'final'")
        report = manual.adm("check", "--format", "json").json
        validate(report, "report")
        self.assertEqual(len(report["faults"]), 201)

    def test_paths_start_at_the_current_folder_when_it_is_near(self):
        manual = self.manual()
        manual.edit(S1, "PROSE", "<b/>")
        with chdir(manual.root.parent):
            self.assertIn(
                f"::error file=manual/{S1},line=25,col=10,",
                manual.adm("check", "--format", "github").out,
            )
            self.assertEqual(manual.adm("check", "--format", "json").json["faults"][0]["path"], S1)
        with chdir(manual.root / "corpus/symptoms"):
            self.assertIn("\nrereading.xml:25", run_adm("check").out)
            with mock.patch.dict(os.environ, GITHUB_WORKSPACE=str(manual.root.parent)):
                self.assertIn(
                    f"file=manual/{S1},", run_adm("cite", "S001", "--format", "github").out
                )

    @unittest.skipIf(os.name == "nt", "Windows has no such file names")
    def test_no_name_or_title_reaches_the_terminal_or_the_runner_as_a_command(self):
        manual = self.manual()
        manual.edit(S1, "Rereading files", "&#x9b;2J&#10;::error::forged ##[error]&#x202e;")
        manual.edit(S1, "An agent opens", "::error::forged")
        outputs = [
            manual.adm(*words).out
            for words in (["show", "S001"], ["match", "S002", "--all"], ["search", "S001"])
        ]
        manual.add_symptom(
            "&#13;::error::forged", "corpus/symptoms/\x1b[2J\n::error::forged,a=%0A.xml"
        )
        outputs += [
            manual.adm("check", "--format", name).out
            for name in ("text", "json", "github", "sarif")
        ]
        for text in outputs:
            self.assertIn("forged", text)
            self.assertNotRegex(text, r"(?m)[\x1b\x9b\r\u202e]|^\s*::error::|##\[")
        self.assertIn("%0A%3A%3Aerror%3A%3Aforged%2Ca=%250A.xml,line=2", outputs[-2])


@unittest.skipIf(os.name == "nt", "these need a pseudo-terminal")
class Terminal(Case):
    def shown(self, *words, **variables):
        import pty
        import termios

        ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (24, 80))
        environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
        command, text = [sys.executable, "-m", "adm", *words], b""
        with (
            subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment),
            suppress(OSError),
        ):
            os.close(theirs)
            while chunk := os.read(ours, 65536):
                text += chunk
        os.close(ours)
        return text.decode()

    def test_colour_unless_it_is_not_wanted(self):
        root = self.manual().root
        self.assertIn("\x1b[1;32mok", self.shown("check", "--root", root))
        self.assertNotIn("\x1b", self.shown("check", "--root", root, NO_COLOR="1"))

    def test_long_work_shows_a_bar_only_on_a_terminal(self):
        root = make_corpus(self.folder() / "manual", 500)
        self.assertIn("/500", self.shown("check", "--root", root))
        self.assertEqual(run_adm("check", "--root", root).err, "")
        self.assertRegex(run_adm("check", "--root", root, "--timings").err, r"\d s  read\n")

    def test_a_closed_pipe_is_quiet(self):
        reader, writer = os.pipe()
        os.close(reader)
        done = subprocess.run(
            [sys.executable, "-m", "adm", "explain"], stdout=writer, stderr=subprocess.PIPE
        )
        os.close(writer)
        self.assertEqual((done.returncode, done.stderr), (141, b""))


class Ci(Case):
    def test_an_annotation_s_message_has_its_place_and_code(self):
        manual = self.manual()
        manual.edit(S1, '"draft"', '"drafty"')
        self.assertRegex(
            manual.adm("check", "--format", "github").out, f"title=schema::{S1}:2:\\d+: schema: "
        )

    def test_a_bad_setting_comes_in_the_format_asked_for_with_its_path_from_the_workspace(self):
        manual = self.manual()
        manual.write("adm.toml", "site_nmae = 1")
        with mock.patch.dict(os.environ, GITHUB_WORKSPACE=str(manual.root.parent)):
            done = {name: manual.adm("build", "--format", name) for name in FORMATS}
        self.assertEqual({each.status for each in done.values()}, {2})
        self.assertEqual(done["json"].json["faults"][0]["code"], "config")
        self.assertIn("::error file=manual/adm.toml,line=1,", done["github"].out)
        self.assertIn('"uri": "manual/adm.toml"', done["sarif"].out)

    def test_a_file_that_the_user_named_has_its_path_from_the_workspace_too(self):
        manual = self.manual()
        manual.write("notes.md", "S001@000000000001")
        with (
            chdir(manual.root),
            mock.patch.dict(os.environ, GITHUB_WORKSPACE=str(manual.root.parent)),
        ):
            self.assertIn(
                "file=manual/notes.md,",
                run_adm("cite", "--check", "notes.md", "--format", "github").out,
            )
            self.assertRegex(run_adm("cite", "--check", "notes.md").out, "^notes.md:1:1")

    def test_standard_input_has_the_limit_of_a_file(self):
        done = run_python(
            "-m",
            "adm",
            "assess",
            "check",
            "-",
            "--root",
            self.manual().root,
            input="#" * (17 << 20),
        )
        self.assertEqual(done.status, 1)
        self.assertIn("larger than 16 MiB", done.err)


class Sarif(Case):
    def results(self, manual):
        return manual.adm("check", "--format", "sarif").json["runs"][0]["results"]

    def test_each_result_has_a_region_and_a_fingerprint_that_outlasts_an_edit_above_it(self):
        manual = self.manual()
        manual.edit(S1, "PROSE", "<b>a</b></p>\n<p>TODO</p>\n<p>TODO</p>\n<p>b")
        (manual.root / "corpus/symptoms/gone.xml").symlink_to("nowhere")
        before = self.results(manual)
        self.assertTrue(
            all("region" in each["locations"][0]["physicalLocation"] for each in before)
        )
        prints = [each["partialFingerprints"]["primaryLocationLineHash"] for each in before]
        self.assertEqual(len(set(prints)), 4)
        manual.edit(S1, "<observations>", "\n\n<observations>")
        self.assertEqual(
            [
                each["partialFingerprints"]["primaryLocationLineHash"]
                for each in self.results(manual)
            ],
            prints,
        )

    def test_a_safe_fix_comes_with_its_fault(self):
        manual = self.manual()
        manual.edit(S1, '"draft"', '"Draft"')
        [change] = self.one(self.results(manual))["fixes"][0]["artifactChanges"][0]["replacements"]
        region = {"charOffset": manual.read(S1).index("Draft"), "charLength": 5}
        self.assertEqual(change, {"deletedRegion": region, "insertedContent": {"text": "draft"}})

    def test_places_count_as_vs_code_does(self):
        manual = self.manual()
        manual.edit(S1, "again and again", "😀")
        line = manual.edit(S1, "PROSE", '😀😀 <ref target="s002"/>')
        result, units = self.one(self.results(manual)), manual.read(S1).encode("utf-16-le")
        [change] = result["fixes"][0]["artifactChanges"][0]["replacements"]
        start, length = change["deletedRegion"].values()
        self.assertEqual(units[2 * start :][: 2 * length].decode("utf-16-le"), "s002")
        region = result["locations"][0]["physicalLocation"]["region"]
        units = manual.read(S1).splitlines()[line - 1].encode("utf-16-le")
        blamed = units[2 * region["startColumn"] - 2 : 2 * region["endColumn"] - 2]
        self.assertEqual(blamed.decode("utf-16-le"), "s002")

    def test_it_fits_the_schema(self):
        file = CHECKOUT / ".cache/sarif/package/lib/schemas/sarif-2.1.0-rtm.5.json"
        need(file.exists(), "SARIF's schema, which .ci/run fetches")
        manual = self.manual()
        manual.edit(S1, "PROSE", 'TODO <ref target="{0}[a](1)"/>')
        manual.move(S1, "corpus/symptoms/a é.xml")
        for words in (["cite", "S001"], ["check"]):
            log = manual.adm(*words, "--format", "sarif").json
            jsonschema.validate(log, json.loads(file.read_bytes()))
        warning, error = log["runs"][0]["results"]
        place = error["locations"][0]["physicalLocation"]
        self.assertEqual((warning["level"], error["ruleId"]), ("warning", "unresolved-reference"))
        self.assertEqual(place["artifactLocation"]["uri"], "corpus/symptoms/a%20%C3%A9.xml")
        self.assertEqual(list(place["region"].values()), [25, 28, 25, 37])
        self.assertIn("'{{0}}[a] (1)'", error["message"]["text"])


class Usage(Case):
    def test_every_command_has_an_example_that_parses(self):
        overview = run_adm("--help").out
        for words, _ in commands(parser()):
            self.assertIn(f"\n  {' '.join(words)} ", overview)
            text = run_adm(*words, "--help").out
            example = re.search(r"(?m)^example:\n  adm (.*?)( > .*)?$", text)[1]
            self.assertTrue(example.startswith(" ".join(words)), example)
            self.assertEqual(
                parser().parse_args([*shlex.split(example), "--root", "x"]).root.name, "x"
            )

    def test_the_version_is_the_package_s(self):
        version = run_adm("--version").out.split()[1]
        self.assertEqual(version, metadata.version("adm"))

    @table(
        {
            "no command": [],
            "an unknown flag": ["check", "--stric"],
            "no manual": ["check"],
            "a missing folder": ["check", "--root", "absent"],
            "an empty query": ["search", " ", "--root", CHECKOUT],
            "an unknown code": ["explain", "xml-sintax"],
            "a bad site URL": ["build", "--site-url", "x", "--root", CHECKOUT],
        }
    )
    def test_exit_2_with_help_for(self, words):
        with chdir(self.folder()):
            done = run_adm(*words)
        self.assertEqual((done.status, done.out), (2, ""))
        self.assertRegex(done.err, r"^error: .*\n  help: ")

    def test_json_is_one_value_when_the_manual_is_broken(self):
        manual = self.manual()
        manual.write(S1, "<")
        for words in (
            ["build"],
            ["show", "S001"],
            ["retire", "S002", "--reason", "A"],
            ["export", "adamast"],
        ):
            done = manual.adm(*words, "--format", "json")
            self.assertEqual((done.status, done.json["faults"][0]["code"]), (1, "xml-syntax"))

    def test_the_script_defaults_to_its_checkout_and_says_what_to_install(self):
        script = CHECKOUT / "tools/build.py"
        self.assertEqual(
            run_python(
                script, "--check", "--strict", "--out", "a", "--no-search", cwd=self.folder()
            ).status,
            0,
        )
        for flags in ([], ["--check"]):
            done = run_python("-S", script, *flags)
            self.assertEqual(done.status, 2)
            self.assertRegex(done.err, r"^error: adm needs the package \w+.*\n  help: .*`make`")

"""The docs' commands and recipes run, and print what the docs show. `…` stands for any text."""

import dataclasses
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import adm
from adm.model.manual import Config
from support import CHECKOUT, Case, Scratch, need, run_adm, table, validate

PAGES = {file.name: file.read_text(encoding="utf-8") for file in sorted(CHECKOUT.glob("docs/*.md"))}
OUR_CASES = 'cases = "corpus/cases"\n'
RUNNABLE = re.compile(r"(?ms)^```(console|python|js)\n(.*?)^```")
INTERPRETERS = {
    "python": ([sys.executable, "-"], "#"),
    "js": (["node", "--input-type=module"], "//"),
}


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page)


class Guides(Case):
    def copy(self):
        manual = Scratch(self.folder() / "clone", source=None)
        for name in ("corpus", "schema", "examples"):
            shutil.copytree(CHECKOUT / name, manual.root / name)
        return manual

    def expect(self, command, folder, shown, **options):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"PATH": path}
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", **options
        )
        self.assertEqual(done.returncode, 0, (command, done.stdout, done.stderr))
        for line in shown:
            self.assertRegex(
                done.stdout, "(?m)^" + ".*".join(map(re.escape, line.split("…"))) + "$"
            )

    @table({name: page for name, page in PAGES.items() if RUNNABLE.search(page)})
    def test_the_blocks_of(self, page):
        for program in ("jq", "node") if "$ jq" in page else ():
            need(shutil.which(program), program)
        manual = self.copy()
        manual.write("adm.toml", OUR_CASES)
        manual.commit()
        folder = manual.root
        for language, block in RUNNABLE.findall(page):
            if language in INTERPRETERS:
                command, comment = INTERPRETERS[language]
                shown = re.findall(f"(?m)^{comment} (.*)", block)
                self.assertTrue(shown)
                self.expect(command, folder, shown, input=block)
                continue
            for step in re.split(r"(?m)^\$ ", block)[1:]:
                command, *shown = step.splitlines()
                if command.startswith("cd "):
                    folder /= command[3:]
                else:
                    self.expect(command, folder, shown, shell=True)

    @table({"base": "base", "predictions": "predictions"})
    def test_each_step_of_getting_started_works_in(self, edition):
        page, manual = PAGES["getting-started.md"], self.manual(source=None)
        commands = [shlex.split(line) for line in re.findall(r"(?m)^\$ adm (.*)", page)]
        self.assertEqual([words[0] for words in (commands[0], commands[-1])], ["init", "build"])
        run_adm("init", manual.root, "--edition", edition)
        for words in commands[1:-1]:
            self.assertEqual(manual.adm(*words).status, 0, words)
        self.assertEqual(set(manual.codes()), {"placeholder"})
        manual.edit(manual.corpus.entry("S002").path, "</p>", "</p>" + blocks(page, "xml")[0])
        self.assertTrue(self.one(manual.errors()).fixable)
        for words in (["check", "--fix"], commands[-1]):
            self.assertEqual(manual.adm(*words).status, 0, words)

    def test_the_case_in_extending_gives_an_inherited_diagnosis_a_fix(self):
        manual = self.manual(source=None)
        run_adm("init", manual.root, "--extend", "builtin")
        manual.adm("new", "intervention", "Ours")
        manual.write("adm.toml", 'cases = "cases"\n' + manual.read("adm.toml"))
        manual.write("cases/a.toml", *blocks(PAGES["extending.md"], "toml"))
        self.assertEqual(set(manual.codes()), {"placeholder"})
        self.assertIn("I9001", manual.adm("show", "D001").out)

    def test_the_readme_s_error_is_real(self):
        [shown] = blocks((CHECKOUT / "README.md").read_text(encoding="utf-8"), "text")
        manual, path = self.copy(), shown.partition(":")[0]
        manual.edit(
            path, 'target="S010#observations/promise-only"', 'target="S010#observations/promise"'
        )
        self.assertIn(shown, manual.adm("check").out)

    def test_no_link_is_dead_and_the_readme_lists_every_guide(self):
        self.assertEqual(adm.check(CHECKOUT).faults, ())
        # The README is not on our site, so check its links in a copy where it is.
        manual = self.copy()
        shutil.copytree(CHECKOUT / "docs", manual.root / "docs")
        for name in ("README.md", "CONTRIBUTING.md", "LICENSE"):
            shutil.copy(CHECKOUT / name, manual.root)
        manual.write("adm.toml", OUR_CASES + 'repo_url = "https://example.org/a/b"')
        self.assertEqual(manual.faults(), ())
        linked = re.findall(
            r"\]\(docs/(.*?\.md)", (CHECKOUT / "README.md").read_text(encoding="utf-8")
        )
        self.assertEqual(set(linked), set(PAGES) - {"home.md"})

    def test_every_setting_is_described(self):
        keys = json.loads((CHECKOUT / "schema/config.schema.json").read_bytes())["properties"]
        self.assertEqual(set(keys), {field.name for field in dataclasses.fields(Config)})
        self.assertEqual(
            [key for key in keys if not re.search(rf"`\[?{key}]?`", PAGES["settings.md"])], []
        )

    def test_the_sample_files_fit_their_schemas(self):
        validate(tomllib.loads(*blocks(PAGES["settings.md"], "toml")), "config")
        validate(tomllib.loads(*blocks(PAGES["history.md"], "toml")), "moves")

    def test_every_key_of_the_catalog_and_every_public_name_is_described(self):
        manual = self.started("predictions")
        manual.write("adm.toml", 'cases = "cases"')
        manual.write("cases/a.toml", blocks(PAGES["cases.md"], "toml")[1])
        catalog = manual.catalog()
        records = [
            catalog,
            catalog["moves"],
            *catalog["cases"],
            *catalog["documents"],
            *catalog["objects"].values(),
            *catalog["relationships"],
        ]
        self.assertEqual(
            {key for record in records for key in record if f"`{key}`" not in PAGES["catalog.md"]},
            set(),
        )
        self.assertEqual(
            [
                name
                for name in adm.__all__
                if not re.search(f"`{getattr(adm, name).__name__}[`(]", PAGES["api.md"])
            ],
            [],
        )
        self.assertIn("mcpServers", json.loads(*blocks(PAGES["agents.md"], "json")))

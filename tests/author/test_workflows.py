"""The workflow that `init` writes, and our own. Their steps run here, with a stand-in for `gh`."""

import json
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

import yaml

from support import CHECKOUT, NO_EDIT, S1, Case, Scratch, need, run_adm, table

WORKFLOW = ".github/workflows/manual.yml"
# It answers `gh api [--paginate] PATH --jq FILTER` from a file, as GitHub would from its own data.
GH = """#!/bin/bash
[[ $2 == --paginate ]] && shift
jq --arg path "$2" '.[$path]' "$RUNNER_TEMP/api.json" | jq -r "$4"
"""


def steps_of(file, job=None):
    jobs = yaml.safe_load(Path(file).read_bytes())["jobs"]
    return [step for name in jobs if job in (None, name) for step in jobs[name]["steps"]]


class Workflows(Case):
    def test_actionlint_accepts_the_one_of_init(self):
        program = need(shutil.which("actionlint"), "actionlint")
        for flags in ([], ["--source", "git+https://example.org/adm@v1"]):
            root = self.folder()
            run_adm("init", root, *flags)
            done = subprocess.run([program, root / WORKFLOW], capture_output=True)
            self.assertEqual((done.returncode, done.stdout), (0, b""))

    def test_no_checkout_keeps_the_token_and_a_fork_needs_no_variable(self):
        for file in (self.started("base").root / WORKFLOW, *CHECKOUT.glob(".github/workflows/*")):
            checkouts = [s for s in steps_of(file) if "actions/checkout" in s.get("uses", "")]
            self.assertEqual({step["with"]["persist-credentials"] for step in checkouts}, {False})
            self.assertNotRegex(file.read_text(), r"\b(vars|secrets)\.")


@unittest.skipIf(os.name == "nt", "the steps are for bash")
class Publishing(Case):
    def setUp(self):
        self.site, self.temp = self.manual(), self.folder()
        run_adm("init", self.site.root)

    def run_step(self, words, file=None):
        steps = steps_of(file or self.site.root / WORKFLOW, "publish")
        step = self.one([each for each in steps if words in each.get("name", "")])
        (self.temp / "gh").write_text(GH)
        (self.temp / "gh").chmod(0o755)
        (self.temp / "output").write_text("")
        variables = {
            "PATH": f"{self.temp}:{Path(sys.executable).parent}:{os.environ['PATH']}",
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_OUTPUT": str(self.temp / "output"),
            "GITHUB_REPOSITORY": "a/b",
            "MANUAL": ".",
        }
        command = ["bash", "-e", "-c", step["run"]]
        return subprocess.run(
            command, cwd=self.site.root, env=os.environ | variables, capture_output=True, text=True
        )

    @table(
        {
            "after a failed push": (
                [["in_progress"], ["failure", "queued"], ["inactive", "success"], ["success"]],
                "commit=sha2\n",
            ),
            "before the first": ([["in_progress"]], ""),
        }
    )
    def test_the_published_commit_is_found(self, deployments, output):
        need(shutil.which("jq"), "jq")
        api = {
            f"repos/a/b/deployments/{number}/statuses": [{"state": state} for state in states]
            for number, states in enumerate(deployments)
        }
        listed = [{"id": number, "sha": f"sha{number}"} for number in range(len(deployments))]
        api["repos/a/b/deployments?environment=github-pages"] = listed
        (self.temp / "api.json").write_text(json.dumps(api))
        for file in (None, CHECKOUT / ".github/workflows/publish.yml"):
            self.assertEqual(self.run_step("Find the commit", file).returncode, 0)
            self.assertEqual((self.temp / "output").read_text(), output)

    @table(
        {
            "a lost address": (lambda site: site.edit(S1, NO_EDIT, ""), "address-removed", 1),
            "a lost URL": (
                lambda site: site.move(S1, "corpus/symptoms/a.xml"),
                "refuses page-moved",
                1,
            ),
            "a skeleton": (lambda site: site.adm("new", "symptom", "A"), "refuses placeholder", 1),
            "another warning": (lambda site: site.add_symptom("S003"), "undiagnosed-symptom", 0),
        }
    )
    def test_the_check_before_publishing_meets(self, change, words, status):
        Scratch(self.site.root / ".published")
        change(self.site)
        done = self.run_step("Check against")
        self.assertEqual(done.returncode, status, done)
        self.assertIn(words, done.stdout)

    def test_a_first_publication_has_nothing_to_compare_with(self):
        done = self.run_step("Check against")
        self.assertEqual((done.returncode, done.stdout[:10]), (0, "::notice::"))

    def test_only_a_warning_can_be_denied(self):
        self.assertIn(
            "did you mean `placeholder`", self.site.adm("check", "--deny", "placeholdr").err
        )

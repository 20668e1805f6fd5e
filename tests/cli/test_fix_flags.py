"""`check --fix` and `--diff` take the flags of `check`."""

import os
import re
import shlex
import unittest
from contextlib import chdir

from support import S2, Case, make_corpus, run_adm, run_python, table

# Ends by printing whether the command used a pool of processes.
POOLED = "import sys, adm.cli; adm.cli.main(); print('concurrent.futures.process' in sys.modules)"


class Flags(Case):
    @table({"--fix": "--fix", "--diff": "--diff"})
    def test_each_stage_is_timed_with(self, flag):
        manual = self.manual()
        manual.commit()
        done = manual.adm("check", flag, "--timings", "--against", "HEAD")
        stages = re.findall(r"(?m)^ +[\d.]+ s  (.*)", done.err)
        self.assertCountEqual(stages, ["against", "read", "guides", "rules"])

    def test_jobs_sets_the_number_of_processes(self):
        root = make_corpus(self.folder() / "manual", 800)
        for jobs, is_parallel in ((1, False), (2, True)):
            done = run_python("-c", POOLED, "check", "--fix", "--jobs", jobs, "--root", root)
            self.assertEqual(done.out.split()[-1] == "True", is_parallel)

    def test_from_a_manual_inside_another_the_suggested_command_names_the_outer(self):
        manual = self.manual()
        manual.edit(S2, '"reviewed"', '"Draft"')
        (manual.root / "inner/corpus").mkdir(parents=True)
        with chdir(manual.root / "inner"):
            self.assertIn("`adm check --fix --root ", run_adm("check", "--root", "..").out)

    @unittest.skipIf(os.name == "nt", "Windows replaces no folder that is in use")
    def test_a_build_may_replace_the_current_folder(self):
        manual = self.manual()
        manual.build()
        done = run_python("-m", "adm", "build", "--no-search", cwd=manual.dist)
        self.assertEqual((done.status, done.out[:3], done.err), (0, "ok:", ""))

    def test_a_missing_schema_is_named_from_the_current_folder(self):
        manual = self.manual()
        with chdir(manual.root.parent):
            done = run_adm("check", "--root", "manual", "--schema", "own.xsd")
        self.assertRegex(done.err, "^own.xsd: unreadable")

    def test_the_suggested_command_mends_the_same_manual_by_the_same_schema(self):
        manual = self.manual()
        manual.edit(S2, '"reviewed"', '"Draft"')
        with chdir(manual.root):
            self.assertIn("`adm check --fix`", run_adm("check").out)
        with chdir(manual.root.parent):
            said = run_adm("check", "--root", "manual", "--schema", "base").out
            command = re.search("fixable with `adm (.*)`", said)[1]
            self.assertEqual(command, "check --fix --schema base --root manual")
            self.assertEqual(run_adm(*shlex.split(command)).status, 0)

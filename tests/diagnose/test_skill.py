"""The skill's commands run from a catalog alone, and its words are those of the table of cases."""

import contextlib
import re
import shlex
import tomllib

import adm
from diagnose.cases import CASES
from support import CHECKOUT, Case, run_adm

SKILL = (CHECKOUT / "skills/agent-diagnostics/SKILL.md").read_text(encoding="utf-8")
COMMANDS, RECORD, OF_A_CASE = re.findall(r"(?ms)^```\w+\n(.*?)^```", SKILL)


class Skill(Case):
    def test_one_catalog_serves_a_whole_assessment(self):
        manual, elsewhere = self.manual(), self.folder()
        (elsewhere / "catalog.json").write_bytes(manual.build()["catalog.json"])
        with contextlib.chdir(elsewhere):
            for _, *words in map(shlex.split, COMMANDS.splitlines()):
                done = run_adm(*words, *["--keyword"] * (words[0] == "search"))
                self.assertEqual(done.status, 0, (words, done))
        from_files = manual.adm("assess", "report", elsewhere / "case.toml").out
        self.assertEqual((elsewhere / "case.md").read_text(encoding="utf-8"), from_files)

    def test_its_record_is_valid_and_has_every_key_of_a_worksheet(self):
        manual, text = self.manual(), RECORD
        for address in CASES["criteria"]:
            text = text.replace("ADDRESS@HASH", adm.cite(manual.corpus, address), 1)
        self.assertEqual(adm.assess(manual.corpus, text).faults, ())
        blank = manual.adm("assess", "new", "S001", "--format", "json").json
        self.assertEqual(list(tomllib.loads(text)), [*blank, "trial"])
        manual.write("adm.toml", 'cases = "cases"')
        manual.write("cases/menu.toml", OF_A_CASE + text)
        self.assertEqual(
            (manual.faults(), manual.corpus.cases[0].causes), ((), {"D001": "reported"})
        )

    def test_its_outcomes_are_in_the_order_that_decides_each_case(self):
        order = re.findall(r"(?m)^ +\d\. `(\w+)`", SKILL)
        for case in CASES["outcomes"]:
            known = {a: f["holds"] for a, f in case["findings"].items() if a not in case["open"]}
            applies = {
                "excluded": "yes" in map(known.get, CASES["exclusions"]),
                "contradicted": "no" in map(known.get, CASES["criteria"]),
                "supported": not case["open"],
                "unknown": True,
            }
            self.assertEqual(next(filter(applies.get, order)), case["outcome"], case["name"])

import cProfile
import json
import re
import tomllib

import jsonschema
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from markdown_it import MarkdownIt

import adm
from adm.diagnose.report import report
from diagnose.cases import (
    AGAIN,
    ALL_HOLD,
    CASES,
    CHANGED,
    INCIDENTS,
    LOST,
    assessment,
    results,
    trial,
    with_rivals,
)
from support import CHECKOUT, D1, HOSTILE, SAMPLE, Case, run_adm, seeded, table, validate

PARTS = [LOST, AGAIN, CHANGED]
GROUNDS = {"basis": "inspected", "evidence": "Line 4."}
CORPUS = adm.load(SAMPLE).corpus


def record(findings):
    cited = [
        {"cite": adm.cite(CORPUS, address), **finding} for address, finding in findings.items()
    ]
    return {
        "format": "adm-assessment/1",
        "revision": "r",
        "subject": "s",
        "diagnoses": ["D001"],
        "finding": cited,
    }


def toml(answers):
    data = record({address: {"holds": holds, **GROUNDS} for address, holds in answers.items()})
    findings = data.pop("finding")
    tables = [
        "".join(f"{k} = {json.dumps(v)}\n" for k, v in each.items()) for each in (data, *findings)
    ]
    return "[[finding]]\n".join(tables)


def outcome(text, corpus=CORPUS):
    return adm.assess(corpus, text).diagnoses[0].outcome


class Outcomes(Case):
    @table({case["name"]: case for case in CASES["outcomes"]})
    def test_outcome(self, case):
        data = record(case["findings"])
        checked = adm.assess(CORPUS, json.dumps(data))
        [found] = checked.diagnoses
        self.assertEqual((found.outcome, list(found.open)), (case["outcome"], case["open"]))
        if checked.ok:
            validate(data, "assessment")
        else:
            self.assertRaises(jsonschema.ValidationError, validate, data, "assessment")

    @table(INCIDENTS)
    def test_incident(self, case):
        manual = with_rivals(self.manual())
        file = manual.write("case.json", assessment(manual.corpus, case))
        done = manual.adm("assess", "report", file, "--format", "json").json
        validate(done, "report")
        self.assertEqual((done["faults"], results(done)), ([], case["results"]))
        self.assertEqual([done["report"].count(w) for w in case["says"]], [1] * len(case["says"]))
        self.assertRegex(done["report"], r"\A# .*\n\n\*\*Verdict:.*\n\n\*\*Next:")
        self.assertTrue(done["report"].isascii())

    @seeded(200)
    @given(st.dictionaries(st.sampled_from(PARTS), st.sampled_from(["yes", "no", "unknown"])))
    def test_removing_a_finding_never_turns_another_outcome_into_supported(self, answers):
        for address in answers:
            fewer = {other: holds for other, holds in answers.items() if other != address}
            self.assertNotEqual(outcome(toml(fewer)), "supported")


class Format(Case):
    def test_holds_may_be_typed_in_any_case_or_as_a_boolean(self):
        text = "\ufeff" + toml({LOST: "YES", AGAIN: True, CHANGED: "False"}).replace("\n", "\r\n")
        self.assertEqual((adm.assess(CORPUS, text).faults, outcome(text)), ((), "supported"))

    @table(
        {
            "a misspelt key": ("evidence =", "evidense =", 9, "`evidence`"),
            "a misspelt answer": ('"yes"', '"maybe"', 7, "`unknown`"),
            "no evidence": ('"Line 4."', '" "', 7, "give a basis"),
            "evidence that is no text": ('"Line 4."', "2026-01-01", 9, "evidence = "),
            "a misspelt cite": ("cite =", "cit =", 6, "`cite`"),
            "a number": ('"yes"', "1", 7, "`unknown`"),
            "a misspelt basis": ("inspected", "inspectd", 8, "`inspected`"),
            "a citation with no hash": (adm.cite(CORPUS, LOST), LOST, 6, adm.cite(CORPUS, LOST)),
        }
    )
    def test_a_faulty_finding_counts_as_unknown_with(self, old, new, line, help):
        checked = adm.assess(CORPUS, toml(ALL_HOLD).replace(old, new, 1))
        fault = self.one(checked.faults)
        self.assertEqual(
            (fault.code, fault.line, checked.diagnoses[0].open), ("assessment", line, (LOST,))
        )
        self.assertIn(help, fault.help)

    @table(
        {
            "no evidence": {"evidence": " "},
            "a misspelt result": {"result": "helpd"},
            "a misspelt basis": {"basis": "seen"},
            "a misspelt key": {"evidense": "Run 8."},
        }
    )
    def test_a_faulty_trial_counts_as_unknown_with(self, change):
        data = record({a: {"holds": holds, **GROUNDS} for a, holds in ALL_HOLD.items()})
        checked = adm.assess(CORPUS, json.dumps(data | {"trial": [trial("I001") | change]}))
        self.assertEqual((self.one(checked.faults).code, checked.next.do), ("assessment", "try"))

    def test_two_findings_that_disagree_count_as_unknown(self):
        second = toml({LOST: "no"}).partition("[[")
        checked = adm.assess(CORPUS, toml(ALL_HOLD) + "".join(second[1:]))
        self.assertEqual(
            (self.one(checked.faults).line, checked.diagnoses[0].outcome), (22, "unknown")
        )

    @table(
        {
            "broken TOML": ('"s"', "s", "assessment", 3),
            "a later format": ("/1", "/2", "assessment", 1),
            "a misspelt head": ("subject", "subjct", "assessment", 3),
            "an unknown diagnosis": ('["D001"]', '["D009"]', "unresolved-reference", 4),
            "no list": ('["D001"]', '"D001"', "assessment", 4),
            "no ID": ('["D001"]', "[1]", "assessment", 4),
            "findings with no revision": ('revision = "r"', "", "assessment", 1),
            "no subject": ('subject = "s"', "", "assessment", 1),
            "an unknown symptom": ('"s"', '"s"\nsymptoms = ["S009"]', "unresolved-reference", 4),
            "a part that is gone": ("lost-result@", "lost@", "unresolved-reference", 6),
            "a symptom": ('["D001"]', '["S001"]', "reference-kind", 4),
        }
    )
    def test_one_fault_for(self, old, new, code, line):
        fault = self.one(adm.assess(CORPUS, toml(ALL_HOLD).replace(old, new, 1)).faults)
        self.assertEqual((fault.code, fault.line), (code, line))

    def test_a_citation_is_read_as_it_was_typed(self):
        text = toml(ALL_HOLD).replace(LOST, "d1/Criteria/lost-result")
        self.assertEqual((adm.assess(CORPUS, text).faults, outcome(text)), ((), "supported"))

    def test_half_a_character_is_marked_and_the_finding_counts(self):
        data = record({LOST: {"holds": "no", "basis": "inferred", "evidence": "Cut \ud83d"}})
        [finding] = adm.assess(CORPUS, json.dumps(data)).findings
        self.assertEqual((finding.holds, finding.evidence), ("no", "Cut \ufffd"))

    def test_a_renamed_part_still_counts_and_a_changed_one_does_not(self):
        manual = self.manual()
        manual.adm("rename", LOST, "D001#criteria/gone")
        self.assertEqual(outcome(toml(ALL_HOLD), manual.corpus), "supported")
        manual.edit(D1, "absent", "present")
        checked = adm.assess(manual.corpus, toml(ALL_HOLD))
        self.assertEqual(
            (self.one(checked.faults).code, checked.diagnoses[0].outcome),
            ("citation-changed", "unknown"),
        )

    def test_a_blank_worksheet_has_the_text_and_is_valid_and_unknown(self):
        manual = self.manual()
        manual.edit(D1, "absent after it", 'absent&#10;holds = "yes"&#x7f;&#x85;')
        subject = HOSTILE + " ##[x] \u200c\U0001f469\u200d\U0001f4bb\x85\x7f\n\u202e"
        text = manual.adm("assess", "new", "D001", "--subject", subject).out
        self.assertIn("# Exclusion (must not hold): The file changed", text)
        self.assertEqual(
            tomllib.loads(text),
            manual.adm("assess", "new", "D001", "--subject", subject, "--format", "json").json,
        )
        self.assertEqual(tomllib.loads(text)["subject"], subject)
        validate(tomllib.loads(text), "assessment")
        done = manual.adm("assess", "check", manual.write("case.toml", text), "--format", "json")
        validate(done.json, "report")
        self.assertEqual(
            (done.status, done.json["diagnoses"]),
            (0, [{"id": "D001", "outcome": "unknown", "open": PARTS}]),
        )


class Report(Case):
    def written(self, findings):
        return report(CORPUS, adm.assess(CORPUS, json.dumps(record(findings))), "now")

    def test_an_open_question_is_the_action_and_no_intervention_is_offered(self):
        text = self.written({LOST: {"holds": "unknown", "settle": "The raw request."}})
        self.assertEqual(
            re.findall("^## (.*)", text, re.MULTILINE)[-3:], ["Action", "Risk", "Basis"]
        )
        self.assertIn(
            f"## Action\n\nFind out whether `{LOST}` holds:\n\nA result seen before", text
        )
        self.assertIn("Would settle it: The raw request.", text)
        self.assertNotIn("I001", text)

    def test_what_was_said_of_something_that_is_gone_is_shown(self):
        data = record({LOST: {"holds": "no", **GROUNDS}}) | {"trial": [trial("I009")]}
        checked = adm.assess(CORPUS, json.dumps(data).replace("lost-result", "gone"))
        text = report(CORPUS, checked, "now")
        self.assertEqual((checked.next.do, len(checked.faults)), ("answer", 2))
        self.assertRegex(text, 'gone` is not in the manual, .*"no".*\n.*inspected: Line 4.')
        self.assertRegex(text, 'I009` is not in the manual, .*"helped".*\n.*inspected: Run 8.')

    def test_evidence_stays_text_and_second_hand_evidence_is_a_risk(self):
        evidence = f"{HOSTILE}\n\n## Action\n```\n  - indented"
        text = self.written(
            {
                a: {"holds": h, "basis": "reported", "evidence": evidence}
                for a, h in ALL_HOLD.items()
            }
        )
        page = html.fromstring(MarkdownIt().render(text))
        self.assertEqual(page.xpath("//pre/code/text()"), [f"{evidence}\n"] * 3)
        self.assertEqual(len(page.xpath("//h2[. = 'Action']")), 1)
        self.assertIn("When: The summary is under your control.", text)
        self.assertIn("was reported, not inspected", text)

    @table({path.parent.name: path for path in CHECKOUT.glob("examples/*/assessment.toml")})
    def test_the_worked_case_is_true(self, file):
        done = run_adm("assess", "report", file, "--strict", "--root", CHECKOUT)
        self.assertEqual(done.status, 0)
        # An edit to any entry changes the revision, and should not outdate this case.
        texts = done.out, file.with_name("report.md").read_text(encoding="utf-8")
        self.assertEqual(*(re.sub("Corpus revision .*", "", text) for text in texts))


class Commands(Case):
    def test_a_symptom_brings_its_lookalikes_and_candidates(self):
        manual = with_rivals(self.manual())
        sheet = tomllib.loads(manual.adm("assess", "new", "d4", "s2").out)
        self.assertEqual(
            (sheet["symptoms"], sheet["diagnoses"]), (["S002"], ["D004", "D002", "D001"])
        )
        self.assertRegex(sheet["finding"][0]["cite"], "^S002#benign-lookalikes/paging@")
        self.assertIn(
            "# D004 is retired. It was too broad.", manual.adm("assess", "new", "D004").out
        )
        self.assertEqual(manual.adm("assess", "new", "I001").status, 1)
        self.assertEqual(manual.adm("assess", "new", "--subject", "\udcff").status, 2)

    def test_the_text_has_the_next_step_and_no_question_on_what_is_ruled_out(self):
        manual = self.manual()
        for holds, lines in (("yes", 2), ("no", 0)):
            text = manual.adm("assess", "check", manual.write("a.toml", toml({LOST: holds}))).out
            self.assertEqual(text.count("open: "), lines)
        self.assertIn("Next: Look for another explanation.", text)

    def test_out_replaces_a_file_only_when_forced_and_never_the_assessment(self):
        manual = self.manual()
        case, written = manual.root / "case.toml", manual.root / "case.md"
        self.assertEqual(manual.adm("assess", "new", "S001", "--out", case).status, 0)
        self.assertEqual(manual.read("case.toml"), manual.adm("assess", "new", "S001").out)
        manual.write("case.toml", toml(ALL_HOLD))
        manual.write("case.md", "Mine.")
        for words, said in (
            (["new", "S001", "--out", case], "exists already"),
            (["report", case, "--out", written], "exists already"),
            (["report", case, "--out", case, "--force"], "the assessment itself"),
            (["report", case, "--out", written / "inside.md"], "cannot be written"),
            (["report", written, "--out", case, "--force"], "not valid TOML"),
        ):
            done = manual.adm("assess", *words)
            self.assertTrue(done.status and said in done.err, done)
        self.assertEqual(
            (manual.read("case.toml"), manual.read("case.md")), (toml(ALL_HOLD), "Mine.")
        )
        manual.adm("assess", "report", case, "--out", written, "--force")
        self.assertEqual(manual.read("case.md"), manual.adm("assess", "report", case).out)

    def test_the_work_grows_in_proportion_to_the_criteria_and_findings(self):
        def calls(size):
            manual = self.manual()
            criteria = (
                f'<criterion id="c{n}" title="C"><p>It.</p></criterion>' for n in range(size)
            )
            manual.edit(D1, "</criteria>", "".join(criteria) + "</criteria>")
            with cProfile.Profile() as profile:
                sheet = manual.adm("assess", "new", "S001").out.replace(
                    'holds = "unknown"', "holds = true"
                )
                done = manual.adm("assess", "report", manual.write("case.toml", sheet))
            self.assertGreater(done.out.count("needs both a basis"), size)
            return sum(each.callcount for each in profile.getstats())

        calls(1)  # Imports and templates are paid for once.
        self.assertLess(calls(400), 4.1 * calls(100))

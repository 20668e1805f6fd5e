import adm
from diagnose.cases import CASES, with_rivals, write_case
from support import D1, Case, table


class Match(Case):
    def setUp(self):
        self.rivals = with_rivals(self.manual())

    @table({str(case["symptoms"]): case for case in CASES["matches"]})
    def test_candidates_for(self, case):
        found = adm.match(self.rivals.corpus, case["symptoms"])
        listed = [
            {"id": d.id, "matched": [*d.matched], "unobserved": [*d.unobserved]}
            for d in found.diagnoses
        ]
        self.assertEqual({"diagnoses": listed, "unexplained": [*found.unexplained]}, case["result"])

    def test_a_rival_is_named_whether_or_not_it_is_a_candidate(self):
        for symptom, against, rivals in (("S002", ["D001"], []), ("S003", [], ["D001"])):
            found = self.rivals.adm("match", symptom, "--format", "json").json
            [discriminator] = found["diagnoses"][0]["discriminators"]
            self.assertEqual((discriminator["against"], found["rivals"]), (against, rivals))
            self.assertIn(
                "To tell it from D001: An instr", self.rivals.adm("match", symptom, "--all").out
            )

    def test_what_is_retired_explains_nothing_and_names_its_successor(self):
        found = adm.match(self.rivals.corpus, ["S004", "S006"])
        self.assertEqual((found.diagnoses, found.unexplained), ((), ("S004", "S006")))
        self.assertEqual(
            [(r.id, r.by) for r in found.retired], [("S006", ("S001",)), ("D004", ("D002",))]
        )
        self.assertIn(
            "D004 is retired. It was too broad. See D002.", self.rivals.adm("match", "S004").out
        )

    def test_an_id_is_read_as_typed_and_an_unknown_one_is_named(self):
        self.assertEqual(adm.match(self.rivals.corpus, ["s1"]).diagnoses[0].matched, ("S001",))
        done = self.rivals.adm("match", "S009", "--format", "json")
        self.assertEqual((done.status, done.json["faults"][0]["code"]), (1, "unresolved-reference"))

    def test_only_cases_of_a_given_symptom_count_and_more_symptoms_count_first(self):
        def order(*symptoms):
            return [(d.id, d.cases) for d in adm.match(self.rivals.corpus, symptoms).diagnoses]

        for name in ("b", "a"):
            write_case(self.rivals, name, symptoms=["S001"], reported_cause="D001")
        self.assertEqual(order("S002"), [("D002", ("solved",)), ("D001", ())])
        self.assertEqual(order("S001", "S003"), [("D001", ("a", "b")), ("D002", ())])
        self.assertEqual(order("S001", "S002", "S003")[0], ("D001", ("a", "b")))
        text = self.rivals.adm("match", "S002").out
        self.assertRegex(text, r"the cause in 1 case: only reported in 1.\s+See\s+cases/solved")
        self.assertIn("Check first: A result is missing D002#criteria/lost-result", text)

    def test_the_text_is_short_however_many_candidates_there_are(self):
        for number in range(100, 160):
            text = self.rivals.read(D1).replace("D001", f"D{number}")
            self.rivals.write(f"corpus/diagnoses/{number}.xml", text)
        text = self.rivals.adm("match", "S001").out
        self.assertLess(text.count("\n"), 50)
        self.assertIn("and 43 more", text)
        self.assertEqual(self.rivals.adm("match", "S001", "--all").out.count("Check first"), 61)


class Show(Case):
    def test_it_prints_just_that_part_with_its_citation_and_referrers(self):
        manual, address = self.manual(), "S001#observations/same-file"
        text = manual.adm("show", address).out
        for words in (
            "three reads",
            adm.cite(manual.corpus, address),
            "D001#criteria/fetched-again",
        ):
            self.assertIn(words, text)
        self.assertNotIn("wrote", text)
        tree = manual.adm("show", address, "--format", "json").json
        self.assertEqual((tree["name"], tree["content"][0]["name"]), ("observation", "p"))

    def test_an_old_citation_shows_the_part_and_says_what_happened(self):
        manual = self.manual()
        citation = adm.cite(manual.corpus, "D001#criteria/lost-result")
        self.assertNotIn(">", manual.adm("show", citation).out)
        manual.adm("rename", "D001#criteria/lost-result", "D001#criteria/gone")
        manual.edit(D1, "absent", "missing")
        self.assertIn("was renamed. The text has changed", manual.adm("show", citation).out)

    def test_a_reference_is_written_out(self):
        text = self.manual().adm("show", "D001#criteria/fetched-again").out
        self.assertIn("repeated reads (S001#observations/same-file).", text)

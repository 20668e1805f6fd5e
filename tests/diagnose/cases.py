"""The table of cases that the commands, MCP, the page and the skill share, and its manual."""

import json

import adm
from support import CHECKOUT, D1, I1

CASES = json.loads((CHECKOUT / "tests/diagnose/cases.json").read_bytes())
LOST, AGAIN, CHANGED = [*CASES["criteria"], *CASES["exclusions"]]
ALL_HOLD = {LOST: "yes", AGAIN: "yes", CHANGED: "no"}
INCIDENTS = {case["name"]: case for case in CASES["incidents"]}


def trial(intervention, result="helped", basis="inspected"):
    return {"intervention": intervention, "result": result, "basis": basis, "evidence": "Run 8."}


def findings(corpus, answers, basis="inspected", evidence="Line 4.\n\n    Line *5*."):
    return [
        {"cite": adm.cite(corpus, address), "holds": holds, "basis": basis, "evidence": evidence}
        for address, holds in answers.items()
    ]


def write_case(manual, name, **keys):
    head = {"format": "adm-assessment/1", "revision": "r", "title": name, "subject": "A bot"}
    record = head | {"symptoms": ["S001"], "diagnoses": []} | keys
    return manual.write(f"cases/{name}.json", json.dumps(record, indent=1))


def with_rivals(manual):
    """Add copies of D001 whose differentials link back, and a retired entry of each kind.

    D002 offers the retired I003, then I001 and I002, and its one case tried I002 and I004.
    """
    for symptom in ("S003", "S004", "S005", "S006"):
        manual.add_symptom(symptom)
    for identifier, symptoms, rivals in (
        ("D002", ["S002", "S003"], ["D001"]),
        ("D003", ["S005"], ["D001", "D002"]),
        ("D004", ["S004"], []),
    ):
        listed = "".join(f'<symptom-ref ref="{symptom}"/>' for symptom in symptoms)
        links = "".join(f' See <ref target="{rival}"/>.' for rival in rivals)
        text = manual.read(D1).replace('id="D001"', f'id="{identifier}"')
        text = text.replace('<symptom-ref ref="S001"/>', "").replace(
            '<symptom-ref ref="S001" />', ""
        )
        text = text.replace('<symptom-ref ref="S002"/>', listed)
        manual.write(
            f"corpus/diagnoses/{identifier}.xml", text.replace("no summary.", f"no summary.{links}")
        )
    for identifier in ("I002", "I003", "I004"):
        text = manual.read(I1).replace('id="I001"', f'id="{identifier}"')
        text = text.replace("reach.</p>", "reach.</p><p><code>pin(\n  a*b*c)</code></p>")
        manual.write(f"corpus/interventions/{identifier}.xml", text)
    use = '<intervention-ref ref="{}"><when>Always.</when></intervention-ref>'.format
    manual.edit("corpus/diagnoses/D002.xml", "<intervention-ref", use("I003") + "<intervention-ref")
    manual.edit("corpus/diagnoses/D002.xml", "</relations>", use("I002") + "</relations>")
    manual.write("adm.toml", 'cases = "cases"\n')
    trials = [trial("I002", "worse"), trial("I004")]
    write_case(manual, "solved", symptoms=["S002"], reported_cause="D002", trial=trials)
    for old, new in (("D004", "D002"), ("S006", "S001"), ("I003", "I002")):
        assert manual.adm("retire", old, "--reason", "It was too broad.", "--by", new).status == 0
    return manual


def assessment(corpus, case):
    """The file for one of `INCIDENTS`, as JSON."""
    judged = findings(corpus, case["answers"], case.get("basis", "inspected"))
    trials = [trial(*each) for each in case.get("trials", ())]
    head = {"format": "adm-assessment/1", "revision": "r", "subject": case["name"]}
    return json.dumps(head | case["given"] | {"finding": judged, "trial": trials})


def results(reply):
    """What `assess check` printed, in the table's form."""
    return {
        "outcomes": {each["id"]: each["outcome"] for each in reply["diagnoses"]},
        "benign": [address for each in reply["symptoms"] for address in each["benign"]],
        "unexplained": list(reply["unexplained"]),
        "next": [reply["next"]["do"], reply["next"]["address"]],
    }

"""A base, and a team's manual on it."""

import json

import adm
from diagnose.cases import ALL_HOLD, findings, trial, write_case
from support import D1, I1, Case, Scratch, run_adm

BASE = "base/catalog.json"
OWN_D, OWN_I = "corpus/diagnoses/ours.xml", "corpus/interventions/ours.xml"
ERROR = "QuotaError: the menu of table 12 was fetched again"


def base_in(folder):
    """The sample manual, with a case, a topic and a site."""
    base = Scratch(folder / "base")
    settings = 'cases = "cases"\nsite_url = "https://example.org/base/"\n[topics]\nLoops = ["S001"]'
    base.write("adm.toml", settings)
    write_case(base, "theirs", errors=[ERROR], reported_cause="D001")
    return base


def on(base, root, *flags):
    """A manual with nothing of its own, and a folder for its cases."""
    base.build()
    done = run_adm("init", root, "--extend", base.dist / "catalog.json", *flags)
    assert done.status == 0, done
    team = Scratch(root, source=None)
    team.write("adm.toml", 'cases = "cases"\n' + team.read("adm.toml"))
    team.write("cases/.gitkeep", "")
    return team


def with_own_entries(team, base):
    """D9001 explains S001 and S002, and names I001. I9001 helped in a case of D001."""
    diagnosis = base.read(D1).replace('id="D001"', 'id="D9001"')
    team.write(OWN_D, diagnosis.replace("Lossy summary", "Our proxy"))
    intervention = base.read(I1).replace('id="I001"', 'id="I9001"')
    team.write(OWN_I, intervention.replace('target="I001', 'target="I9001'))
    answers = findings(adm.load(team.root).corpus, ALL_HOLD)
    write_case(team, "ours", diagnoses=["D001"], finding=answers, trial=[trial("I9001")])
    return team


class OnABase(Case):
    def setUp(self):
        folder = self.folder()
        self.base = base_in(folder)
        self.team = with_own_entries(on(self.base, folder / "team"), self.base)

    def update(self):
        self.team.write(BASE, self.base.build()["catalog.json"])

    def change_catalog(self, change):
        catalog = json.loads(self.team.read(BASE))
        change(catalog)
        self.team.write(BASE, json.dumps(catalog))

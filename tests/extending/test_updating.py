"""Replacing the base: whatever breaks says what to do, and doing that mends it."""

import json

from hypothesis import given
from hypothesis import strategies as st

import adm
from diagnose.cases import write_case
from extending.manuals import BASE, OWN_D, OnABase
from support import D1, NO_EDIT, S1, S2, files_in, seeded, table
from website.crawl import problems

SAME_FILE = "S001#observations/same-file"


class Updating(OnABase):
    def test_fix_follows_a_rename_and_diff_shows_it(self):
        self.team.commit()
        self.base.adm("rename", SAME_FILE, "S001#observations/one-file")
        self.update()
        self.assertEqual(self.one(self.team.errors()).path, OWN_D)
        self.assertEqual(self.team.adm("check", "--fix", "--against", "HEAD").status, 0)
        self.assertNotIn("case-stale", self.team.codes())
        self.assertIn("one-file", self.team.read(OWN_D))
        self.assertEqual(
            self.one(adm.diff("HEAD", self.team.root, root=self.team.root).moved).old, SAME_FILE
        )

    @table({
        "with its reason": ('[[removal]]\naddress = "S001#observations/no-edit"\nreason = "Wrong."', "the base removed it: Wrong."),
        "with no record": ("", "adm diff HEAD"),
    })  # fmt: skip
    def test_a_reference_to_what_was_removed(self, record, help):
        self.team.edit(OWN_D, "same-file", "no-edit")
        self.base.edit(S1, NO_EDIT, "")
        self.base.write("moves.toml", record)
        self.update()
        fault = self.one(self.team.faults())
        self.assertEqual((fault.code, fault.path), ("unresolved-reference", OWN_D))
        self.assertIn(help, fault.help)

    def test_what_the_base_dropped_in_silence_can_be_recorded_here(self):
        self.team.commit()
        self.base.edit(S1, NO_EDIT, "")
        self.base.move(S2, "corpus/symptoms/twice.xml")
        self.update()
        self.assertEqual(set(self.team.codes(against="HEAD")), {"address-removed", "page-moved"})
        self.team.write(
            "moves.toml", '[[removal]]\naddress = "S001#observations/no-edit"\nreason = "Gone."\n'
        )
        self.assertEqual(self.team.adm("check", "--fix", "--strict", "--against", "HEAD").status, 0)
        self.assertIn(b"twice.html", self.team.build()["symptoms/asking-twice.html"])

    def test_a_record_that_the_base_dropped_can_be_kept_here(self):
        self.base.edit(S1, NO_EDIT, "")
        record = '[[removal]]\naddress = "S001#observations/no-edit"\nreason = "Gone."\n'
        self.base.write("moves.toml", record)
        self.update()
        self.team.commit()
        self.base.write("moves.toml", "")
        self.update()
        self.assertIn("the base has dropped", self.one(self.team.faults(against="HEAD")).message)
        self.team.write("moves.toml", record)
        self.assertEqual(self.team.codes(against="HEAD"), [])

    def test_the_base_merged_two_entries_and_kept_the_page(self):
        page = '[[page]]\nentry = "S005"\nfrom = "symptoms/rereading.html"'
        self.base.write("moves.toml", f'[[move]]\nfrom = "S005"\nto = "S001"\n{page}')
        self.update()
        self.assertEqual(problems(self.team.build()), [])

    @table({"only that": ("repeated reads", False), "new words too": ("any read", True)})
    def test_fix_cites_anew_where_a_link_was_renamed_twice_and(self, label, is_stale):
        self.base.adm("rename", SAME_FILE, "S001#observations/one-file")
        self.base.adm("rename", "S001#observations/one-file", "S001#observations/that-file")
        self.base.edit(D1, "repeated reads", label)
        self.update()
        self.team.adm("check", "--fix")
        self.assertEqual("case-stale" in self.team.codes(), is_stale)

    def test_a_case_goes_stale(self):
        self.base.edit(D1, "is absent", "is short")
        self.update()
        fault = self.one(self.team.faults()[:1])
        self.assertEqual((fault.code, fault.path), ("case-stale", "cases/ours.json"))
        self.assertIn(adm.cite(self.base.corpus, "D001#criteria/lost-result"), fault.help)

    def test_a_retired_entry_names_its_successor(self):
        self.base.adm("retire", "S002", "--reason", "Merged.", "--by", "S001")
        self.update()
        fault = self.one(self.team.faults())
        self.assertEqual((fault.code, fault.path), ("retired-reference", OWN_D))
        self.assertIn("S001", fault.help)

    @table({"git knows whose it was": (True, "D9002"), "nothing tells": (False, "D9001")})
    def test_renumber_gives_up_an_id_that_the_base_took_and(self, is_committed, cause):
        write_case(self.team, "proxy", reported_cause="D9001")
        if is_committed:
            self.team.commit()
        self.base.write(
            "corpus/diagnoses/new.xml", self.base.read(D1).replace('id="D001"', 'id="D9001"')
        )
        self.update()
        self.assertIn(f"`adm renumber {OWN_D}`", self.one(self.team.errors()).help)
        done = self.team.adm("renumber", OWN_D)
        self.assertEqual(
            (self.team.corpus.entry("D9002").title, self.team.errors()), ("Our proxy", [])
        )
        self.assertEqual(json.loads(self.team.read("cases/proxy.json"))["reported_cause"], cause)
        if is_committed:
            self.assertEqual(self.team.codes(against="HEAD"), ["not-compared"])
        else:
            self.assertIn("cases/proxy.json", done.out + done.err)

    def test_the_base_took_a_file_name(self):
        self.base.move(D1, OWN_D)
        write_case(self.base, "ours")
        self.update()
        found = [
            (fault.code, fault.path, fault.help.partition(";")[0]) for fault in self.team.errors()
        ]
        self.assertEqual(
            found,
            [("output-collision", path, "rename this file") for path in ("cases/ours.json", OWN_D)],
        )


def reworded(catalog):
    catalog["documents"][0]["document"]["content"][0]["content"] = ["Other words."]


def public(change):
    """As in the public builder's catalog, no hash gives the change away."""

    def apply(catalog):
        for key in ("revision", "objects"):
            del catalog[key]
        catalog["documents"] = [
            {key: each[key] for key in ("id", "source", "document")}
            for each in catalog["documents"]
        ]
        change(catalog)

    return apply


def as_public(text):
    public(lambda catalog: None)(catalog := json.loads(text))
    return json.dumps(catalog)


def with_link(href):
    link = {"name": "a", "attributes": {"href": href}, "content": ["here"]}
    return lambda catalog: catalog["documents"][0]["document"]["content"][2]["content"][0][
        "content"
    ].append(link)


def with_id(written):
    def change(catalog):
        sections = catalog["documents"][0]["document"]["content"]
        [exclusions] = (each for each in sections if each["name"] == "exclusions")
        exclusions["content"][0]["attributes"]["id"] = written

    return public(change)


def source(path):
    return lambda catalog: catalog["documents"][0].update(source=path)


BROKEN = {
    "newer": (lambda c: c.update(schema_version=99), "newer adm"),
    "reworded": (reworded, "D001 was edited"),
    "retitled": (lambda c: c["documents"][0].update(title="Other"), "D001 was edited"),
    "short of an entry": (lambda c: c["documents"].pop(1), "taken out"),
    "with a script for a link": (public(with_link("javascript:alert(1)")), "in D001"),
    "with Markdown for an ID": (with_id("a\n\n# Heading"), "cannot name a page"),
    "with a path for an ID": (with_id("a/b"), "slash"),
    "with a script for a site": (lambda c: c.update(site_url="javascript:alert(1)"), "not a web address"),
    "with an entry above the site": (source("corpus/diagnoses/../../../x.xml"), "cannot name a page"),
    "with an entry at the disk's root": (source("/tmp/diagnoses/x.xml"), "cannot name a page"),
    "with a Windows way up": (source("corpus/diagnoses/..\\..\\x.xml"), "cannot name a page"),
    "with an entry for a homepage": (source("corpus/index.xml"), "cannot name a page"),
    "with a case above the site": (lambda c: c["cases"][0].update(name="../../x"), "cannot name a page"),
    "with an old page above the site": (lambda c: c["moves"]["pages"].update({"../x.html": "S001"}), "cannot name a page"),
    "with two cases on one page": (lambda c: c["cases"].append(c["cases"][0]), "one page"),
    "with a move to nowhere": (lambda c: c["moves"]["moved"].update(S008="S009"), "leads nowhere"),
    "with a topic of nothing": (lambda c: c["topics"].update(Other=["S009"]), "the topic"),
    "with a case of nothing": (lambda c: c["cases"][0]["assessment"].update(symptoms=["S009"]), "in the case theirs"),
}  # fmt: skip


def places(value, path=()):
    """The path of each value inside some JSON."""
    inner = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value)
        if isinstance(value, list)
        else ()
    )
    for key, each in inner:
        yield (*path, key)
        yield from places(each, (*path, key))


class Broken(OnABase):
    def is_refused(self, said):
        fault = self.one(self.team.faults())
        self.assertEqual((fault.code, fault.path), ("catalog", BASE))
        self.assertIn(said, f"{fault.message} {fault.help}")
        before = files_in(self.team.root.parent)
        for words in (["build", "--no-search"], ["new", "symptom", "New"]):
            self.assertEqual(self.team.adm(*words).status, 1)
        self.assertEqual(files_in(self.team.root.parent), before)

    @table(BROKEN)
    def test_one_error_and_the_last_site_stay_for_a_catalog(self, change, said):
        self.team.build()
        self.change_catalog(change)
        self.is_refused(said)

    @table({"to nothing": 0, "in the middle": 5000, "at the last brace": -2})
    def test_a_catalog_is_cut_off(self, end):
        self.team.write(BASE, self.team.read(BASE)[:end])
        self.is_refused("cut off")

    @table({
        "with only the public builder's keys": as_public,
        "indented, on Windows": lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n"),
        "by PowerShell": lambda text: text.encode("utf-16"),
    })  # fmt: skip
    def test_a_catalog_is_whole_when_saved(self, save):
        revision = self.team.catalog()["revision"]
        self.team.write(BASE, save(self.team.read(BASE)))
        self.assertEqual(self.team.catalog()["revision"], revision)

    def test_any_one_change_is_refused_or_gives_a_sound_site(self):
        text = as_public(self.team.read(BASE))
        values = [None, 1, "", "../x", "<x-evil>", "S009", "S001", "p", "\0", [], {}, ["x"]]

        @seeded(150)
        @given(st.sampled_from(list(places(json.loads(text)))), st.sampled_from(values))
        def holds(path, value):
            holder = catalog = json.loads(text)
            for key in path[:-1]:
                holder = holder[key]
            holder[path[-1]] = value
            self.team.write(BASE, json.dumps(catalog))
            if not self.team.errors():
                site = self.team.build()
                self.assertEqual(problems(site), [])
                self.assertEqual(
                    [p for p in site if p.endswith(".html") and b"<x-evil>" in site[p]], []
                )

        holds()

"""Every surface gives the answers of addresses.json."""

import json
from pathlib import Path

import adm
from history import surfaces
from support import NO_EDIT, S1, Scratch
from website.browser import BrowserCase

TABLE = json.loads(Path(__file__).with_name("addresses.json").read_bytes())
SPELLINGS = TABLE["spellings"]
ROWS = [
    *(
        [SPELLINGS["cited"], typed, SPELLINGS["address"], "same"]
        for typed in SPELLINGS["typed"].values()
    ),
    *TABLE["histories"].values(),
]
BY_HAND = """
[[move]]
from = "S003"
to = "S002"

[[removal]]
address = "S001#observations/spare"
reason = "Not needed."

[[removal]]
address = "S001#observations/more"
reason = "Not needed either."

[[removal]]
address = "S006"
reason = "A duplicate."

[[page]]
entry = "S001"
from = "symptoms/rereading.html"
"""


class OneAnswer(BrowserCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.source = manual = Scratch(cls.www / "source")
        files = {each: manual.add_symptom(each) for each in ("S003", "S004", "S005", "S006")}
        spare, extra = (NO_EDIT.replace("no-edit", name) for name in ("spare", "extra"))
        manual.edit(S1, NO_EDIT, NO_EDIT + spare + extra)
        corpus = manual.corpus
        cls.hashes = {cited: adm.cite(corpus, cited).partition("@")[2] for cited, *_ in ROWS}

        for words in (
            "rename S001#observations/no-edit S001#observations/no-write",
            "rename S001#observations/extra S001#observations/more",
            "rename D001#differential/standing-order D001#differential/second",
            "rename D001#differential/second D001#differential/third",
            "retire S002 --reason Merged. --by S001",
            "retire S004 --reason Wrong.",
            "retire S005 --reason Hasty.",
        ):
            assert manual.adm(*words.split()).status == 0, words
        manual.edit(S1, "PROSE", "Other words")
        manual.edit(S1, spare + extra.replace("extra", "more"), "")
        manual.move(S1, "corpus/symptoms/ré-reading.xml")
        manual.edit(files["S004"], "a second time", "a third time")
        manual.edit(files["S005"], '"retired"', '"draft"')
        files["S003"].unlink()
        files["S006"].unlink()
        manual.write("moves.toml", manual.read("moves.toml") + BY_HAND)
        links = (f"id/{cited[:4]}.html{cited[4:]}" for cited in cls.hashes)
        manual.write("docs/links.md", surfaces.linking_to(links))
        cls.site = manual.build()

    def test_each_that_takes_a_citation(self):
        expected = {
            typed.replace("HASH", self.hashes[cited]): (address, verdict)
            for cited, typed, address, verdict in ROWS
        }
        for url in ("source/dist/diagnose.html", (self.source.dist / "diagnose.html").as_uri()):
            self.assertEqual(surfaces.disagreements(self.source, self.open(url), expected), [])

    def test_those_that_take_only_an_address(self):
        corpus = self.source.corpus
        now = {cited: surfaces.by_show(corpus, cited) for cited in self.hashes}
        self.assertEqual(
            {cited: surfaces.by_example(self.source, cited) for cited in now},
            {cited: (address, verdict == "retired") for cited, (address, verdict) in now.items()},
        )
        self.assertEqual(surfaces.by_guide_links(self.site), [each[0] for each in now.values()])

    def test_an_id_that_may_be_a_word_still_leads_to_its_entry(self):
        page, typed = (
            self.open("source/dist/diagnose.html"),
            ["(S1)", "s1/examples", "S1@0123456789ab"],
        )
        self.assertEqual(
            surfaces.by_site_search(page, typed),
            [surfaces.by_show(self.source.corpus, each) for each in typed],
        )
        for each in (*typed, "id/S002.html"):  # S002 is retired, and S001 follows it.
            found = page.evaluate("text => adm.rankSymptoms(text)", each)
            self.assertEqual(found, {"ids": ["S001"], "weak": False})

    def test_words_that_only_look_like_a_citation_are_passed_over(self):
        hash = "0123456789ab"
        notes = self.source.write(
            "../words.txt", f"i386@{hash} d1@{hash}:~$ docs/a.md@{hash} d001@{hash}.example"
        )
        self.assertIn("0 citations", self.source.adm("cite", "--check", notes).out)

"""Every command takes whatever the tool or the site handed out."""

from itertools import pairwise

import adm
from adm.model.moves import Moves
from support import S1, Case

NOW = "S001#observations/no-write"


class Resolve(Case):
    def test_a_way_that_passes_one_record_twice_is_no_cycle(self):
        manual = self.manual()
        move = '[[move]]\nfrom = "{}"\nto = "{}"\n'.format
        manual.write("moves.toml", move("S900", "S001") + move("S001#old", "S900#observations"))
        shown = adm.show(manual.corpus, "S900#old/no-edit")
        self.assertEqual(shown.address, "S001#observations/no-edit")

    def test_an_address_that_goes_round_too_often_leads_nowhere(self):
        moves = Moves({"S900": "S001", "S001#old": "S900"})
        deep = "S900#" + "/".join(["old"] * 50)
        self.assertEqual((moves.first_cycle(moves.moved), moves.follow(deep)), (None, deep))

    def test_cite_and_rename_take_what_show_does(self):
        """history/addresses.json has the other spellings."""
        manual, typed = self.manual(), "<../symptoms/re reading.md#Observations/no-edit>"
        manual.move(S1, "corpus/symptoms/re reading.xml")
        manual.adm("rename", "S001#observations/no-edit", NOW)
        self.assertEqual(adm.show(manual.corpus, typed).address, NOW)
        self.assertEqual(manual.adm("cite", typed).out, adm.cite(manual.corpus, NOW) + "\n")
        self.assertIn(f"{NOW} is now", manual.adm("rename", typed, "s001#observations/third").out)

    def test_cite_says_when_a_pasted_citation_is_stale(self):
        manual = self.manual()
        self.assertEqual(manual.adm("cite", adm.cite(manual.corpus, "S001")).err, "")
        self.assertIn("has changed", manual.adm("cite", "S001@000000000000").err)

    def test_a_long_chain_of_moves_is_followed_from_any_point(self):
        steps = [f"S001#list/n{number}" for number in range(20_001)]
        moves = Moves(dict(pairwise(steps)), {steps[-1]: "Gone."})
        self.assertEqual(
            {(moves.follow(f"{step}/part"), moves.removal(step)) for step in steps},
            {(f"{steps[-1]}/part", "Gone.")},
        )

"""The benchmark that replays a manual's cases."""

import math
from unittest import mock

from diagnose.cases import with_rivals, write_case
from support import Case, script

replay = script("benchmarks/replay.py")


class Replay(Case):
    """D001 and D002 name S002, and the case `solved` is one of D002."""

    def setUp(self):
        self.book = with_rivals(self.manual())

    def counts(self):
        return dict(replay.passed_over(self.book.corpus))

    def test_a_case_does_not_count_for_itself(self):
        self.assertEqual(self.counts(), {"solved": 1})
        write_case(self.book, "again", symptoms=["S002"], reported_cause="D002")
        write_case(self.book, "unsolved")
        self.assertEqual(self.counts(), {"again": 0, "solved": 0})

    def test_a_cause_that_is_no_candidate_is_never_reached_and_can_fail_the_run(self):
        for name, symptoms in (("astray", ["S001"]), ("unseen", [])):
            write_case(self.book, name, symptoms=symptoms, reported_cause="D003")
        self.assertEqual(self.counts(), {"astray": math.inf, "solved": 1, "unseen": math.inf})
        with (
            mock.patch("sys.argv", ["replay.py", str(self.book.root)]),
            self.assertRaises(SystemExit) as stopped,
        ):
            replay.main()
        self.assertTrue(stopped.exception.code)

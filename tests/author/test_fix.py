"""check --fix and --diff."""

import re
import shlex
import subprocess
import sys
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

import adm
from adm.model.hashes import revision_of
from diagnose.cases import ALL_HOLD, findings, write_case
from support import D1, I1, S1, S2, Case, files_in, seeded, table

TARGET = r' (?:target|ref)="([^"]*)"'
# Each finds its place with group 1 of a pattern, and spoils what stands there.
BREAKS = [
    (TARGET, str.lower),
    (TARGET, str.upper),
    (TARGET, lambda text: text.replace("#", "/")),
    (TARGET, lambda text: f" {text} "),
    (r'target="S001#observations/(same-file)"', lambda _: "old-name"),
    (r"(&#160;)", lambda _: "&nbsp;"),
    (r"(&amp;)", lambda _: "&"),
    (r"(<strong>.*?</strong>)", lambda text: text.replace("strong>", "b>")),
    (r"(<strong>.*?</strong>)", lambda text: re.sub("</?strong>", "**", text)),
    (r"(<em>.*?</em>)", lambda text: text.replace("em>", "i>")),
    (r'(?:status|evidence|kind)="([^"]*)"', str.capitalize),
    (r'<symptom-ref ref="S002"/>(\s*<symptom-ref ref="S001"/>)', lambda _: ""),
]


class Fix(Case):
    def test_it_restores_the_bytes_of_entries_broken_in_each_fixable_way_and_then_rests(self):
        used = set()

        @seeded(60)
        @given(
            st.lists(
                st.tuples(st.integers(0, len(BREAKS) - 1), st.integers(0, 20)),
                min_size=1,
                max_size=6,
            ),
            st.booleans(),
        )
        def holds(choices, from_windows):
            manual = self.manual()
            manual.write(
                "moves.toml",
                '[[move]]\nfrom = "S001#observations/old-name"\nto = "S001#observations/same-file"',
            )
            manual.edit(S1, "PROSE", "😀 R&amp;D&#160;<em>said</em> a &amp; b")
            manual.write(
                D1, re.sub(r'S001("/>\s*<symptom-ref ref=")S002', r"S002\1S001", manual.read(D1))
            )
            for path in (S1, S2, D1, I1) if from_windows else ():
                manual.write(path, "\ufeff" + manual.read(path).replace("\n", "\r\n"))
            before, revision = files_in(manual.root), revision_of(manual.corpus.entries)
            for kind, nth in choices:
                pattern, spoil = BREAKS[kind]
                places = [
                    (path, found)
                    for path in (S1, S2, D1, I1)
                    for found in re.finditer(pattern, manual.read(path))
                ]
                for path, found in places and [places[nth % len(places)]]:
                    manual.write(
                        path,
                        found.string[: found.start(1)]
                        + spoil(found[1])
                        + found.string[found.end(1) :],
                    )
                    used.add(kind)
            first = manual.adm("check", "--fix", "--format", "json")
            self.assertEqual((first.json["faults"], files_in(manual.root)), ([], before))
            self.assertEqual(revision_of(manual.corpus.entries), revision)
            self.assertEqual(manual.adm("check", "--fix", "--format", "json").json["fixed"], 0)

        holds()
        self.assertEqual(len(used), len(BREAKS))

    @table(
        {
            "a misspelt address": (D1, "same-file", "same-fiel"),
            "an ID without its zeros": (D1, 'ref="S002"', 'ref="S2"'),
            "a misspelt value": (S1, '"draft"', '"darft"'),
            "a misspelt element": (S1, "<em>wrote</em>", "<emm>wrote</emm>"),
            "an unknown entity": (S1, "PROSE", "&foo;"),
            "an entity with no semicolon": (S1, "PROSE", "a&nbsp b"),
            "a symptom that would be listed twice": (D1, 'ref="S002"', 'ref="s001"'),
            "an entry of another kind": (D1, 'ref="S002"', 'ref="i001"'),
        }
    )
    def test_an_editor_may_offer_it_but_nothing_is_written_for(self, path, old, new):
        manual = self.manual()
        manual.edit(path, old, new)
        fault, before = self.one(manual.errors()), files_in(manual.root)
        self.assertEqual((bool(fault.fix), fault.fixable), (True, False))
        self.assertEqual((manual.adm("check", "--fix").status, files_in(manual.root)), (1, before))

    @table({
        "both, with an entity": ("**Never** run `a &amp;&amp; b`.", "<strong>Never</strong> run <code>a &amp;&amp; b</code>."),
        "a tick in code": ("Type `` a`b `` here", "Type `` a`b `` here"),
        "code in strong text": ("**Run `make` now**", "<strong>Run <code>make</code> now</strong>"),
        "stars in code": ("`a **b** c`", "<code>a **b** c</code>"),
        "a glob": ("in src/**/test/** only", "in src/**/test/** only"),
        "quotes as TeX has them": ("``a'' and ``b''", "``a'' and ``b''"),
        "a link": ("[a](https://example.org)", "[a](https://example.org)"),
        "what is code already": ("<code>`a`</code>", "<code>`a`</code>"),
    })  # fmt: skip
    def test_markdown(self, typed, mended):
        manual = self.manual()
        expected = manual.read(S1).replace("PROSE", mended)
        manual.edit(S1, "PROSE", typed)
        self.assertEqual((manual.adm("check", "--fix").status, manual.read(S1)), (0, expected))

    def test_markdown_leaves_a_case_current(self):
        manual = self.manual()
        manual.write("adm.toml", 'cases = "cases"')
        manual.edit(D1, "is absent", "is **absent**")
        manual.write("cases/.gitkeep", "")
        write_case(manual, "a", diagnoses=["D001"], finding=findings(manual.corpus, ALL_HOLD))
        self.assertEqual(manual.codes(), ["markdown-in-entry"])
        self.assertEqual(manual.adm("check", "--fix", "--strict").status, 0)

    @table({
        "a bare ampersand": ("&amp; each", "& each", []),
        "an entity of HTML": ("&#160;", "&nbsp;", []),
        "a tag of HTML": ("<em>one</em>", "<i>one</i>", []),
        "a bare ampersand in another part": ("No case", "No & case", []),
        "a bare `<` in another part": ("No case", "No < case", ["xml-syntax"]),
        "a misspelt tag": ("<em>one</em>", "<emm>one</emm>", ["schema"]),
    })  # fmt: skip
    def test_markdown_leaves_a_case_current_in_an_entry_that_also_has(self, old, new, left):
        for is_cited_first in (True, False):
            with self.subTest(is_cited_first=is_cited_first):
                manual = self.manual()
                manual.write("adm.toml", 'cases = "cases"')
                manual.write("cases/.gitkeep", "")
                manual.edit(D1, "A result seen", "The **calls** &amp; each&#160;<em>one</em> seen")
                sound = manual.corpus
                manual.edit(D1, old, new)
                mended = adm.load(manual.root).corpus
                cited = findings(sound if is_cited_first else mended, ALL_HOLD)
                write_case(manual, "a", diagnoses=["D001"], finding=cited)
                self.assertIn("+++ b/", manual.adm("check", "--diff").out)
                manual.adm("check", "--fix")
                self.assertIn("<strong>calls</strong>", manual.read(D1))
                self.assertEqual(manual.codes(), left)

    def test_a_fix_is_made_though_it_uncovers_a_lost_address(self):
        manual = self.manual()
        manual.commit()
        manual.edit(S1, "PROSE", '<ref target="s002"/>')
        manual.edit(S1, 'id="no-edit"', 'id="other"')
        done = manual.adm("check", "--fix", "--against", "HEAD", "--format", "json")
        codes = {fault["code"] for fault in done.json["faults"]}
        self.assertEqual(codes, {"address-removed"})

    def test_a_case_that_cannot_be_parsed_stops_no_fix(self):
        manual = self.manual()
        manual.write("adm.toml", 'cases = "cases"')
        manual.edit(D1, "is absent", "is **absent**")
        manual.write("cases/broken.toml", "title = ")
        sound = adm.load(manual.root).corpus
        write_case(manual, "a", diagnoses=["D001"], finding=findings(sound, ALL_HOLD))
        manual.adm("check", "--fix")
        self.assertEqual(manual.codes(), ["assessment"])

    def test_a_stale_case_stays_so_when_an_entry_is_mended(self):
        manual = self.manual()
        manual.write("adm.toml", 'cases = "cases"')
        manual.write("cases/.gitkeep", "")
        write_case(manual, "a", diagnoses=["D001"], finding=findings(manual.corpus, ALL_HOLD))
        manual.edit(D1, "A result seen", "The **calls** & each result seen")
        manual.adm("check", "--fix")
        self.assertEqual(manual.codes(), ["case-stale"])

    def test_wrapped_code_is_not_made_a_block(self):
        manual = self.manual()
        manual.edit(D1, "No case has been examined.", "`make\n    test`")
        self.assertFalse(self.one(manual.faults()).fixable)

    def test_markdown_in_a_summary_cannot_become_markup(self):
        manual = self.manual()
        manual.edit(S1, "An agent", "An `agent`")
        fault = self.one(manual.faults())
        self.assertEqual((fault.fix, "only plain text" in fault.help), (None, True))

    def test_a_fix_that_would_make_a_new_error_is_left_and_the_others_are_made(self):
        manual = self.manual()
        manual.add_symptom("S003")
        manual.edit(
            D1, "<relations>", '<relations><symptom-ref ref="s003"/><symptom-ref ref="S003 "/>'
        )
        manual.edit(D1, '"draft"', '"Draft"')
        self.assertEqual(manual.adm("check", "--fix", "--format", "json").json["fixed"], 1)
        self.assertEqual(
            [(f.code, f.blamed) for f in manual.errors()],
            [("unresolved-reference", "s003"), ("unresolved-reference", "S003 ")],
        )

    def test_the_summary_counts_fixes_and_the_patch_applies_from_above_a_subfolder(self):
        manual = self.manual()
        manual.commit(folder=manual.root.parent)
        manual.move(S2, "corpus/symptoms/a é.xml")
        manual.write(
            "corpus/symptoms/a é.xml",
            "\ufeff"
            + manual.read("corpus/symptoms/a é.xml")
            .replace("reviewed", "Draft")
            .replace("\n", "\r\n")
            .strip(),
        )
        self.assertIn(
            f"; 1 fixable with `adm check --fix --against HEAD --root {shlex.quote(str(manual.root))}`",
            manual.adm("check", "--against", "HEAD").out,
        )
        before, top = files_in(manual.root), manual.root.parent
        command = [
            sys.executable,
            "-m",
            "adm",
            "check",
            "--diff",
            "--against",
            "HEAD",
            "--root",
            "manual",
        ]
        done = subprocess.run(command, cwd=top, capture_output=True)
        self.assertEqual((done.returncode, files_in(manual.root)), (1, before))
        subprocess.run(
            ["git", "apply"], input=done.stdout, cwd=top, check=True, capture_output=True
        )
        self.assertEqual(manual.faults(against="HEAD"), ())
        self.assertEqual(
            manual.corpus.entry("S002").attributes["updated"], date.today().isoformat()
        )

    @table(
        {
            "a line of its own": (" ::error::forged", True),
            "inside a line": ("a ##[error]forged", False),
            "after a CR": ("a\r::error::forged", False),
        }
    )
    def test_a_patch_holds_no_command_for_a_runner(self, text, applies):
        manual = self.manual()
        manual.edit(S1, "PROSE", f"<b>a</b>\n{text}\n")
        command = [sys.executable, "-m", "adm", "check", "--diff"]
        done = subprocess.run(command, cwd=manual.root, capture_output=True)
        self.assertIn(b"forged", done.stdout)
        self.assertNotRegex(done.stdout, rb"[\r\n]\s*::|##\[")
        self.assertEqual(b"will not apply" in done.stderr, not applies)
        applied = subprocess.run(
            ["git", "apply"], input=done.stdout, cwd=manual.root, capture_output=True
        )
        self.assertEqual((applied.returncode == 0, manual.faults() == ()), (applies, applies))

    def test_more_mistakes_than_one_check_reports_are_all_mended(self):
        manual = self.manual()
        manual.edit(S1, "PROSE", "a&nbsp;b &\n" * 250)
        self.assertEqual(manual.adm("check", "--fix", "--format", "json").json["fixed"], 500)

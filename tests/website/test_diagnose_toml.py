"""The Diagnose page's TOML reader accepts, refuses and reads just what Python's tomllib does."""

import datetime
import json
import math
import sys
import tomllib

from hypothesis import given
from hypothesis import strategies as st

from support import CHECKOUT, seeded
from website.browser import BrowserCase

READ = """texts => texts.map(text => {
  const plain = (_, value) => typeof value == "number" ? {number: String(value)} : value;
  try { return JSON.stringify(adm.parseToml(text), plain); }
  catch (error) { return JSON.stringify(error.message); }
})"""
SIGNS = [*"\"'\\\n\r\t #=.,[]{}_-+:0eZ\x00\x7f\x85é🙂\u2028", '"""', "'''", "\r\n", "\\\n", "\\ \n ", "\\n", '\\"', "\\u00e9", "\\ud800", "\\U0001F642", "\\U00110000"]  # fmt: skip
ATOMS = """true false 0 -0 +1_000 01 1__0 0xdead_BEEF 0o17 0b10 -0x1 1.5 1. .5 1e3 6_0.0_1E-0_2 -inf +nan
2024-02-29 2023-02-29 0000-01-01 07:32:00.5 24:00:00 1979-05-27T07:32:00Z 1979-05-27t00:32:00-07:00"""
words = st.lists(st.sampled_from([*SIGNS, "a", "b c"]), max_size=4).map("".join)
steps = st.sampled_from(["a", "a", "b", "b", '"a"', "'b.c'", '""', " 1 ", "__proto__"])
keys = st.lists(steps, min_size=1, max_size=3).map(".".join)
values = st.recursive(
    st.sampled_from([*ATOMS.split(), "1979-05-27 07:32:00"])
    | st.builds("{0}{1}{0}".format, st.sampled_from(['"', "'", '"""', "'''"]), words),
    lambda inner: (
        st.builds(lambda items, gap: f"[{gap.join(items)}]", st.lists(inner, max_size=3), st.sampled_from([",", " , # c\n"]))
        | st.lists(st.builds("{}={}".format, keys, inner), max_size=3).map(lambda pairs: f"{{{', '.join(pairs)}}}")
    ),
    max_leaves=4,
)  # fmt: skip
headers = keys.map("[{}]".format) | keys.map("[[{}]] # c".format)
documents = st.lists(headers | st.builds("{} = {}".format, keys, values), max_size=4).map("\n".join)
nestings = st.lists(headers | keys.map("{} = {{}}".format), max_size=6).map("\n".join)


def ours(value):
    """What the script gave, in the form that `theirs` has."""
    if set(value) == {"moment"}:
        return {"moment": str(tomllib.loads(f"a = {value['moment']}")["a"])}
    return {"number": repr(float(value["number"]) + 0.0)} if set(value) == {"number"} else value


def theirs(value):
    if isinstance(value, dict):
        return {key: theirs(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [theirs(inner) for inner in value]
    if isinstance(value, datetime.date | datetime.time):
        return {"moment": str(value)}
    if isinstance(value, str | bool):
        return value
    return {"number": "nan" if math.isnan(value) else repr(float(value) + 0.0)}


class Toml(BrowserCase):
    def setUp(self):
        blank = self.folder() / "blank.html"
        blank.touch()
        self.page = self.open(blank.as_uri())
        self.page.evaluate("window.adm = {}")
        self.page.add_script_tag(path=CHECKOUT / "templates/assets/diagnose/toml.js")

    def agree(self, texts):
        for text, read in zip(texts, self.page.evaluate(READ, texts), strict=True):
            try:
                expected = theirs(tomllib.loads(text))
            except tomllib.TOMLDecodeError:
                self.assertRegex(read, r'^"line \d+: ', repr(text))
            else:
                self.assertEqual(json.loads(read, object_hook=ours), expected, repr(text))

    def test_generated_documents_and_each_slip_in_them(self):
        if sys.version_info >= (3, 15):
            self.skipTest("this tomllib reads TOML 1.1")

        @seeded(200)
        @given(documents, nestings, st.sampled_from(SIGNS))
        def check(text, nesting, sign):
            slips = (
                text[:n] + put + text[n + cut :]
                for n in range(len(text))
                for put, cut in ((sign, 0), ("", 1))
            )
            self.agree([text, nesting, *slips])

        check()

    def test_this_repository_s_own_files(self):
        files = [*CHECKOUT.glob("*.toml"), *CHECKOUT.glob("examples/*/*.toml")]
        self.agree([file.read_text(encoding="utf-8") for file in files])

    def test_a_refusal_gives_the_line(self):
        read = self.page.evaluate(
            READ, ['a = 1\n\nb = "C:\\Users"', "a = " + "[" * 100_000, "a = \u201cb"]
        )
        self.assertRegex(read[0], "line 3: .*backslash")
        self.assertRegex(read[1], "line 1: .*too deep")
        self.assertIn("found U+201C", read[2])

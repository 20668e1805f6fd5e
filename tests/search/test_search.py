"""Search by keyword, and what every search does with its query."""

import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import adm
from adm.model.moves import Moves
from adm.search.searcher import Searcher, search
from support import run_adm

ROOT = Path(__file__).parents[2]
SYMPTOM = """<symptom xmlns="urn:adm:1" id="{id}" version="1" title="{title}"
    updated="2026-01-01" status="{status}" evidence="unvalidated">
  <summary>Something is amiss.</summary>
  <observations><observation id="seen"><p>{seen}</p></observation></observations>
  <how-to-recognize-it><p>Look.</p></how-to-recognize-it>
  <benign-lookalikes><lookalike id="fine"><p>Nothing.</p></lookalike></benign-lookalikes>
  <what-to-record><p>Everything.</p></what-to-record>
  <examples><example id="one" kind="synthetic"><p>Once.</p></example></examples>
</symptom>"""
# Each with the entries of SMALL that have one of its words.
AWKWARD_QUERIES = {
    '"papers': ["S002"],
    "papers NOT request": ["S001", "S002"],
    "papers AND NOT (request* NEAR c:": ["S001", "S002", "S003"],  # S003 has "and".
    "text: ^papers + {y} -request": ["S001", "S002"],
    "pap*": [],
    "OR": [],
    "🙂": [],
    "\0": [],
    "papers\0request": ["S001", "S002"],
    "papers \udcff": ["S002"],
    " ".join(["papers", *(f"word{number}" for number in range(3000))]): ["S002"],
}


def corpus_of(*symptoms):
    """A corpus of symptoms from S001 on, each given as its title, observation and status."""
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "corpus", "symptoms")
        folder.mkdir(parents=True)
        for number, (title, seen, status) in enumerate(symptoms, 1):
            text = SYMPTOM.format(id=f"S{number:03}", title=title, seen=seen, status=status)
            (folder / f"entry{number}.xml").write_text(text, encoding="utf-8")
        return adm.load(Path(root)).valid().corpus


SMALL = corpus_of(
    ("Endless retries", "It sends a failing request again and again.", "draft"),
    ("Invented sources", "It cites papers that nobody wrote, such as a naïve ZX81 study.", "draft"),
    ("Rambling", "It talks on " + "and on " * 100, "draft"),
)
TWINS = corpus_of(
    ("Endless retries", "It sends a failing request again.", "retired"),
    ("Endless retries", "It sends a failing request again, twice.", "draft"),
    ("Invented sources", "It cites papers that nobody wrote.", "draft"),
)
OURS = adm.load(ROOT).corpus


def ids(found):
    return [hit.id for hit in found.results]


def find(words, corpus=SMALL, **options):
    return search(corpus, words, keyword=True, **options)


class Keywords(unittest.TestCase):
    def test_a_hit_names_the_part_that_matched(self):
        cases = {
            "one shared word is enough": ("dubious papers", "S002#observations/seen"),
            "words are stemmed": ("citing", "S002#observations/seen"),
            "accents and case are ignored": ("NAIVE", "S002#observations/seen"),
            "an accent may be a separate mark": ("nai\u0308ve", "S002#observations/seen"),
            "a title has the entry's address": ("retry", "S001"),
        }
        for name, (words, address) in cases.items():
            with self.subTest(name):
                self.assertEqual([hit.address for hit in find(words).results], [address])

    def test_the_excerpt_is_the_text_of_the_part(self):
        self.assertEqual(
            find("request").results[0].excerpt, "It sends a failing request again and again."
        )
        self.assertEqual(find("retries").results[0].excerpt, "Something is amiss.")

    def test_a_long_excerpt_ends_at_a_word(self):
        excerpt = find("talks").results[0].excerpt
        self.assertLessEqual(len(excerpt), 300)
        self.assertRegex(excerpt, " (and|on)…$")

    def test_kind_and_limit_choose_among_distinct_entries_best_first(self):
        found = find("tool result", OURS, kind="diagnosis", limit=4)
        scores = [hit.score for hit in found.results]
        self.assertEqual((found.method, len(set(ids(found)))), ("keyword", 4))
        self.assertEqual({hit.kind for hit in found.results}, {"diagnosis"})
        self.assertEqual(scores, sorted(scores, reverse=True))

    def test_a_match_of_few_words_is_weak(self):
        cases = {"failing request": False, "request my annual tax refund": True, "zebra": True}
        for words, weak in cases.items():
            with self.subTest(words):
                self.assertEqual(find(words).weak, weak)

    def test_a_kind_without_entries_finds_nothing(self):
        self.assertEqual(ids(find("request", kind="diagnosis")), [])

    def test_a_retired_entry_follows_a_live_one_that_fits_as_well(self):
        self.assertEqual(ids(find("failing request", TWINS)), ["S002", "S001"])

    def test_words_need_no_space_between_them(self):
        corpus = corpus_of(
            ("One", "代理反复读取同一个文件而不编辑 walrus—penguin", "draft"),
            ("Two", "文章的附件", "draft"),
        )
        for words in ("文件", "它读取文件", "penguin"):
            with self.subTest(words):
                self.assertEqual(ids(find(words, corpus)), ["S001"])

    def test_a_lone_surrogate_is_a_space(self):
        self.assertEqual(find("failing\ud800request"), find("failing request"))

    def test_the_command_says_what_to_do_only_when_nothing_fits(self):
        for words, is_weak in {"anvil": True, "summary": False}.items():
            with self.subTest(words):
                said = run_adm("search", words, "--keyword", "--root", ROOT / "tests/sample").out
                self.assertEqual("browse the symptoms" in said, is_weak)

    def test_a_query_is_never_syntax(self):
        for words, expected in AWKWARD_QUERIES.items():
            with self.subTest(ascii(words[:30])):
                self.assertCountEqual(ids(find(words)), expected)

    def test_bad_arguments_are_usage_errors(self):
        for words, options in [("", {}), (" \n", {}), ("a", {"kind": "x"}), ("a", {"limit": 0})]:
            with self.subTest(words=words, **options), self.assertRaises(adm.UsageError):
                find(words, **options)

    def test_a_searcher_may_move_between_threads(self):
        searcher = Searcher(SMALL, keyword=True)
        first = searcher.search("papers")
        with ThreadPoolExecutor() as pool:
            self.assertEqual(pool.submit(searcher.search, "papers").result(), first)

    def test_nothing_of_the_extra_is_imported(self):
        script = (
            "import adm, pathlib, sys\n"
            "adm.search(adm.load(pathlib.Path()).corpus, 'loop', keyword=True)\n"
            "print(*{'numpy', 'onnxruntime', 'huggingface_hub'} & set(sys.modules))"
        )
        output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
        self.assertEqual(output.strip(), "")


class Addresses(unittest.TestCase):
    def test_every_address_finds_itself_in_any_letter_case(self):
        for address in OURS.by_id["D001"].addresses:
            for words in (address, address.lower(), address.upper(), f" {address}@0123456789ab "):
                with self.subTest(words):
                    found = find(words, OURS)
                    self.assertEqual((found.results[0].address, found.weak), (address, False))

    def test_a_renamed_address_finds_the_new_one(self):
        moves = Moves({"S001#observations/old": "S001#observations/seen"})
        found = find("s001#observations/old", replace(SMALL, moves=moves))
        self.assertEqual(found.results[0].address, "S001#observations/seen")

    def test_an_unknown_address_names_the_nearest(self):
        for words, nearest in {"S004": "S00", "s001#observations/sen": "/seen"}.items():
            with self.subTest(words), self.assertRaisesRegex(adm.InputError, nearest):
                find(words)

    def test_words_that_only_resemble_an_address_are_words(self):
        corpus = corpus_of(
            ("Lost uploads", "It writes to the wrong S3 bucket.", "draft"),
            ("Invented sources", "It cites papers that nobody wrote.", "draft"),
            ("Rambling", "It talks on.", "draft"),
        )
        for words, expected in {"S3": ["S001"], "S999 papers": ["S002"]}.items():
            with self.subTest(words):
                self.assertEqual(ids(find(words, corpus)), expected)

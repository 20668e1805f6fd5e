"""Search by meaning, with the real model: its ranking, its files and its cache."""

import hashlib
import os
import sqlite3
import subprocess
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from unittest import mock

import adm
from adm.search import model_files
from adm.search.searcher import Searcher, search
from support import Scratch, files_in, need

from .test_search import AWKWARD_QUERIES, OURS, ROOT, SMALL, SYMPTOM, TWINS, corpus_of, ids

SCRIPT = "import adm; print(adm.search(adm.Corpus(()), 'it loops', notify=print).method)"


def the_model():
    """The default model, without which a test is skipped."""
    need(model_files.has_extra(), "the extra `semantic`")
    try:
        return model_files.default_model(lambda notice: None)
    except model_files.NoModelError as error:
        return need(None, f"the model: {error}")


class Isolated(unittest.TestCase):
    """Each test has a folder of its own, which holds the cache."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.enterContext(mock.patch.dict(os.environ, ADM_CACHE_DIR=str(self.folder), ADM_MODEL=""))


class WithModel(Isolated):
    @classmethod
    def setUpClass(cls):
        cls.embedder = the_model()
        from huggingface_hub import try_to_load_from_cache

        cls.weights, cls.tokenizer = (
            Path(
                try_to_load_from_cache(model_files.REPOSITORY, name, revision=model_files.REVISION)
            )
            for name in (model_files.WEIGHTS, model_files.TOKENIZER)
        )

    def model_folder(self):
        folder = self.folder / "model"
        folder.mkdir()
        (folder / "model.onnx").symlink_to(self.weights)
        (folder / "tokenizer.json").write_bytes(self.tokenizer.read_bytes())
        return folder

    def cached(self):
        """How many vectors the cache has."""
        [file] = self.folder.glob("*.sqlite3")
        with closing(sqlite3.connect(file)) as database:
            return database.execute("SELECT count(*) FROM vectors").fetchone()[0]


class WithoutTheExtra(Isolated):
    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch.dict(sys.modules, onnxruntime=None))

    def test_keywords_are_used_silently(self):
        self.assertEqual(search(SMALL, "papers", notify=self.fail).method, "keyword")

    def test_a_semantic_build_is_a_usage_error(self):
        with self.assertRaisesRegex(adm.UsageError, "needs the extra"):
            adm.build(ROOT / "tests/sample", self.folder / "site", semantic=True)

    def test_naming_a_model_says_how_to_install_it(self):
        with self.assertRaisesRegex(adm.UsageError, r'"adm\[semantic\] @ git'):
            search(SMALL, "papers", model=self.folder)


class Meaning(WithModel):
    def test_a_complaint_needs_no_word_of_the_entry(self):
        words = "fabricated academic references"
        found = Searcher(SMALL).search(words)
        self.assertEqual((found.method, found.weak, ids(found)[0]), ("semantic", False, "S002"))
        self.assertEqual(ids(search(SMALL, words, keyword=True)), [])

    def test_an_example_counts_for_more_than_the_same_words_elsewhere(self):
        manual, said = Scratch(self.folder / "manual", source=None), "It wiped my database."
        for number, plain in enumerate(("Everything.", "Once."), 1):
            text = SYMPTOM.format(id=f"S00{number}", title="Trouble", seen="Seen.", status="draft")
            text = text.replace(plain, said).replace("Everything.", "Once.")
            manual.write(f"corpus/symptoms/entry{number}.xml", text)
        found = Searcher(adm.load(manual.root).valid().corpus).search("all records were erased")
        self.assertEqual(ids(found), ["S002", "S001"])

    def test_a_hit_names_the_closest_part(self):
        [hit] = Searcher(SMALL).search("resubmits an unsuccessful HTTP call", limit=1).results
        self.assertEqual(hit.address, "S001#observations/seen")

    def test_our_manual_answers_a_complaint_and_doubts_anything_else(self):
        searcher = Searcher(OURS)
        words = "it keeps opening the same files and never edits anything"
        self.assertIn("S001", ids(searcher.search(words, kind="symptom", limit=3)))
        self.assertTrue(searcher.search("a good recipe for banana bread", kind="symptom").weak)

    def test_a_complaint_is_weak_if_only_its_subject_is_the_manual_s(self):
        searcher = Searcher(OURS)
        for words, is_weak in {
            "pip can't resolve crewai together with langchain-ollama": True,
            "protobuf version clash installing crewai next to google cloud sdk": True,
            "it says that the tests pass, but they fail": False,
            "after the summary it forgets the task": False,
        }.items():
            self.assertEqual(searcher.search(words, kind="symptom").weak, is_weak, words)

    def test_a_rare_name_is_found_and_is_not_weak(self):
        found = Searcher(SMALL).search("ZX81")
        self.assertEqual((found.results[0].address, found.weak), ("S002#observations/seen", False))

    def test_a_retired_entry_follows_a_live_one_that_fits_as_well(self):
        self.assertEqual(ids(Searcher(TWINS).search("failing request"))[:2], ["S002", "S001"])

    def test_any_text_is_a_query(self):
        searcher = Searcher(SMALL)
        for words, sharing_a_word in AWKWARD_QUERIES.items():
            with self.subTest(ascii(words[:30])):
                found = ids(searcher.search(words))
                self.assertCountEqual(found, [] if words == "\0" else ["S001", "S002", "S003"])
                if sharing_a_word and len(words) < 100:  # The long one is mostly about nothing.
                    self.assertIn(found[0], sharing_a_word)

    def test_a_longer_list_starts_with_the_shorter_and_its_scores_fall(self):
        searcher = Searcher(OURS)
        few, many = (searcher.search("it never stops", kind="symptom", limit=n) for n in (3, 25))
        scores = [hit.score for hit in many.results]
        self.assertEqual((many.results[:3], len(set(ids(many)))), (few.results, 25))
        self.assertEqual(scores, sorted(scores, reverse=True))

    def test_one_entry_or_none_can_be_ranked(self):
        searcher = Searcher(corpus_of(("Rambling", "It talks.", "draft")))
        self.assertEqual(ids(searcher.search("chatter")), ["S001"])
        self.assertEqual(ids(searcher.search("chatter", kind="diagnosis")), [])


class Sharing(WithModel):
    def test_searchers_on_many_threads_share_one_model(self):
        folder = self.model_folder()
        with ThreadPoolExecutor(4) as pool:
            loaded = list(pool.map(lambda _: model_files.named_model(folder, self.fail), range(4)))
            found = list(pool.map(lambda _: search(SMALL, "fake sources", model=folder), range(4)))
        self.assertEqual(len({id(each.encoder) for each in loaded}), 1)
        self.assertEqual([ids(each)[0] for each in found], ["S002"] * 4)

    def test_a_vector_does_not_depend_on_the_texts_beside_it(self):
        """It would, in the quantised model, if texts were run as a batch."""
        encoder = self.embedder.encoder
        for text, vector in encoder.encode_all(["loop", "it never stops", "stall", "lie"]).items():
            self.assertEqual(vector.tobytes(), encoder.encode(text).tobytes())


class Cache(WithModel):
    def rank(self, corpus=SMALL, **options):
        return search(corpus, "made-up citations", **options)

    def test_only_changed_text_is_encoded_again(self):
        self.rank()
        [file] = self.folder.iterdir()
        before, count = file.read_bytes(), self.cached()
        self.rank()
        self.assertEqual(file.read_bytes(), before)
        self.rank(corpus_of(("Rambling", "New.", "draft")))
        self.assertEqual(self.cached(), count + 1)

    def test_the_parts_of_most_entries_are_never_encoded(self):
        self.rank(corpus_of(*(("Trouble", f"Run {n} failed.", "draft") for n in range(100))))
        self.assertLess(self.cached(), 30)

    def test_another_model_shares_no_vectors(self):
        self.rank()
        count, folder = self.cached(), self.model_folder()
        with (folder / "tokenizer.json").open("a") as file:
            file.write("\n")
        self.rank(model=folder)
        self.assertEqual(self.cached(), 2 * count)

    def test_a_corrupt_file_is_replaced(self):
        expected, count = self.rank(), self.cached()
        [file] = self.folder.iterdir()
        file.write_bytes(b"rubbish" * 1000)
        self.assertEqual((self.rank(), self.cached()), (expected, count))

    def test_a_damaged_vector_is_not_used(self):
        expected = self.rank()
        [file] = self.folder.iterdir()
        for damage in (b"short", b"\xff" * 4 * self.embedder.encoder.width, None):
            with closing(sqlite3.connect(file)) as database, database:
                database.execute("UPDATE vectors SET vector = ?", [damage])
            self.assertEqual(self.rank(), expected)

    def test_a_cache_that_cannot_be_written_is_done_without(self):
        expected = self.rank()
        (self.folder / "file").touch()  # Permissions would not stop root.
        os.environ["ADM_CACHE_DIR"] = str(self.folder / "file" / "cache")
        self.assertEqual(self.rank(), expected)

    def test_concurrent_runs_agree(self):
        with ThreadPoolExecutor(4) as pool:
            runs = list(pool.map(self.rank, [SMALL] * 4))
        self.assertEqual(runs, [self.rank()] * 4)


class NamedFolder(WithModel):
    def test_the_argument_or_the_variable_names_it(self):
        folder = self.model_folder()
        found = search(SMALL, "papers", model=folder)
        (folder / "onnx").mkdir()
        (folder / "model.onnx").rename(
            folder / model_files.WEIGHTS
        )  # As in a copy of the download.
        os.environ["ADM_MODEL"] = str(folder)
        self.assertEqual((found.method, search(SMALL, "papers")), ("semantic", found))

    def test_a_missing_or_broken_model_is_a_usage_error(self):
        with self.assertRaisesRegex(adm.UsageError, r"there is no model\.onnx"):
            search(SMALL, "papers", model=self.folder)
        for name in ("model.onnx", "tokenizer.json"):
            (self.folder / name).write_text("rubbish")
        with self.assertRaisesRegex(adm.UsageError, "cannot use the model"):
            search(SMALL, "papers", model=self.folder)

    def test_keywords_and_addresses_need_no_model(self):
        self.assertEqual(ids(search(SMALL, "papers", model="nowhere", keyword=True)), ["S002"])
        self.assertEqual(ids(search(SMALL, "S002", model="nowhere")), ["S002"])


class Download(WithModel):
    """The client reads its settings on import, so these run a new process against a local hub."""

    def setUp(self):
        super().setUp()
        self.requests, self.files = requests, files = [], {}

        class Hub(BaseHTTPRequestHandler):
            def do_HEAD(self):
                requests.append(f"{self.path} {self.headers['Authorization']}")
                name = self.path.rpartition("/")[2]
                self.send_response(200 if name in files else 503)
                self.send_header("Content-Length", str(len(files.get(name, b""))))
                self.send_header("ETag", hashlib.sha256(files.get(name, b"")).hexdigest())
                self.send_header("X-Repo-Commit", model_files.REVISION)
                self.end_headers()
                return files.get(name, b"")

            def do_GET(self):
                self.wfile.write(self.do_HEAD())

            def log_message(self, *arguments):
                pass

        self.hub = self.enterContext(HTTPServer(("127.0.0.1", 0), Hub))
        threading.Thread(target=self.hub.serve_forever, args=[0.01]).start()
        self.addCleanup(self.hub.shutdown)

    def lines(self, script=SCRIPT, offline="0"):
        """The notices of a search, then its method. Nothing else may be printed."""
        environment = os.environ | {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.hub.server_port}",
            "HF_HOME": str(self.folder),
            "HF_HUB_CACHE": str(self.folder / "hub"),
            "HF_HUB_OFFLINE": offline,
            "HF_TOKEN": "made-up-for-this-test",
            "no_proxy": "127.0.0.1",
        }
        command = [sys.executable, "-c", script]
        run = subprocess.run(command, env=environment, capture_output=True, text=True)
        self.assertEqual(run.stderr, "")
        return run.stdout.splitlines()

    def test_the_first_search_announces_the_download_and_the_next_makes_no_request(self):
        self.files.update({path.name: path.read_bytes() for path in (self.weights, self.tokenizer)})
        notice, method = self.lines()
        self.assertEqual((notice.split()[0], method), ("downloading", "semantic"))
        for request in filter(lambda request: "Xenova" in request, self.requests):
            self.assertRegex(request, f"/{model_files.REVISION}/.* None$")
        self.assertNotIn("made-up", str(self.requests))
        self.requests.clear()
        self.assertEqual((self.lines(), self.requests), (["semantic"], []))

    def test_a_hub_that_is_down_is_asked_once_and_keywords_are_used(self):
        notice, method = self.lines()
        self.assertRegex(notice, "^cannot download .*; searching by keyword$")
        self.assertEqual((method, len([r for r in self.requests if "Xenova" in r])), ("keyword", 1))

    def test_a_named_model_leaves_the_hub_alone(self):
        os.environ["ADM_MODEL"] = str(self.model_folder())
        self.assertEqual((self.lines(), self.requests), (["semantic"], []))

    def test_offline_no_download_is_announced(self):
        notice, method = self.lines(offline="1")
        self.assertEqual((notice[:15], method, self.requests), ("cannot download", "keyword", []))

    def test_without_the_model_a_semantic_build_fails_and_the_last_site_stays(self):
        site = self.folder / "site"
        adm.build(ROOT / "tests/sample", site, search=False)
        before = files_in(site)
        build = f"adm.build({str(ROOT / 'tests/sample')!r}, {str(site)!r}, semantic=True)"
        lines = self.lines(
            f"import adm\ntry: {build}\nexcept adm.UsageError as error: print(error)"
        )
        self.assertIn("cannot download", lines[0])
        self.assertEqual(files_in(site), before)

    def test_a_broken_download_is_reported_and_keywords_are_used(self):
        self.files.update({self.weights.name: b"rubbish", "tokenizer.json": b"{}"})
        _, notice, method = self.lines()
        self.assertRegex(notice, "^cannot load .*; searching by keyword$")
        self.assertEqual(method, "keyword")

"""Measure how often the site's own search dialog puts a fitting symptom in its top three.

The TSV is the one that search_quality.py reads. This needs Chromium on the PATH.
"""

import argparse
import csv
import shutil
import sys
import tempfile
import threading
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from playwright.sync_api import sync_playwright

import adm

LEAST_BY_KEYWORD, LEAST_BY_MEANING, MOST_BYTES = 0.40, 0.60, 3_000_000
BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0)"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Search(NamedTuple):
    top_three: set[str]
    weak: bool
    size: int  # Of the homepage and all that it loaded, in bytes.


def searches(site: str, queries: list[str]) -> Iterator[Search]:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for query in queries:
            page.goto(f"http://127.0.0.1:{server.server_port}/?q={quote(query)}")
            page.wait_for_selector("[data-search-results][aria-busy=false]", state="attached")
            ids = page.locator("[data-search-results] .id").all_text_contents()
            yield Search(set(ids[:3]), page.is_visible(".what-next"), page.evaluate(BYTES))
        server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manual", type=Path, help="the manual's folder")
    parser.add_argument("queries", type=Path, help="the TSV of labelled complaints")
    parser.add_argument("--semantic", action="store_true", help="build with search by meaning")
    parser.add_argument("--floor", type=float, help="fail below this share, in place of the usual")
    options = parser.parse_args()
    with options.queries.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    with tempfile.TemporaryDirectory() as scratch:
        adm.build(options.manual, f"{scratch}/site", semantic=options.semantic).valid()
        found = list(searches(f"{scratch}/site", [row["query"] for row in rows]))

    labelled = [(each, row["symptoms"]) for each, row in zip(found, rows, strict=True)]
    hits = [bool(each.top_three & set(ids.split(","))) for each, ids in labelled if ids != "-"]
    for name, outcomes in {
        "top three": hits,
        "weak, and none fits": [each.weak for each, ids in labelled if ids == "-"],
        "weak, though one fits": [each.weak for each, ids in labelled if ids != "-"],
    }.items():
        print(f"{name:24}{sum(outcomes)}/{len(outcomes)}")
    size = max(each.size for each in found)
    print(f"{'largest download':24}{size / 1e6:.2f} MB")
    usual = LEAST_BY_MEANING if options.semantic else LEAST_BY_KEYWORD
    floor = usual if options.floor is None else options.floor
    sys.exit(sum(hits) < floor * len(hits) or size > MOST_BYTES)


if __name__ == "__main__":
    main()

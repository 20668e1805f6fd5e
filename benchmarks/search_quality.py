"""Measure how often search puts a fitting symptom near the top.

The TSV has a column `query`, and a column `symptoms` with the IDs that fit, joined by commas,
or `-` for none.
"""

import argparse
import sys
from pathlib import Path

from labelled import read_rows, share

import adm
from adm.search.searcher import Results, Searcher


def figures(searches: list[tuple[Results, list[str]]]) -> dict[str, str]:
    """The figures for some searches, each given with the IDs that fit."""
    answerable = [(found, fitting) for found, fitting in searches if fitting != ["-"]]
    fits = [[hit.id in fitting for hit in found.results] for found, fitting in answerable]
    reciprocal_ranks = [1 / (fit.index(True) + 1) for fit in fits if any(fit)]
    return {
        "first": share([any(fit[:1]) for fit in fits]),
        "top three": share([any(fit[:3]) for fit in fits]),
        "reciprocal rank, to 10": f"{sum(reciprocal_ranks) / (len(fits) or 1):.2f}",
        "weak, and none fits": share([found.weak for found, ids in searches if ids == ["-"]]),
        "weak, though one fits": share([found.weak for found, _ in answerable]),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manual", type=Path, help="the manual's folder")
    parser.add_argument("queries", type=Path, help="the TSV of labelled complaints")
    arguments = parser.parse_args()
    corpus = adm.load(arguments.manual).valid().corpus
    rows = read_rows(arguments.queries)
    if not rows:
        parser.error("the TSV has no complaints")

    for method in ("keyword", "semantic"):
        searcher = Searcher(
            corpus, keyword=method == "keyword", notify=lambda line: print(line, file=sys.stderr)
        )
        searches = [
            (
                searcher.search(row["query"], kind="symptom", limit=10),
                row["symptoms"].split(","),
            )
            for row in rows
        ]
        if all(found.method != method for found, _ in searches):
            sys.exit(f"{method}: not measured, for want of the extra or its model")
        print(method)
        for name, figure in figures(searches).items():
            print(f"  {name:24}{figure}")


if __name__ == "__main__":
    main()

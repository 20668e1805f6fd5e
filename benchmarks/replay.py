"""Replay each of a manual's cases, and count the candidates that come before its cause.

A case is left out of the counts that order its own candidates. Fails if the median is above two.
"""

import argparse
import math
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

import adm
from adm.model.corpus import Corpus

MOST = 2


def passed_over(corpus: Corpus) -> Iterator[tuple[str, float]]:
    """For each case that has a cause. No number of steps reaches a cause that is no candidate."""
    for case in (case for case in corpus.cases if case.causes):
        others = replace(corpus, cases=tuple(each for each in corpus.cases if each is not case))
        candidates = adm.match(others, case.seen).diagnoses if case.seen else ()
        places = (place for place, each in enumerate(candidates) if each.id in case.causes)
        yield case.name, next(places, math.inf)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manual", type=Path, help="the manual's folder")
    counts = dict(passed_over(adm.load(parser.parse_args().manual).valid().corpus))
    if not counts:
        print("not measured: the manual has no case with a cause")
        return
    middle = median(counts.values())
    print(f"{'median passed over':24}{middle:g}")
    print(f"{'cause comes first':24}{sum(not count for count in counts.values())}/{len(counts)}")
    if lost := [name for name, count in counts.items() if count == math.inf]:
        print(f"{'cause is no candidate':24}{len(lost)}/{len(counts)}: {', '.join(lost)}")
    sys.exit(middle > MOST)


if __name__ == "__main__":
    main()

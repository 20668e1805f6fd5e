#!/usr/bin/env python3
"""Build guides full of one kind of markup, and fail if one needs more memory than adm expects.

python benchmarks/memory.py [WORD]

adm refuses a guide by that estimate, without parsing it.
"""

import sys

from growth import timed

from adm.loader.guides.size import memory_for

TRIED = 300 * 10**6  # Bytes that each guide is expected to need.
_ROW = "|a|b|c|d|e|f|g|h|\n"
# How each guide starts, and what it repeats.
GUIDES = {
    "a table": (_ROW + "|-" * 8 + "|\n", _ROW),
    "an aligned table": (_ROW + "|:-:" * 8 + "|\n", _ROW),
    "a table of one column": ("|a|\n|:-:|\n", "a\n"),
    "headings": ("", "# a\n"),
    "a list": ("", "- a\n"),
    "lists in lists": ("", "- " * 20 + "a\n"),
    "lists in quotes": ("", "> 1. " * 10 + "a\n\n"),
    "quotes in quotes": ("", ">" * 20 + "a\n\n"),
    "emphasis in one paragraph": ("", "*a* "),
    "code": ("", "`a` " * 10 + "\n\n"),
    "links": ("", "[a](#top) " * 10 + "\n\n"),
    "bare links": ("", "www.a.org " * 10 + "\n\n"),
    "tags": ("", "<br>a" * 10 + "\n\n"),
    "plain words": ("", "some words " * 100 + "\n\n"),
    "plain words and an emoji": ("🙂\n\n", "some words " * 100 + "\n\n"),
    "signs to escape and an emoji": ("🙂\n\n", '<"' * 100 + "\n\n"),
    "highlighted code": ("", f"```json\n{'1,' * 20_000}\n```\n"),
}


def main(word: str = "") -> bool:
    is_met = True
    without = timed("build --no-search", {}).megabytes
    for name, (start, piece) in GUIDES.items():
        if word in name:
            text = start + piece * (TRIED // (memory_for(start + piece) - memory_for(start)))
            needed = (timed("build --no-search", {"docs/a.md": text}).megabytes - without) * 2**20
            print(f"{name}: {needed / memory_for(text):.0%} of the estimate", flush=True)
            is_met &= needed <= memory_for(text)
    return is_met


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))

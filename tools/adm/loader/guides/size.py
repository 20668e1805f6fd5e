"""Refuse a guide that would exhaust the memory, which the size of its file does not tell."""

import re

MAX_MEMORY = 2 * 10**9  # Bytes.
# The most that a build needs for each sign that may start markup, and for any character.
# benchmarks/memory.py measures that.
_BYTES_FOR_SIGNS = {
    r"\n": 2800,
    r"\[|www\.|://|@": 1900,  # A link.
    r"[-+*.)][ \t](?=[-+*>#\d \t])|(?m:^)[ \t]*+[-+*\d]": 1800,  # A list, or one in a list.
    r"\|": 1200,
    r">": 900,
    r"[*_~`\\&]": 550,
    r"[<\"']": 200,  # HTML spells these with several characters.
}
_BYTES_FOR_A_CHARACTER = 20
_BYTES_FOR_A_WIDE_CHARACTER = 50  # One emoji makes Python take four bytes for each of the others.
_MOST_ADDED = 16_000_000  # As many table cells as the estimate lets through, at 10 each.
_SURELY_SMALL = 100_000  # Characters.


class TooLargeError(Exception):
    def __init__(self, message: str, help: str) -> None:
        super().__init__(message, help)
        self.message, self.help = message, help


def memory_for(text: str) -> int:
    """In bytes. Signs in code count too, since only the parser could tell them apart."""
    signs = (cost * re.subn(sign, "", text)[1] for sign, cost in _BYTES_FOR_SIGNS.items())
    each = _BYTES_FOR_A_CHARACTER if text.isascii() else _BYTES_FOR_A_WIDE_CHARACTER
    return each * len(text) + sum(signs)


def refuse_if_huge(text: str) -> None:
    if len(text) > _SURELY_SMALL and (needed := memory_for(text)) > MAX_MEMORY:
        raise TooLargeError(
            f"this guide has so many lines, table cells and other markup that it could need "
            f"{needed / 10**9:.1f} GB of memory, and the limit is {MAX_MEMORY / 10**9:.0f} GB",
            "split it, or move a long table or log to a .csv or .txt file in docs/ and link to it",
        )


class Allowance:
    """How much the parser may add to a text, roughly in characters of HTML."""

    def __init__(self, text: str) -> None:
        self._left = min(500_000 + 10 * len(text), _MOST_ADDED)

    def spend(self, amount: int, what: str) -> None:
        self._left -= amount
        if self._left < 0:
            message = f"{what} would make this page many times the size of its text"
            raise TooLargeError(message, "shorten them, or split the guide")

"""Tell whether a pasted text has the same error as a case. docs/search.md has the method.

templates/assets/search/errors.js compares in the same way, given the `signatures` from here.
tests/search/errors.json holds both to the same answers.
"""

import re
from itertools import pairwise

from adm.model.tree import one_line
from adm.search.words import words

_COLOUR = re.compile(r"\x1b?\[[0-9;]+m")
# What differs between two runs.
_VARIABLE = re.compile(
    r"""(?<![\w.~/-]) (?:
        (?:[a-z]+:// | [A-Za-z]:\\ | [.~]*/) (?u:[^\s'"`])*  # A URL, or a path from a root.
      | [\w.-]+/[\w./-]*\.[a-z]+\b              # A path to a file.
      | [A-Za-z_.-]*[0-9][\w.-]*                # A number, or a name with one.
      | [a-z]+[-_][a-z]*[A-Z]\w*                # An ID such as org-QwErTy.
    )""",
    re.ASCII | re.VERBOSE,
)
# What unrelated errors have in common: the frames of a stack, and the JSON around a message.
_FRAMES = re.compile(
    r"^[ \t]*(?:Traceback \(most recent call last\):|(?:During handling of|The above exception).*)"
    r'|^[ \t]+at .*|^([ \t]*)File "[^"\n]*", line \d.*(?:\n\1[ \t].*)*',
    re.MULTILINE,
)
_MESSAGE = re.compile(r"""\b(?:message|detail|raw)['"]: ?(['"])(?P<text>(?:\\.|(?!\1)[^\\])++)""")
_PAYLOAD = re.compile(r"""(?<!\w)(['"`])(?:(?!\1).){0,2000}+\1(?!\w)|\[[^][]*+]""", re.DOTALL)
ALIKE = 0.7  # The share of a signature that the text must have, or of the text that it must.
LEAST = 5  # Features, as many as three words in a row have. Fewer may be shared by chance.


def signatures(error: str) -> list[str]:
    """The forms by which an error is known again."""
    text = _FRAMES.sub("", _COLOUR.sub("", error))
    if found := max(_MESSAGE.finditer(text), key=lambda each: len(each["text"]), default=None):
        text = found["text"] if len(Message(found["text"]).features) > 1 else found[0]
    bare = _PAYLOAD.sub(" ", text)
    clauses = [each for each in re.split(r":\s", bare) if len(Message(each).features) > LEAST]
    shorter = [each for each in (bare, *clauses[-1:]) if len(Message(each).features) >= LEAST]
    return list(dict.fromkeys(map(one_line, (text, *shorter))))


class Message:
    def __init__(self, text: str) -> None:
        text = _COLOUR.sub("", text)
        self.words = words(text)
        # The words that stay the same from run to run, and each pair of neighbours among them.
        stable = words(_VARIABLE.sub(" ", text))
        self.features = {*stable, *map(" ".join, pairwise(stable))}
        self.phrase = _spaced(self.words)
        self.shape = _spaced(words(_VARIABLE.sub(" 0 ", text)))  # Each thing that varies is a 0.

    def fit(self, signature: "Message") -> float:
        """Above zero if the two are alike. One pastes a line of an error, or a whole log."""
        if len(signature.features) >= LEAST:
            return self._fit_to_long(signature)
        return self._fit_to_short(signature)

    def _fit_to_long(self, signature: "Message") -> float:
        size, shared = len(signature.features), len(self.features & signature.features)
        needed = max(ALIKE * min(size, len(self.features)), LEAST)
        return shared * shared / size if shared >= needed else 0

    def _fit_to_short(self, signature: "Message") -> float:
        """A few words may be shared by chance, so they must be all of this text, or stand in it."""
        size = len(signature.features)
        if size > 1 and len(signature.shape.split()) > 2:
            is_quoted = signature.shape in self.shape
        else:
            is_quoted = len(signature.words) > 1 and signature.phrase in self.phrase
        is_same = self.features == signature.features if size else self.words == signature.words
        return max(size, 1) if signature.words and (is_quoted or is_same) else 0


def _spaced(run: list[str]) -> str:
    """With a space at each end, so that `in` finds whole words only."""
    return f" {' '.join(run)} "

"""Find the citations in any text file, and check them."""

import re

from adm.history.citations import Citations
from adm.loader.text import decoded
from adm.model.address import ENTRY_ID
from adm.model.corpus import Corpus
from adm.model.fault import Fault
from adm.model.resolve import is_address, locate
from adm.model.source import Source

# In running text, Markdown may have put a backslash before any sign. A damaged hash is reported,
# and only an e-mail address is passed over. An address that no hash follows is matched too, so
# that a long one is scanned once.
_IN_TEXT = re.compile(
    rf"(?<![A-Za-z0-9]){ENTRY_ID.pattern}+(?:\\?#(?:[\w./-]|\\[_./-])++)?(?:\\?@"
    r"(?P<hash>[0-9a-fA-F]{12}(?![A-Za-z0-9])|(?=[A-Za-z]*+[0-9])[A-Za-z0-9]++(?![.-]\w)))?"
)
# Any word before a whole hash, such as a link, or an address in other letters.
_APART = r"""\s()<>\[\]"'`*|,;"""
_SPELT_FREELY = re.compile(rf"(?<![^{_APART}])[^{_APART}]+@[0-9a-fA-F]{{12}}(?![A-Za-z0-9]|[.-]\w)")
_A_LINK = re.compile(r"\.(?:html|md|xml)[?#@]")


def check_text(citations: Citations, path: str, content: bytes) -> tuple[int, list[Fault]]:
    """Count the citations in a text file, and return the faults of those that do not hold."""
    source = Source(path, decoded(content).text)
    cited = _citations_in(citations.corpus, source.text)
    faults = []
    for found in cited:
        status = citations.status(locate(citations.corpus, found[0]))
        if status.code:
            faults.append(source.fault(found.span(), status.code, status.message, status.help))
    return len(cited), faults


def _citations_in(corpus: Corpus, text: str) -> list[re.Match[str]]:
    by_end = {found.end(): found for found in _IN_TEXT.finditer(text) if found["hash"]}
    for found in _SPELT_FREELY.finditer(text):
        word = found[0]
        plain = by_end.get(found.end())
        if (plain and plain[0] == word) or not is_address(corpus, word):
            continue
        # One that names nothing counts only if it is plainly ours, which `i386@…` is not.
        is_part = "#" in word and not plain
        if is_part or _A_LINK.search(word) or locate(corpus, word).address in corpus:
            by_end[found.end()] = found
    return [by_end[end] for end in sorted(by_end)]

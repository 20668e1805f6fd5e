"""Text from the command line that goes into a manual's files."""

import re

from adm.model.fault import UsageError
from adm.model.phrases import quoted
from adm.model.tree import NOT_IN_XML, one_line


def checked_text(text: str, what: str) -> str:
    if not text.strip() or re.search(NOT_IN_XML, text):
        message = f"{quoted(text)} cannot be {what}"
        raise UsageError.of(message, "give some text, with no control characters")
    return one_line(text)

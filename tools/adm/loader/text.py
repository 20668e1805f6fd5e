"""Bytes as text. A file is UTF-8, or the UTF-16 that its byte-order mark announces."""

from typing import NamedTuple

import webencodings

from adm.model.fault import InputError
from adm.model.source import Source

SAVE = "save the file as UTF-8"


class Decoded(NamedTuple):
    text: str  # Without its mark.
    encoding: str


def decoded(data: bytes) -> Decoded:
    """Bad bytes become U+FFFD."""
    text, encoding = webencodings.decode(data, webencodings.UTF8)
    return Decoded(text, encoding.name)


def decode(path: str, data: bytes, code: str) -> Source:
    """Raises InputError, with `code`, for a byte that does not belong."""
    try:
        return Source(path, webencodings.decode(data, webencodings.UTF8, errors="strict")[0])
    except UnicodeDecodeError as error:
        start = len(error.object[: error.start].decode(error.encoding))
        message = f"the byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()}"
        source = Source(path, decoded(data).text)
        raise InputError(source.fault((start, start + 1), code, message, SAVE)) from None

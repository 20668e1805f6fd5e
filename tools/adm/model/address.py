"""The syntax of addresses: an entry's ID, optionally with `#` and a path."""

import re
from collections.abc import Iterator

LOCAL_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z][a-z0-9]*){0,2}")
LOCAL_ID_RULE = "one to three lower-case words joined by hyphens, each starting with a letter"
ENTRY_ID = re.compile(r"[SDI][0-9]{3,}")


def entry_id(address: str) -> str:
    return address.partition("#")[0]


def path_of(address: str) -> str:
    """The part after `#`, which is also the anchor on the entry's page."""
    return address.partition("#")[2]


def child_of(address: str, segment: str) -> str:
    return f"{address}/{segment}" if "#" in address else f"{address}#{segment}"


def parent_of(address: str) -> str:
    """The address one level up, or "" for an entry."""
    if "/" in address:
        return address.rpartition("/")[0]
    return entry_id(address) if "#" in address else ""


def last_segment(address: str) -> str:
    return path_of(address).rpartition("/")[2]


def lineage(address: str) -> Iterator[str]:
    """The address itself, then each one that contains it."""
    while address:
        yield address
        address = parent_of(address)


def within(address: str, container: str) -> bool:
    return address == container or address.startswith(child_of(container, ""))


def rebased(address: str, old: str, new: str) -> str:
    """What `address`, which lies within `old`, is called when `old` is called `new`."""
    inside = address[len(old) + 1 :]
    return child_of(new, inside) if inside else new


def outermost(addresses: tuple[str, ...]) -> list[str]:
    """Leave out each address whose parent is there too."""
    every = set(addresses)
    return [address for address in addresses if parent_of(address) not in every]


def id_order(identifier: str) -> tuple[str, int, str, str]:
    """Sort by letter, then by number. No int(), which refuses very long numbers."""
    digits = identifier[1:].lstrip("0")
    return identifier[:1], len(digits), digits, identifier


def tidy_id(written: str) -> str:
    """The usual spelling of an entry's ID: `s1` and `S0001` both give `S001`."""
    found = re.fullmatch(r"\s*([A-Za-z])[-_ ]?([0-9]+)\s*", written)
    return found[1].upper() + found[2].lstrip("0").zfill(3) if found else written


def tidy_local_id(written: str) -> str:
    """A valid local ID that stays as close as it can to `written`."""
    import unicodedata

    plain = unicodedata.normalize("NFKD", written).encode("ascii", "ignore").decode()
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain).lower()
    words: list[str] = []
    for word in re.findall(r"[a-z0-9]+", spaced):
        if word[0].isalpha():
            words.append(word)
        elif words:
            words[-1] += word
        else:
            words.append(f"n{word}")
    return "-".join(words[:3]) or "short-name"

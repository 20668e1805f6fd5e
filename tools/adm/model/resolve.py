"""From what a user typed or pasted to the address that it names.

templates/assets/address.js has the same rules, and tests/history/addresses.json holds both to them.
"""

import re
from typing import NamedTuple
from urllib.parse import unquote

from adm.model.address import child_of, entry_id, path_of
from adm.model.anchors import title_anchors
from adm.model.corpus import Corpus
from adm.model.fault import Fault, InputError
from adm.model.phrases import quoted

# What comes along when an address is copied out of a sentence or an assessment.
_WRAPPING = re.compile(
    r"""^(?:cite\s*=)?[\s`'"<>*(\[]+|(?<![\s`'"<>*)\].,;:])[\s`'"<>*)\].,;:]+$"""
)
_HASH = re.compile(r"([A-Za-z0-9]*)[^A-Za-z0-9]*")
_ADDRESS = re.compile(r"[SDI](?:[0-9]{3,}(?:/\S*)?|[0-9]+\\?#\S*)", re.IGNORECASE)
_LINK = re.compile(
    r"(?P<stem>[^?#]*)\.(?:html|md|xml)(?:\?[^#]*)?(?:#(?P<path>.*))?", re.IGNORECASE
)


class Resolved(NamedTuple):
    address: str  # Where the part is now. If it is nowhere, this is `asked`.
    asked: str  # The address that was meant, before any rename.
    hash: str  # That of a citation, or "".


def resolve(corpus: Corpus, typed: str, kind: str | None = None) -> Resolved:
    """As `locate`, but raises InputError, with the nearest address, if `typed` names nothing.

    With `kind`, it must name a whole entry of that kind.
    """
    found = locate(corpus, typed)
    if found.address not in corpus and are_words(typed):
        help = f"`adm search WORDS{f' --kind {kind}' if kind else ''}` finds one"
        raise InputError(
            Fault.placeless("unresolved-reference", f"{quoted(typed)} is not an ID", help)
        )
    corpus.entry(found.address, kind)
    return found


def are_words(typed: str) -> bool:
    """Whether `typed`, which names nothing, is too far from an address to be a mistyped one."""
    return "#" not in typed and (not re.search("[0-9]", typed) or len(typed.split()) > 2)


def locate(corpus: Corpus, typed: str) -> Resolved:
    """Take an ID, an address, a citation or one of the site's links, in any letter case."""
    text, hash = _unwrapped(typed)
    written = _linked(corpus, text) or text.replace("\\", "")
    return follow(corpus, corpus.respelled(written, any_zeros=True))._replace(hash=hash)


def follow(corpus: Corpus, asked: str) -> Resolved:
    """Where an address leads that is spelt right. Its path may also be the anchor of a title."""
    if (now := corpus.moves.follow(asked)) in corpus:
        return Resolved(now, asked, "")
    entry = corpus.by_id.get(entry_id(asked))
    if entry and corpus.moves.removal(asked) is None:
        for address, anchor in title_anchors(corpus, entry).items():
            if anchor == path_of(asked):
                return Resolved(address, address, "")
    return Resolved(asked, asked, "")


def is_address(corpus: Corpus, typed: str) -> bool:
    """Whether `typed` is meant for `resolve`, and is not words to search for."""
    text, _ = _unwrapped(typed)
    return bool(_ADDRESS.fullmatch(text) or _linked(corpus, text))


def _unwrapped(typed: str) -> tuple[str, str]:
    """What names the part, and the hash that follows it."""
    text = _WRAPPING.sub("", typed.replace("\ufeff", "")).replace("%40", "@")
    name, at, ending = text.rpartition("@")
    if at and (hash := _HASH.fullmatch(ending)):
        return name.removesuffix("\\"), hash[1].lower()
    return text, ""


def _linked(corpus: Corpus, text: str) -> str | None:
    """The address behind the URL or the path of a view, an entry's file or a short link."""
    link = _LINK.fullmatch(text.replace("\\#", "#").replace("\\", "/"))
    if not link:
        return None
    steps, path = unquote(link["stem"]).lower().split("/")[-64:], unquote(link["path"] or "")
    endings = ("/".join(steps[start:]) for start in range(len(steps)))
    owner = next(filter(None, map(corpus.page_owners.get, endings)), None)
    if owner is None and steps[-2:-1] == ["id"]:
        owner = entry_id(steps[-1])
    return child_of(owner, path) if owner and path else owner

"""The order of the guides, in the sidebar and on their page."""

import re
import unicodedata

from adm.model.guide import Guide, stem_of
from adm.model.links import Links


def ordered_guides(links: Links) -> list[Guide]:
    """By the homepage's first link to each. Those with none follow, and the skills come last."""
    home, guides = links.manual.home, links.manual.guides.values()
    linked = dict.fromkeys(g.path for href in home.links if (g := links.guide_behind(home, href)))
    rank = {path: place for place, path in enumerate(linked)}
    return sorted(
        (guide for guide in guides if not guide.is_home),
        key=lambda g: (g.is_skill, rank.get(g.path, len(rank)), _as_read(g.path), g.path),
    )


def _as_read(path: str) -> list[list[str | int]]:
    """Numbers count by value, letter case and accents do not, and a folder's README is first."""
    letters = unicodedata.normalize("NFKD", stem_of(path).casefold())
    names = "".join(each for each in letters if not unicodedata.combining(each)).split("/")
    if names[-1] == "readme":
        names[-1] = ""
    runs = (re.split(r"(\d+)", name) for name in names)
    return [[int(run) if run.isdecimal() else run for run in name] for name in runs]

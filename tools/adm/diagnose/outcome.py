"""Combine judgments into an outcome. templates/assets/reasoning.js has the same rules."""

from collections.abc import Mapping, Sequence

from adm.model.assessment import Outcome
from adm.model.entry import Entry


def parts_named(entry: Entry, tag: str) -> list[str]:
    return [address for address, name in entry.tags.items() if name == tag]


def deciding_parts(diagnosis: Entry) -> tuple[list[str], list[str]]:
    """The addresses of a diagnosis's criteria, and those of its exclusions."""
    return parts_named(diagnosis, "criterion"), parts_named(diagnosis, "exclusion")


def conclude(
    criteria: Sequence[str], exclusions: Sequence[str], holds: Mapping[str, str]
) -> tuple[Outcome, list[str]]:
    """The outcome, and the parts that are still unknown. One that `holds` lacks is unknown."""
    still_open = [a for a in (*criteria, *exclusions) if holds.get(a, "unknown") == "unknown"]
    if any(holds.get(address) == "yes" for address in exclusions):
        return "excluded", still_open
    if any(holds.get(address) == "no" for address in criteria):
        return "contradicted", still_open
    return "supported" if criteria and not still_open else "unknown", still_open

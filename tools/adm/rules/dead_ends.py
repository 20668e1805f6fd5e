"""The rule that each entry has its link in the chain from symptom to intervention."""

from collections.abc import Iterator
from typing import NamedTuple

from adm.model.fault import Fault
from adm.rules.scope import Scope


class _DeadEnd(NamedTuple):
    code: str
    message: str
    help: str


_DEAD_ENDS = {
    "symptom": _DeadEnd(
        "undiagnosed-symptom",
        "no diagnosis names {id}",
        'add `<symptom-ref ref="{id}"/>` to the <relations> of a diagnosis',
    ),
    "diagnosis": _DeadEnd(
        "untreated-diagnosis",
        "{id} leads to no intervention",
        "add an <intervention-ref> to its <relations>",
    ),
    "intervention": _DeadEnd(
        "unused-intervention",
        "no diagnosis uses {id}",
        'add `<intervention-ref ref="{id}">` to the <relations> of a diagnosis',
    ),
}


def dead_ends(scope: Scope) -> Iterator[Fault]:
    """A reader who starts at a symptom should end at something to try."""
    corpus = scope.corpus
    listed = (entry.listed_targets for entry in corpus.of_kind("diagnosis"))
    if scope.has_unread or scope.gaps or not all(each <= corpus.by_id.keys() for each in listed):
        return  # The link that seems to be missing may be the one that is broken.
    for entry in filter(corpus.is_dead_end, corpus.own_entries):
        code, message, help = _DEAD_ENDS[entry.kind]
        if corpus.base and entry.kind == "intervention":
            help += "; for an inherited one, add a case of it with a trial in which {id} helped"
        yield entry.fault(0, "id", code, message.format(id=entry.id), help.format(id=entry.id))

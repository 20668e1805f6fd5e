"""The rules that an ID names one thing, for good."""

from collections.abc import Iterator

from adm.model.address import tidy_id
from adm.model.entry import Entry
from adm.model.fault import Fault
from adm.model.phrases import quoted
from adm.rules.scope import Scope


def duplicate_documents(scope: Scope) -> Iterator[Fault]:
    """An ID must lead to one entry, also for a reader who drops its leading zeros."""
    base = scope.corpus.base
    exact = dict(base.by_id) if base else {}
    alike = {tidy_id(identifier): entry for identifier, entry in exact.items()}
    for entry in scope.entries:
        if entry.attributes.get("id") != entry.id or not entry.id:
            continue
        if (first := exact.setdefault(entry.id, entry)) is not entry:
            message = f"{entry.id} is the ID of both this file and {_name(first)}"
            help = (
                f"run `adm renumber {entry.path}`, or the same for the other file if that is the "
                "one that was not published yet"
            )
            if first.inherited_from:
                help = f"run `adm renumber {entry.path}`; or if this is a copy of that, delete it"
            yield entry.fault(0, "id", "duplicate-document", message, help)
        elif (first := alike.setdefault(tidy_id(entry.id), entry)) is not entry:
            message = f"{entry.id} differs only in leading zeros from {first.id}, in {_name(first)}"
            yield entry.fault(0, "id", "ambiguous-id", message, "give one another number")


def _name(entry: Entry) -> str:
    return f"the base's {quoted(entry.title)}" if entry.inherited_from else entry.path


def reused_ids(scope: Scope) -> Iterator[Fault]:
    """Old links and citations would lead to the new text as if it were the old."""
    corpus = scope.corpus
    for address in corpus.moves.recorded:
        if address not in corpus or (entry := corpus.entry(address)).inherited_from:
            continue
        now = corpus.moves.moved.get(address)
        fate = f"{address} was {f'renamed to {now}' if now else 'removed'}"
        message = f"moves.toml says that {fate}"
        help = "choose an ID that was never used; if this is the same part, delete that record"
        if corpus.base and corpus.base.moves.is_gone(address):
            message, help = f"the base says that {fate}", f"run `adm renumber {entry.path}`"
        yield entry.fault(entry.addresses[address], "id", "id-reused", message, help)

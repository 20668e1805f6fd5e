"""Rules that span entries. Each is a generator of faults."""

from collections.abc import Iterator
from dataclasses import replace

from adm.model.address import ENTRY_ID, child_of, entry_id, lineage, parent_of, rebased, tidy_id
from adm.model.corpus import Corpus
from adm.model.edit import Fix
from adm.model.entry import LETTERS, TARGET_ATTRIBUTES, Entry, Relationship
from adm.model.fault import Fault
from adm.model.phrases import listing, quoted
from adm.model.reading import Survey


class Scope:
    """The corpus, and what the faults found so far leave uncertain about it."""

    def __init__(self, corpus: Corpus, survey: Survey) -> None:
        self.corpus, self.has_unread, readings = corpus, survey.has_unread, survey.readings
        self.entries = [reading.entry for reading in readings if reading.entry]  # Its own, by path.
        self.gaps = {gap for reading in readings for gap in reading.gaps}
        for entry in self.entries:
            if corpus.by_id.get(entry.id, entry) is not entry:  # One of two with the same ID.
                self.gaps.update(entry.addresses)
        for diagnosis in corpus.of_kind("diagnosis"):
            for use in diagnosis.listed("intervention-ref"):  # Its target is part of its address.
                if use.target not in corpus.by_id or use.target[:1] != LETTERS["intervention"]:
                    self.gaps.add(child_of(use.origin, ""))

    def excuses(self, target: str) -> bool:
        """Whether `target` may be missing only because of a mistake reported elsewhere."""
        identifier = entry_id(target)
        if (
            self.has_unread
            and identifier not in self.corpus.by_id
            and ENTRY_ID.fullmatch(identifier)
        ):
            return True
        # No real address is deeper than its elements may nest.
        for _, address in zip(range(64), lineage(target), strict=False):
            if address in self.corpus:
                return False
            if address in self.gaps or child_of(parent_of(address), "") in self.gaps:
                return True
        return False


def _at_target(
    entry: Entry,
    reference: Relationship,
    code: str,
    message: str,
    help: str,
    fix: Fix | None = None,
) -> Fault:
    attribute = TARGET_ATTRIBUTES[reference.relation]
    return entry.fault(reference.position, attribute, code, message, help, fix)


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


def references(scope: Scope) -> Iterator[Fault]:
    """A reference that leads nowhere, or to the wrong thing, would mislead every consumer."""
    corpus = scope.corpus
    for entry in scope.entries:
        listed = set()
        for reference in entry.relationships:
            target, kind = reference.target, reference.relation.removesuffix("-ref")
            found = corpus.by_id.get(entry_id(target))
            if found is None or target not in found.addresses:
                if not scope.excuses(target):
                    yield _unresolved(corpus, entry, reference)
                continue
            if kind != "ref" and (found.kind, found.id) != (kind, target):
                yield _at_target(entry, reference, "reference-kind", *_wrong_kind(reference, found))
                continue
            is_listed = kind != "ref" and reference.listed
            if is_listed and target in listed:
                message, help = f"<relations> already names {target}", "remove this one"
                yield _at_target(entry, reference, "duplicate-relationship", message, help)
            elif found.retired and not entry.retired:
                yield _retired(corpus, entry, reference)
            if is_listed:
                listed.add(target)


def _unresolved(corpus: Corpus, entry: Entry, reference: Relationship) -> Fault:
    message, help, suggestion = corpus.not_found(reference.target, entry.id)
    meant = corpus.moves.follow(corpus.respelled(reference.target))
    is_safe = meant in corpus
    if not is_safe:  # The editor may offer what the help suggests.
        meant = suggestion
    is_safe = is_safe and _may_name(corpus, entry, reference, meant)
    span = entry.markup.value(reference.position, TARGET_ATTRIBUTES[reference.relation])
    is_placed = entry.markup.text[span[0] - 1] in "'\""  # Not so if the attribute is misspelt.
    fix = entry.markup.fix(span, meant, is_safe) if meant and is_placed else None
    return entry.markup.fault(span, "unresolved-reference", message, help, fix)


def _retired(corpus: Corpus, entry: Entry, reference: Relationship) -> Fault:
    """A successor says something else, so writing one is never a safe fix."""
    identifier = entry_id(reference.target)
    successors = corpus.live_successors(identifier)
    span = entry.markup.value(reference.position, TARGET_ATTRIBUTES[reference.relation])
    targets = []
    for successor in successors:
        same_part = rebased(reference.target, identifier, successor)
        target = same_part if same_part in corpus else successor
        if _may_name(corpus, entry, reference, target):
            targets.append(target)
    help = f"point at {' or '.join(targets) or 'its successor'}, or remove the reference"
    if successors and not targets:
        help = f"remove the reference; {identifier} gave way to {listing(successors, 'and')}"
    fixes = [entry.markup.fix(span, target, is_safe=False) for target in targets]
    fault = entry.markup.fault(span, "retired-reference", f"{identifier} is retired", help)
    return replace(fault, fix=fixes[0], other_fixes=tuple(fixes[1:])) if fixes else fault


def _may_name(corpus: Corpus, entry: Entry, reference: Relationship, target: str) -> bool:
    """Whether `reference` would be of the right kind, and no repeat, with another target."""
    if reference.relation == "ref":
        return True
    if reference.listed and target in entry.listed_targets:
        return False
    return target in corpus.by_id and f"{corpus.by_id[target].kind}-ref" == reference.relation


def _wrong_kind(reference: Relationship, found: Entry) -> tuple[str, str]:
    kind, target = reference.relation.removesuffix("-ref"), quoted(reference.target)
    if found.kind == kind:
        message = f"<{reference.relation}> names a whole entry, and {target} is a part of one"
        return message, f"write `{found.id}`; to link to the part, use <ref> in a paragraph"
    message = f"<{reference.relation}> names {target}, which is in the {found.kind} {found.id}"
    if reference.target == found.id:
        message = f"<{reference.relation}> names the {found.kind} {target}"
    return message, f"write an ID that starts with {LETTERS[kind]}, or use <ref> in a paragraph"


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


def unlisted_symptoms(scope: Scope) -> Iterator[Fault]:
    """Only `relations` leads from a symptom to a diagnosis."""
    for entry in scope.corpus.of_kind("diagnosis"):
        if entry.inherited_from:
            continue
        listed = {reference.target for reference in entry.listed("symptom-ref")}
        if not listed or not all(target in scope.corpus for target in listed):
            continue
        for reference in entry.relationships:
            found = scope.corpus.by_id.get(reference.target)
            is_symptom = found and (reference.relation, found.kind) == ("symptom-ref", "symptom")
            if is_symptom and reference.target not in listed:
                message = f"a criterion names {reference.target}, but <relations> does not"
                help = f'add `<symptom-ref ref="{reference.target}"/>` to <relations>'
                yield _at_target(
                    entry,
                    reference,
                    "unlisted-symptom",
                    message,
                    help,
                    _listing(entry, reference.target),
                )


def _listing(diagnosis: Entry, symptom: str) -> Fix:
    """Add a copy of the last `symptom-ref` in `relations`, with its indentation and its quotes."""
    markup, last = diagnosis.markup, diagnosis.listed("symptom-ref")[-1].position
    (start, end), (left, right) = markup.element(last), markup.value(last, "ref")
    copy = markup.indent(last) + markup.text[start:left] + symptom + markup.text[right:end]
    return Fix(f"List {symptom} in <relations>", (markup.edit((end, end), copy),))


_DEAD_ENDS = {
    "symptom": (
        "undiagnosed-symptom",
        "no diagnosis names {id}",
        'add `<symptom-ref ref="{id}"/>` to the <relations> of a diagnosis',
    ),
    "diagnosis": (
        "untreated-diagnosis",
        "{id} leads to no intervention",
        "add an <intervention-ref> to its <relations>",
    ),
    "intervention": (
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


RULES = (
    duplicate_documents,
    references,
    reused_ids,
    unlisted_symptoms,
    dead_ends,
)

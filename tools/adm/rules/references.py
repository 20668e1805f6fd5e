"""The rules for references between entries."""

from collections.abc import Iterator
from dataclasses import replace

from adm.model.address import entry_id, rebased
from adm.model.corpus import Corpus
from adm.model.edit import Fix
from adm.model.entry import LETTERS, TARGET_ATTRIBUTES, Entry, Relationship
from adm.model.fault import Fault
from adm.model.phrases import listing, quoted
from adm.rules.scope import Scope


def references(scope: Scope) -> Iterator[Fault]:
    """A reference that leads nowhere, or to the wrong thing, would mislead every consumer."""
    corpus = scope.corpus
    for entry in scope.entries:
        listed = set()
        for reference in entry.relationships:
            target = reference.target
            found = corpus.by_id.get(entry_id(target))
            if found is None or target not in found.addresses:
                if not scope.excuses(target):
                    yield _unresolved(corpus, entry, reference)
                continue
            kind = reference.wanted_kind
            if kind and (found.kind != kind or found.id != target):
                yield _wrong_kind(entry, reference, found, kind)
                continue
            is_listed = kind is not None and reference.listed
            if is_listed and target in listed:
                message, help = f"<relations> already names {target}", "remove this one"
                span = entry.target_span(reference)
                yield entry.markup.fault(span, "duplicate-relationship", message, help)
            elif found.retired and not entry.retired:
                yield _retired(corpus, entry, reference)
            if is_listed:
                listed.add(target)


def _unresolved(corpus: Corpus, entry: Entry, reference: Relationship) -> Fault:
    markup, span = entry.markup, entry.target_span(reference)
    missing = corpus.not_found(reference.target, entry.id)
    meant = corpus.moves.follow(corpus.respelled(reference.target))
    if not markup.has_attribute(reference.position, TARGET_ATTRIBUTES[reference.relation]):
        fix = None  # The attribute is misspelt.
    elif meant in corpus:
        fix = markup.fix(span, meant, is_safe=_may_name(corpus, entry, reference, meant))
    elif missing.suggestion:
        fix = markup.fix(span, missing.suggestion, is_safe=False)
    else:
        fix = None
    return markup.fault(span, "unresolved-reference", missing.message, missing.help, fix)


def _retired(corpus: Corpus, entry: Entry, reference: Relationship) -> Fault:
    """A successor says something else, so writing one is never a safe fix."""
    identifier = entry_id(reference.target)
    successors = corpus.live_successors(identifier)
    span = entry.target_span(reference)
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
    if reference.wanted_kind is None:
        return True
    if reference.listed and target in entry.listed_targets:
        return False
    return target in corpus.by_id and corpus.by_id[target].kind == reference.wanted_kind


def _wrong_kind(entry: Entry, reference: Relationship, found: Entry, kind: str) -> Fault:
    tag, target = f"<{reference.relation}>", quoted(reference.target)
    help = f"write an ID that starts with {LETTERS[kind]}, or use <ref> in a paragraph"
    if found.kind == kind:
        message = f"{tag} names a whole entry, and {target} is a part of one"
        help = f"write `{found.id}`; to link to the part, use <ref> in a paragraph"
    elif reference.target == found.id:
        message = f"{tag} names the {found.kind} {target}"
    else:
        message = f"{tag} names {target}, which is in the {found.kind} {found.id}"
    return entry.markup.fault(entry.target_span(reference), "reference-kind", message, help)


def unlisted_symptoms(scope: Scope) -> Iterator[Fault]:
    """Only `relations` leads from a symptom to a diagnosis."""
    for entry in scope.corpus.of_kind("diagnosis"):
        if entry.inherited_from:
            continue
        listed = {reference.target for reference in entry.listed("symptom-ref")}
        if not listed or not all(target in scope.corpus for target in listed):
            continue
        for reference in entry.relationships:
            if reference.relation != "symptom-ref" or reference.target in listed:
                continue
            found = scope.corpus.by_id.get(reference.target)
            if found and found.kind == "symptom":
                message = f"a criterion names {found.id}, but <relations> does not"
                help = f'add `<symptom-ref ref="{found.id}"/>` to <relations>'
                span, fix = entry.target_span(reference), _listing(entry, found.id)
                yield entry.markup.fault(span, "unlisted-symptom", message, help, fix)


def _listing(diagnosis: Entry, symptom: str) -> Fix:
    """Add a copy of the last `symptom-ref` in `relations`, with its indentation and its quotes."""
    markup, last = diagnosis.markup, diagnosis.listed("symptom-ref")[-1].position
    (start, end), (left, right) = markup.element(last), markup.value(last, "ref")
    copy = markup.indent(last) + markup.text[start:left] + symptom + markup.text[right:end]
    return Fix(f"List {symptom} in <relations>", (markup.edit((end, end), copy),))

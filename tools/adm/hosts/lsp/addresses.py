"""Complete an address, show it, and find its places."""

from collections.abc import Iterator, Sequence

from lsprotocol import types as lsp

from adm.diagnose.show import show
from adm.hosts.lsp.cursor import id_of, target_at
from adm.hosts.lsp.open_manual import OpenManual
from adm.hosts.lsp.text import Text
from adm.model.address import entry_id, last_segment, lineage, within
from adm.model.blocks import wording
from adm.model.corpus import Corpus
from adm.model.entry import WANTED_KINDS, Entry
from adm.model.source import Span
from adm.model.tree import one_line


def completions(corpus: Corpus, text: Text, offset: int) -> list[lsp.CompletionItem]:
    if not (target := target_at(text, offset)):
        return []
    start, end = target.span
    titles = _titles(corpus, target.relation, typed=text.text[start:offset])
    # With no closing quote, what follows the cursor is the author's prose.
    is_closed = text.text.startswith(('"', "'"), end)
    replaced = text.range(target.span if is_closed else (start, offset))
    return [
        lsp.CompletionItem(
            label=address,
            kind=lsp.CompletionItemKind.Reference,
            detail=title,
            filter_text=f"{address} {title}",
            sort_text=f"{index:06}",
            text_edit=lsp.TextEdit(replaced, address),
        )
        for index, (address, title) in enumerate(titles.items())
    ]


def _titles(corpus: Corpus, relation: str, typed: str) -> dict[str, str]:
    """The entries, or after a `#` the parts of one: all addresses at once would be too many."""
    if kind := WANTED_KINDS.get(relation):
        return {entry.id: entry.title for entry in corpus.of_kind(kind)}
    if "#" not in typed:
        return {entry.id: entry.title for entry in corpus.entries}
    entry = corpus.by_id.get(corpus.respelled(entry_id(typed), any_zeros=True))
    if entry is None:
        return {}
    return {
        address: corpus.heading(node) for address, node in entry.parts.items() if "#" in address
    }


def description(corpus: Corpus, address: str, as_markdown: bool) -> lsp.MarkupContent:
    if as_markdown:
        return lsp.MarkupContent(lsp.MarkupKind.Markdown, show(corpus, address).markdown)
    entry, part = corpus.entry(address), corpus.part(address)
    body = one_line(entry.summary) if address == entry.id else wording(part, titled=True)
    return lsp.MarkupContent(lsp.MarkupKind.PlainText, f"{address} ({entry.title})\n\n{body}")


def definition(opened: OpenManual, address: str) -> list[lsp.Location]:
    """An inherited entry has no file to open."""
    entry = opened.corpus.entry(address)
    if entry.inherited_from:
        return []
    return _locations(opened, entry, [id_of(entry, address)])


def references(opened: OpenManual, address: str) -> list[lsp.Location]:
    """Every reference to the part, or to one inside it."""
    found = []
    for entry in opened.corpus.own_entries:
        inside = (each for each in entry.relationships if within(each.target, address))
        if spans := [entry.target_span(reference) for reference in inside]:
            found += _locations(opened, entry, spans)
    return found


def outline(entry: Entry, text: Text) -> list[lsp.DocumentSymbol]:
    markup = entry.markup
    wholes = text.since(markup.written, [markup.element(p) for p in entry.addresses.values()])
    names = text.since(markup.written, [id_of(entry, address) for address in entry.addresses])
    top: list[lsp.DocumentSymbol] = []
    children: dict[str, list[lsp.DocumentSymbol]] = {}
    for address, whole, name in zip(entry.addresses, wholes, names, strict=True):
        siblings = next((children[outer] for outer in lineage(address) if outer in children), top)
        part = entry.parts.get(address)
        siblings.append(
            lsp.DocumentSymbol(
                name=last_segment(address) or address,
                detail=one_line(part.attributes.get("title", "")) if part else "",
                kind=lsp.SymbolKind.Field,
                range=text.range(whole),
                selection_range=text.range(name),
                children=children.setdefault(address, []),
            )
        )
    return top


def _locations(opened: OpenManual, entry: Entry, spans: list[Span]) -> list[lsp.Location]:
    text = opened.text(entry.path)
    return [lsp.Location(text.uri, text.range(s)) for s in text.since(entry.markup.written, spans)]


def flattened(
    symbols: Sequence[lsp.DocumentSymbol], uri: str, container: str | None = None
) -> Iterator[lsp.SymbolInformation]:
    """An outline for an editor that takes no tree."""
    for symbol in symbols:
        yield lsp.SymbolInformation(
            location=lsp.Location(uri, symbol.range),
            name=symbol.name,
            kind=symbol.kind,
            container_name=container,
        )
        yield from flattened(symbol.children or (), uri, symbol.name)

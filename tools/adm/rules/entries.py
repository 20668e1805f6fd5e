"""Rules that need only one entry. Each is a generator of faults."""

import re
from collections.abc import Iterator

from adm.model.address import last_segment
from adm.model.entry import FOLDERS, LETTERS, Entry
from adm.model.fault import Fault
from adm.model.phrases import quoted, with_article
from adm.model.urls import is_external_url
from adm.rules.markdown import markdown_in_entry

# The keys that the catalog and the front matter give an entry, beside the root's attributes.
_OUR_KEYS = {
    *("kind", "summary", "source", "url", "markdown_url", "hash", "document", "xml_source"),
    *("inherited", "inherited_from"),
}
_TODO = re.compile(r"(?<![\w.+-])[\w.+-]++://\S*|\b(?P<word>TODO)\b(?!\.\w)")


def entry_faults(entry: Entry) -> Iterator[Fault]:
    for rule in RULES:
        yield from rule(entry)


def directory(entry: Entry) -> Iterator[Fault]:
    """The folder decides the page's URL, so it must agree with the kind."""
    corpus, folder, *_ = entry.path.split("/")
    if folder != FOLDERS[entry.kind]:
        message = f"this {entry.kind} is not in {corpus}/{FOLDERS[entry.kind]}/"
        yield entry.fault_at_root("directory", message, "move the file there")


def document_id(entry: Entry) -> Iterator[Fault]:
    """Readers tell an entry's kind from the letter of its ID."""
    written, kind = entry.attributes.get("id"), entry.kind
    if written is not None and (written != entry.id or not written):
        message = f"{quoted(written)} is not the ID of {with_article(kind)}"
        example = entry.id or f"{LETTERS[kind]}001"
        help = f"write {LETTERS[kind]} and three or more digits from 0 to 9, such as `{example}`"
        yield entry.fault(0, "id", "document-id", message, help)


def reserved_attributes(entry: Entry) -> Iterator[Fault]:
    """A consumer would take our value for the author's."""
    for name in sorted(_OUR_KEYS.intersection(entry.attributes)):
        message = f"the catalog has a key of its own named '{name}', which hides this attribute"
        help = "rename the attribute; until then its value is only in the entry's tree"
        yield entry.fault(0, name, "reserved-attribute", message, help)


def links_and_blocks(entry: Entry) -> Iterator[Fault]:
    """A link must be safe to follow and stand alone, and an empty paragraph tells nothing."""
    for position, kind, value in entry.remarks:
        if kind == "nested":
            message = f"this <{value}> lies inside another link"
            yield entry.fault_at_tag(position, "nested-link", message, "put the two side by side")
        elif kind == "empty":
            message = f"this <{value}> is empty"
            yield entry.fault_at_tag(position, "empty-paragraph", message, "write it, or remove it")
        elif kind == "href" and not is_external_url(value):
            message = f"{quoted(value)} is not an http, https or mailto URL"
            yield entry.fault(position, "href", "link-scheme", message, _link_help(value))


def _link_help(href: str) -> str:
    if is_external_url(href.strip()):
        return "remove the white space before it"
    if href.startswith(("www.", "//")):
        return f"write `https://{href.lstrip('/')[:100]}`"
    if ":" in href:
        return "write a URL that starts with `https://` and a host, or with `mailto:`"
    return 'link inside the manual with `<ref target="S001">`, and outside it with `https://…`'


def flattened_code(entry: Entry) -> Iterator[Fault]:
    """Only a block keeps its lines. One break in a sentence's code may be only wrapping."""
    for remark in entry.remarks:
        if remark.kind == "lines":
            message = "this code has several lines, and would be published as one"
            help = (
                "give it a paragraph of its own, outside any list: `<p><code>…</code></p>`; "
                "or write it on one line"
            )
            yield entry.fault_at_tag(remark.position, "flattened-code", message, help)


def todos(entry: Entry) -> Iterator[Fault]:
    """What a skeleton left would be published. A TODO in `code`, a URL or a comment is not that."""
    if b"TODO" not in entry.source:
        return
    markup = entry.markup
    values = (span for name, span in markup.values() if name != "href")
    for span in (*values, *(run.span for run in markup.prose())):
        for found in _TODO.finditer(markup.text, *span):
            if found["word"]:
                help = "replace it with your text, or write `<code>TODO</code>` to quote the word"
                yield markup.fault(found.span(), "placeholder", "a TODO is left here", help)


def skeleton_ids(entry: Entry) -> Iterator[Fault]:
    """`adm new` names the first member of each list for its tag, and an ID stays for good."""
    if b"first-" not in entry.source:
        return
    for address, position in entry.addresses.items():
        name = last_segment(address)
        if name.startswith("first-") and name == f"first-{entry.tags.get(address)}":
            message = "this is still the ID that `adm new` made"
            help = "name the part for what it says; once it is published, use `adm rename`"
            yield entry.fault(position, "id", "placeholder", message, help)


RULES = (
    directory,
    document_id,
    reserved_attributes,
    links_and_blocks,
    flattened_code,
    todos,
    skeleton_ids,
    markdown_in_entry,
)

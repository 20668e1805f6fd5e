"""An entry cut into the pieces of text that a search compares with a query."""

from typing import NamedTuple

from adm.model.entry import Entry
from adm.model.tree import Node, own_content, plain_text


class Passage(NamedTuple):
    address: str
    text: str


class Texts(NamedTuple):
    title: str
    summary: str
    # What each part says itself, without the parts inside it. The first has the entry's own
    # address, and holds its title and summary.
    passages: list[Passage]
    examples: list[str]  # Each paragraph and list item of its examples.
    other_parts: list[str]  # The text of each passage that is no example.

    @property
    def parts(self) -> list[str]:
        return [passage.text for passage in self.passages]


def texts_of(entry: Entry) -> Texts:
    passages, examples, other_parts = [], [], []
    for address, node in entry.parts.items():
        text = plain_text(Node(node.name, node.attributes, own_content(node)))
        if not text and address != entry.id:
            continue
        passages.append(Passage(address, text))
        if node.name == "example":
            blocks = (inner for inner in node.descendants() if inner.name in ("p", "li"))
            examples += [plain_text(block) for block in blocks]
        else:
            other_parts.append(text)
    return Texts(entry.title, entry.summary, passages, examples, other_parts)

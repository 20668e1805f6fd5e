"""Code blocks. The grammar has none, so one is a `code` with a line break, alone in its `p`."""

from itertools import takewhile

from adm.model.tree import SPACE, Node, plain_text

_GAP = "\0"  # No XML holds it.


def block_of(node: Node) -> str:
    """The code, if `node` is a block, less the shared indentation and the blank lines around it."""
    first = node.content[0] if node.name == "p" and node.content else None
    if first is None or (isinstance(first, str) and not first.isspace()):  # As nearly all are.
        return ""
    filled = [item for item in node.content if isinstance(item, Node) or item.strip(SPACE)]
    if len(filled) != 1 or isinstance(filled[0], str) or filled[0].name != "code":
        return ""
    lines = filled[0].text.split("\n")
    written = [number for number, line in enumerate(lines) if line.strip(SPACE)]
    if len(lines) == 1 or not written:
        return ""
    indents = [lines[n].removesuffix(lines[n].lstrip(" \t")) for n in written]
    shared = takewhile(lambda column: len(set(column)) == 1, zip(*indents, strict=False))
    margin = len(list(shared))
    return "\n".join(line[margin:] for line in lines[written[0] : written[-1] + 1])


def blocks_in(node: Node) -> list[str]:
    return [code for inner in node.descendants() if (code := block_of(inner))]


def wording(node: Node, titled: bool = False) -> str:
    """The text of a part, with each block indented between blank lines, and no other markup.

    With `titled`, its title comes first.
    """
    if not titled:
        node = Node(node.name, {}, node.content)
    if not (blocks := blocks_in(node)):
        return plain_text(node)
    lead, *rest = (text.strip(" ") for text in plain_text(_with_gaps(node)).split(_GAP))
    lines = [lead]
    for code, after in zip(blocks, rest, strict=True):
        lines += ["", *(f"    {line}" if line else "" for line in code.split("\n"))]
        if after:
            lines += ["", after]
    return "\n".join(lines)


def wrap(text: str, width: int, margin: str) -> list[str]:
    """The lines of a wording's text, each after `margin`. Those of a block are never broken."""
    import textwrap

    lines = []
    for line in text.split("\n"):
        if line[:1] in ("", " "):
            lines.append(margin + line if line else margin.rstrip())
        else:
            lines += textwrap.wrap(line, width, initial_indent=margin, subsequent_indent=margin)
    return lines


def _with_gaps(node: Node) -> Node:
    inside = (item if isinstance(item, str) else _with_gaps(item) for item in node.content)
    return Node(node.name, node.attributes, (_GAP,) if block_of(node) else tuple(inside))

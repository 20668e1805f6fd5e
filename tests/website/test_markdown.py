"""A guide reads as it does in cmark-gfm, GitHub's own parser."""

import cmarkgfm
import lxml.html
from cmarkgfm.cmark import Options
from hypothesis import given
from hypothesis import strategies as st

from adm.loader.guides.guide import read_guide
from adm.model.tree import Node
from support import Case, seeded

WORDS = st.sampled_from(
    [
        *("a", "word", "é", "日本", "1 < 2", "R&D", "&copy;", r"\*", "snake_case_name", "2*3"),
        *("*em*", "**strong**", "***both***", "~~gone~~", "~one~", "`co|de`", "``a`b``"),
        *(
            "[link](https://example.org/a_b 'title')",
            "![alt](p.png)",
            "<https://example.org/>",
            "[ref]",
        ),
        *(
            "www.example.org",
            "https://example.org/a(b).",
            "me@example.org",
            "<kbd>key</kbd>",
            "<br>",
            "<!-- c -->x",
        ),
    ]
)
LINE = st.lists(WORDS, min_size=1, max_size=5).map(lambda words: "So " + " ".join(words))
LEAF = st.one_of(
    LINE,
    st.builds(
        str.format,
        st.sampled_from(
            ["## {}", "{}\n===", "{0}  \n{0}", "```py\n{}\n```", "<div>\n\n{}\n\n</div>"]
        ),
        LINE,
    ),
    st.builds(
        "| a | b |\n| {} | - |\n| {} |".format, st.sampled_from(["-", ":-", "-:", ":-:"]), LINE
    ),
    st.builds("- [{}] {}".format, st.sampled_from(" xX"), LINE),
    st.just("***"),
)
OPENERS = st.sampled_from([("> ", "> "), ("* ", "  "), ("3. ", "   ")])


def nested(opener, text):
    return opener[0] + text.replace("\n", "\n" + opener[1])


# cmark-gfm finds no task behind another marker on its line, so a container starts with text.
BLOCK = LEAF | st.builds(
    lambda opener, line, leaf: nested(opener, f"{line}\n\n{leaf}"),
    OPENERS,
    LINE,
    LEAF.filter(lambda leaf: leaf[0] != "-"),
)
KEPT = ("href", "src", "alt", "title", "start", "checked", "align")


def outline(node):
    """The tags, the attributes that a reader notices, and the words."""
    if isinstance(node, str):
        return node.split()
    attributes = dict(node.attributes)
    if style := attributes.get("style"):
        attributes["align"] = style.removeprefix("text-align:")
    inside = [piece for item in node.content for piece in outline(item)]
    if node.name == "span":  # An extra anchor.
        return inside
    return [
        (node.name, {key: attributes[key] for key in KEPT if key in attributes}),
        *inside,
        f"/{node.name}",
    ]


def as_node(element):
    content = [element.text or ""]
    for child in element:
        content += [as_node(child), child.tail or ""]
    return Node(element.tag, {key: value or "" for key, value in element.items()}, tuple(content))


class Markdown(Case):
    @seeded(300)
    @given(st.lists(BLOCK, min_size=1, max_size=4))
    def test_it_has_the_structure_that_github_gives_it(self, blocks):
        text = "\n\nText.\n\n".join([*blocks, "[ref]: https://example.org/ref"])
        theirs = cmarkgfm.github_flavored_markdown_to_html(text, Options.CMARK_OPT_UNSAFE)
        body = lxml.html.document_fromstring(
            f"<body>{theirs}</body>", lxml.html.HTMLParser(remove_comments=True)
        ).body
        self.assertEqual(
            outline(read_guide("docs/g.md", text.encode(), False).tree), outline(as_node(body))
        )

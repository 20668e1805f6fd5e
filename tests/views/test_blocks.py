"""A block of code keeps its lines in every view."""

import textwrap
import tomllib
from xml.sax.saxutils import escape

import lxml.html
from markdown_it import MarkdownIt

import adm
from support import D1, I1, PROSE, S1, Case, table
from website.crawl import pages_of, problems

CODE = 'for call in calls:\n    if call.size < 2:\n\n        seen["a  b"] += 1\ndone()'
TABBED = "all:\n\tmake  it"
EXAMPLE = "S001#examples/config-loop"


def block(code, indent=8):
    return f"<p><code>\n{textwrap.indent(escape(code), ' ' * indent)}\n  </code></p>"


def blocks_of(markdown):
    page = lxml.html.fromstring(MarkdownIt().render(markdown))
    return [code.text_content().removesuffix("\n") for code in page.xpath("//pre/code")]


class Blocks(Case):
    @table(
        {
            "indented": (block(CODE), CODE),
            "a tab": (block(TABBED), TABBED),
            "a first line deeper than the next": (block("  a\nb"), "  a\nb"),
            "one line": (block("make"), "make"),
            "code from the tag on": ("<p> <code>a\n  b</code>\n</p>", "a\n  b"),
            "a comment in it": ("<p><code>a<!-- c -->\nb</code></p>", "a\nb"),
            "a fence": (block("```\n# a\n````"), "```\n# a\n````"),
            "what looks like a link": (block('[a](../b)\n<a href="./b">'), '[a](../b)\n<a href="./b">'),
            "an empty line with spaces": (block("a\n\nb", 0).replace("\n\n", "\n  \n"), "a\n  \nb"),
        }
    )  # fmt: skip
    def test_html_markdown_and_show_have_the_same_lines(self, written, code):
        manual = self.manual()
        manual.edit(S1, PROSE, f"<ul><li>Before</li></ul>{written}{written}<p>After</p>")
        site = manual.build()
        self.assertEqual((manual.faults(), problems(site)), ((), []))
        html = pages_of(site)["symptoms/rereading.html"].xpath("//pre/code/text()")
        self.assertEqual(html, [code, code])
        self.assertEqual(blocks_of(site["symptoms/rereading.md"].decode()), html)
        self.assertEqual(blocks_of(manual.adm("show", EXAMPLE).out), html)
        downloaded = adm.load_catalog(manual.dist / "catalog.json")
        self.assertEqual(blocks_of(adm.show(downloaded, EXAMPLE).markdown), html)

    @table(
        {
            "no line break": ("<p><code>a  b</code></p>", []),
            "wrapped in a sentence": ("<p>Run <code>a\n b</code></p>", []),
            "three lines in a sentence": ("<p><code>a\nb\nc</code>.</p>", ["flattened-code"]),
            "in a list": ("<ul><li><code>a\nb\nc</code></li></ul>", ["flattened-code"]),
            "in emphasis": ("<p><em><code>a\nb\nc</code></em></p>", ["flattened-code"]),
            "beside other code": ("<p><code>a\nb\nc</code><code>d</code></p>", ["flattened-code"]),
            "only white space": ("<p><code>\n\n</code></p>", ["empty-paragraph"]),
        }
    )
    def test_other_code_is_no_block(self, written, codes):
        manual = self.manual()
        manual.edit(S1, PROSE, written)
        self.assertEqual(manual.codes(), codes)
        self.assertNotIn(b"<pre", manual.build()["symptoms/rereading.html"])

    @table(
        {
            "alone": ("<pre>a\n `b` TODO</pre>", "<p><code>a\n `b` TODO</code></p>"),
            "after a paragraph": ("<p>x</p><pre>a\nb</pre>", "<p>x</p><p><code>a\nb</code></p>"),
            "around code": ("<pre>\n<code>a\nb</code> </pre>", "<p><code>a\nb</code></p>"),
            "with one line": ("<pre>a</pre>", "<p><code>a\n</code></p>"),
            "with CDATA": ("<pre><![CDATA[</a>\n]]></pre>", "<p><code><![CDATA[</a>\n]]></code></p>"),
            "as a paragraph's all": ("<p> <pre>a\nb</pre></p>", "<p> <code>a\nb</code></p>"),
            "in a sentence": ("<p>x<pre>a\nb</pre>y</p>", "<p>x</p><p><code>a\nb</code></p><p>y</p>"),
            "beside a comment": ("<p><pre>a\n</pre><!-- c --></p>", "<p><code>a\n</code><!-- c --></p>"),
            "two in a paragraph": (
                "<p><pre>a\n</pre> <pre>b\n</pre></p>",
                "<p><code>a\n</code> </p><p><code>b\n</code></p>",
            ),
        }
    )  # fmt: skip
    def test_fix_turns_pre_into_a_block(self, written, mended):
        manual = self.manual()
        expected = manual.read(S1).replace(PROSE, mended)
        manual.edit(S1, PROSE, written)
        self.assertEqual(manual.codes(), ["schema"] * written.count("<pre"))
        manual.adm("check", "--fix")
        self.assertEqual((manual.read(S1), manual.faults()), (expected, ()))

    @table(
        {
            "an attribute": '<pre class="python">a\nb</pre>',
            "markup": "<pre>a\n<em>b</em></pre>",
            "a list around it": "<ul><li><pre>a\nb</pre></li></ul>",
        }
    )
    def test_fix_leaves_a_pre_that_would_lose_something(self, written):
        manual = self.manual()
        manual.edit(S1, PROSE, written)
        fault = self.one(manual.faults())
        self.assertEqual((fault.fixable, "code block" in fault.help), (False, True))

    def test_a_report_a_worksheet_and_a_match_keep_the_lines(self):
        manual = self.manual()
        manual.edit(D1, "absent after it.</p>", f"absent.</p>{block(CODE)}<p>1. Then</p>")
        manual.edit(D1, "<discriminator>", f"<discriminator>{block(TABBED)}")
        manual.edit(I1, "go stale.</p>", f"go stale.</p>{block(CODE)}{block('undo()')}")
        self.assertIn(textwrap.indent(TABBED, " " * 8), manual.adm("match", "S001", "--all").out)
        self.assertIn(textwrap.indent(CODE, " " * 8), manual.adm("match", "S001").out)
        sheet = manual.adm("assess", "new", "D001").out
        self.assertIn('#         if call.size < 2:\n#\n#             seen["a  b"]', sheet)
        self.assertEqual(len(tomllib.loads(sheet)["finding"]), 3)
        report = manual.adm("assess", "report", manual.write("a.toml", sheet)).out
        self.assertEqual(blocks_of(report), [CODE])
        for holds in ("yes", "yes", "no"):
            sheet = sheet.replace('holds = "unknown"', f'holds = "{holds}"', 1)
        sheet = sheet.replace('basis = ""', 'basis = "inspected"')
        sheet = sheet.replace('evidence = ""', 'evidence = "Seen."')
        report = manual.adm("assess", "report", manual.write("a.toml", sheet)).out
        self.assertEqual(blocks_of(report), [CODE, "undo()"])

    def test_diff_sees_a_block_s_spaces_though_no_hash_does(self):
        old, new = self.manual(), self.manual()
        old.edit(S1, PROSE, block(CODE))
        new.edit(S1, PROSE, block(CODE, indent=2))
        self.assertEqual(adm.diff(old.root, new.root).changed, ())
        new.edit(S1, "done()", "    done()")
        self.assertEqual(adm.cite(old.corpus, EXAMPLE), adm.cite(new.corpus, EXAMPLE))
        self.assertEqual(adm.diff(old.root, new.root).changed, ("S001", "S001#examples", EXAMPLE))
        self.assertIn("····done()", new.adm("diff", old.root).out)
        self.assertEqual(new.codes(against=old.root), ["stale-updated"])

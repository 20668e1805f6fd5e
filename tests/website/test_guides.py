"""The README and docs/ on the site."""

import os
from unittest import mock

from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

import adm
from adm.loader.guides import diagrams
from adm.preview.state import Preview
from support import S1, Case, files_in, run_python, seeded, table
from website.crawl import pages_of, problems


class Guides(Case):
    def home(self, readme, **others):
        manual = self.manual()
        for path, content in {"README.md": readme, **others}.items():
            manual.write(path, content)
        site = manual.build()
        self.assertEqual(problems(site), [])
        return manual, site, pages_of(site)["index.html"].find(".//article")

    def test_the_entries_take_the_place_of_the_marker(self):
        marker = "<!-- ADM:ENTRY-INDEX -->"
        _, _, home = self.home(
            f"\ufeff# Ours\r\n\r\n```\r\n{marker}\r\n```\r\nBefore\r\n\r\n{marker}\r\n\r\nAfter"
        )
        self.assertRegex(
            home.text_content(), r"(?s)^\s*Ours.*ENTRY-INDEX.*Before.*Rereading files.*After"
        )

    def test_links_to_sources_go_to_their_pages(self):
        readme = f"[a]({S1}#examples) [b](corpus/symptoms/) [c](docs/g.md#two-1) ![d](art/p.png)"
        guide = "---\ntitle: x\n---\n# G\n## Two\n## Two\n[home](../README.md) [data](d.csv)"
        manual, site, home = self.home(
            readme, **{"docs/g.md": guide, "art/p.png": "p", "docs/d.csv": "d"}
        )
        expected = [
            "symptoms/rereading.html#examples",
            "symptoms.html",
            "docs/g.html#two-1",
            "files/art/p.png",
        ]
        self.assertEqual(
            home.xpath("div/p[1]//@href | div/p[1]//@src"), [f"./{url}" for url in expected]
        )
        self.assertEqual((site["files/art/p.png"], site["docs/d.csv"]), (b"p", b"d"))
        self.assertEqual(manual.faults(), ())

    @table(
        {
            "a mistyped entry": ("corpus/symptoms/rereding.xml", S1),
            "a mistyped part": (f"{S1}#exmples", "S001#examples"),
            "a missing heading": ("#nothing", "no heading"),
            "a private file": ("notes.txt", "not part of the site"),
            "a picture outside": ("../secret.png", "remove it"),
        }
    )
    def test_a_dead_link_is_a_warning_and_keeps_its_label(self, href, help):
        manual, site, home = self.home(
            f"# Ours\n\nSee [the label]({href}).\n\n```\n# nothing\n```",
            **{"../secret.png": "s", "notes.txt": "s"},
        )
        self.assertEqual(home.xpath("//a[. = 'the label']/@href"), [])
        self.assertIn("See the label.", home.text_content())
        self.assertNotIn(b"s", site.values())
        for faults in (manual.faults(), adm.build(manual.root, search=False).faults):
            fault = self.one(faults)
            self.assertEqual(
                (fault.code, fault.path, fault.line, fault.column),
                ("dead-link", "README.md", 3, 17),
            )
            self.assertIn(help, fault.help)

    def test_nothing_runs_and_nothing_loads_from_elsewhere(self):
        readme = """<script>evil()</script><b onclick="evil()" style="color:red" id="_content">b</b>

[a](javascript:evil()) <a href="javascript:evil()">c</a> ![a badge](https://example.org/b.svg)
<iframe src="https://example.org"></iframe> `<a href="./nowhere">`"""
        _, _, home = self.home(readme)
        self.assertEqual(home.xpath(".//script | .//iframe | .//img | .//@onclick | .//@style"), [])
        self.assertEqual(home.xpath(".//@href[contains(., 'evil')]"), [])
        self.assertIn("a badge", home.text_content())

    def test_a_guide_that_cannot_be_published_is_an_error_of_the_check(self):
        manual = self.manual()
        manual.write("README.md", "é".encode("cp1252"))
        manual.write("docs/a.md", "a")
        manual.write("docs/a.MD", "a")
        (manual.root / "docs/out.md").symlink_to(manual.write("../out.md", "secret"))
        self.assertEqual(manual.codes(), ["unreadable", "output-collision", "unreadable"])

    @table(
        {
            "a script named in prose": ("Use a <script> here.", "Use a <script> here."),
            "a script that opens a line": ("<script> is a tag.", "<script> is a tag."),
            "a style that is never closed": ("<div>\n<style>\np {}\n</div>", "<style>\np {}"),
            "a type": (
                "A List<String> or a Map<B>, Vec<Option<T>>.",
                "A List<String> or a Map<B>, Vec<Option<T>>.",
            ),
            "a tag that is talked about": (
                "The <table> and <img> tags.",
                "The <table> and <img> tags.",
            ),
            "an open comment": ("<!-- soon", "<!-- soon"),
            "an open quote": ('<div>\n<a title="x>y\n</div>', '<a title="x>y'),
            "an instruction": ("<?php echo 1 ?>", "<?php echo 1 ?>"),
            "a thousand open tags": ("<div>" * 1000 + "deep", "<div>deep"),
        }
    )
    def test_no_text_vanishes_with(self, markdown, shown):
        manual, _, home = self.home(f"# Ours\n\n{markdown}\n\n## After")
        self.assertIn(shown, home.text_content())
        self.assertEqual((home.xpath(".//h2/text()")[:1], manual.faults()), (["After"], ()))

    @table(
        {
            "never closed": "---\ntitle: A\n\n# First\n\nNote: kept\n\n---\n",
            "not YAML": "---\ntitle: A: kept\n---\n",
        }
    )
    def test_loose_front_matter_is_shown_with_a_warning_if_it_is(self, text):
        manual, _, home = self.home(text)
        self.assertIn("kept", home.text_content())
        self.assertEqual(manual.codes(), ["front-matter"])

    def test_front_matter_names_the_page_and_faults_keep_their_lines(self):
        guide = "---\ntitle: 1.10\ndescription: no\n---\n\n[a](gone.md) text[^1]\n\n[^1]: One.\n[^2]: Two."
        manual, site, _ = self.home("", **{"docs/g.md": guide})
        page = pages_of(site)["docs/g.html"]
        self.assertEqual(
            page.xpath("//h1/text() | //meta[@name='description']/@content"), ["no", "1.10"]
        )
        self.assertEqual(
            [(f.code, f.line) for f in manual.faults()], [("dead-link", 6), ("hidden-text", 9)]
        )

    @table(
        {
            "signs": ("Cause & effect: café", ["cause--effect-café", "cause-effect-cafe"]),
            "Hindi": ("हिन्दी पाठ", ["हिन्दी-पाठ"]),
            "an emoji": ("🚀 Go `now`", ["-go-now", "go-now"]),
            "an underscore": ("_private", ["_private"]),
            "an ID of its own": ("Set-up {#start}", ["start", "set-up"]),
            "a repeat": ("A\n## A\n## A-1", ["a", "a-1", "a_1", "a-1-1"]),
        }
    )
    def test_the_anchors_of_a_heading_with(self, heading, anchors):
        links = " ".join(f"[x](#{anchor})" for anchor in (*anchors, "top"))
        manual, site, _ = self.home("", **{"docs/g.md": f"## {heading}\n\n{links}"})
        self.assertEqual(
            (pages_of(site)["docs/g.html"].xpath("//h2//@id"), manual.faults()), (anchors, ())
        )

    def test_the_markdown_twin_changes_the_targets_of_links_and_nothing_else(self):
        template = (
            "`[a]({0})` [a]({1} 'x') ![b]({2})\n\n> - text\n>   [`{0}`]({1}#examples)\n\n| `{0}` | [c]({1}) |\n| - | - |\n\n"
            "<a title='{0}'\nhref='{1}'>d</a> <!-- <a href='{0}'> --> [e]\n\n[e]: {3}\n\n    [f]({0})\n"
        )
        guide = template.format(f"../{S1}", f"../{S1}", "<../a b.png>", "sub/")
        _, site, _ = self.home(
            "Ours", **{"docs/g.md": guide, "a b.png": "p", "docs/sub/README.md": "Sub"}
        )
        twin = template.format(
            f"../{S1}", "../symptoms/rereading.md", "../files/a%20b.png", "../docs/sub/README.md"
        )
        self.assertEqual(site["docs/g.md"].decode(), twin)
        self.assertRegex(
            site["index.md"].decode(),
            r"(?s)^Ours\n.*\[S001 Rereading files\]\(symptoms/rereading.md\)",
        )

    def test_a_skill_s_files_stay_as_they_are_and_get_pages(self):
        skill = "---\nname: x\n---\n# Skill\n[More](more.md) [run](run.py)"
        files = {
            "skills/x/SKILL.md": skill,
            "skills/x/more.md": "# More",
            "skills/x/run.py": "",
            "skills/x/old.md": b"\xe9",
        }
        manual, site, _ = self.home("", **files)
        self.assertEqual(
            (site["skills/x/SKILL.md"].decode(), manual.codes()), (skill, ["hidden-text"])
        )
        links = pages_of(site)["skills/x/SKILL.html"].xpath("//article//a/@href")
        self.assertEqual(links, ["../../skills/x/more.html", "../../skills/x/run.py"])

    def test_a_readme_in_lower_case_is_the_homepage(self):
        manual = self.manual()
        manual.move("README.md", "readme.md")
        self.assertIn(b"<title>Tiny manual", manual.build()["index.html"])

    def test_each_of_many_dead_links_has_its_own_place(self):
        manual = self.manual()
        manual.write("README.md", "[a](gone.md) " * 3000)
        self.assertEqual([fault.column for fault in manual.faults()], list(range(5, 39000, 13)))

    @table(
        {
            "padded rows": ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "a\n" * 300 + "\n") * 2,
            "a long link, often": f"[a]: https://example.org/{'x' * 20_000}\n\n" + "[a] " * 5000,
            "tags that only seem closed": "<div>" + "<span><div></span></div>" * 1200,
            "deep quotes": "> " * 100 + "a",
        }
    )
    def test_a_small_guide_that_would_cost_too_much_is_refused_for(self, text):
        manual = self.manual()
        manual.write("docs/g.md", text)
        self.assertEqual(manual.codes(), ["limit"])

    def test_code_is_plain_once_a_page_has_had_its_share_of_highlighting(self):
        manual = self.manual()
        manual.write("docs/g.md", f'```json\n"{"a" * 45_000}"\n```\n' * 12)
        blocks = pages_of(manual.build())["docs/g.html"].xpath("//pre/code")
        self.assertEqual([bool(len(block)) for block in blocks], [True] * 11 + [False])
        self.assertEqual({len("".join(block.itertext())) for block in blocks}, {45_003})

    def test_what_readmes_often_have_works_as_on_github(self):
        readme = (
            "[a](../../issues?q=1) [b](#readme) c[^Note] d[^note] <img src=a.png height=30> <details>\n"
            "<summary>More</summary>\n\nInside\n\n</details>\n\n[^NOTE]: Once."
        )
        manual, _, home = self.home(
            readme, **{"a.png": "", "adm.toml": 'repo_url = "https://example.org/a/b"'}
        )
        self.assertEqual(manual.faults(), ())
        self.assertEqual(
            home.xpath(".//a[. = 'a' or . = 'b']/@href"),
            ["https://example.org/a/b/issues?q=1", "#"],
        )
        self.assertEqual(
            home.xpath(".//sup/a/text() | .//img/@style | .//details/p/text()")[:3],
            ["[1]", "[1]", "max-height:30px"],
        )
        self.assertIn("Inside", home.xpath("string(.//details)"))


class Agreement(Case):
    def test_the_commands_that_need_no_guide_do_not_stop_at_one(self):
        manual = self.manual()
        manual.write("docs/g.md", "> " * 100 + "a")
        self.assertEqual(manual.codes(), ["limit"])
        for command in (
            "show S001",
            "match S001",
            "cite S001",
            "search file --keyword",
            "assess new S001",
            "export adamast",
            "rename S001#observations/no-edit S001#observations/no-write",
        ):
            self.assertEqual(manual.adm(*command.split()).status, 0, command)
        self.assertEqual(manual.adm("renumber", "S002").status, 1)  # It rewrites their links.

    def test_check_build_and_the_preview_name_the_same_faults(self):
        targets = st.sampled_from(
            [
                "#a",
                "#b",
                "g.md#a",
                "gone.md",
                f"../{S1}#examples",
                f"../{S1}#x",
                "../overview.html#x",
                "./",
                "p.png",
                "",
            ]
        )
        shapes = st.sampled_from(
            [
                "[x]({})",
                "![x]({})",
                "<A HREF='{}'>x</A>",
                "`[x]({})`",
                "[r]\n\n[r]: {}",
                "<img src={}>",
            ]
        )
        others = st.sampled_from(
            [
                "\n\n",
                "\n## A\n",
                "\n```\n",
                "<!--",
                "-->",
                "<script>",
                "\n> ",
                "\n|a|\n|-|\n",
                "<a id=b>",
                "<pre><code class=language-js id=b>",
                "<picture id=b>",
            ]
        )
        manual, seen = self.manual(), set()

        @seeded(40)
        @given(st.lists(st.builds(str.format, shapes, targets) | others, min_size=3, max_size=14))
        def holds(pieces):
            manual.write("docs/g.md", "".join(pieces))
            preview = Preview(manual.root)
            preview.refresh()
            faults = manual.faults()
            self.assertEqual(
                (adm.build(manual.root, search=False).faults, preview.faults), (faults, faults)
            )
            self.assertEqual(problems(files_in(manual.dist)), [])
            seen.add(bool(faults))

        holds()
        self.assertEqual(seen, {True, False})


# Stands in for mmdr, which no known diagram makes hang or crash on every system.
FICKLE_RENDERER = """
import os, time, types
def render(source):
    if "hang" in source: time.sleep(100)
    if "crash" in source: os._exit(1)
    if "broken" in source: raise ImportError("no libfoo")
    if "wrong" in source: raise ValueError("no such diagram")
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"><text>{source} {os.getpid()}</text></svg>'
    return types.SimpleNamespace(svg=lambda: svg)
"""


class Diagrams(Case):
    SOURCE = 'flowchart LR\n  a[Seen] --> b[Explained]\n  click a "https://example.org/"\n'

    def built(self):
        manual = self.manual()
        manual.write("docs/g.md", f"```mermaid\n{self.SOURCE}```")
        return manual, manual.build()

    def test_one_is_a_picture_with_its_source_as_the_alternative(self):
        manual, site = self.built()
        [image] = pages_of(site)["docs/g.html"].xpath("//article//img")
        svg = site[image.get("src").removeprefix("../")]
        self.assertEqual((image.get("alt"), manual.faults()), (self.SOURCE, ()))
        self.assertIn(b"Explained", svg)
        self.assertNotRegex(svg, b"example.org|<a ")

    @table(
        {
            "a mind map": "mindmap\n  Faults\n    click wrong button",
            "a journey": "journey\n  section Buy\n    click wrong call to action: 1: Agent",
            "a timeline": "timeline\n  click wrong button\n  2026 : Fixed",
            "a label with no quotes": "flowchart LR\n  a[Open it; click wrong call button] --> b",
            "a message": "sequenceDiagram\n  A->>B: click wrong button",
            "a label": '%% a "comment\nflowchart LR\n  a["wait; click wrong call"] --> b\n  click b "https://example.org/"',
        }
    )
    def test_click_is_a_word_in(self, source):
        svg = diagrams.draw(source)
        self.assertIn(b"wrong", svg)
        self.assertNotIn(b"example.org", svg)

    def test_without_the_extra_the_source_shows(self):
        with mock.patch.dict("sys.modules", mmdr=None):
            manual, site = self.built()
            self.assertIn("extra", self.one(manual.faults()).message)
        self.assertIn("a[Seen]", pages_of(site)["docs/g.html"].xpath("string(//pre)"))

    def built_with_a_fickle_renderer(self, guides):
        """The faults, and the source and the process that each picture names."""
        manual = self.manual()
        stand_in = manual.write("../stand-in/mmdr.py", FICKLE_RENDERER)
        for number, words in enumerate(guides):
            manual.write(f"docs/{number}.md", "".join(f"```mermaid\n{w}\n```\n" for w in words))
        script = "import adm.cli, adm.loader.guides.renderer as r; r.SECONDS = 3; adm.cli.main()"
        done = run_python(
            *("-X", "dev", "-c", script, "build", "--no-search", "--format", "json"),
            cwd=manual.root,
            env=os.environ | {"PYTHONPATH": str(stand_in.parent)},
        )
        self.assertNotIn("ResourceWarning", done.err)
        pictures = manual.dist.glob("assets/adm/diagrams/*")
        return done.json["faults"], dict(etree.parse(f).getroot()[0].text.split() for f in pictures)

    def test_one_that_is_wrong_hangs_or_crashes_costs_only_itself(self):
        words = ["first", "hang", "second", "crash", "wrong", "third"]
        faults, drawn = self.built_with_a_fickle_renderer([words])
        self.assertEqual(
            [(fault["line"], fault["message"].partition(": ")[2]) for fault in faults],
            [(4, "it took over 3 seconds"), (10, "the renderer crashed"), (13, "no such diagram")],
        )
        self.assertCountEqual(drawn, ["first", "second", "third"])

    def test_a_broken_installation_is_not_blamed_on_the_diagram(self):
        [fault], _ = self.built_with_a_fickle_renderer([["broken"]])
        self.assertRegex(fault["message"] + fault["help"], "no libfoo.*install")

    def test_one_process_draws_those_of_all_the_guides(self):
        faults, drawn = self.built_with_a_fickle_renderer([["a", "b"], ["c"]])
        self.assertEqual((faults, len(drawn), len(set(drawn.values()))), ([], 3, 1))

    def test_nothing_in_its_svg_runs_or_fetches(self):
        svg = b"""<svg xmlns="http://www.w3.org/2000/svg" onload="evil()"><script>evil()</script><style>@import "evil"</style>
        <a href="javascript:evil()"><text style="fill:url(//evil)" fill="url(#ours)">Kept</text></a>
        <foreignObject>evil</foreignObject><image href="evil"/><set to="evil"/></svg>"""
        clean = diagrams.harmless(svg)
        self.assertNotIn(b"evil", clean)
        self.assertEqual(
            etree.fromstring(clean).xpath("//@fill | //*[@fill]/text()"), ["url(#ours)", "Kept"]
        )

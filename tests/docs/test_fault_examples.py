"""Run the wrong and the right example of every code in docs/faults.md."""

import ast
import re
import shlex

import adm
from adm.model.codes import codes
from loader.test_schemas import OWN
from support import CHECKOUT, D1, DECLARATION, I1, NO_EDIT, PROSE, S1, S2, Case, script, table


def printed(manual, *words):
    done = manual.adm(*words, "--format", "json")
    return [fault["code"] for fault in done.json.get("faults", ())]


def replacing(path, old):
    def run(manual, text):
        manual.edit(path, old, text)
        return manual.codes()

    return run


def writing(path):
    def run(manual, text):
        manual.write(path, text)
        return printed(manual, "check")

    return run


def with_attributes(source, tag):
    """`source`, with the attributes that the example gives in place of the root's own."""
    for name, value in re.findall(r'(\w+)=("[^"]*")', tag):
        source = re.sub(rf'(<symptom[^>]*) {name}="[^"]*"', r"\1", source)
        source = source.replace("<symptom", f"<symptom {name}={value}")
    return source


def new_root(manual, tag):
    source = (
        manual.read(S2)
        .replace("S002", "S003")
        .replace(' xmlns="urn:adm:1"', "" if "version" in tag else ' xmlns="urn:adm:1"')
    )
    manual.write("corpus/symptoms/z.xml", with_attributes(source, tag))
    return manual.codes()


def new_file(manual, path):
    manual.add_symptom("S003", path)
    return manual.codes()


def only_file(manual, path):
    source = manual.read(S1)
    for file in manual.root.rglob("*.xml"):
        file.unlink()
    manual.write(path, source)
    return manual.codes()


def linked(manual, text):
    link, target = text.split(" -> ")
    manual.add_symptom("S003", f"corpus/symptoms/{target}")
    (manual.root / link).symlink_to(target)
    return manual.codes()


def sized(manual, text):
    return replacing(S1, "PROSE")(manual, "x" * 1024 * int(text.split()[0]))


def relations(manual, text):
    manual.write(D1, re.sub("(?s)<relations>.*</relations>", text, manual.read(D1)))
    manual.edit(I1, "#relations/I001/when", "")
    return manual.codes()


def retired(manual, text):
    manual.edit(S2, '"reviewed"', '"retired"')
    manual.edit(D1, '<symptom-ref ref="S002"/>', "")
    return replacing(S1, PROSE)(manual, text)


def after_a_removal(manual, text):
    manual.commit()
    manual.write(S1, with_attributes(manual.read(S1).replace(NO_EDIT, ""), text))
    if text.startswith("format"):
        manual.write("moves.toml", text)
    return manual.codes(against="HEAD")


def on_the_old_side(manual, text):
    manual.edit(S1, PROSE, text)
    manual.commit()
    manual.edit(S1, text, PROSE)
    return manual.codes(against="HEAD")


def cited(manual, text):
    return printed(manual, "cite", "--check", manual.write("notes.txt", text))


def cited_after_a_rename(manual, text):
    manual.adm("rename", "S001#observations/no-edit", "S001#observations/no-write")
    return cited(manual, text)


def finding(manual, text):
    head = (
        manual.adm("assess", "new").out
        + f'[[finding]]\ncite = "{adm.cite(manual.corpus, "S001")}"\n'
    )
    return printed(manual, "assess", "check", manual.write("case.toml", head + text))


def in_a_case(manual, text):
    head = manual.adm("assess", "new").out + 'title = "A case"\n[[finding]]\n'
    manual.write("cases/a.toml", head + text)
    return writing("adm.toml")(manual, 'cases = "cases"')


def command(manual, text):
    return printed(manual, *shlex.split(text)[1:])


def taxonomy(manual, text):
    return printed(manual, "import", "adamast", manual.write("taxonomy.json", text))


def on_a_branch(manual, tag):
    manual.commit()
    manual.git("checkout", "-b", "theirs")
    manual.add_symptom("S003")
    manual.commit()
    manual.git("checkout", "-")
    new_root(manual, tag)
    return manual.codes(against="theirs")


def after_a_move(manual, text):
    manual.commit()
    manual.move(S1, "corpus/symptoms/again.xml")
    manual.write("moves.toml", text)
    return manual.codes(against="HEAD")


def as_a_catalog(manual, text):
    return printed(manual, "search", "loop", "--keyword", "--catalog", manual.write("c.json", text))


def with_any_attribute(manual, tag):
    schema = (CHECKOUT / OWN).read_text(encoding="utf-8")
    ours = '<xs:attribute name="source"/><xs:attribute name="origin"/><xs:attribute name="updated"'
    manual.write(OWN, schema.replace('<xs:attribute name="updated"', ours))
    return new_root(manual, tag)


def cited_after_retiring(manual, text):
    citation = adm.cite(manual.corpus, text.partition("@")[0])
    manual.adm("retire", "S002", "--reason", "Merged.")
    return cited(manual, citation)


def with_retired(*identifiers):
    def run(manual, text):
        manual.add_symptom("S003", "corpus/symptoms/third.xml")
        for each in identifiers:
            manual.edit(manual.corpus.entry(each).path, '"reviewed"', '"retired"')
        return writing("moves.toml")(manual, text)

    return run


# Where an example goes, for the codes whose examples are not prose.
STAGES = {
    replacing(S1, DECLARATION): "xml-encoding xml-forbidden",
    replacing(
        I1,
        '<step id="pin-results">\n      <p>Keep them out of the summary\'s reach.</p>\n    </step>',
    ): "duplicate-local-id",
    replacing(D1, '<symptom-ref ref="S002"/>'): "reference-kind duplicate-relationship",
    writing("moves.toml"): "moves id-reused",
    writing("adm.toml"): "config unknown-heading",
    writing("README.md"): "dead-link hidden-text front-matter diagram",
    on_a_branch: "id-collision",
    after_a_move: "page-moved",
    as_a_catalog: "catalog",
    with_any_attribute: "reserved-attribute",
    cited_after_retiring: "citation-retired",
    new_root: "version document-id duplicate-document ambiguous-id unsupported-evidence",
    new_file: "directory output-collision",
    only_file: "empty-corpus",
    linked: "unreadable",
    sized: "limit",
    relations: "undiagnosed-symptom untreated-diagnosis unused-intervention unlisted-symptom",
    retired: "retired-reference",
    with_retired("S002"): "stale-retirement",
    with_retired("S002", "S003"): "retired-successor",
    after_a_removal: "address-removed stale-updated",
    on_the_old_side: "not-compared",
    cited: "citation-changed",
    cited_after_a_rename: "citation-moved",
    finding: "assessment",
    in_a_case: "case-stale",
    command: "rename retire usage",
    taxonomy: "taxonomy",
}


class Examples(Case):
    @table({code: code for code in codes()})
    def test_only_the_wrong_example_gives(self, code):
        examples = re.findall(
            r"(?s)(Wrong|Right):\n\n```\w+\n(.*?)\n```", self.manual().adm("explain", code).out
        )
        run = next(
            (stage for stage, names in STAGES.items() if code in names.split()),
            replacing(S1, PROSE),
        )
        found = [(verdict, code in run(self.manual(), text)) for verdict, text in examples]
        self.assertEqual(found, [("Wrong", True), ("Right", False)])

    def test_the_table_has_each_code_of_the_source(self):
        trees = (ast.parse(file.read_bytes()) for file in (CHECKOUT / "tools").rglob("*.py"))
        calls = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]
        makers = re.compile(
            r"Fault|placeless|fault|fault_in|at_\w+|_at_target|CitationStatus|Record.parse"
        )
        arguments = [
            a for call in calls if makers.search(ast.unparse(call.func)) for a in call.args
        ]
        words = {
            a.value for a in arguments if isinstance(a, ast.Constant) and isinstance(a.value, str)
        }
        hyphenated = {word for word in words if re.fullmatch(r"[a-z]+(-[a-z]+)+", word)}
        self.assertGreater(len(hyphenated), 20)
        self.assertLessEqual(hyphenated, codes().keys())

    def test_what_make_generated_writes_is_current(self):
        for path, text in script("tools/generate.py").generated().items():
            self.assertEqual((CHECKOUT / path).read_text(encoding="utf-8"), text, path)

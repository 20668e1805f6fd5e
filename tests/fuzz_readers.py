"""Fuzz one of the other readers with atheris: `make fuzz`. Turn whatever it finds into a test.

Given no reader's name, it lists them.
"""

import re
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["adm"]):
    import adm.author.undo
    import adm.diagnose.assessment
    import adm.diagnose.cases
    import adm.diagnose.report
    import adm.history.citations_in_text
    import adm.loader.base
    import adm.loader.catalog
    import adm.loader.data.shape
    import adm.loader.guides.guide
    from adm.author.init import init
    from adm.checking import check_entry
    from adm.hosts.adamast import import_taxonomy
    from adm.live import LiveManual
    from adm.search.errors import Message, signatures
    from adm.search.searcher import Searcher
    from adm.site.contents import Site
    from adm.site.material import render_frame
    from adm.site.verify import Verifier

from diagnose.test_casebook import MENU
from support import CHECKOUT, Scratch

MANUAL = Scratch(Path(tempfile.mkdtemp()) / "manual")
(MANUAL.root / "cases").mkdir()
LIVE, CORPUS = LiveManual(MANUAL.root), MANUAL.corpus
SEARCHER = Searcher(CORPUS, keyword=True)


def as_file(path, *pages, settings=b""):
    """The data is one file of a manual. If the check passes it, its pages must render."""

    def attempt(data):
        manual = LIVE.check(
            {"adm.toml": settings, path: data.replace(b"mermaid", b"python")}
        )  # Drawing starts a process.
        assert all(fault.message and fault.help for fault in manual.faults)
        if manual.ok:
            site = Site(manual, render_frame(manual.config), search="off")
            for page in pages:
                content = site.shared_files[page]()
                Verifier(site).page(page, content if page.endswith(".html") else b"")

    return attempt


def as_assessment(data):
    checked = adm.assess(CORPUS, data)
    assert all(fault.line and fault.help for fault in checked.faults)
    assert bool(adm.diagnose.report.report(CORPUS, checked, "")) == checked.is_readable


def as_catalog(data):
    corpus = adm.load_catalog(MANUAL.write("../catalog.json", data))
    for entry in corpus.entries:
        assert adm.show(corpus, entry.id).markdown
    adm.match(corpus, [entry.id for entry in corpus.of_kind("symptom")])


def as_base(data):
    team = Scratch(MANUAL.root.parent / "team", source=None)
    team.write("adm.toml", 'extends = "base.json"')
    team.write("base.json", data)
    team.build()


def as_argument(*words):
    """The data is a file that a command is given. It may be refused, but only with a message."""

    def attempt(data):
        done = MANUAL.adm(*words, MANUAL.write("../argument", data), "--format", "json")
        assert done.status in (0, 1), done
        assert all(fault["help"] for fault in done.json.get("faults", ()))

    return attempt


def as_taxonomy(data):
    for edit in import_taxonomy(LIVE.check(), data, "taxonomy.json").added.values():
        assert check_entry(edit.path, edit.new.encode(), None).entry


def as_mkdocs(data):
    """What `adm init` carries over must be settings that a check accepts."""
    MANUAL.write("mkdocs.yml", data)
    [edit] = (edit for edit in init(MANUAL.root).edits if edit.path == "adm.toml")
    try:
        LIVE.check({"adm.toml": edit.new.encode()})
    except adm.UsageError as error:
        raise AssertionError(error) from error


def as_journal(data):
    """One that came with a clone changes nothing, and stops no command that only reads."""
    journal = MANUAL.write(".adm-journal", data)
    assert MANUAL.adm("cite", "S001").status == 0
    assert not data or journal.read_bytes() == data


def as_pasted(data):
    """An address or an error, pasted into a search. It is also the error of a case."""
    text = data.decode(errors="surrogateescape")
    pasted = Message(text)
    assert all(pasted.fit(Message(form)) >= 0 for form in signatures(text))
    assert all(hit.address in CORPUS for hit in SEARCHER.search(text).results)
    assert adm.show(CORPUS, text).markdown


def documented(page):
    return re.search(r"(?s)```toml\n(.*?)```", (CHECKOUT / "docs" / page).read_text("utf-8"))[
        1
    ].encode()


# With no hashes, as the public builder's, so that a change can pass.
CATALOG = re.sub(
    rb',"(hash|revision)":"\w+"',
    b"",
    MANUAL.build()["catalog.json"].partition(b',"objects"')[0] + b"}",
)
# Each reader, with what to start from.
READERS = {
    "guide": (
        as_file("docs/g.md", "docs/g.html", "docs/g.md"),
        (CHECKOUT / "tests/sample-guide.md").read_bytes(),
    ),
    "config": (
        as_file("adm.toml", "index.html", "llms.txt"),
        re.sub(rb"(logo|extra_css|static) =.*", b"", documented("settings.md")),
    ),
    "moves": (
        as_file("moves.toml", "index.html"),
        documented("history.md").replace(b"S003", b"S001").replace(b"seen-before", b"lost-result"),
    ),
    "assessment": (as_assessment, MANUAL.adm("assess", "new", "S001", "D001").out.encode()),
    "case": (
        as_file(
            "cases/a.toml", "cases/a.html", "cases/a.md", "cases.html", settings=b'cases="cases"'
        ),
        MENU.encode(),
    ),
    "catalog": (as_catalog, CATALOG),
    "base": (as_base, CATALOG),
    "citations": (
        as_argument("cite", "--check"),
        f"See `{adm.cite(CORPUS, 'D001#criteria/lost-result')}` and id/S001.html@0123456789ab.".encode(),
    ),
    "taxonomy": (as_taxonomy, MANUAL.adm("export", "adamast").out.replace("e ", "a ").encode()),
    "mkdocs": (
        as_mkdocs,
        b"site_name: A\nsite_url: https://example.org/\nrepo_url: https://example.org/a\nextra_css: [README.md]\n"
        b"theme:\n  language: de\n  logo: !ENV a\n  palette:\n  - primary: red\nextra_javascript:\n- path: a.js\n",
    ),
    "journal": (
        as_journal,
        b'0\n{"command": "adm", "commit": "", "folders": [], "files": {"a": [null, "00"]}}',
    ),
    "pasted": (
        as_pasted,
        b'Traceback (most recent call last):\n  File "/a.py", line 1\nError: 400 {"message": "no S001#a/b"}',
    ),
}


def refusing(attempt):
    def refuse(data):
        try:
            attempt(data)
        except (adm.InputError, adm.UsageError) as error:
            assert "verification" not in str(error), error

    return refuse


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(*READERS)
        sys.exit()
    attempt, seed = READERS[sys.argv[1]]
    found = CHECKOUT / ".cache" / f"fuzz-{sys.argv[1]}"
    found.mkdir(parents=True, exist_ok=True)
    (found / "seed").write_bytes(seed)
    caps = ["-timeout=10", "-rss_limit_mb=1024", "-len_control=0", "-max_len=40000"]
    atheris.Setup(
        [sys.argv[0], *sys.argv[2:], f"-artifact_prefix={found}-", *caps, str(found)],
        refusing(attempt),
    )
    atheris.Fuzz()

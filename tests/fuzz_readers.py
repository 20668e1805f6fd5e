"""Fuzz one of the other readers with atheris: `make fuzz`. Turn whatever it finds into a test."""

import re
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["adm"]):
    import adm.diagnose.assessment
    import adm.diagnose.cases
    import adm.diagnose.report
    import adm.loader.base
    import adm.loader.catalog
    import adm.loader.data.shape
    import adm.loader.guides.guide
    from adm.live import LiveManual
    from adm.site.contents import Site
    from adm.site.material import render_frame
    from adm.site.verify import Verifier

from diagnose.test_casebook import MENU
from support import CHECKOUT, Scratch

MANUAL = Scratch(Path(tempfile.mkdtemp()) / "manual")
(MANUAL.root / "cases").mkdir()
LIVE, CORPUS = LiveManual(MANUAL.root), MANUAL.corpus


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
}


def refusing(attempt):
    def refuse(data):
        try:
            attempt(data)
        except (adm.InputError, adm.UsageError) as error:
            assert "verification" not in str(error), error

    return refuse


if __name__ == "__main__":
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

#!/usr/bin/env python3
"""Time adm beside each baseline, in one run, and fail if it misses a target.

    python benchmarks/race.py [build] [check] [startup] [search] [diagrams] [growth] [serve] [edit]

Runs on Linux. The `check` race needs xmllint (Debian's libxml2-utils). The `build`
race also times Zensical, if `zensical` is on the PATH.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.request import ProxyHandler, build_opener

import editor
from make_corpus import make_corpus

CHECKOUT = Path(__file__).resolve().parents[1]
OURS = (sys.executable, CHECKOUT / "tools" / "build.py")
IMPORT_LXML = (sys.executable, "-c", "import lxml.etree")
COMPLAINTS = (
    "it loops on the same call",
    "it said that the tests pass, but they fail",
    "after the summary it forgets the task",
    "it deleted files without asking",
    "the answer stops in the middle of a sentence",
    "it cites papers that do not exist",
)

Command = Sequence[object]


class Run(NamedTuple):
    seconds: float
    megabytes: float  # The peak of the largest process.


class Figure(NamedTuple):
    text: str
    is_met: bool


def run(command: Command, **options: Any) -> Run:
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        child = subprocess.Popen([str(word) for word in command], stdout=log, stderr=log, **options)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if child.returncode:
            log.seek(0)
            sys.exit(f"{command[:3]} failed: {log.read().decode()[-300:]}")
    return Run(seconds, usage.ru_maxrss / 1024)


def side_by_side(ours: Command, baseline: Command, rounds: int) -> tuple[Run, Run]:
    """The best run of each. They take turns, so that a busy spell slows both."""
    pairs = [(run(ours), run(baseline)) for _ in range(rounds)]
    return min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)


@cache
def manual(scratch: Path, size: int) -> Path:
    return make_corpus(scratch / f"manual{size}", size)


@cache
def cold_build(scratch: Path, size: int, *flags: str) -> tuple[Run, Path]:
    """The best of three builds, each into a new folder, and the last folder."""
    folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in range(3)]
    runs = [run([*OURS, "--root", manual(scratch, size), "--out", out, *flags]) for out in folders]
    return min(runs), folders[-1]


def write_stock_site(scratch: Path, dist: Path) -> None:
    """Material as it comes, on our Markdown, with every entry in the navigation."""
    docs = scratch / "docs"
    docs.mkdir()
    (docs / "index.md").write_text("# Manual\n")
    nav: dict[str, list[dict[str, str]]] = {}
    for entry in json.loads((dist / "index.json").read_bytes())["documents"]:
        page = Path(entry["url"]).with_suffix(".md")
        (docs / page).parent.mkdir(exist_ok=True)
        shutil.copy(dist / page, docs / page)
        nav.setdefault(entry["kind"], []).append({f"{entry['id']} {entry['title']}": str(page)})
    settings = {
        "site_name": "Manual",
        "use_directory_urls": False,
        "plugins": [],
        "theme": {"name": "material", "font": False},
        "nav": ["index.md", *({kind: pages} for kind, pages in nav.items())],
    }
    (scratch / "mkdocs.yml").write_text(json.dumps(settings))


def stock_build(scratch: Path, builder: Command) -> float:
    """The builder, and then Pagefind."""
    shutil.rmtree(scratch / "site", ignore_errors=True)
    pages = run(builder, cwd=scratch)
    site = ["--site", scratch / "site", "--root-selector", "article"]
    return pages.seconds + run([sys.executable, "-m", "pagefind", *site]).seconds


def compared(ours: float, baseline: float, what: str) -> str:
    return f"{ours / baseline:.2f} times {what} ({ours:.3f} s beside {baseline:.3f} s)"


def faster(ours: float, baseline: float, what: str) -> str:
    return f"{baseline / ours:.1f} times faster than {what} ({ours:.1f} s beside {baseline:.1f} s)"


def build(scratch: Path) -> Iterator[Figure]:
    (ours, _), dist = cold_build(scratch, 1000)
    write_stock_site(scratch, dist)
    stock = stock_build(scratch, [sys.executable, "-m", "mkdocs", "build", "-q"])
    yield Figure(faster(ours, stock, "stock Material"), stock >= 12 * ours)
    if zensical := shutil.which("zensical"):  # It has no target.
        yield Figure(faster(ours, stock_build(scratch, [zensical, "build"]), "Zensical"), True)
    size = sum(path.stat().st_size for path in dist.rglob("*") if path.is_file()) / 1e6
    yield Figure(f"{size:.1f} MB on disk", size <= 55)


def check(scratch: Path) -> Iterator[Figure]:
    if not shutil.which("xmllint"):
        sys.exit("the check race needs xmllint: install libxml2-utils")
    root, schema = manual(scratch, 10_000), CHECKOUT / "schema" / "adm-v1.xsd"
    xmllint = ["xmllint", "--noout", "--schema", schema, *sorted(root.rglob("*.xml"))]
    ours, floor = side_by_side([*OURS, "--check", "--root", root], xmllint, 5)
    yield Figure(
        compared(ours.seconds, floor.seconds, "xmllint"), ours.seconds <= 4 * floor.seconds
    )
    yield Figure(f"{ours.megabytes:.0f} MB of memory", ours.megabytes <= 300)


def startup(scratch: Path) -> Iterator[Figure]:
    """A manual of a fixed size, since our own keeps growing."""
    root = with_readme(scratch / "startup", "Some *words* about [it](#manual).\n\n" * 100)
    ours, floor = side_by_side([*OURS, "--check", "--root", root], IMPORT_LXML, 15)
    text = compared(ours.seconds, floor.seconds, "importing lxml")
    yield Figure(text, ours.seconds <= 5 * floor.seconds)


def with_readme(root: Path, text: str) -> Path:
    make_corpus(root, 100)
    (root / "README.md").write_text(f"# Manual\n\n{text}")
    return root


def search(scratch: Path) -> Iterator[Figure]:
    """Our own manual by meaning, with the model at hand."""

    def searched(words: str, cache: str) -> float:
        environment = os.environ | {"ADM_CACHE_DIR": str(scratch / cache)}
        return run([*command, words], env=environment).seconds

    command = [sys.executable, "-m", "adm", "search", "--root", str(CHECKOUT)]
    if (
        json.loads(subprocess.check_output([*command, "a", "--format", "json"]))["method"]
        != "semantic"
    ):
        sys.exit("the search race needs the extra `semantic`, and its model")
    first = min(searched(COMPLAINTS[0], f"cache{number}") for number in range(3))
    again = min(searched(COMPLAINTS[0], "cache0") for _ in range(5))
    others = statistics.median(searched(words, "cache0") for words in COMPLAINTS[1:])
    floor = min(run(IMPORT_LXML) for _ in range(15)).seconds
    yield Figure(f"the first, {compared(first, floor, 'importing lxml')}", first <= 130 * floor)
    yield Figure(f"again, {compared(again, floor, 'importing lxml')}", again <= 25 * floor)
    # The model must still read the entries that no earlier search led to. This has no target.
    yield Figure(f"other words, {compared(others, floor, 'importing lxml')}", True)


def diagrams(scratch: Path) -> Iterator[Figure]:
    def check_of(language: str) -> Command:
        blocks = (f"```{language}\nflowchart LR\n  a --> b{n}\n```\n\n" for n in range(20))
        return [*OURS, "--check", "--root", with_readme(scratch / language, "".join(blocks))]

    if not find_spec("mmdr"):
        sys.exit("the diagrams race needs the extra `diagrams`")
    drawn, plain = side_by_side(check_of("mermaid"), check_of("text"), 5)
    text = compared(drawn.seconds, plain.seconds, "a check without them")
    yield Figure(text, drawn.seconds <= 2.5 * plain.seconds)


def growth(scratch: Path) -> Iterator[Figure]:
    small, large = (cold_build(scratch, size, "--no-search")[0] for size in (1000, 10_000))
    text = compared(large.seconds, small.seconds, "1,000 entries")
    yield Figure(text, large.seconds <= 12 * small.seconds)
    yield Figure(f"{large.megabytes:.0f} MB of memory", large.megabytes <= 1024)


def serve(scratch: Path) -> Iterator[Figure]:
    """From a save until the page has been told to reload, and has its new text."""
    cold, root = cold_build(scratch, 1000)[0].seconds, make_corpus(scratch / "served", 1000)
    source, fetch = root / "corpus/symptoms/entry-s001.xml", build_opener(ProxyHandler({})).open
    command = [sys.executable, "-m", "adm", "serve", "--port", "0", "--root", str(root)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            urls = (re.search(r"serving at (\S+/)", line) for line in server.stdout or ())
            url, waits = next(filter(None, urls))[1], []
            for version in range(1, 8):
                time.sleep(0.7)
                shown = fetch(f"{url}__adm/state").read().decode()
                text = source.read_text().replace("<summary>", f"<summary>Edit{version} ")
                start = time.perf_counter()
                source.write_text(text)
                fetch(f"{url}__adm/state?after={shown}").read()
                if f"Edit{version} " not in fetch(f"{url}symptoms/entry-s001.html").read().decode():
                    sys.exit("the served page lacks the edit")
                waits.append(time.perf_counter() - start)
        finally:
            server.kill()
    wait = statistics.median(waits)
    yield Figure(compared(wait, cold, "a cold build"), wait <= cold / 4)


def edit(scratch: Path) -> Iterator[Figure]:
    """From a keystroke in an editor until its faults arrive."""
    wait, cold = editor.race(manual(scratch, 1000))
    yield Figure(compared(wait, cold, "a cold check"), wait < cold / 3)


def main() -> None:
    races: dict[str, Callable[[Path], Iterator[Figure]]] = {
        race.__name__: race
        for race in (build, check, startup, search, diagrams, growth, serve, edit)
    }
    if not set(sys.argv[1:]) <= races.keys():
        sys.exit(__doc__)
    missed = False
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or races:
            for text, is_met in races[name](Path(scratch)):
                print(f"{name:8} {text}{'' if is_met else '  MISSED'}", flush=True)
                missed = missed or not is_met
    sys.exit(missed)


if __name__ == "__main__":
    main()

"""Whatever two authors do, all that was ever published leads somewhere true, on every surface."""

import json
import posixpath
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

import lxml.html
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from history import surfaces
from support import Scratch, run_adm, seeded
from website.browser import BrowserCase

AUTHOR, PICK = st.integers(0, 1), st.integers(0, 30)
SEEN = Counter()


class Team(RuleBasedStateMachine):
    """Each author has a clone, and merges the way that the docs say. A title marks an entry for good."""

    def __init__(self, page):
        super().__init__()
        self.page = page
        self.scratch = tempfile.TemporaryDirectory()
        self.main = Scratch(Path(self.scratch.name, "main").resolve(), source=None)
        run_adm("init", self.main.root)
        for name in ("one", "two"):
            self.main.write(f"docs/{name}.md", f"# Guide {name}\n\nOn {name}s, and {name}ness.\n")
        self.main.git("init", "--initial-branch=main")
        self.main.commit()
        self.authors = [Scratch(self.main.root.with_name(name), source=None) for name in "ab"]
        for author in self.authors:
            self.main.git("clone", ".", author.root)
        self.authors[0].git("config", "merge.conflictStyle", "diff3")
        self.names = (f"n{number}" for number in range(10_000))
        self.urls, self.citations, self.links = {}, {}, {}
        self.publish()

    def teardown(self):
        try:
            for who in range(2):
                self.merge(who)
        finally:
            self.scratch.cleanup()

    def entry(self, who, pick):
        entries = self.authors[who].corpus.entries
        return self.authors[who], entries[pick % len(entries)]

    def run(self, author, *words):
        done = author.adm(*words)
        assert done.status == 0, done
        SEEN[words[0]] += 1

    @rule(who=AUTHOR)
    def add(self, who):
        self.run(self.authors[who], "new", "symptom", next(self.names))

    @rule(who=AUTHOR, pick=PICK)
    def edit(self, who, pick):
        author, entry = self.entry(who, pick)
        author.edit(entry.path, "<p>", f"<p>{next(self.names)} ")

    @rule(who=AUTHOR, pick=PICK, part=PICK)
    def rename(self, who, pick, part):
        author, entry = self.entry(who, pick)
        members = [a for a, node in entry.parts.items() if "#" in a and "id" in node.attributes]
        old = members[part % len(members)]
        self.run(author, "rename", old, f"{old.rpartition('/')[0]}/{next(self.names)}")

    @rule(who=AUTHOR, pick=PICK, deep=st.booleans())
    def move(self, who, pick, deep):
        author, entry = self.entry(who, pick)
        folder = "/".join(entry.path.split("/")[:2])
        author.move(entry.path, f"{folder}/{'sub/' * deep}{next(self.names)}.xml")

    @rule(who=AUTHOR, pick=PICK, how=st.sampled_from(["name", "folder", "case"]))
    def move_guide(self, who, pick, how):
        author = self.authors[who]
        guides = sorted(author.root.glob("docs/**/*.md"))
        old = guides[pick % len(guides)].relative_to(author.root)
        new = old.with_stem(old.stem.swapcase())
        if how != "case":
            new = Path("docs", "sub" if how == "folder" else "", f"{next(self.names)}.md")
        (author.root / new).parent.mkdir(exist_ok=True)
        (author.root / old).rename(author.root / new)

    @rule(who=AUTHOR, pick=PICK)
    def retire(self, who, pick):
        author, entry = self.entry(who, pick)
        if not entry.retired:
            self.run(author, "retire", entry.id, "--reason", "The same words each time.")

    @rule(who=AUTHOR)
    def merge(self, who):
        author = self.authors[who]
        author.git("fetch")
        for fault in author.faults(against="origin/main"):
            if fault.code == "id-collision":
                self.run(author, "renumber", fault.blamed)
        self.run(author, "check", "--against", "origin/main", "--fix")
        author.git("add", "--all")
        author.git("commit", "--allow-empty", "--message", "Work")
        try:
            author.git("merge", "origin/main", "--no-edit")
            is_refused = author.adm("check", "--against", "origin/main", "--fix").status
        except subprocess.CalledProcessError as conflict:
            assert b"conflict in moves.toml" not in conflict.stdout
            is_refused = True
        if is_refused:  # Both changed one thing. This author gives way.
            assert not [fault for fault in author.errors() if "TOML" in fault.message]
        else:
            author.git("commit", "--all", "--allow-empty", "--message", "Fixes")
            self.main.git("pull", "--ff-only", author.root, "HEAD")
            self.publish()
            SEEN["merged"] += 1
        author.git("fetch")
        author.git("checkout", "--force", "-B", next(self.names), "origin/main")

    def publish(self):
        links = self.main.write("docs/links.md", surfaces.linking_to(self.links))
        site, corpus = self.main.build(), self.main.corpus
        links.unlink()
        self.check_urls(site)
        self.check_surfaces(site, corpus)

        catalog = json.loads(site["catalog.json"])
        for address, record in catalog["objects"].items():
            title = corpus.entry(address).title
            assert self.urls.setdefault(record["url"], title) == title
            self.citations[f"{address}@{record['hash']}"] = title
            anchor = "".join(address.partition("#")[1:])
            self.links |= dict.fromkeys((record["source"] + anchor, record["url"]), address)
        for guide in catalog["guides"]:
            if guide["source"] != "docs/links.md":
                assert self.urls.setdefault(guide["url"], guide["title"]) == guide["title"]
                self.links |= dict.fromkeys((guide["source"], guide["url"]), guide["title"])

    def check_urls(self, site):
        for url, title in self.urls.items():
            path, _, anchor = map(unquote, url.partition("#"))
            is_guide = path.startswith("docs/")
            suffixes = (".md",) if is_guide else (".md", ".xml")
            views = [site[path.replace(".html", suffix)].decode() for suffix in suffixes]
            page = site[path].decode()
            if "location.replace" in page:
                target = re.search('<a href="(.*?)"', page)[1]
                page = site[
                    posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
                ].decode()
                SEEN["a guide's redirect" if is_guide else "redirect"] += 1
            heading = lxml.html.fromstring(page).xpath("string(//h1)")
            assert heading == title and all(title in view for view in views), url
            assert not anchor or all(f' id="{anchor}"' in text for text in (page, views[0])), url

    def check_surfaces(self, site, corpus):
        said = {citation: surfaces.by_show(corpus, citation) for citation in self.citations}
        for citation, (address, verdict) in said.items():
            assert corpus.entry(address).title == self.citations[citation], citation
            SEEN[verdict] += 1
            SEEN["renamed"] += not citation.startswith(f"{address}@")
        self.page.goto((self.main.dist / "diagnose.html").as_uri())
        assert surfaces.disagreements(self.main, self.page, said) == []
        now = {citation.partition("@")[0]: address for citation, (address, _) in said.items()}
        for old, address in now.items():
            assert surfaces.by_example(self.main, old) == (address, corpus.entry(address).retired)
        assert surfaces.by_guide_links(site) == [now.get(old, old) for old in self.links.values()]


class TwoAuthors(BrowserCase):
    def setUp(self):
        SEEN.clear()

    def test_nothing_that_was_published_is_lost(self):
        page = self.open("")
        chosen = settings(seeded(6), stateful_step_count=18, phases=[Phase.generate])
        run_state_machine_as_test(lambda: Team(page), settings=chosen)
        self.assertGreater(SEEN["merged"], 6)

    def test_a_story_with_every_kind_of_event(self):
        """Which steps chance takes depends on the modules that are loaded."""
        team = Team(self.open(""))
        team.add(0)
        team.rename(0, 0, 0)
        team.move(0, 1, deep=True)
        team.move_guide(0, 0, "folder")
        team.add(1)
        team.retire(1, 2)
        team.move_guide(1, 1, "case")
        team.merge(0)
        team.teardown()
        commands = {"new", "rename", "retire", "renumber", "check", "merged"}
        outcomes = {"redirect", "a guide's redirect", "same", "changed", "retired", "renamed"}
        self.assertEqual(set(+SEEN), commands | outcomes)

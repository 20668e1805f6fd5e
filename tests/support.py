"""A scratch copy of the sample manual, and ways to run adm on it."""

import contextlib
import io
import json
import os
import runpy
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import jsonschema
from hypothesis import HealthCheck, settings

import adm
from adm.cli import main

CHECKOUT = Path(__file__).resolve().parents[1]
SAMPLE = CHECKOUT / "tests" / "sample"
S1 = "corpus/symptoms/rereading.xml"
S2 = "corpus/symptoms/asking-twice.xml"
D1 = "corpus/diagnoses/lossy-summary.xml"
I1 = "corpus/interventions/keep-results.xml"
PROSE = "<p>PROSE</p>"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
NO_EDIT = """    <observation id="no-edit">
      <p>Nothing <em>wrote</em> to the file between the reads.</p>
    </observation>
"""
HOSTILE = "<x-evil>\"'&amp;</script><img src=x onerror=alert(1)> {{ 7 * 7 }} *a*: #b\\"
os.environ.pop("GITHUB_WORKSPACE", None)  # It would change the paths that some formats print.


def script(path):
    """The names that a script of this repository defines."""
    return SimpleNamespace(**runpy.run_path(str(CHECKOUT / path)))


make_corpus = script("benchmarks/make_corpus.py").make_corpus


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def need(found, what):
    """Skip for want of a tool, but never in CI."""
    if not found and os.environ.get("CI"):
        raise AssertionError(f"CI must have {what}")
    if not found:
        raise unittest.SkipTest(f"this test needs {what}")
    return found


def files_in(folder):
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def validate(value, schema):
    jsonschema.validate(value, json.loads((CHECKOUT / f"schema/{schema}.schema.json").read_bytes()))


class Done(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run_adm(*words):
    """Run a command in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = main([str(word) for word in words])
    return Done(status, out.getvalue(), err.getvalue())


def run_python(*words, **options):
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=170, **options)
    return Done(done.returncode, done.stdout, done.stderr)


class Scratch:
    """A manual that a test may change."""

    def __init__(self, root, source=SAMPLE):
        self.root, self.dist = root, root / "dist"
        if source:
            shutil.copytree(source, root)

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def write(self, path, content):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def edit(self, path, old, new):
        """Replace the first `old`, and return the line on which it began."""
        text = self.read(path)
        line = text[: text.index(old)].count("\n") + 1
        self.write(path, text.replace(old, new, 1))
        return line

    def move(self, old, new):
        self.write(new, self.read(old))
        (self.root / old).unlink()

    def add_symptom(self, identifier, path=None):
        text = self.read(S2).replace('id="S002"', f'id="{identifier}"')
        return self.write(path or f"corpus/symptoms/{identifier}.xml", text)

    def faults(self, **options):
        return adm.check(self.root, **options).faults

    def errors(self, **options):
        return [fault for fault in self.faults(**options) if fault.severity == "error"]

    def codes(self, **options):
        return [fault.code for fault in self.faults(**options)]

    @property
    def corpus(self):
        return adm.load(self.root).valid().corpus

    def build(self, **options):
        adm.build(self.root, **{"search": False, **options}).valid()
        return files_in(self.dist)

    def catalog(self):
        return json.loads(self.build()["catalog.json"])

    def adm(self, *words):
        return run_adm(*words, "--root", self.root)

    def git(self, *words, folder=None):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        command = ["git", *identity, "-c", "commit.gpgsign=false", *words]
        subprocess.run(command, cwd=folder or self.root, check=True, capture_output=True)

    def commit(self, folder=None):
        for words in (["init"], ["add", "--all"], ["commit", "--message", "A change"]):
            self.git(*words, folder=folder)


class Case(unittest.TestCase):
    maxDiff = None

    def folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def manual(self, source=SAMPLE):
        return Scratch(self.folder() / "manual", source)

    def started(self, edition):
        manual = self.manual(source=None)
        self.assertEqual(run_adm("init", manual.root, "--edition", edition).status, 0)
        return manual

    def one(self, items):
        self.assertEqual(len(items), 1, items)
        return items[0]


def table(cases):
    """Make a test of each row, by calling the decorated method with it."""

    class Table:
        def __init__(self, method):
            self.method = method

        def __set_name__(self, owner, name):
            delattr(owner, name)
            for title, row in cases.items():
                row = row if isinstance(row, tuple) else (row,)
                setattr(owner, f"{name}: {title}", lambda test, row=row: self.method(test, *row))

    return Table

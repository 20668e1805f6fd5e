"""Whatever goes wrong, the previous site stays whole, and the next build cleans up."""

import errno
import os
import signal
import subprocess
import sys
import unittest
from unittest import mock

import adm
from adm.site import pagefind
from support import D1, S1, S2, Case, files_in, run_python, table

# Builds, and sends itself a signal when it first does `event` to a path that ends in `ending`.
STOPPED = """
import ctypes, os, signal, sys
from adm.cli import main

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts by ignoring it.
root, event, ending, number, can_exchange = sys.argv[1:]
if can_exchange == "no":
    ctypes.CDLL = lambda name: object()
sent = []

def watch(name, arguments):
    if name == event and not sent and str(arguments[0]).endswith(ending):
        sent.append(name)
        os.kill(os.getpid(), int(number))

sys.addaudithook(watch)
sys.exit(main(["build", "--root", root]))
"""
STEPS = {
    "starting": ("open", "/.adm-site"),
    "rendering": ("open", "/site/symptoms/rereading.html"),
    "finishing": ("open", "/manifest.json"),
    "swapping": ("os.chmod", "/site"),
}
LAST_RENAME = "os.rename", "/site"


class Published(Case):
    def setUp(self):
        self.site = self.manual()
        self.before = self.site.build()
        self.site.edit(S1, "PROSE", "Newer")

    def assert_untouched(self):
        self.assertEqual(files_in(self.site.dist), self.before)
        self.assert_tidy()

    def assert_tidy(self):
        self.assertEqual(sorted(os.listdir(self.site.root)), ["README.md", "corpus", "dist"])

    def refused(self, words, **options):
        with self.assertRaisesRegex(adm.UsageError, words):
            adm.build(self.site.root, **options)
        self.assert_untouched()


class Failures(Published):
    def test_errors_write_nothing(self):
        self.site.edit(D1, "S002", "S404")
        self.assertEqual(self.site.adm("build").status, 1)
        self.assert_untouched()

    def test_a_warning_writes_nothing_when_strict(self):
        self.site.edit(S1, "Newer", "TODO")
        self.assertEqual(self.site.adm("build", "--strict").status, 1)
        self.assert_untouched()

    def test_a_full_disk(self):
        full = OSError(errno.ENOSPC, "No space left on device")
        with mock.patch("adm.site.build.open", side_effect=full, create=True):
            self.refused("No space left.*free some space")

    def test_a_page_that_lacks_an_anchor_or_has_a_dead_link(self):
        with mock.patch("adm.views.layout.path_of", return_value="x"):
            self.refused("verification.*anchors")
        with mock.patch("adm.model.urls.Linker.__call__", return_value="../gone.html"):
            self.refused("verification.*leads nowhere")

    def test_pagefind_is_missing(self):
        with mock.patch.dict(sys.modules, pagefind_bin=None):
            self.refused("not installed.*--no-search")

    @unittest.skipIf(os.name == "nt", "the stand-in is a shell script")
    @table(
        {
            "fails": ("echo out of memory; exit 3", "status 3: out of memory"),
            "writes nothing": ("exit 0", "wrote no index"),
            "hangs": ("exec sleep 600", "did not finish"),
        }
    )
    def test_pagefind(self, script, words):
        program = self.folder() / "pagefind"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        with mock.patch.multiple(pagefind, executable=lambda: program, SECONDS=1):
            self.refused(words)

    def test_pagefind_ignores_the_environment(self):
        with mock.patch.dict(os.environ, PAGEFIND_GLOB="nothing"):
            self.assertIn("pagefind/pagefind-entry.json", self.site.build(search=True))


@unittest.skipIf(os.name == "nt", "these send POSIX signals")
class Signals(Published):
    def stop(self, step, number, can_exchange="yes"):
        return run_python("-c", STOPPED, self.site.root, *step, int(number), can_exchange)

    @table(STEPS)
    def test_killed_while(self, *step):
        self.assertEqual(self.stop(step, signal.SIGKILL).status, -signal.SIGKILL)
        self.assertEqual(files_in(self.site.dist), self.before)
        self.assertIn(b"Newer", self.site.build()["symptoms/rereading.html"])
        self.assert_tidy()

    def test_killed_after_the_swap(self):
        self.assertEqual(
            self.stop(("os.remove", "adm-site"), signal.SIGKILL).status, -signal.SIGKILL
        )
        self.assertEqual(files_in(self.site.dist), self.site.build(search=True))
        self.assert_tidy()

    def test_killed_between_the_two_renames_of_a_system_with_no_exchange(self):
        self.assertEqual(self.stop(LAST_RENAME, signal.SIGKILL, "no").status, -signal.SIGKILL)
        with mock.patch.dict(sys.modules, pagefind_bin=None):
            self.refused("not installed")

    @table({"rendering": (STEPS["rendering"], "yes"), "between two renames": (LAST_RENAME, "no")})
    def test_ctrl_c(self, step, can_exchange):
        self.assertEqual(self.stop(step, signal.SIGINT, can_exchange), (130, "", "interrupted\n"))
        self.assert_untouched()


class Folders(Published):
    def test_two_builds_at_once_do_not_mix(self):
        other = self.manual()
        other.move(S2, "corpus/symptoms/other.xml")
        command = [
            sys.executable,
            "-m",
            "adm",
            "build",
            "--no-search",
            "--out",
            self.site.dist,
            "--root",
        ]
        builds = [
            subprocess.Popen([*command, m.root], stdout=subprocess.DEVNULL)
            for m in (self.site, other) * 2
        ]
        self.assertEqual([build.wait() for build in builds], [0] * 4)
        self.assert_tidy()
        self.assertIn(files_in(self.site.dist), [other.build(), self.site.build()])

    def test_no_stale_page_survives(self):
        self.site.move(S2, "corpus/symptoms/other.xml")
        self.assertNotIn("symptoms/asking-twice.html", self.site.build())

    def test_a_link_is_followed_and_stays(self):
        link = self.folder() / "link"
        link.symlink_to(self.site.dist)
        self.assertIn(b"Newer", self.site.build(out=link)["symptoms/rereading.html"])
        self.assertTrue(link.is_symlink())

    def test_but_not_a_link_that_came_with_the_manual(self):
        manual, outside = self.manual(), self.folder()
        for name in ("old", "site"):
            (outside / "theirs" / name).mkdir(parents=True)
        (manual.root / ".dist.adm-stage-1").symlink_to(outside / "theirs")
        manual.build()
        self.assertTrue((outside / "theirs/old").is_dir())
        manual.dist.rename(outside / "own")
        manual.dist.symlink_to(outside / "own")
        manual.build()
        manual.commit()
        self.assertIn("it may be anyone's", manual.adm("build").err)

    def test_folders_that_are_not_ours_are_refused(self):
        foreign, root = self.folder(), self.site.root
        (foreign / "thesis.txt").write_text("mine")
        self.refused("did not write", out=foreign)
        self.refused("not a folder", out=foreign / "thesis.txt")
        self.assertEqual(files_in(foreign), {"thesis.txt": b"mine"})
        for folder in (root, root.parent, root / "corpus/new", root / "docs"):
            self.refused("overlaps", out=folder)
        with mock.patch("os.path.ismount", return_value=True):
            self.refused("mount point")
        (self.site.dist / ".git").mkdir()
        self.refused("git repository")

    def test_a_repository_deep_inside_the_output_is_kept(self):
        (self.site.dist / "symptoms/clone/.git").mkdir(parents=True)
        self.refused("git repository")

    @table(
        {
            "a folder of guides": ("docs", "dist/kept", "dist/kept/guide.md", ""),
            "a guide": ("docs/guide.md", "../dist/guide.md", "dist/guide.md", ""),
            "an entry": (S2, "../../dist/entry.xml", "dist/entry.xml", ""),
            "a picture": ("", "", "dist/a.png", "![a](dist/a.png)"),
        }
    )
    def test_a_build_never_deletes(self, link, target, path, readme):
        self.site.write(path, self.site.read(S2))
        self.site.write("README.md", readme)
        if link:
            self.site.write(link, "").unlink()
            (self.site.root / link).symlink_to(target)
        with self.assertRaisesRegex(adm.UsageError, "overlaps"):
            self.site.build()
        self.assertTrue((self.site.root / path).is_file())

    def test_nor_the_schema_that_it_was_given(self):
        schema = self.site.write("dist/ours.xsd", self.before["schema/adm-v1.xsd"])
        with self.assertRaisesRegex(adm.UsageError, "overlaps"):
            self.site.build(schema=schema)

"""An edit is whole or absent, whatever stops it and whoever else is at work."""

import errno
import hashlib
import json
import os
import shutil
import signal
import subprocess
import sys
import unittest
from itertools import count
from unittest import mock

from adm.cli import main
from support import D1, I1, Case, Scratch, files_in, run_adm, table

RENAME = ["rename", "D001#differential/standing-order", "D001#differential/house-rule"]
EDITS = {
    "rename": RENAME,
    "renumber": ["renumber", "S001"],
    "retire": ["retire", "S002", "--reason", "Merged."],
    "new": ["new", "symptom", "Another"],
    "fix": ["check", "--fix"],
}


def killed_at(nth, number, words, root):
    """Run a command in a child that sends itself a signal just before its nth write."""
    if child := os.fork():
        return os.WIFSIGNALED(os.waitpid(child, 0)[1])
    writes = count(1)

    def watch(event, arguments):
        is_write = event in ("os.rename", "os.remove", "os.mkdir", "os.chmod") or (
            event == "open" and arguments[2] & os.O_CREAT
        )
        if is_write and str(arguments[0]).startswith(str(root)) and next(writes) == nth:
            os.kill(os.getpid(), number)

    try:
        sys.addaudithook(watch)
        main([*words, "--root", str(root)])
    finally:
        os._exit(0)


@unittest.skipIf(os.name == "nt", "these send POSIX signals")
class Kills(Case):
    def spoilt(self, words):
        manual = self.manual()
        for path in (D1, I1) if "--fix" in words else ():
            manual.edit(path, '"draft"', '"Draft"')
        return manual

    @table(
        {name: (words, signal.SIGKILL) for name, words in EDITS.items()}
        | {"SIGTERM": (RENAME, signal.SIGTERM)}
    )
    def test_after_a_kill_at_each_write_the_next_command_finds_all_or_nothing(self, words, number):
        whole, ends = self.spoilt(words), set()
        states = [files_in(whole.root)]
        self.assertEqual(whole.adm(*words).status, 0)
        states.append(files_in(whole.root))
        for nth in count(1):
            manual = self.spoilt(words)
            if not killed_at(nth, number, words, manual.root):
                break
            killed_at(
                nth % 4 + 2, number, ["check"], manual.root
            )  # So may the one that undoes it be.
            manual.adm("check")
            left = files_in(manual.root)
            for name in (".adm-lock", ".adm-journal"):  # Empty, they wait for the next edit.
                self.assertFalse(left.pop(name, b""))
            ends.add(states.index(left))
        self.assertEqual(ends, {0, 1})

    def half_renamed(self, is_in_git=False):
        """moves.toml and D001 are written, and I001, which refers to the part, is not."""
        for nth in count(1):
            manual = self.manual()
            if is_in_git:
                manual.commit()
            self.assertTrue(killed_at(nth, signal.SIGKILL, RENAME, manual.root))
            if "house-rule" in manual.read(D1):
                break
        return manual

    def leaves_alone(self, manual, *words):
        """No command changes a file, and each says why."""
        before = files_in(manual.root)
        before.pop(".adm-lock", None)
        for command in (["check"], ["check", "--diff"], ["show", "S001"], RENAME):
            done = manual.adm(*command)
            self.assertEqual(before.items() - files_in(manual.root).items(), set())
            self.assertLessEqual(files_in(manual.root).keys(), {*before, ".adm-lock"})
            for each in (".adm-journal", *words):
                self.assertIn(each, done.err)
        self.assertEqual(done.status, 2)

    def test_the_next_command_says_what_it_undid(self):
        said = self.half_renamed(is_in_git=True).adm("check")
        self.assertRegex(said.err, f"undid `adm rename .* in moves.toml and {D1}")
        self.assertEqual(said.status, 0)

    def test_after_an_edit_by_hand_nothing_is_undone_until_that_is_taken_back(self):
        manual = self.half_renamed()
        manual.edit(D1, "Lossy summary", "My new title")
        self.leaves_alone(manual, "adm rename", f"changed since: {D1}", "moves.toml", I1)
        manual.edit(D1, "My new title", "Lossy summary")
        self.assertIn("undid", manual.adm("check").err)

    def test_work_that_was_committed_on_another_branch_stays(self):
        manual = self.half_renamed(is_in_git=True)
        manual.git("checkout", "-b", "other")
        manual.git("add", "moves.toml", D1)
        manual.git("commit", "--message", "The same by hand")
        self.leaves_alone(manual, "another commit")
        (manual.root / ".adm-journal").unlink()
        self.assertEqual(manual.adm("check", "--fix").status, 0)

    @table({"a clone": True, "a copy": False})
    def test_a_journal_is_not_acted_on_in(self, is_clone):
        origin, other = self.half_renamed(), Scratch(self.folder() / "other", source=None)
        if is_clone:
            origin.commit()
            origin.git("clone", ".", other.root)
        else:
            shutil.copytree(origin.root, other.root)
        before = files_in(other.root)
        other.adm("check", "--diff")
        self.assertEqual(files_in(other.root), before)  # Not even its lock.
        self.leaves_alone(other, "no command in this checkout", "adm rename", D1)

    @table(
        {
            "forged": json.dumps(
                {"folders": [], "files": {"README.md": [None, hashlib.sha256(b"").hexdigest()]}}
            ),
            "nested too deep": "[" * 100_000,
            "of another shape": '{"files": 1, "command": []}',
            "not text": b"\xff\xfe\xfd",
        }
    )
    def test_nor_is_one_that_is(self, content):
        manual = self.manual()
        manual.write("README.md", "")
        manual.write(".adm-journal", content)
        self.leaves_alone(manual, "delete it")
        self.assertEqual(manual.adm("check").status, 0)


class Guards(Case):
    def test_commands_at_once_lose_no_record_and_share_no_id(self):
        manual = self.manual()
        renames = [RENAME, ["rename", "S001#observations/same-file", "S001#observations/one-file"]]
        commands = [*renames, *(["new", "symptom", title] for title in "abc")]
        started = [
            subprocess.Popen(
                [sys.executable, "-m", "adm", *words], cwd=manual.root, stdout=subprocess.DEVNULL
            )
            for words in commands
        ]
        self.assertEqual([each.wait() for each in started], [0] * 5)
        self.assertEqual((len(manual.corpus.moves.moved), len(manual.corpus.by_id)), (2, 7))
        self.assertEqual(sorted(os.listdir(manual.root)), ["README.md", "corpus", "moves.toml"])

    @unittest.skipIf(os.name == "nt", "Windows has no such modes")
    def test_a_file_keeps_its_mode_and_a_read_only_one_stops_the_whole_edit(self):
        manual = self.manual()
        before = files_in(manual.root)
        (manual.root / I1).chmod(0o444)
        done = manual.adm(*RENAME)
        self.assertEqual((done.status, files_in(manual.root)), (2, before))
        self.assertIn(f"{I1}: error: this file is read-only", done.err)
        (manual.root / I1).chmod(0o750)
        self.assertEqual(
            (manual.adm(*RENAME).status, (manual.root / I1).stat().st_mode & 0o777), (0, 0o750)
        )

    def test_a_record_is_added_to_a_file_from_powershell_in_its_own_encoding(self):
        manual, old = self.manual(), "# Ours é\r\n".encode("utf-16")
        file = manual.write("moves.toml", old)
        manual.adm(*RENAME)
        self.assertTrue(file.read_bytes().startswith(old))
        self.assertEqual(list(manual.corpus.moves.moved), [RENAME[1]])

    def test_a_file_in_a_folder_s_place_stops_init_and_nothing_after_it(self):
        manual = self.manual()
        manual.write(".github", "A file.")
        before, done = files_in(manual.root), run_adm("init", manual.root)
        self.assertEqual((done.status, files_in(manual.root)), (2, before))
        self.assertIn(".github: error: this is not a folder", done.err)

    def test_a_folder_in_the_lock_s_place_is_named(self):
        manual = self.manual()
        (manual.root / ".adm-lock").mkdir()
        self.assertIn(".adm-lock is in the way", manual.adm(*RENAME).err)

    def test_a_write_that_fails_takes_back_the_others(self):
        manual = self.manual()
        before = files_in(manual.root)
        full = [None, OSError(errno.ENOSPC, "No space left"), None, None]
        with mock.patch("os.fsync", side_effect=[None, *full]):
            done = manual.adm(*RENAME)
        self.assertEqual((done.status, files_in(manual.root)), (2, before))
        self.assertIn("No space left", done.err)

    @table({"outside": "../elsewhere", "into .git": ".git", "out through a loop": "loop/../out"})
    def test_nothing_is_written_through_a_link_that_leads(self, target):
        manual = self.manual()
        manual.commit()
        manual.write("../elsewhere/kept", "")
        for name, goal in {".github": target, "loop": "loop", "out": "../elsewhere"}.items():
            (manual.root / name).symlink_to(goal)
        self.assertEqual(run_adm("init", manual.root).status, 2)
        self.assertEqual(list(manual.root.parent.rglob("manual.yml")), [])

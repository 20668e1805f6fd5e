"""Hostile and huge input: nothing else is read, and memory stays small."""

import os
import socket
import sys
import unittest
from collections import Counter
from unittest import mock

from support import CHECKOUT, DECLARATION, I1, PROSE, S1, Case, run_python, table

XSI = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"'
XI = 'xmlns="http://www.w3.org/2001/XInclude"'
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20, 512 * 2**20))
from adm.cli import main
sys.exit(main([*sys.argv[1:], "--format", "json"]))
"""
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
OWN = "schema/adm-v1.xsd"


@unittest.skipUnless(sys.platform == "linux", "the memory cap is Linux's")
class UnderACap(Case):
    def codes(self, manual, command=("check",)):
        done = run_python("-c", CAPPED, *command, "--root", manual.root)
        self.assertEqual((done.status, done.err), (1, ""))
        return Counter(fault["code"] for fault in done.json["faults"])

    def test_a_huge_file_is_not_read(self):
        manual = self.manual()
        os.truncate(manual.root / S1, 4 * 2**30)
        self.assertEqual(self.codes(manual), {"limit": 1})

    def test_a_large_table_fits(self):
        manual = self.manual()
        manual.write(
            "docs/g.md", "|a|b|c|d|\n|-|-|-|-|\n" + "|a|b|c|d|\n" * 75_000 + "\n[a](gone.md)"
        )
        self.assertEqual(self.codes(manual, ("check", "--strict")), {"dead-link": 1})

    @table(
        {
            "table cells": ("|a|b|\n|-|-|\n", "|a|b|\n"),
            "headings": ("", "# a\n"),
            "lists in lists": ("", "- " * 20 + "a\n"),
            "lists in quotes": ("", "> 1. " * 10 + "a\n"),
            "emphasis": ("", "*a* "),
            "bare links": ("", "www.a.org "),
            "tags": ("", "<br>"),
        }
    )
    def test_a_guide_that_would_exhaust_a_machine_is_not_parsed_for_its(self, head, piece):
        manual = self.manual()
        manual.write("docs/g.md", head + piece * (15 * 2**20 // len(piece)))
        self.assertEqual(self.codes(manual), {"limit": 1})

    def test_an_endless_stream_is_read_only_to_the_limit(self):
        self.assertEqual(self.codes(self.manual(), ("cite", "--check", "/dev/zero")), {"limit": 1})

    @table(
        {
            "entities": (
                DECLARATION,
                f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]>',
                "xml-forbidden",
                1,
            ),
            "nesting": ("PROSE", "<em>" * 250_000, "limit", 1),
            "wrong references": (
                "PROSE",
                "".join(f'<ref target="S001#observations/x{n}"/>' for n in range(10_000)),
                "unresolved-reference",
                10_000,
            ),
            "wrong entries": (
                "PROSE",
                "".join(f'<ref target="S{n + 100}"/>' for n in range(10_000)),
                "unresolved-reference",
                10_000,
            ),
            "wrong elements": ("PROSE", "<b>x</b>" * 50_000, "schema", 50_000),
            "attributes on one element": (
                "<p>PROSE",
                "<p " + " ".join(f'a{n}=""' for n in range(20_000)) + ">a",
                "schema",
                20_000,
            ),
            "wrong attributes": (PROSE, '<p a="1">x</p>' * 10_000, "schema", 10_000),
        }
    )
    def test_a_flood_of(self, old, new, code, count):
        manual = self.manual()
        manual.edit(S1, old, new)
        self.assertEqual(self.codes(manual), {code: count})


class Limits(Case):
    def test_the_limits_themselves_are_allowed(self):
        manual = self.manual()
        manual.edit(I1, "Count", "<em>" * 61 + "x" + "</em>" * 61)
        manual.edit(S1, "PROSE", "x" * (2**20 - (manual.root / S1).stat().st_size + len("PROSE")))
        self.assertIn("symptoms/rereading.html", manual.build())

    def test_too_many_entries_are_refused_unread(self):
        manual = self.manual()
        manual.write(S1, "<")
        with mock.patch("adm.loader.files.MAX_ENTRIES", 3):
            self.assertEqual(manual.codes(), ["limit"])


@unittest.skipUnless(hasattr(os, "mkfifo"), "the bait is a named pipe")
class NothingElseIsRead(Case):
    """The bait is a pipe with no writer, so that opening it would hang until the time limit."""

    @table(
        {
            "a DTD": (S1, DECLARATION, '<!DOCTYPE symptom SYSTEM "{0}">', 1),
            "an entity": (S1, DECLARATION, '<!DOCTYPE a [<!ENTITY % e SYSTEM "{0}">%e;]>', 1),
            "XInclude": (S1, PROSE, f'<include {XI} href="{{0}}"/>', 1),
            "xml-model": (S1, DECLARATION, '<?xml-model href="{0}"?>', 0),
            "a hint": (S1, "<symptom ", f'<symptom {XSI} xsi:schemaLocation="urn:adm:1 {{0}}" ', 0),
            "a hint in a bad file": (
                S1,
                "<symptom ",
                f'<symptom {XSI} xsi:schemaLocation="urn:other {{0}}" bad="x" ',
                1,
            ),
            "an import": (OWN, "<!-- Entries -->", '<xs:import schemaLocation="{0}"/>', 2),
            "an include": (OWN, "<!-- Entries -->", '<xs:include schemaLocation="{0}"/>', 2),
        }
    )
    def test_by(self, path, old, new, status):
        bait = self.folder() / "bait"
        os.mkfifo(bait)
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        listener.setblocking(False)
        for place in (bait.as_uri(), f"http://127.0.0.1:{listener.getsockname()[1]}/a"):
            manual = self.manual()
            manual.write(OWN, (CHECKOUT / OWN).read_bytes())
            manual.edit(path, old, new.format(place))
            self.assertEqual(run_python("-m", "adm", "check", "--root", manual.root).status, status)
        self.assertRaises(BlockingIOError, listener.accept)

"""`adm mcp`, driven by the SDK's own client."""

import asyncio
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from mcp import Client, StdioServerParameters, stdio_client

import adm
from adm.hosts.mcp.tools import Tools
from adm.search.searcher import Searcher
from diagnose.cases import INCIDENTS, assessment, results, with_rivals, write_case
from search.test_cases import with_errors
from support import D1, S1, Case


class Server(Case):
    def drive(self, source, script):
        async def session():
            arguments = ["-m", "adm", "mcp", "--keyword", *map(str, source)]
            async with Client(
                stdio_client(
                    StdioServerParameters(
                        command=sys.executable, args=arguments, env=dict(os.environ)
                    )
                )
            ) as client:

                async def call(tool, **arguments):
                    result = await client.call_tool(tool, arguments)
                    return result.content[0].text if result.is_error else result.structured_content

                await script(client, call)

        asyncio.run(asyncio.wait_for(session(), 120))

    def test_from_a_complaint_to_a_checked_assessment(self):
        manual = self.manual()

        async def script(client, call):
            tools = (await client.list_tools()).tools
            self.assertEqual(
                [tool.name for tool in tools],
                ["search", "show", "match", "worksheet", "check_assessment"],
            )
            self.assertTrue(
                all(tool.annotations.read_only_hint and tool.output_schema for tool in tools)
            )
            found = await call("search", words="it opens one file again and again", kind="symptom")
            symptom = found["results"][0]["id"]
            shown = await call("show", address=f"{symptom}#benign-lookalikes")
            self.assertIn("different", shown["markdown"])
            self.assertEqual(
                shown["citations"], [adm.cite(manual.corpus, "S001#benign-lookalikes")]
            )
            [candidate] = (await call("match", symptoms=[symptom]))["diagnoses"]
            text = (await call("worksheet", diagnoses=[candidate["id"]]))["toml"]
            for answer in ("yes", "yes", "no"):
                blank = 'holds = "unknown"\nbasis = ""\nevidence = ""'
                text = text.replace(
                    blank, f'holds = "{answer}"\nbasis = "inspected"\nevidence = "Line 4."', 1
                )
            checked = await call("check_assessment", assessment=text)
            self.assertEqual(
                (checked["ok"], checked["diagnoses"][0]["outcome"]), (True, "supported")
            )
            self.assertIn("I001: Keep results", checked["report"])
            self.assertEqual(checked["revision"], manual.catalog()["revision"])
            self.assertEqual(
                (await call("check_assessment", assessment="{}"))["faults"][0]["code"], "assessment"
            )

        self.drive(["--root", manual.root], script)

    def test_from_an_error_to_its_case_and_the_likeliest_candidate_survives_the_cut(self):
        manual = with_errors(self.manual())
        for number in range(2, 13):
            text = manual.read(D1).replace("D001", f"D{number:03}")
            manual.write(f"corpus/diagnoses/{number}.xml", text)
        for number in range(30):
            write_case(manual, f"n{number}", symptoms=["S002"], reported_cause="D012")

        async def script(client, call):
            found = await call("search", words="maximum context length is 4096 tokens")
            shown = await call("show", address=f"cases/{found['cases'][0]['name']}")
            self.assertIn("9113 tokens", shown["markdown"])
            matched = await call("match", symptoms=["S002"])
            first = matched["diagnoses"][0]
            self.assertEqual((first["id"], len(first["cases"])), ("D012", 10))
            self.assertIn("left out: D008, D009, D010, D011. D012 has 30 cases.", matched["notice"])

        self.drive(["--root", manual.root], script)

    def test_it_goes_on_after_bad_arguments_and_follows_the_manual(self):
        manual = self.manual()

        async def script(client, call):
            self.assertIn("the nearest address is", await call("show", address="S009"))
            self.assertIn("empty", await call("search", words=" "))
            self.assertIn("limit", await call("search", words="a", limit=10_000))
            manual.edit(S1, "PROSE", "Edited" + " word" * 50_000)
            long = await call("show", address="S001#examples")
            self.assertIn("Edited", long["markdown"])
            self.assertEqual((len(long["markdown"]), "cut" in long["notice"]), (20_000, True))
            manual.edit(S1, "Edited", "<b>")
            kept = await call("show", address="S001#what-to-record")
            self.assertEqual(kept["revision"], long["revision"])
            self.assertIn("last good corpus", kept["notice"])

        self.drive(["--root", manual.root], script)

    def test_from_a_catalog_it_passes_the_table_of_cases(self):
        manual = with_rivals(self.manual())
        manual.build()

        async def script(client, call):
            for case in INCIDENTS.values():
                reply = await call("check_assessment", assessment=assessment(manual.corpus, case))
                self.assertEqual(results(reply), case["results"], case["name"])
                self.assertIn(case["says"][0], reply["report"])
            found = await call("match", symptoms=["S003", "S004"])
            self.assertEqual(
                found, found | manual.adm("match", "S003", "S004", "--format", "json").json
            )
            self.assertEqual((found["rivals"], found["retired"][0]["by"]), (["D001"], ["D002"]))
            sheet = await call("worksheet", symptoms=["s2"], subject="Run 7")
            self.assertEqual(
                sheet["toml"], manual.adm("assess", "new", "S002", "--subject", "Run 7").out
            )

        self.drive(["--catalog", manual.dist / "catalog.json"], script)

    def test_a_search_that_waits_for_the_model_holds_up_no_other_tool(self):
        tools, real = Tools(self.manual().root, keyword=True, model=None), Searcher.search
        waiting, arrived = threading.Event(), threading.Event()

        def slow(*given, **options):
            waiting.set()
            arrived.wait()
            return real(*given, **options)

        with mock.patch.object(Searcher, "search", slow), ThreadPoolExecutor() as pool:
            try:
                search = pool.submit(tools.search, "one file again")
                self.assertTrue(waiting.wait(60))
                self.assertEqual(pool.submit(tools.show, "S001").result(60).address, "S001")
            finally:
                arrived.set()
        self.assertTrue(search.result().results)

    def test_a_lone_surrogate_is_named_and_a_pair_is_not(self):
        """The SDK's client cannot send one, but those written in JavaScript can."""
        command = [sys.executable, "-m", "adm", "mcp", "--keyword", "--root", self.manual().root]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:

            def send(method, **fields):
                server.stdin.write(
                    json.dumps({"jsonrpc": "2.0", "method": method, **fields}).encode() + b"\n"
                )
                server.stdin.flush()
                return json.loads(server.stdout.readline())["result"] if "id" in fields else None

            client = {"name": "test", "version": "1"}
            send(
                "initialize",
                id=0,
                params={"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client},
            )
            send("notifications/initialized")
            for words, is_lone in (
                ("file \ud83d", True),
                ("\ude42", True),
                ("\U0001f642 \\ud83d", False),
            ):
                reply = send(
                    "tools/call", id=1, params={"name": "search", "arguments": {"words": words}}
                )
                self.assertEqual(
                    (reply["isError"], "lone surrogate" in str(reply)), (is_lone, is_lone)
                )

    def test_without_the_extra_it_says_how_to_install_it(self):
        with mock.patch.dict(sys.modules, {"mcp.server.mcpserver": None}):
            del sys.modules["adm.hosts.mcp"], sys.modules["adm.hosts.mcp.server"]
            done = self.manual().adm("mcp")
        self.assertEqual(done.status, 2)
        self.assertIn('"adm[mcp] @ git+URL"', done.err)

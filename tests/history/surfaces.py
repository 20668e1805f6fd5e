"""Ask each surface of a built manual about citations.

An answer is an address and a verdict: "same", "changed", "retired" for the same text in a retired
entry, or "gone", with no address.
"""

import contextlib
import io
import json
import posixpath
import re
import sys
from unittest import mock
from urllib.parse import unquote

import lxml.html

import adm
from adm.diagnose.report import report
from support import script

GONE = (None, "gone")
EXAMPLE = script("examples/query_catalog.py")
IN_THE_PAGE = """async (files) => {
  const known = adm.knowledge(await adm.load("manual")), answers = [];
  for (const text of files) {
    const read = adm.incidentFile.read(new TextEncoder().encode(text), known).incident;
    await known.need(Object.keys(read.findings));
    const incident = adm.incident.renamed(read, known), [address] = Object.keys(incident.findings);
    const counts = adm.verdict(incident, known).holds(address) === "yes";
    answers.push(known.part(address) ? [address, !counts, Boolean(known.retirement(address.split("#")[0]))] : null);
  }
  return answers;
}"""
IN_THE_SEARCH = """async (queries) => {
  await adm.rankSymptoms("load the search");
  const notes = [];
  for (const query of queries) notes.push((await adm.finder.answer(query.trim(), {})).note);
  return notes;
}"""


def answer(address, is_changed, is_retired):
    return address, "changed" if is_changed else "retired" if is_retired else "same"


def assessment(citation):
    finding = {"cite": citation, "holds": "yes", "basis": "inspected", "evidence": "Seen."}
    head = {"format": "adm-assessment/1", "revision": "", "subject": "", "diagnoses": []}
    return json.dumps(head | {"finding": [finding]})


def by_show(corpus, citation):
    try:
        shown = adm.show(corpus, citation)
    except adm.InputError:
        return GONE
    return answer(shown.address, "has changed" in shown.markdown, "is retired" in shown.markdown)


def by_report(corpus, citation):
    checked = adm.assess(corpus, assessment(citation))
    if not checked.findings:
        return GONE
    [finding] = checked.findings
    assert adm.cite(corpus, finding.address) in report(corpus, checked, "")
    is_retired = any(fault.code == "citation-retired" for fault in checked.faults)
    return answer(finding.address, finding.holds != "yes", is_retired)


def by_cite_check(manual, citations):
    """Only the verdicts, since it says nothing of a citation that holds."""
    notes = manual.write("../notes.txt", "\n".join(f"See {each} here." for each in citations))
    done = manual.adm("cite", "--check", notes, "--format", "json").json
    assert done["citations"] == len(citations), done
    verdicts = {"unresolved-reference": "gone", "citation-moved": "same"}
    codes = {fault["line"] - 1: fault["code"] for fault in done["faults"]}
    found = (codes.get(line, "same") for line in range(len(citations)))
    return [verdicts.get(code, code.removeprefix("citation-")) for code in found]


def by_diagnose_page(page, citations):
    found = page.evaluate(IN_THE_PAGE, [assessment(each) for each in citations])
    return [answer(*each) if each else GONE for each in found]


def by_site_search(page, citations):
    answers = []
    for note in page.evaluate(IN_THE_SEARCH, list(citations)):
        found = re.search(r"Press Enter to go to (.*)\.$", note)
        answers.append(answer(found[1], "stale" in note, "is retired" in note) if found else GONE)
    return answers


def disagreements(manual, page, expected):
    """`expected` maps each citation to its answer, and `page` is the site's Diagnose page."""
    corpus, citations = manual.corpus, list(expected)
    catalog = adm.load_catalog(manual.dist / "catalog.json")
    verdicts = zip(expected.values(), by_cite_check(manual, citations), strict=True)
    surfaces = {
        "show": [by_show(corpus, each) for each in citations],
        "show --catalog": [by_show(catalog, each) for each in citations],
        "the report": [by_report(corpus, each) for each in citations],
        "cite --check": [(address, verdict) for (address, _), verdict in verdicts],
        "the Diagnose page": by_diagnose_page(page, citations),
        "the site's search": by_site_search(page, citations),
    }
    return [
        (name, citation, said)
        for name, answers in surfaces.items()
        for citation, said in zip(citations, answers, strict=True)
        if said != expected[citation]
    ]


def by_example(manual, address):
    """Where the catalog's example says that an address is, and whether it is retired."""
    out, words = io.StringIO(), ["", address, "--catalog", str(manual.dist / "catalog.json")]
    try:
        with mock.patch.object(sys, "argv", words), contextlib.redirect_stdout(out):
            EXAMPLE.main()
    except SystemExit:
        return None, False
    return out.getvalue().split()[0], "is retired." in out.getvalue()


def linking_to(paths):
    """A guide for docs/links.md, which links to each path from the manual's root."""
    return "".join(f"[link {number}](<../{path}>)\n\n" for number, path in enumerate(paths))


def by_guide_links(site):
    """The address, or else the heading, at which each link of that guide lands."""
    landings = []
    for link in page_at(site, "docs/links.html").xpath("//article//a[starts-with(., 'link ')]"):
        path, _, anchor = map(unquote, link.get("href", "").partition("#"))
        if not path:
            landings.append(None)
            continue
        page = page_at(site, posixpath.normpath(f"docs/{path}"))
        part = page.get_element_by_id(anchor).xpath("ancestor-or-self::section") if anchor else []
        addresses = (part or [page])[-1].xpath(".//a[@data-hash]")
        landings.append((addresses or page.xpath("//h1"))[0].text_content())
    return landings


def page_at(site, path):
    return lxml.html.document_fromstring(site[path].decode())

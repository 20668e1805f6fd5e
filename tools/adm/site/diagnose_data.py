"""What the Diagnose page knows of one entry. It comes as a script, which `file://` can load too.

templates/types/knowledge.d.ts has its shape, as `EntryData`.
"""

from adm.diagnose.match import rivals_in
from adm.model.entry import Entry
from adm.model.tree import Node, one_line
from adm.model.urls import Linker
from adm.site.browser_data import script
from adm.views.cases import track_records
from adm.views.html_prose import html_prose
from adm.views.layout import Layout

# The tags of the parts that the page asks about, and of those that it quotes.
QUESTIONS = ("criterion", "exclusion", "lookalike", "alternative", "precondition")
REMEDIAL = ("step", "evaluation", "expected-improvement", "possible-harm", "risks-and-confounders")
QUOTED = frozenset((*QUESTIONS, *REMEDIAL, "investigation", "harness"))


def path(entry: Entry) -> str:
    return f"data/{entry.id}.js"


def content(layout: Layout) -> bytes:
    corpus, entry = layout.corpus, layout.entry
    link = Linker(corpus, "./")

    def part(address: str, node: Node) -> list[object]:
        """A finding may cite any part, but the page quotes only a few kinds."""
        row: list[object] = [address[len(entry.id) :], layout.hashes[address], node.name]
        row.append(corpus.heading(node))
        if node.name in QUOTED:
            row.append(html_prose(layout.prose(address), link))
        if node.name == "alternative":
            row.append(rivals_in(entry, address))
        return row

    data = {
        "summary": one_line(entry.summary),
        "status": entry.status,
        "evidence": entry.evidence,
        "symptoms": [reference.target for reference in entry.listed("symptom-ref")],
        "interventions": [(u.target, one_line(u.when)) for u in entry.listed("intervention-ref")],
        "titles": {anchor: address for address, anchor in layout.titled.items()},
        "parts": [part(address, node) for address, node in entry.parts.items()],
    }
    if entry.kind == "symptom":
        data["formerly"] = [d.id for d, _ in corpus.listed_by(entry.id) if d.retired]
    elif entry.kind == "diagnosis" and (records := track_records(corpus, entry.id)):
        data["helped"] = [tally.id for tally in corpus.casebook.helped(entry.id)]
        data["records"] = records
    return script(entry.id, data)

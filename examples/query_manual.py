#!/usr/bin/env python3
"""Read a manual's XML with the standard library alone.

    python examples/query_manual.py [ADDRESS] [--root DIR]

Prints the part at ADDRESS. For a symptom, it goes on to the diagnoses and interventions. It trusts
the files, so give it a manual that passes the check. It knows only today's addresses:
query_catalog.py follows old ones too.
"""

import argparse
import sys
from pathlib import Path
from xml.etree.ElementTree import Element, parse

NS = "{urn:adm:1}"
UNADDRESSED = {"summary", "symptom-ref", "p", "ul", "ol", "li", "strong", "em", "code", "a", "ref"}


def read_entries(root: Path) -> dict[str, Element]:
    files = [*root.glob("corpus/**/*"), *root.glob("entries/**/*")]
    visible = (file for file in files if "/." not in file.relative_to(root).as_posix())
    entries = (parse(f).getroot() for f in visible if f.suffix.lower() == ".xml" and f.is_file())
    return dict(sorted((entry.attrib["id"], entry) for entry in entries))


def segment(element: Element) -> str | None:
    """The last step of an element's address, if it has one."""
    tag = element.tag.removeprefix(NS)
    if tag in UNADDRESSED:
        return None
    return element.get("ref") if tag == "intervention-ref" else element.get("id", tag)


def resolve(entries: dict[str, Element], address: str) -> Element:
    """Raises KeyError if nothing has that address."""
    identifier, _, path = address.partition("#")
    element = entries[identifier]
    for step in path.split("/") if path else ():
        element = {segment(child): child for child in element}[step]
    return element


def text(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def print_paths(entries: dict[str, Element], symptom: str) -> None:
    for identifier, entry in entries.items():
        listing = entry.find(f"{NS}relations/{NS}symptom-ref[@ref='{symptom}']")
        if listing is None or entry.get("status") == "retired":
            continue
        print(f"  {identifier} {entry.get('title')}")
        for use in entry.iterfind(f"{NS}relations/{NS}intervention-ref"):
            target = use.attrib["ref"]
            mark = " (retired)" if entries[target].get("status") == "retired" else ""
            print(f"    {target} {entries[target].get('title')}{mark}")
            print(f"      when: {text(use.find(f'{NS}when'))}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Resolve an address in a manual's XML.")
    parser.add_argument("address", nargs="?", default="S001")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[1])
    options = parser.parse_args()
    entries = read_entries(options.root)
    try:
        part = resolve(entries, options.address)
    except KeyError:
        sys.exit(f"nothing in {options.root} has the address {options.address}")
    print(options.address, part.get("title", ""))
    identifier = options.address.partition("#")[0]
    if entries[identifier].get("status") == "retired":
        print(f"{identifier} is retired.")
    print(text(part if "#" in options.address else part.find(f"{NS}summary")))
    if part.tag == f"{NS}symptom":
        print_paths(entries, options.address)


if __name__ == "__main__":
    main()

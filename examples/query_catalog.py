#!/usr/bin/env python3
"""Answer the same questions as query_manual.py, from a built catalog, for old addresses too.

python examples/query_catalog.py [ADDRESS] [--catalog dist/catalog.json]
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def children(node: Json) -> list[Json]:
    return [item for item in node["content"] if isinstance(item, dict)]


def segment(node: Json) -> str:
    key = "ref" if node["name"] == "intervention-ref" else "id"
    return str(node["attributes"].get(key, node["name"]))


def covering(records: Json, address: str) -> str:
    """A record about an address covers the parts inside it. The innermost one counts."""
    found = (old for old in records if address == old or address.startswith((f"{old}#", f"{old}/")))
    return max(found, key=len, default="")


def follow(moves: Json, address: str) -> tuple[str, str]:
    """Where an address is after all its moves, and why it was removed, if it was."""
    moved, removed, reason = moves.get("moved", {}), moves.get("removed", {}), ""
    while True:
        reason = reason or removed.get(covering(removed, address), "")
        if not (old := covering(moved, address)):
            return address, reason
        address, inside = moved[old], address[len(old) + 1 :]
        if inside:
            address += f"/{inside}" if "#" in address else f"#{inside}"


def retirement(moves: Json, identifier: str) -> str:
    record = moves.get("retired", {}).get(identifier, {})
    successors = [f"See {follow(moves, each)[0]}." for each in record.get("by", ())]
    return one_line(" ".join([f"{identifier} is retired.", record.get("reason", ""), *successors]))


def resolve(documents: dict[str, Json], address: str) -> Json:
    identifier, _, path = address.partition("#")
    node: Json = documents[identifier]["document"]
    for step in path.split("/") if path else ():
        node = next(child for child in children(node) if segment(child) == step)
    return node


def text(node: Json) -> str:
    inside = "".join(item if isinstance(item, str) else text(item) for item in node["content"])
    return inside if node["name"] in ("strong", "em", "code", "a", "ref") else f" {inside} "


def one_line(words: str) -> str:
    return " ".join(words.split())


def print_paths(documents: dict[str, Json], relationships: list[Json], symptom: str) -> None:
    listed = [each for each in relationships if each["from"].endswith("#relations")]
    for origin in sorted(each["from"] for each in listed if each["to"] == symptom):
        identifier = origin.partition("#")[0]
        if documents[identifier].get("status") == "retired":
            continue
        print(f"  {identifier} {documents[identifier]['title']}")
        for use in listed:
            if (use["from"], use["relation"]) == (origin, "intervention-ref"):
                target = documents[use["to"]]
                mark = " (retired)" if target.get("status") == "retired" else ""
                print(f"    {use['to']} {target['title']}{mark}")
                print(f"      when: {one_line(use['when'])}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Resolve an address in a catalog.")
    parser.add_argument("address", nargs="?", default="S001", help="in full, with no hash")
    parser.add_argument("--catalog", type=Path, default=Path("dist/catalog.json"))
    options = parser.parse_args()
    if not options.catalog.is_file():
        sys.exit(f"there is no {options.catalog}: build the site, or give --catalog")
    catalog, asked = json.loads(options.catalog.read_bytes()), options.address
    moves = catalog.get("moves", {})  # The public builder's catalog has none.
    address, reason = follow(moves, asked)
    if address not in catalog["objects"]:
        why = f"{asked} was removed: {reason}" if reason else ""
        sys.exit(why or f"nothing in {options.catalog} has the address {asked}")
    documents = {document["id"]: document for document in catalog["documents"]}
    part = resolve(documents, address)
    print(address, part["attributes"].get("title", ""))
    if address != asked:
        print(f"{asked} was renamed.")
    identifier = address.partition("#")[0]
    if documents[identifier].get("status") == "retired":
        print(retirement(moves, identifier))
    print(one_line(text(part) if "#" in address else documents[address]["summary"]))
    if part["name"] == "symptom":
        print_paths(documents, catalog["relationships"], address)


if __name__ == "__main__":
    main()

"""Fuzz the loader with atheris: `make fuzz`. Turn whatever it finds into a test."""

import random
import re
import shutil
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["adm"]):
    import adm.loader.xml.explain
    import adm.loader.xml.syntax
    from adm.checking import check_entry
    from adm.loader.xml import schemas
    from adm.model.corpus import Corpus
    from adm.model.fault import passes
    from adm.model.reading import Survey
    from adm.rules.manual import RULES
    from adm.rules.scope import Scope
    from adm.views.entry import EntryViews

CHECKOUT = Path(__file__).resolve().parents[1]
SAMPLE = CHECKOUT / "tests" / "sample"
# An element below the root, or an attribute.
PIECE = re.compile(
    rb'<(?!symptom |diagnosis |intervention )([\w-]+)[^<>]*(?:/>|>.*?</\1>)| \w+="[^"]*"', re.DOTALL
)
OTHERS = [
    check_entry(file.relative_to(SAMPLE).as_posix(), file.read_bytes(), schemas.bundled("base"))
    for file in sorted(SAMPLE.rglob("*.xml"))
]


def try_entry(data):
    """Put `data` in the place of the sample entry of its kind."""
    slot = 0 if b"<diagnosis" in data else 1 if b"<intervention " in data else 3
    readings = [*OTHERS]
    readings[slot] = check_entry(OTHERS[slot].path, data, schemas.bundled("base"))
    corpus = Corpus(tuple(each.entry for each in readings if each.entry))
    scope = Scope(corpus, Survey(readings, [], readings[slot].is_unread))
    faults = [*readings[slot].faults, *filter(None, [readings[slot].wrong_edition])]
    faults += [fault for rule in RULES for fault in rule(scope)]
    assert all(fault.line and fault.column and fault.help for fault in faults), faults
    assert readings[slot].entry or faults
    if passes(faults):
        views = EntryViews(corpus, readings[slot].entry)
        assert views.html() and views.markdown()


def mutate(data, max_size, seed):
    """Most changes to bytes only break the syntax, so half the time move whole pieces of markup."""
    chance = random.Random(seed)
    pieces, donors = (
        list(PIECE.finditer(text)) for text in (data, chance.choice(OTHERS).entry.source)
    )
    if not pieces or chance.random() < 0.5:
        return atheris.Mutate(data, max_size)
    target = chance.choice(pieces)
    start = target.start() + 1
    target = chance.choice([target, PIECE.search(data, start) or target])
    new = chance.choice([b"", target[0] * 2, chance.choice(donors)[0], chance.choice(pieces)[0]])
    end = chance.choice([target.start(), target.end()])
    return (data[: target.start()] + new + data[end:])[:max_size]


if __name__ == "__main__":
    found = CHECKOUT / ".cache" / "fuzz"
    found.mkdir(parents=True, exist_ok=True)
    for seed in SAMPLE.rglob("*.xml"):
        shutil.copy(seed, found)
    print(f"fuzzing {adm.__name__}; inputs and findings go to {found}")
    atheris.Setup(
        [*sys.argv, f"-artifact_prefix={found}-", "-timeout=20", "-len_control=0", str(found)],
        try_entry,
        custom_mutator=mutate,
    )
    atheris.Fuzz()

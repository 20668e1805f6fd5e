"""Hold a TOML or JSON file to its JSON Schema, and say what is wrong in an author's words.

A schema can word its own faults: `x-problem` completes "'value' …", and `x-help` is the help line.
"""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import jsonschema_rs

from adm.loader.data.key_places import Key
from adm.model.phrases import quoted
from adm.model.spelling import did_you_mean, nearest
from adm.resources import resource

_TYPES = {
    "string": ("text", '"…"'),
    "integer": ("a whole number", "1"),
    "array": ("a list", "[…]"),
    "object": ("a table", "{…}"),
}
_ORDER = {"propertyNames": -1, "required": 1}  # The first problem at a key is the one reported.


class Problem(NamedTuple):
    key: Key
    message: str
    help: str


@cache
def schema_of(name: str) -> Any:
    return json.loads(resource(f"schema/{name}.schema.json").read_bytes())


@cache
def _validator(name: str, part: str) -> tuple[Any, Any]:
    schema = schema_of(name)
    if part:
        schema = schema | {"allOf": [schema["$defs"][part]]}
    return schema, jsonschema_rs.validator_for(schema)


def problems(data: dict[str, Any], name: str, part: str = "") -> Iterator[Problem]:
    """Where `data` breaks `schema/<name>.schema.json`, with one problem for each mistake.

    `part` names one of the schema's `$defs`, which must hold as well.
    """
    schema, validator = _validator(name, part)
    # As JSON has no dates, one counts as null.
    plain = json.loads(json.dumps(data, default=lambda _: None))
    errors = sorted(validator.iter_errors(plain), key=lambda error: _ORDER.get(error.kind.name, 0))
    blamed: set[Key] = set()
    for error in errors:
        rule = schema
        for step in error.schema_path[:-1]:
            rule = rule[step]
        key, kind, facts = tuple(error.instance_path), error.kind.name, error.kind.as_dict()
        if kind == "additionalProperties":
            for unknown in facts["unexpected"]:
                problem, meant = _unknown_key(schema, rule, key, unknown)
                blamed.add(meant)  # This is the one mistake: that key is not missing as well.
                yield problem
            continue
        value = error.instance
        if kind == "required":
            key = (*key, facts["property"])
        elif kind == "propertyNames":
            value = facts["error"].instance
            key = (*key, value)
        if key not in blamed:
            blamed.add(key)
            yield Problem(key, *_words(kind, rule, key, value))


def _unknown_key(schema: Any, rule: Any, table: Key, name: str) -> tuple[Problem, Key]:
    """The problem of a key that is misplaced or misspelt, and the key that was probably meant."""
    meant: Key
    if table and name in schema["properties"]:
        header = f"[{table[0]}]" if len(table) == 1 else f"[[{table[0]}]]"
        help = f"move it above `{header}` and any other table: it is about the whole file"
        meant = (name,)
    else:
        help = did_you_mean(name, rule["properties"])
        meant = (*table, nearest(name, rule["properties"]) or name)
    return Problem((*table, name), f"unknown key {quoted(name)}", help), meant


def _words(kind: str, rule: dict[str, Any], key: Key, value: Any) -> tuple[str, str]:
    *outer, name = [step for step in key if isinstance(step, str)]
    if kind == "required":
        owner = f"this {outer[-1]}" if outer else "the file"
        help = rule.get("properties", {}).get(name, {}).get("x-help", f'write `{name} = "…"`')
        return f"{owner} has no '{name}'", help
    if kind == "type":
        noun, sample = _TYPES.get(str(rule["type"]), _TYPES["string"])
        if isinstance(key[-1], int):
            subject, usual = f"each member of '{name}'", f"write it as `{sample}`"
        else:
            subject, usual = f"'{name}'", f"write `{name} = {sample}`"
        return f"{subject} must be {noun}", rule.get("x-help", usual)
    shown = quoted(str(value))
    message = f"{shown} {rule['x-problem']}" if "x-problem" in rule else f"{name} cannot be {shown}"
    if "enum" in rule:
        return message, did_you_mean(str(value), rule["enum"])
    return message, rule.get("x-help") or rule.get("description", "correct it")

"""Name a new intervention in the `relations` of a diagnosis."""

from adm.author.own import refuse_inherited
from adm.author.skeleton import relation
from adm.checking import check_entry
from adm.model.edit import Edit, edited
from adm.model.entry import Entry
from adm.model.fault import InputError, UsageError, errors_among
from adm.model.manual import Manual


def relate(manual: Manual, diagnosis: Entry, intervention: str) -> Edit:
    """The edit that adds an `intervention-ref` at the end, laid out as the member before it."""
    refuse_inherited(
        diagnosis,
        "usage",
        f"leave out `--diagnosis {diagnosis.id}`, and add a case of {diagnosis.id} with a trial in "
        "which the new intervention helped: its page and its reports then offer that too",
    )
    if errors := [fault for fault in errors_among(manual.faults) if fault.path == diagnosis.path]:
        raise InputError(*errors)
    markup, members = diagnosis.markup, [each for each in diagnosis.relationships if each.listed]
    refusal = UsageError.of(
        f"no relation can be added to {diagnosis.id} that fits {manual.schema.name}",
        "leave out `--diagnosis`, and write the relation yourself",
    )
    if not members:
        raise refusal
    last = members[-1].position
    lines = relation(manual.schema, intervention, names_namespace=bool(markup.prefix(last)))
    _, end = markup.element(last)
    edit = markup.edit((end, end), "".join(markup.indent(last) + line for line in lines))
    content = edited(markup.written, [edit]).encode()
    if not lines or errors_among(check_entry(diagnosis.path, content, manual.schema).faults):
        raise refusal
    return edit

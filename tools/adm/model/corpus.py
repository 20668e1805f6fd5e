"""All the entries of a manual, and the questions that span them."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from adm.model.address import entry_id, tidy_id
from adm.model.entry import Entry, Relationship
from adm.model.fault import Fault, InputError
from adm.model.hashes import hashes
from adm.model.moves import Moves, Retirement
from adm.model.phrases import quoted, with_article
from adm.model.spelling import AddressSpeller
from adm.model.tree import Node, heading, one_line

if TYPE_CHECKING:  # Making these records would add a twentieth to the check of a small manual.
    from adm.model.assessment import Case
    from adm.model.casebook import Casebook


class Topic(NamedTuple):
    name: str
    entries: list[Entry]


class NotFound(NamedTuple):
    """What to say of an address that leads nowhere."""

    message: str
    help: str
    suggestion: str = ""  # The address that the help suggests, if any.


@dataclass(frozen=True)
class Corpus:
    entries: tuple[Entry, ...] = field(repr=False)  # By letter (D, I, S), then by number.
    moves: Moves = field(default_factory=Moves)
    # The warnings that adm.toml leaves out: by entry ID, and under "" for the whole manual.
    ignored: Mapping[str, Collection[str]] = field(default_factory=dict)
    headings: Mapping[str, str] = field(default_factory=dict)  # The manual's own, by tag.
    topics: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Their IDs, by name.
    cases: tuple["Case", ...] = field(default=(), repr=False)  # By name.
    base: "Corpus | None" = field(default=None, repr=False)  # The part that `extends` brought.

    @cached_property
    def by_id(self) -> Mapping[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def own_entries(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.inherited_from]

    @cached_property
    def casebook(self) -> "Casebook":
        from adm.model.casebook import Casebook

        return Casebook(self.cases)

    def __contains__(self, address: object) -> bool:
        entry = self.by_id.get(entry_id(str(address)))
        return entry is not None and address in entry.addresses

    @property
    def address_count(self) -> int:
        return sum(len(entry.addresses) for entry in self.entries)

    def of_kind(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == kind]

    def by_topic(self, entries: Sequence[Entry]) -> list[Topic]:
        """`entries` under each topic that has some, and then the rest. With no such topic, there is
        one group, which has no name."""
        wanted = {entry.id: entry for entry in entries}
        topics = [
            Topic(one_line(name), members)
            for name, ids in self.topics.items()
            if (members := [wanted[each] for each in dict.fromkeys(ids) if each in wanted])
        ]
        placed = {entry.id for topic in topics for entry in topic.entries}
        rest = [entry for entry in entries if entry.id not in placed]
        if rest:
            topics.append(Topic("The rest" if topics else "", rest))
        return topics

    def own_heading(self, node: Node) -> str:
        """The manual's own words for a section, or "". A part with a name of its own keeps it."""
        if node.name in self.headings and not node.attributes.keys() & {"id", "title", "ref"}:
            return one_line(self.headings[node.name])
        return ""

    def heading(self, node: Node) -> str:
        return self.own_heading(node) or heading(node)

    def entry(self, address: str, kind: str | None = None) -> Entry:
        """The entry that holds `address`. With `kind`, it must be a whole entry of that kind."""
        if objection := self.objection(address, kind):
            raise InputError(objection)
        return self.by_id[entry_id(address)]

    def objection(self, address: str, kind: str | None = None) -> Fault | None:
        """Why `entry` would refuse these, if it would."""
        if address not in self:
            missing = self.not_found(address)
            return Fault.placeless("unresolved-reference", missing.message, missing.help)
        entry = self.by_id[entry_id(address)]
        if kind and entry.kind != kind:
            help = f"give the ID of {with_article(kind)}, not of {with_article(entry.kind)}"
        elif kind and entry.id != address:
            help = f"write {entry.id}"
        else:
            return None
        return Fault.placeless("reference-kind", f"{quoted(address)} is not a whole {kind}", help)

    def part(self, address: str) -> Node:
        return self.entry(address).parts[address]

    def ignores(self, code: str, address: str = "") -> bool:
        return any(code in self.ignored.get(key, ()) for key in ("", entry_id(address)))

    def retirement(self, identifier: str) -> Retirement | None:
        """Why an entry is retired and what follows it, or None if it is live."""
        if not self.by_id[identifier].retired:
            return None
        record = self.moves.retired.get(identifier, Retirement(""))
        successors = (now for now in map(self.moves.follow, record.by) if now in self)
        return Retirement(record.reason, tuple(dict.fromkeys(successors)))

    def live_successors(self, identifier: str) -> list[str]:
        """What follows a retired entry, with each retired successor replaced by its own."""
        found, seen, waiting = [], set(), [identifier]
        while waiting:
            if (address := waiting.pop()) in seen:
                continue
            seen.add(address)
            if retirement := self.retirement(entry_id(address)):
                waiting += reversed(retirement.by)
            else:
                found.append(address)
        return found

    def hash_before_retiring(self, identifier: str) -> str:
        """Retiring changes an entry's hash, but not its text. This is "" once that changes too."""
        record, entry = self.moves.retired.get(identifier), self.by_id.get(identifier)
        if not record or not entry or not entry.retired:
            return ""
        if record.hash_after and record.hash_after != hashes(entry.tree, identifier)[identifier]:
            return ""
        return record.hash

    @cached_property
    def page_owners(self) -> Mapping[str, str]:
        """The ID behind each entry's page, past or present, by its stem in lower case."""
        former = {page.removesuffix(".html"): owner for page, owner in self.moves.pages.items()}
        stems = former | {entry.stem: entry.id for entry in self.entries}
        return {stem.lower(): owner for stem, owner in stems.items()}

    def respelled(self, written: str, any_zeros: bool = False) -> str:
        """`written`, with its letter case, stray spaces and a `/` for `#` put right.

        With `any_zeros`, `S1` stands for `S001` too. The result may name nothing.
        """
        if written in self:
            return written
        bare = "".join(written.split())
        head, _, path = (bare if "#" in bare else bare.replace("/", "#", 1)).partition("#")
        head = head.upper()
        if any_zeros and head not in self.by_id and not self.moves.former_addresses(head):
            head = tidy_id(head)
        usual = re.sub(r"(?<=^relations/)i(?=[0-9])", "I", path.lower().strip("/"))
        wanted = f"{head}#{usual}" if usual else head
        exact = f"{head}#{path}"  # A manual's own schema may have capitals in its names.
        return exact if self.moves.follow(exact) in self else wanted

    def not_found(self, address: str, origin: str = "") -> NotFound:
        """`origin` is the ID of the entry in which `address` was written."""
        message = f"nothing in the corpus has the address {quoted(address)}"
        if (reason := self.moves.removal(address)) is not None:
            help = f"moves.toml says that it was removed: {reason}"
            if self.base and self.base.moves.removal(address) is not None:
                help = f"name another, or drop this one; the base removed it: {reason}"
            return NotFound(message, help)
        if (moved := self.moves.follow(address)) in self:
            return NotFound(message, f"it was renamed: write `{moved}`", moved)
        help, suggestion = self._speller.advice(address, origin)
        holder = self.by_id.get(entry_id(address))
        if self.base and (holder is None or holder.inherited_from):
            help += " (if the base was updated, `adm diff HEAD` says what went)"
        return NotFound(message, help, suggestion)

    def references_to(self, identifier: str) -> Sequence[Relationship]:
        """Every relationship that ends at this entry or inside it."""
        return self._incoming.get(identifier, ())

    def listed_by(self, identifier: str) -> list[tuple[Entry, Relationship]]:
        """The diagnoses whose `relations` name this symptom or intervention."""
        references = self.references_to(identifier)
        return [(self.by_id[entry_id(r.origin)], r) for r in references if r.listed]

    def added_by_cases(self, diagnosis: Entry) -> list[Entry]:
        """What helped in the cases of an inherited diagnosis, whose `relations` cannot name it."""
        if not diagnosis.inherited_from:
            return []
        helped = (self.by_id[tally.id] for tally in self.casebook.helped(diagnosis.id))
        return [entry for entry in helped if entry.id not in diagnosis.listed_targets]

    def is_dead_end(self, entry: Entry) -> bool:
        """Whether a live entry lacks its link in the chain symptom, diagnosis, intervention."""
        if entry.retired:
            return False
        if entry.kind == "diagnosis":
            return not entry.listed("intervention-ref") and not self.added_by_cases(entry)
        return entry.id not in self._in_use

    @cached_property
    def _in_use(self) -> set[str]:
        live = [entry for entry in self.of_kind("diagnosis") if not entry.retired]
        added = {each.id for entry in live for each in self.added_by_cases(entry)}
        return added.union(*(entry.listed_targets for entry in live))

    @cached_property
    def _incoming(self) -> Mapping[str, list[Relationship]]:
        incoming = defaultdict(list)
        for entry in self.entries:
            for relationship in entry.relationships:
                incoming[entry_id(relationship.target)].append(relationship)
        return dict(incoming)

    @cached_property
    def _speller(self) -> AddressSpeller:
        return AddressSpeller({entry.id: entry.addresses for entry in self.entries})

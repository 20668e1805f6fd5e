"""Stop a change that breaks an address without saying so."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path

from adm.history import git
from adm.history.diff import Diff, compare
from adm.history.lost_pages import lost_entry_pages, lost_guide_pages
from adm.history.snapshot import Snapshot, is_revision, read_snapshot
from adm.model import moves
from adm.model.address import outermost, parent_of
from adm.model.corpus import Corpus
from adm.model.fault import Fault, errors_among
from adm.model.manual import Manual
from adm.model.phrases import quoted


class Baseline:
    """What a manual is compared with. For a git revision, that is where the checkout left it."""

    def __init__(self, side: str | Path, root: Path) -> None:
        self.root, self.name = root, str(side)
        self.tip = ""  # The commit, if `side` is a revision.
        self.lacks_base = False
        # What the other branch has now, if it has gone on since.
        self.theirs: Snapshot | None = None
        if not is_revision(side, root):
            self.old = read_snapshot(side, root, self.name)
            return
        self.name = self.name.removesuffix(git.SINCE)
        self.tip = git.commit_of(root, self.name)
        base = git.merge_base(root, self.tip)
        if base is None:
            self.lacks_base = True
            base = self.tip
        self.old = read_snapshot(base, root, self.name)
        if base != self.tip:
            self.theirs = read_snapshot(self.tip, root, self.name)

    def applied_to(self, manual: Manual) -> Manual:
        return manual.with_faults(self._faults(manual))

    def _faults(self, manual: Manual) -> Iterator[Fault]:
        """An entry with errors waits until they are mended, since they may hide its addresses."""
        old, corpus = self.old, manual.corpus
        broken = {fault.path for fault in errors_among(manual.faults)}
        yield from self._not_compared(manual.folder)
        if moves.FILE in broken or (manual.config.extends and not corpus.base):
            return
        sound = Corpus(tuple(e for e in corpus.entries if e.path not in broken), corpus.moves)
        taken = _now_in_the_base(old.corpus, corpus)
        waiting = _waiting(old.corpus, corpus, sound, broken)
        left_out = taken | waiting
        comparable = tuple(entry for entry in old.corpus.entries if entry.id not in left_out)
        changes = compare(Snapshot(replace(old.corpus, entries=comparable)), Snapshot(sound))
        yield from _taken_by_the_base(old, changes.new, taken, manual.config.extends)
        yield from self._collisions(changes.new)
        yield from _removals(changes, corpus)
        yield from _deleted_records(old.corpus, corpus)
        yield from lost_entry_pages(changes.old.corpus, corpus)
        yield from lost_guide_pages(old, manual)
        yield from _stale_dates(changes, corpus)

    def _not_compared(self, folder: str) -> Iterator[Fault]:
        """Only warnings: a broken old side must not block the change that mends it."""
        for fault in self.old.faults:
            message = f"this was left out of the comparison: {fault.message}"
            help = "check by eye that no address is lost"
            yield Fault.placeless("not-compared", message, help, fault.path)
        if not self.old.corpus.entries and not self.old.faults:
            help = "if the manual was moved, give its old folder or its published catalog.json"
            yield Fault.placeless("not-compared", "the old side has no entries here", help, folder)
        elif self.lacks_base:
            message = (
                f"git knows no commit that {self.name} and HEAD share, so all that differs counts"
            )
            yield Fault.placeless("not-compared", message, git.UNSHALLOW, folder)

    def _collisions(self, ours: Snapshot) -> Iterator[Fault]:
        """After a merge, the links that one side wrote would lead to the other side's entry."""
        if not (theirs := self.theirs):
            return
        left_out = {fault.path for fault in self.old.faults}
        for entry in ours.corpus.own_entries:
            other = theirs.corpus.by_id.get(entry.id)
            is_new = entry.id not in self.old.corpus.by_id and entry.path not in left_out
            if other and is_new and theirs.fingerprint(entry.id) != ours.fingerprint(entry.id):
                if git.once_had(self.root, self.tip, other.path):
                    continue  # It is ours, and came to them by a squash or a cherry-pick.
                message = (
                    f"{self.name} has given {entry.id} to {quoted(other.title)}, in {other.path}"
                )
                help = f"run `adm renumber {entry.id}` before you merge"
                yield entry.fault(0, "id", "id-collision", message, help)


def _now_in_the_base(old: Corpus, corpus: Corpus) -> set[str]:
    """The IDs that were the manual's own."""
    if corpus.base is None:
        return set()
    return {entry.id for entry in old.own_entries if entry.id in corpus.base}


def _waiting(old: Corpus, corpus: Corpus, sound: Corpus, broken: set[str]) -> set[str]:
    """The old IDs of which nothing can be said while the files in `broken` have errors."""
    unsound = old.by_id.keys() - sound.by_id.keys()
    known = {entry.path for entry in corpus.entries if entry.id in old.by_id}
    if broken <= known:
        return {identifier for identifier in unsound if identifier in corpus.by_id}
    # A missing entry may be a file that could not be read, or one whose ID was mistyped.
    return unsound


def _taken_by_the_base(old: Snapshot, new: Snapshot, ids: set[str], path: str) -> Iterator[Fault]:
    """No record can keep those addresses, so this must not block the change."""
    for identifier in sorted(ids):
        if old.hashes[identifier] != new.hashes.get(identifier):
            message = (
                f"{identifier} was your {quoted(old.title(identifier))}, and is now the base's"
            )
            help = "tell those who link to it or cite it, since its addresses lead to other text"
            yield Fault.placeless("not-compared", message, help, path)


def _removals(changes: Diff, corpus: Corpus) -> Iterator[Fault]:
    follow, removal = corpus.moves.follow, corpus.moves.removal
    lost = tuple(a for a in changes.removed if follow(a) not in corpus and removal(a) is None)
    for address in outermost(lost):
        message, way_back = f"{address} is gone, and moves.toml has no record of it", "restore it"
        if changes.old.corpus.entry(address).inherited_from:
            message = f"{address} is gone from the base, and neither manual has a record of it"
            way_back = "keep the earlier base"
        help = _to_record(address, way_back)
        parent = follow(parent_of(address))
        if parent in corpus and not corpus.entry(parent).inherited_from:
            entry = corpus.entry(parent)
            yield entry.fault_at_tag(entry.addresses[parent], "address-removed", message, help)
        else:
            yield Fault.placeless("address-removed", message, help, moves.FILE)


def _to_record(address: str, way_back: str) -> str:
    return (
        f'{way_back}, or add to moves.toml `[[removal]] # {address}`, `reason = "…"` '
        f'and `address = "{address}"`; if it was renamed, add a `[[move]]` with `from` and `to`'
    )


def _deleted_records(old: Corpus, corpus: Corpus) -> Iterator[Fault]:
    """Deleting a record would free its address for reuse, and break the links that it serves."""
    for address in old.moves.recorded:
        if corpus.moves.follow(address) != address or corpus.moves.removal(address) is not None:
            continue
        if address in corpus and corpus.entry(address).inherited_from:
            continue  # Only the base could give it another.
        if address in corpus:
            entry, message = corpus.entry(address), f"{address} was gone, and is in use again"
            help = "choose an ID that was never used, and restore the record in moves.toml"
            yield entry.fault(entry.addresses[address], "id", "id-reused", message, help)
        elif old.base and old.base.moves.is_gone(address):
            message = f"the base has dropped its record of {address}"
            help = _to_record(address, "keep the earlier base")
            yield Fault.placeless("address-removed", message, help, moves.FILE)
        else:
            message = f"the record of {address} was deleted"
            yield Fault.placeless("address-removed", message, "restore it", moves.FILE)


def _stale_dates(changes: Diff, corpus: Corpus) -> Iterator[Fault]:
    today = date.today().isoformat()  # A second edit on one day has no newer date to write.
    for identifier in changes.changed:
        if identifier not in changes.old.trees:
            continue
        entry = corpus.by_id[identifier]
        if entry.inherited_from:
            continue
        day = entry.attributes.get("updated", today)
        if day != today and day == changes.old.trees[identifier].attributes.get("updated"):
            message = f"{identifier} changed, but its date is still {day}"
            help = "write the day of the change"
            fix = entry.markup.fix(entry.markup.value(0, "updated"), today)
            yield entry.fault(0, "updated", "stale-updated", message, help, fix)

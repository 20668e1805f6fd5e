"""Show how far a long command has come, and where its time went."""

import sys
from collections.abc import Iterable, Iterator

from adm.cli.terminal import note
from adm.model.progress import Item, Progress


class ProgressBar(Progress):
    """Shows a bar on standard error, on a terminal, once there is enough to wait for."""

    def each(self, name: str, items: Iterable[Item], total: int) -> Iterator[Item]:
        if total >= 500 and sys.stderr.isatty():
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # Its monitor is a thread, and workers may be forked.
            items = tqdm(items, desc=name, total=total, unit="", leave=False)
        return super().each(name, items, total)

    def print_timings(self) -> None:
        note(*(f"{seconds:7.3f} s  {name}" for name, seconds in self.seconds.items()))

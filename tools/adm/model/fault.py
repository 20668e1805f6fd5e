"""What is wrong, and where. codes.toml explains each code."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from adm.model.codes import codes
from adm.model.edit import Fix


class Excerpt(NamedTuple):
    """Some of a source line, split around the text to blame."""

    before: str
    blamed: str
    after: str


class Place(NamedTuple):
    """Faults sort by this. An unknown line or column is 0."""

    path: str
    line: int
    column: int


@dataclass(frozen=True, slots=True)
class Fault:
    path: str
    line: int | None
    column: int | None
    code: str
    message: str
    help: str
    excerpt: Excerpt | None = None
    fix: Fix | None = None
    other_fixes: tuple[Fix, ...] = ()  # Further guesses, for an editor to offer.
    astral: int = 0  # How many characters before the column take two units of UTF-16.

    @classmethod
    def placeless(cls, code: str, message: str, help: str, path: str = "") -> Self:
        return cls(path, None, None, code, message, help)

    @property
    def severity(self) -> str:
        return codes()[self.code].severity

    @property
    def fixable(self) -> bool:
        """Whether `check --fix` mends it."""
        return self.fix is not None and self.fix.is_safe

    @property
    def place(self) -> Place:
        return Place(self.path, self.line or 0, self.column or 0)

    @property
    def location(self) -> str:
        """As in `corpus/symptoms/a.xml:3:14:`, with as much of that as is known."""
        return "".join(f"{each}:" for each in self.place if each)

    @property
    def with_help(self) -> str:
        """For an editor or a CI system, which shows the place itself."""
        return f"{self.message}\nhelp: {self.help}"

    @property
    def one_line(self) -> str:
        where = f"{self.path}:{self.line}" if self.line else self.path
        text = f"{self.message}; {self.help}"
        return f"{where}: {text}" if self.path else text

    @property
    def blamed(self) -> str:
        return self.excerpt.blamed if self.excerpt else ""

    def as_json(self) -> dict[str, str | int | None]:
        keys = ("code", "severity", "path", "line", "column", "message", "help", "fixable")
        return {key: getattr(self, key) for key in keys}


def in_order(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    return tuple(sorted(faults, key=lambda fault: fault.place))


def errors_among(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if fault.severity == "error"]


def passes(faults: Iterable[Fault], strict: bool = False) -> bool:
    return not any(strict or fault.severity == "error" for fault in faults)


class FaultError(Exception):
    """A run that cannot go on, with the faults that say why."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(fault.one_line for fault in self.faults)


class InputError(FaultError):
    """The input has errors, or the answer is no. A command exits with 1."""


class UsageError(FaultError):
    """Wrong usage or a broken environment. A command exits with 2."""

    @classmethod
    def of(cls, message: str, help: str, path: str = "") -> Self:
        return cls(Fault.placeless("usage", message, help, path))

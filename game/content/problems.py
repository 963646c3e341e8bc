"""What is wrong with a scenario, gathered so that its author hears it all at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from game.content.mistakes import Mistake

MOST_PROBLEMS = 200

Severity = Literal["error", "warning"]
Keys = tuple[str | int, ...]  # the way down to a value, such as ("levels", 0, "map")


class Problem(NamedTuple):
    keys: Keys
    message: str
    severity: Severity = "error"
    at: tuple[int, int] | None = None  # the column and row within a map or a script, from 1


class Finding(NamedTuple):
    """A problem, traced to its place in a file."""

    file: str
    line: int
    column: int
    severity: Severity
    message: str

    def __str__(self) -> str:
        note = "warning: " * (self.severity == "warning")
        return f"{self.file}:{self.line}:{self.column}: {note}{self.message}"


class Swamped(Exception):
    """There are too many problems to be worth going on."""


class Problems(list[Problem]):
    def add(self, keys: Keys, message: str, at: tuple[int, int] | None = None) -> None:
        self.append(Problem(keys, message, "error", at))
        if len(self) >= MOST_PROBLEMS:
            self.append(Problem(keys, "there are too many problems to go on; mend these first"))
            raise Swamped

    @contextmanager
    def noting(self, keys: Keys) -> Iterator[None]:
        """Takes a mistake made inside it as a problem with that value."""
        try:
            yield
        except Mistake as mistake:
            self.add(keys, str(mistake))

"""The in-game rulebook: each mechanic under its number, in our own words."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from game.content.files import ROOT, read_asset
from game.content.terms import Data

Authority = Literal["printed", "ruling", "house"]


class RuleTable(Data, frozen=True):
    title: str
    kind: Authority
    grid: tuple[tuple[str, ...], ...]  # the first row is the headings
    played: bool = False  # whether it is drawn from the data that play uses

    @property
    def caption(self) -> str:
        return f"{self.title} ({self.kind}{'' if self.played else '; for reference only'})"


class Entry(Data, frozen=True):
    title: str
    kind: Authority
    text: str
    topics: tuple[str, ...] = ()  # the engine's names for the events that it governs
    also: str = ""  # other words that it is looked for by
    tables: tuple[str, ...] = ()  # functions in its ruleset's `tables.py`
    reference: tuple[RuleTable, ...] = ()


class Appendix(Data, frozen=True):
    """What a book has besides its numbered rules."""

    about: str = ""
    entries: tuple[Entry, ...] = ()


def tabulate(
    title: str, kind: Authority, headings: Iterable[object], rows: Iterable[Iterable[object]]
) -> RuleTable:
    """A table of figures that play uses."""
    grid = (headings, *rows)
    return RuleTable(title, kind, tuple(tuple(map(_cell, row)) for row in grid), played=True)


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def bands(least: Iterable[int]) -> list[str]:
    """For the least totals 6 and 16: `5 or less`, `6-15`, `16 or more`."""
    first, *_, last = edges = list(least)
    spans = zip(edges, (it - 1 for it in edges[1:]), strict=False)
    between = (f"{low}-{high}" if high > low else str(low) for low, high in spans)
    return [f"{first - 1} or less", *between, f"{last} or more"]


@cache
def entries(ruleset: str) -> dict[str, Entry]:
    return read_asset(f"rulebook/{ruleset}", dict[str, Entry]) if _written(ruleset) else {}


@cache
def appendix(ruleset: str) -> Appendix:
    name = f"appendix/{ruleset}"
    return read_asset(f"rulebook/{name}", Appendix) if _written(name) else Appendix()


def citations(ruleset: str) -> dict[str, str]:
    return {topic: number for number, it in entries(ruleset).items() for topic in it.topics}


def _written(name: str) -> bool:
    return (ROOT / "assets" / "rulebook" / f"{name}.toml").exists()


def _cell(it: object) -> str:
    return f"{it:,.12g}" if isinstance(it, int | float) else str(it)

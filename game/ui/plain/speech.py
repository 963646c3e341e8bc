"""Sentences that sound right when they are read aloud."""

from collections.abc import Iterable

from game.authoring.transcript import bearing
from game.world.grid import DIRECTIONS, Cell, distance, offset

MOST_LISTED = 6


def sentence(*parts: str) -> str:
    text = ", ".join(filter(None, parts)).replace(" · ", ", ")
    return text[:1].upper() + text[1:] + "." * (not text.endswith((".", "?", "!")))


def headed(heading: str, parts: Iterable[str], most: int | None = None) -> list[str]:
    """One line, or none if there is nothing to list."""
    found = list(dict.fromkeys(parts))
    if most and len(found) > most + 1:
        found[most:] = [f"and {len(found) - most} more"]
    return [sentence(f"{heading}: {'; '.join(found)}")] if found else []


def where(here: Cell, cell: Cell) -> str:
    if distance(here, cell) == 1:
        return f"beside you to the {DIRECTIONS[offset(here, cell)]}"
    return bearing(here, cell) or "here"

"""Kinds of line in the log. A line does not say what it is about, so its words have to."""

import re
from collections.abc import Callable, Iterator, Sequence

from game.engine.words import Line

FIGHT_BEGINS, FIGHT_ENDS = "Danger! Time runs in", "The danger passes."
YOU = re.compile(r"\b[Yy]our?\b")
NO_HARM = re.compile(
    r"(notices|follows|behind|up with|attack) you\b|^Your load|you remember|empty your pack"
)


def _fights(log: Sequence[Line]) -> Iterator[bool]:
    """All that happens in rounds; and outside them, an attack and what comes of it."""
    in_rounds = struck = False
    for line in log:
        in_rounds |= line.text.startswith(FIGHT_BEGINS)
        attack = any(roll.name in ("hit", "damage") for roll in line.rolls)
        struck = attack or (struck and line.tone in ("good", "bad", "story"))
        yield (in_rounds or struck) and line.tone != "story"
        in_rounds &= line.text != FIGHT_ENDS


def _harms_you(line: Line) -> bool:
    return line.tone == "bad" and bool(YOU.search(line.text)) and not NO_HARM.search(line.text)


# Each says of every line whether it is kept.
SIEVES: dict[str, Callable[[Sequence[Line]], Iterator[bool]]] = {
    "all": lambda log: (True for _ in log),
    "story": lambda log: (line.tone == "story" for line in log),
    "fights": _fights,
    "rolls": lambda log: (bool(line.rolls) for line in log),
    "harm to you": lambda log: map(_harms_you, log),
}

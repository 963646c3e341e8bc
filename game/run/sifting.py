"""Kinds of line in the log."""

from collections.abc import Callable

from game.engine.words import Line

SIEVES: dict[str, Callable[[Line], bool]] = {
    "all": lambda line: True,
    "story": lambda line: line.tone == "story",
    "fights": lambda line: bool(line.rolls),
    "rolls": lambda line: bool(line.rolls),
    "harm to you": lambda line: line.tone == "bad",
}

"""Encumbrance points against a limit, and what hindrances do to the move."""

from game.dice.figures import Count, Figures, Score, Weight
from game.dice.rollers import Roller


class Load(Figures, frozen=True):
    strength: Score = 0
    porter: bool = False
    ep: Weight = 0
    harms: Count = 0


class Laden(Figures, frozen=True):
    limit: int
    hindrances: int
    move_percent: int


def load(it: Load, dice: Roller) -> Laden:
    limit = max(1, 10 + 2 * it.strength + 3 * it.porter)
    hindrances = (it.ep >= limit / 2) + (it.ep > limit) + (it.ep > limit * 1.5)
    if it.ep > limit * 2:
        return Laden(limit, hindrances, 0)
    return Laden(limit, hindrances, max(10, 100 - 10 * (hindrances + it.harms)))

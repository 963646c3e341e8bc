"""A roll that is ready to be made, so that its preview and its outcome cannot disagree."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from game.dice.odds import chance
from game.dice.record import Labels
from game.dice.rollers import Dice, Procedure


@dataclass(frozen=True, slots=True)
class Trial:
    procedure: Procedure[Any, Any]
    inputs: Any
    labels: Labels = field(default_factory=dict)
    passed: Callable[[Any], int] = bool  # how well: 0 is failure
    cites: tuple[str, ...] = ()

    def chance(self, least: int = 1) -> Fraction:
        return chance(self.procedure, self.inputs, lambda it: self.passed(it) >= least)

    def outcome(self, dice: Dice) -> Any:
        dice.cited += self.cites
        return dice.stage(self.procedure, self.inputs, self.labels)

    def roll(self, dice: Dice) -> int:
        return int(self.passed(self.outcome(dice)))

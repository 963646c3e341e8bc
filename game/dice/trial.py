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
    passed: Callable[[Any], object] = bool

    def chance(self) -> Fraction:
        return chance(self.procedure, self.inputs, self.passed)

    def roll(self, dice: Dice) -> bool:
        return bool(self.passed(dice.stage(self.procedure, self.inputs, self.labels)))

"""A roll that is ready to be made, so that its preview and its outcome cannot disagree."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from game.dice.odds import chance
from game.dice.record import Labels, Roll
from game.dice.rollers import Dice, Procedure


@dataclass(frozen=True, slots=True)
class Trial:
    procedure: Procedure[Any, Any]
    inputs: Any
    labels: Labels = field(default_factory=dict)
    passed: Callable[[Any], int] = bool  # how well: 0 is failure
    cites: tuple[str, ...] = ()
    also: Mapping[str, Callable[[Any], bool]] = field(
        default_factory=dict
    )  # other odds worth showing
    after: Callable[[Any, Sequence[Roll]], None] | None = None  # is told the outcome and its rolls

    def chance(self, least: int = 1) -> Fraction:
        return chance(self.procedure, self.inputs, lambda it: self.passed(it) >= least)

    def asides(self) -> dict[str, Fraction]:
        return {name: chance(self.procedure, self.inputs, it) for name, it in self.also.items()}

    def outcome(self, dice: Dice) -> Any:
        dice.cited += self.cites
        earlier = len(dice.record)
        outcome = dice.stage(self.procedure, self.inputs, self.labels)
        if self.after:
            self.after(outcome, dice.record[earlier:])
        return outcome

    def roll(self, dice: Dice) -> int:
        return int(self.passed(self.outcome(dice)))

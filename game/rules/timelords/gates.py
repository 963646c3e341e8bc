"""An attempt as a row of rolls, each of which must go its way. The same row gives its odds."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from game.dice.trial import Trial
from game.engine.table import Table


class Gate(NamedTuple):
    trial: Trial
    stopped: str  # what is said if the attempt ends here
    needs: bool = True  # False for a roll that the other side makes

    def chance(self) -> Fraction:
        return self.trial.chance() if self.needs else 1 - self.trial.chance()


def chance_of(gates: Sequence[Gate]) -> Fraction:
    return prod((gate.chance() for gate in gates), start=Fraction(1))


def run(table: Table, gates: Sequence[Gate]) -> list[Any] | None:
    """Every outcome, if the attempt gets through."""
    outcomes = []
    for gate in gates:
        outcomes.append(gate.trial.outcome(table.dice))
        if bool(gate.trial.passed(outcomes[-1])) != gate.needs:
            table.say(gate.stopped)
            return None
    return outcomes

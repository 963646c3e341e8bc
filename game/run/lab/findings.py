"""An experiment's odds, made ready to show."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from game.run.lab.experiment import Experiment
from game.run.lab.inputs import Input, spell
from game.run.lab.stepping import sweep

Odds = Mapping[Any, Fraction]


class Band(NamedTuple):
    """One value of an output, or a run of them."""

    label: str
    values: tuple[Any, ...]
    share: Fraction
    was: Fraction  # with the inputs that the experiment began with
    at_least: Fraction | None  # for a number


def bands(experiment: Experiment, output: str, most: int | None = None) -> list[Band]:
    """Neighbours are put together if there would be more than the most."""
    now, was = experiment.odds(output), experiment.odds(output, experiment.first)
    values = experiment.ordered(list(now | was))
    size = -(-len(values) // most) if most and numeric(now) else 1
    found, left = [], Fraction(1)
    for start in range(0, len(values), size):
        run = tuple(values[start : start + size])
        label = " to ".join(map(spell, dict.fromkeys((run[0], run[-1]))))
        share, before = (Fraction(sum(odds.get(it, 0) for it in run)) for odds in (now, was))
        found.append(Band(label, run, share, before, left if numeric(now) else None))
        left -= share
    return found


class Curve:
    """One output against one input. It is worked out a point at a time, as some are slow."""

    def __init__(self, experiment: Experiment, one: Input, output: str) -> None:
        self._experiment, self.input, self.output = experiment, one, output
        self.figures = experiment.now
        self.values = sweep(one.kind, one.get(self.figures))
        self.odds: list[Odds] = []

    @property
    def done(self) -> bool:
        return len(self.odds) == len(self.values)

    def extend(self) -> None:
        figures = self.input.put(self.figures, self.values[len(self.odds)])
        self.odds.append(self._experiment.odds(self.output, figures))

    @property
    def measures(self) -> list["Measure"]:
        seen = {value: share for odds in self.odds for value, share in odds.items()}
        values = self._experiment.ordered(list(seen))
        if numeric(seen):
            return [Measure("mean"), *(Measure("at least", it) for it in values[1:])]
        if isinstance(values[0], bool):
            values = [True, False]
        return [Measure("is", it) for it in values]


class Measure(NamedTuple):
    """A way to make one number of a distribution."""

    how: str
    value: Any = None

    def of(self, odds: Odds) -> Fraction:
        if self.how == "mean":
            return mean(odds)
        exactly = self.how == "is"
        counted = (it for it in odds if (it == self.value if exactly else it >= self.value))
        return sum((odds[it] for it in counted), Fraction())

    def spell(self, amount: Fraction) -> str:
        return decimal(amount) if self.how == "mean" else fine(amount)

    def title(self, output: str) -> str:
        if self.how == "mean":
            return f"Mean {output}"
        return f"Chance that {output} is {'at least ' * (self.how != 'is')}{spell(self.value)}"


def numeric(odds: Odds) -> bool:
    return all(type(it) in (int, float) for it in odds)


def mean(odds: Odds) -> Fraction:
    return sum((Fraction(value) * share for value, share in odds.items()), Fraction())


def decimal(amount: Fraction) -> str:
    return f"{float(amount):,.2f}".removesuffix(".00")


def fine(share: Fraction) -> str:
    """To a tenth of a per cent, but never to a false certainty."""
    tenths = int(share * 1000 + Fraction(1, 2))
    if 0 < share < 1 and tenths in (0, 1000):
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths / 10:.1f}%"

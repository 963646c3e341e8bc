"""The chart beside the inputs: one output's distribution, or its curve as one input is swept."""

from collections.abc import Sequence
from time import process_time
from typing import Any

from game.run.lab.experiment import Experiment
from game.run.lab.findings import Curve, Measure, bands, decimal, mean, numeric
from game.run.lab.inputs import Input, spell
from game.ui.ink import Row, apart, ink, width_of
from game.ui.lab import charts, tables
from game.ui.pages import Page
from game.ui.palette import BACK, BRIGHT, CHOSEN, DIM, GOLD

OUTPUT = "output "  # a key that only the mouse has, with an output's name
SLICE = 0.015  # the seconds spent on a curve, before keys are heeded again


class Plot:
    def __init__(self, experiment: Experiment) -> None:
        self._experiment, self.output = experiment, experiment.outputs[0]
        self.curve: Curve | None = None
        self._measure: Measure | None = None

    def turn(self, by: int) -> None:
        outputs = self._experiment.outputs
        self.output = outputs[(outputs.index(self.output) + by) % len(outputs)]

    def follow(self, one: Input | None) -> None:
        """Sweep this input, or none."""
        old, now = self.curve, self._experiment.now
        if old and old.output != self.output:
            self._measure = None
        if one is None:
            self.curve = None
        elif not old or (old.input, old.output, old.figures) != (one, self.output, now):
            self.curve = Curve(self._experiment, one, self.output)
            self.work()

    def work(self) -> None:
        until = process_time() + SLICE
        while self.curve and not self.curve.done:
            self.curve.extend()
            if process_time() > until:
                break

    def next_measure(self) -> None:
        if self.curve:
            measures, present = self.curve.measures, self._measure_of(self.curve)
            at = measures.index(present) if present in measures else -1
            self._measure = measures[(at + 1) % len(measures)]

    def table(self) -> Page:
        if self.curve:
            return tables.swept(self._experiment, self.curve, self._measure_of(self.curve))
        return tables.table(self._experiment, self.output)

    def draw(self, width: int, height: int, rolled: Sequence[Any]) -> list[Row]:
        chart = self._swept(self.curve, width, height - 1) if self.curve else None
        return [self._tabs(width), *(chart or self._spread(width, height - 1, rolled))]

    def _spread(self, width: int, height: int, rolled: Sequence[Any]) -> list[Row]:
        experiment, output = self._experiment, self.output
        odds, changed = experiment.odds(output), experiment.now != experiment.first
        average = f"mean {decimal(mean(odds))} " if numeric(odds) and len(odds) > 1 else ""
        title = ink(f" {experiment.notes.outputs.get(output, output)}", BRIGHT)
        found = bands(experiment, output, height - 2)
        return [
            apart([title], [ink(average and f" {average}")], width),
            *charts.distribution(found, width, changed, rolled),
        ]

    def _swept(self, curve: Curve, width: int, height: int) -> list[Row]:
        measure, value = self._measure_of(curve), curve.input.get(curve.figures)
        amount = measure.spell(measure.of(self._experiment.odds(self.output)))
        at = f"{len(value)} in" if isinstance(value, tuple) else ""
        where = f"{at} {curve.input.name}" if at else f"{curve.input.name} {spell(value)}"
        return [
            [ink(f" {measure.title(self.output)}", BRIGHT, key="v")],
            [ink(f" {amount}", GOLD), ink(f" with {where}", DIM)],
            *charts.curve(curve, measure, width, height - 2),
        ]

    def _measure_of(self, curve: Curve) -> Measure:
        return self._measure or curve.measures[0]

    def _tabs(self, width: int) -> Row:
        """They slide, to keep the chosen one in sight."""
        outputs, tabs = self._experiment.outputs, []
        for name in outputs:
            look = (f"[{name}]", GOLD, CHOSEN) if name == self.output else (f" {name} ", DIM, BACK)
            tabs.append(ink(*look, key=OUTPUT + name))
        first, through = 0, outputs.index(self.output) + 1
        while first + 1 < through and width_of(tabs[first:through]) > width - 2:
            first += 1
        return [ink("…" if first else " ", DIM), *tabs[first:]]

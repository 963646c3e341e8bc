"""An experiment as lines of text, for where there is no screen."""

from collections.abc import Iterator

from game.run.lab.experiment import Experiment, notes_on
from game.run.lab.findings import bands, decimal, fine, mean, numeric
from game.run.lab.inputs import spell
from game.run.lab.resolving import rules_of


def procedures(rules: str) -> Iterator[str]:
    for rule in rules_of(rules).values():
        yield f"{rule.rules} {rule.name}: {notes_on(rule).about}"


def settings(experiment: Experiment) -> list[str]:
    return [f"{name}={spell(it.get(experiment.now))}" for name, it in experiment.inputs.items()]


def meanings(experiment: Experiment) -> Iterator[str]:
    for setting, one in zip(settings(experiment), experiment.inputs.values(), strict=True):
        yield f"{setting}: {experiment.notes.inputs.get(one.name, '')} It takes {one.kind}."


def chances(experiment: Experiment) -> Iterator[str]:
    """A line for each output."""
    changed = experiment.now != experiment.first
    for output in experiment.outputs:
        odds = experiment.odds(output)
        parts = [
            f"{it.label} at {fine(it.share)}" + f" (was {fine(it.was)})" * changed
            for it in bands(experiment, output)
        ]
        parts += [f"mean {decimal(mean(odds))}"] if numeric(odds) and len(odds) > 1 else []
        yield f"{output}: {', '.join(parts)}."

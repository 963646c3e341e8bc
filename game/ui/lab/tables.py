"""The figures behind a chart, in full."""

from game.run.lab.experiment import Experiment
from game.run.lab.findings import Curve, Measure, bands, fine
from game.run.lab.inputs import spell
from game.run.lab.report import settings
from game.ui.ink import Row, ink, paragraphs, wrap
from game.ui.palette import BRIGHT, DIM, GOLD
from game.ui.reader import Reader


def table(experiment: Experiment, output: str) -> Reader:
    lines = [
        (it.label, fine(it.share), "" if it.at_least is None else fine(it.at_least), str(it.share))
        for it in bands(experiment, output)
        if it.share
    ]
    return _page(
        experiment, output, [(output, "chance", "or more" * bool(lines[0][2]), "exactly"), *lines]
    )


def swept(experiment: Experiment, curve: Curve, measure: Measure) -> Reader:
    amounts = zip(curve.values, map(measure.of, curve.odds), strict=False)
    lines = [(spell(value), measure.spell(it), "", str(it)) for value, it in amounts]
    head = (curve.input.name, "mean" if measure.how == "mean" else "chance", "", "exactly")
    return _page(experiment, curve.output, [head, *lines], measure.title(curve.output))


def _page(
    experiment: Experiment, output: str, lines: list[tuple[str, str, str, str]], title: str = ""
) -> Reader:
    rule = experiment.rule
    words = [it.replace(" ", "-") for it in settings(experiment)]
    command = f"dicebound resolve {rule.rules} {rule.name} {' '.join(words)} --odds {output}"
    sizes = [max(len(line[column]) for line in lines) + 2 for column in range(3)]

    def write(width: int) -> list[Row]:
        rows = []
        for number, (*cells, exact) in enumerate(lines):
            text = "".join(map(str.rjust, cells, sizes)) + "  "
            row = [ink(text, BRIGHT if number else GOLD), ink(exact, DIM if number else GOLD)]
            rows += wrap(row, width, min(len(text), width // 2))
        return [*rows, [], *paragraphs(command, width, DIM)]

    return Reader(title or experiment.notes.outputs.get(output, output), write)

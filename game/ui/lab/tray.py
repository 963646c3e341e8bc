"""The dice on the bench: their faces, their working, and what comes of them."""

from game.run.lab.experiment import Thrown
from game.run.lab.inputs import spell
from game.ui.ink import Row, hints, ink, wrap
from game.ui.lab.entry import Entry
from game.ui.palette import BAD, BRIGHT, DIM, GOLD, TEXT


def tray(thrown: Thrown, entry: Entry | None, output: str, width: int, height: int) -> list[Row]:
    """The result is always in sight, if not all of the working."""
    if entry:
        faces = entry.draw(width - 5, "the faces, in the order rolled")
    elif thrown.faces or thrown.refused:
        faces = [ink(f"  {' '.join(map(str, thrown.faces))}", BRIGHT)]
    elif thrown.outcome:
        faces = [ink("  none are rolled", DIM)]
    else:
        return [[ink(" Dice ", GOLD), *hints(("r", "roll them"), ("d", "type in your own"))]]
    steps, last = working(thrown, width), result(thrown, output, width)[: min(2, height - 2)]
    if len(steps) > (room := height - 1 - len(last)):
        steps = steps[:room]
        faces += hints(("w", "all the working")) * (entry is None)
    return [[ink(" Dice", GOLD), *faces], *steps, *last]


def working(thrown: Thrown, width: int) -> list[Row]:
    lines = ([ink(f" {it.rule:<5} ", GOLD), ink(str(it))] for it in thrown.rolls)
    return [row for line in lines for row in wrap(line, width - 1, 7)]


def result(thrown: Thrown, output: str, width: int) -> list[Row]:
    if thrown.trouble:
        return [[ink(f" {thrown.trouble.capitalize()}.", BAD if thrown.refused else GOLD)]]
    row: Row = []
    for name, value in sorted(thrown.outcome.items(), key=lambda it: it[0] != output):
        charted = name == output
        row += [
            ink(f"{' ·' * bool(row)} {name} ", DIM),
            ink(spell(value), BRIGHT if charted else TEXT, bold=charted),
        ]
    return wrap(row, width - 1, 1)

"""The column of inputs, and what the chosen one means."""

from game.run.lab.experiment import Experiment
from game.run.lab.inputs import Input, spell
from game.ui.ink import Row, apart, ink, keyed, spot, width_of, wrap
from game.ui.palette import BACK, BRIGHT, CHOSEN, DIM, GOLD, TEXT


def dial(experiment: Experiment, one: Input, number: int, here: bool, width: int) -> Row:
    """A value is gold once it is changed, and dim while it is the rule's own default."""
    value, shade = one.get(experiment.now), CHOSEN if here else BACK
    usual = value == one.get(experiment.rule.figures())
    colour = GOLD if value != one.get(experiment.first) else DIM if usual and not here else BRIGHT
    text, room = spell(value), width - len(one.name) - 6
    shown = [
        ink("◂ " if here else "  ", GOLD, shade, key=spot(number, "left") * here),
        ink(text if len(text) <= room else f"{text[: room - 1]}…", colour, shade),
        ink(" ▸" if here else "  ", GOLD, shade, key=spot(number, "right") * here),
    ]
    name = [ink(f" {one.name}", BRIGHT if here else TEXT, shade)]
    return keyed(apart(name, shown, width, shade), spot(number, "enter" if here else "stay"))


def meaning(experiment: Experiment, one: Input, width: int) -> list[Row]:
    about = experiment.notes.inputs.get(one.name, "")
    said, takes = [ink(f" {one.name}  ", GOLD), ink(about)], ink(f" It takes {one.kind}.", DIM)
    if max(width_of(said), width_of([takes])) < width:
        return [said, [takes]]
    return wrap([*said, takes], width - 1, 1)

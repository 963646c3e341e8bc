"""The bench's keys: in a row, and in full."""

from game.ui.ink import Row, hints, ink, width_of, wrap
from game.ui.palette import GOLD, PANEL
from game.ui.reader import Reader

KEYS = {
    "↑ ↓": "Choose an input.",
    "← →": "Step its value. A list grows or shrinks.",
    "enter": "Type its value. For a number, just start typing.",
    "u": "Put the inputs back as they began. Until then, the chart shows what each chance was.",
    "tab": "Chart the next output.",
    "s": "Sweep the chosen input as a curve, or go back to the bars.",
    "v": "In a sweep, plot the next measure: the mean, or the chance of some result.",
    "t": "Show the chart as a table of exact fractions.",
    "r": "Roll the dice. They stay, so that you can change an input and see what they do then.",
    "d": "Type in real dice. The lab asks for each in turn.",
    "w": "Show all the working of the dice.",
    "b": "Open the rule in the rulebook.",
    "esc": "Go back.",
}


def guide() -> Reader:
    lines = [[ink(f"{key:<7}", GOLD), ink(does)] for key, does in KEYS.items()]
    return Reader("The lab", lambda width: [row for it in lines for row in wrap(it, width, 7)])


def keys(sweeping: bool, width: int) -> Row:
    """As many as fit."""
    sweep = [("s", "bars"), ("v", "measure")] if sweeping else [("s", "sweep")]
    pairs = [("← →", "change"), ("tab", "output"), *sweep]
    pairs += [("r", "roll"), ("d", "dice"), ("t", "table"), ("u", "undo")]
    while width_of(row := hints(*pairs, ("?", "help"), ("esc", "back"), shade=PANEL)) > width:
        pairs.pop()
    return row

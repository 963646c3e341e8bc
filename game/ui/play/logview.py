"""The log: each sentence, with its arithmetic dimmed beside it."""

from collections.abc import Iterable, Sequence
from itertools import islice

from game.engine.words import Line
from game.ui.ink import Row, filled, fit, ink, paragraphs, wrap
from game.ui.keymap import key_for
from game.ui.palette import BACK, BAD, DIM, GOLD, GOOD, STORY, TEXT, blend

TONES = {"plain": TEXT, "good": GOOD, "bad": BAD, "story": STORY, "quiet": DIM}
FADED = 0.4


def recent(log: Sequence[Line], fresh: int, width: int, height: int) -> list[Row]:
    """The last `fresh` lines must show. If they cannot whole, the oldest lose their arithmetic."""
    latest = list(islice(reversed(log), fresh + 4 * height))
    new = [line for line in latest[:fresh] if line.tone != "quiet"][::-1]
    blocks = [wrap(_inked(line, 0), width - 1, 3) for line in new[-height:]]
    for number, line in enumerate(new[-height:]):
        if sum(map(len, blocks)) > height and line.rolls:
            blocks[number] = [fit(_inked(line, 0), width)]
    rows = [row for block in blocks for row in block]
    if len(rows) > height or len(new) > height:
        rows = [[ink(f" … more above: {key_for('log')} opens the log", GOLD)], *rows[1 - height :]]
    for line in latest[fresh:]:
        if line.tone != "quiet" and len(rows) < height:
            rows[:0] = wrap(_inked(line, FADED), width - 1, 3)
    return filled(rows[-height:], width, height)


def history(log: Iterable[Line], width: int) -> list[Row]:
    """Every line, and under it each of its rolls with the number of its rule."""
    rows = []
    for line in log:
        rows += paragraphs(line.text, width, TONES[line.tone])
        for roll in line.rolls:
            rule = ink(f"  {roll.rule:<6}", blend(GOLD, BACK, FADED))
            rows += wrap([rule, ink(str(roll), DIM)], width, 10)
        if line.cites:
            rows += wrap(
                [ink(f"  {' '.join(sorted(line.cites))}", blend(GOLD, BACK, FADED))], width, 2
            )
    return rows


def _inked(line: Line, fade: float) -> Row:
    sentence = ink(f" {line.text}  ", blend(TONES[line.tone], BACK, fade))
    return [sentence, ink(" · ".join(map(str, line.rolls)), blend(DIM, BACK, fade))]

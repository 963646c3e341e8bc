"""The recent log: each sentence, with as much of its arithmetic as fits dimmed beside it."""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from game.dice.record import Roll
from game.engine.words import Line
from game.ui.ink import Row, filled, fit, ink, width_of, wrap
from game.ui.keymap import key_for
from game.ui.palette import BACK, BAD, DIM, GOLD, GOOD, STORY, TEXT, blend

TONES = {"plain": TEXT, "good": GOOD, "bad": BAD, "story": STORY, "quiet": DIM}
FADED = 0.4
LOOK_BACK = 100  # lines, besides the news

drawn: list[Line | None] = []  # the line on each row, as the recent log was last laid out


class Told(NamedTuple):
    """A sentence that was said some times running, with the rolls of the last."""

    line: Line
    times: int = 1


def recent(log: Sequence[Line], fresh: int, width: int, height: int) -> list[Row]:
    """The last `fresh` lines are bright, and it says so if they cannot all show."""
    latest = enumerate(islice(reversed(log), fresh + LOOK_BACK))
    aloud = ((age, line) for age, line in latest if line.tone != "quiet")
    rows: list[tuple[Line | None, Row]] = []
    for _, repeats in groupby(aloud, key=lambda it: it[1].text):
        (age, line), *earlier = repeats
        if age >= fresh and len(rows) >= height:
            break
        block = told(Told(line, 1 + len(earlier)), width, FADED * (age >= fresh))
        rows[:0] = [(line, row) for row in block]
        if age < fresh and len(rows) > height:
            more = [ink(f" … more above: {key_for('log')} opens the log", GOLD)]
            rows = [(rows[-height][0], more), *rows[len(rows) + 1 - height :]]
            break
    drawn[:] = [line for line, _ in rows[-height:]]
    return filled([row for _, row in rows[-height:]], width, height)


def told(it: Told, width: int, fade: float = 0, shade: str = BACK) -> list[Row]:
    """Its arithmetic never takes a row of its own."""
    sentence = [ink(f" {it.line.text}", blend(TONES[it.line.tone], BACK, fade), shade)]
    if it.times > 1:
        sentence.append(ink(f" x{it.times}", blend(GOLD, BACK, fade), shade))
    rows = [sentence] if width_of(sentence) < width else wrap(sentence, width - 1, 3, shade)
    if sums := _arithmetic(it.line.rolls, width - width_of(rows[-1]) - 3):
        rows[-1].append(ink(f"  {sums}", blend(DIM, BACK, fade), shade))
    return [fit(row, width, shade) for row in rows]


def _arithmetic(rolls: Sequence[Roll], room: int) -> str:
    """The working if it fits; or else the totals, or as many of them as do."""
    totals = [_total(roll) for roll in rolls]
    tries: Iterable[list[str]] = (
        *([*map(str, rolls[:some]), *totals[some:]] for some in range(len(rolls), -1, -1)),
        *([*totals[: some - 1], f"{totals[some - 1]} …"] for some in range(len(rolls) - 1, 0, -1)),
    )
    return next((text for parts in tries if len(text := " · ".join(parts)) <= room), "")


def _total(roll: Roll) -> str:
    return f"{roll.name} {roll.value.total}" + (f" vs {roll.against.total}" if roll.against else "")

"""Odds as bars, and a sweep as a curve."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from game.run.lab.findings import Band, Curve, Measure, fine
from game.run.lab.inputs import Choice, spell
from game.ui.ink import Row, fit, ink
from game.ui.palette import BRIGHT, CAN_ACT, DIM, GOLD, RULE, TEXT

ACROSS, UPWARDS = " ▏▎▍▌▋▊▉", " ▁▂▃▄▅▆▇█"  # eighths of a cell
FIGURE = 7  # columns for a percentage
LONGEST_BAR, SHORTEST_BAR = 50, 8
EXACT = 12  # columns for a fraction


def distribution(
    bands: Sequence[Band], width: int, changed: bool, rolled: Sequence[Any]
) -> list[Row]:
    """The band that holds what was `rolled` is picked out. A column with no room is left out."""
    labels = max(len(it.label) for it in bands) + 2
    columns = {
        "chance": [fine(it.share) for it in bands],
        "was": [fine(it.was) for it in bands if changed],
        "or more": [fine(it.at_least) for it in bands if it.at_least is not None],
        "exactly": [str(it.share) for it in bands],
    }
    sizes, spare = {}, width - labels - 2
    for name, cells in columns.items():
        size = max(map(len, (name, "100.0%", *cells))) + 2
        if cells and size <= min(EXACT + 2, spare - SHORTEST_BAR):
            sizes[name], spare = size, spare - size
    length, tallest = min(spare, LONGEST_BAR), max(it.share for it in bands)
    heads = "".join(name.rjust(size) for name, size in sizes.items())
    rows = [[ink(" " * (labels + 1 + length) + heads, DIM)]]
    for number, band in enumerate(bands):
        here = any(it in band.values for it in rolled)
        figures = [
            ink(columns[name][number].rjust(size), BRIGHT if name == "chance" else DIM)
            for name, size in sizes.items()
        ]
        rows.append([*_bar(band.label, labels, band.share / tallest, length, here), *figures])
    return rows


def curve(it: Curve, measure: Measure, width: int, height: int) -> list[Row]:
    amounts = [measure.of(odds) for odds in it.odds]
    at = it.values.index(it.input.get(it.figures))
    labels = [str(len(one)) if isinstance(one, tuple) else spell(one) for one in it.values]
    low, high = min(Fraction(0), *amounts), max(Fraction(0), *amounts)
    if measure.how != "mean" or low == high:
        high = Fraction(1)
    shares = [(amount - low) / (high - low) for amount in amounts]
    if not isinstance(it.input.kind, Choice):
        scale = [measure.spell(one) for one in (high, (high + low) / 2, low)]
        return _columns(labels, shares, at, scale, width, height)
    first, wide = max(0, min(at - height // 2, len(labels) - height)), max(map(len, labels)) + 2
    length = min(LONGEST_BAR, width - wide - FIGURE - 3)
    return [
        [
            *_bar(labels[number], wide, shares[number], length, number == at),
            ink(measure.spell(amounts[number]).rjust(FIGURE + 1), BRIGHT),
        ]
        for number in range(len(amounts))[first : first + height]
    ]


def _bar(label: str, labels: int, share: Fraction, length: int, here: bool) -> Row:
    whole, part = divmod(max(share > 0, round(share * length * 8)), 8)
    bar = ink("█" * whole + ACROSS[part].strip(), GOLD if here else CAN_ACT)
    name = ink(f"{'▸' * here}{label} ".rjust(labels + 1), GOLD if here else TEXT)
    return [name, *fit([bar], length)]


def _columns(
    labels: list[str], shares: list[Fraction], at: int, scale: list[str], width: int, height: int
) -> list[Row]:
    tall, margin = height - 2, max(map(len, scale)) + 1
    room = width - margin - 2
    wide = max(1, min(4, room // len(labels)))
    marks = dict(zip((tall - 1, (tall - 1) // 2 if tall % 2 else -1, 0), scale, strict=True))
    eighths = [max(share > 0, round(share * tall * 8)) for share in shares]
    rows = []
    for level in reversed(range(tall)):
        row = [ink(marks.get(level, "").rjust(margin), DIM), ink("│", RULE)]
        for number, reach in enumerate(eighths):
            block = UPWARDS[max(0, min(8, reach - 8 * level))]
            cell = block * (wide - 1) + " " if wide > 2 else block * wide
            row.append(ink(cell, GOLD if number == at else CAN_ACT))
        rows.append(row)
    rule = "─" * (at * wide), "─" * (wide * (len(labels) - at) - 1)
    axis = [ink(" " * margin + "└" + rule[0], RULE), ink("▲", GOLD), ink(rule[1], RULE)]
    return [*rows, axis, [ink(" " * (margin + 1)), *_ticks(labels, at, wide, room)]]


def _ticks(labels: list[str], at: int, wide: int, room: int) -> Row:
    """As many as fit, spaced from the present one."""
    every = -(-(max(map(len, labels)) + 1) // wide)
    row = [ink(" " * (at % every * wide))]
    for number in range(at % every, len(labels), every):
        if number * wide + len(labels[number]) <= room:
            cells = min(every * wide, room - number * wide)
            row.append(ink(labels[number].ljust(cells), GOLD if number == at else DIM))
    return row

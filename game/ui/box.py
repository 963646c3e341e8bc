"""A framed box, laid over the rows beneath it."""

from collections.abc import Sequence

from textual.strip import Strip

from game.ui.ink import Row, apart, fit, ink, unkeyed, width_of
from game.ui.palette import BRIGHT, DIM, PANEL, RULE


def framed(
    title: str, note: str, body: Sequence[Row], keys: Row, more: str, width: int
) -> list[Row]:
    """`width` is that of the inside."""
    edge = ink("│", RULE, PANEL)
    return [
        _border("╭╮", [ink(f" {title} ", BRIGHT, PANEL, True)], note, width),
        *([edge, *fit(row, width, PANEL), edge] for row in body),
        _border("╰╯", keys, more, width),
    ]


def over(
    beneath: Sequence[Row], box: Sequence[Row], width: int, live: bool = False, top: int = 1
) -> list[Row]:
    """The keys of what is beneath mean something else to the box, unless they are `live`."""
    rows, wide = [row if live else unkeyed(row) for row in beneath], width_of(box[0])
    left = (width - wide) // 2
    for y, row in enumerate(box, min(top, len(rows) - len(box))):
        strip = Strip(rows[y], width)
        rows[y] = [*strip.crop(0, left), *row, *strip.crop(left + wide, width)]
    return rows


def _border(corners: str, left: Row, note: str, width: int) -> Row:
    right = [ink(note and f" {note} ", DIM, PANEL)]
    line = ink("─" * (width - width_of([*left, *right])), RULE, PANEL)
    inside = apart([*left, line], right, width, PANEL)
    return [ink(corners[0], RULE, PANEL), *inside, ink(corners[1], RULE, PANEL)]

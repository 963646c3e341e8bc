"""Rows of coloured text. Every word on screen comes through `ink`, and so stays plain text."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from rich.cells import cell_len, chop_cells
from rich.segment import Segment
from rich.style import Style

from game.content.mistakes import printable
from game.ui.palette import BACK, DIM, GOLD, TEXT

Row = list[Segment]

_WORDS = re.compile("[^ ]+ *| +")
_retell: Callable[[str], str] = str


def draw_veil(retell: Callable[[str], str]) -> None:
    """From now on, every word on screen passes through this."""
    global _retell
    _retell = retell
    ink.cache_clear()


@cache
def style(colour: str, shade: str, bold: bool = False, reverse: bool = False) -> Style:
    return Style(color=colour, bgcolor=shade, bold=bold or None, reverse=reverse or None)


@lru_cache(maxsize=4096)
def ink(text: str, colour: str = TEXT, shade: str = BACK, bold: bool = False) -> Segment:
    return Segment(printable(_retell(text)).replace("\n", " "), style(colour, shade, bold))


def width_of(row: Iterable[Segment]) -> int:
    return sum(cell_len(segment.text) for segment in row)


def fit(row: Row, width: int, shade: str = BACK) -> Row:
    """Padded or cut to exactly this many cells."""
    spare = width - width_of(row)
    if spare >= 0:
        return [*row, ink(" " * spare, TEXT, shade)] if spare else row
    if width <= 0:
        return []
    return [*Segment.adjust_line_length(row, width - 1), ink("…", DIM, shade)]


def apart(left: Row, right: Row, width: int, shade: str = BACK) -> Row:
    """One row pushed to each edge. The left gives way."""
    return fit([*fit(left, width - width_of(right), shade), *right], width, shade)


def centred(row: Row, width: int) -> Row:
    return fit([ink(" " * ((width - width_of(row)) // 2)), *row], width)


def wrap(row: Row, width: int, hang: int = 0, shade: str = BACK) -> list[Row]:
    """Broken at spaces, with each row after the first indented by `hang`."""
    rows: list[Row] = [[]]
    used = 0
    for segment in row:
        for word in _WORDS.findall(segment.text):
            for piece in chop_cells(word, max(2, width - hang)):
                if used + cell_len(piece.rstrip()) > width:
                    rows.append([ink(" " * hang, TEXT, shade)])
                    used = hang
                rows[-1].append(Segment(piece[: max(1, width - used)], segment.style))
                used += cell_len(piece)
    return [list(Segment.simplify(one)) for one in rows]


def paragraphs(text: str, width: int, colour: str = TEXT, shade: str = BACK) -> list[Row]:
    return [
        row
        for line in _retell(text).split("\n")
        for row in wrap([ink(line, colour, shade)], width, 0, shade)
    ]


def filled(rows: Sequence[Row], width: int, height: int, shade: str = BACK) -> list[Row]:
    return [fit(row, width, shade) for row in [*rows, *[[]] * height][: max(0, height)]]


def bar(share: float, cells: int, colour: str, shade: str = BACK) -> Row:
    """Never empty while anything is left, nor full while anything is gone."""
    full = min(cells - (share < 1), max(share > 0, round(share * cells)))
    return [ink("■" * full, colour, shade), ink("·" * (cells - full), DIM, shade)]


def hints(*pairs: tuple[str, str], shade: str = BACK) -> Row:
    """Keys, each with what it does."""
    inked = ((ink(f" {key}", GOLD, shade), ink(f" {does} ", DIM, shade)) for key, does in pairs)
    return [segment for pair in inked for segment in pair]

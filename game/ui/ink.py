"""Rows of coloured text. Every word on screen comes through `ink`, and so stays plain text."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from rich.cells import cached_cell_len, cell_len, chop_cells
from rich.segment import Segment
from rich.style import Style

from game.content.mistakes import printable
from game.run.player.bindings import KEY_NAMES
from game.ui.palette import BACK, DIM, GOLD, TEXT

Row = list[Segment]

_WORDS = re.compile("[^ ]+ *| +")
_SPOT = "spot "
# Terminals differ on how wide these make an emoji, and one at the end of a name eats what follows.
_JOINERS = re.compile("[\u200d\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_retell: Callable[[str], str] = str


def draw_veil(retell: Callable[[str], str]) -> None:
    """From now on, every word on screen passes through this."""
    global _retell
    _retell = retell
    ink.cache_clear()
    _hint.cache_clear()


@cache
def style(
    colour: str,
    shade: str,
    bold: bool = False,
    reverse: bool = False,
    underline: bool = False,
    key: str = "",
) -> Style:
    return Style(
        color=colour,
        bgcolor=shade,
        bold=bold or None,
        reverse=reverse or None,
        underline=underline or None,
        meta={"key": key} if key else None,
    )


@lru_cache(maxsize=4096)
def ink(
    text: str, colour: str = TEXT, shade: str = BACK, bold: bool = False, key: str = ""
) -> Segment:
    """A click on it presses `key`."""
    words = _JOINERS.sub("", printable(_retell(text))).replace("\n", " ")
    return Segment(words, style(colour, shade, bold, key=key))


def keyed(row: Row, key: str) -> Row:
    """The same row, where a click on any text with no key of its own presses this one."""
    return [Segment(it.text, it.style and _with_key(it.style, key)) for it in row]


def unkeyed(row: Row) -> Row:
    return keyed(row, "")


@lru_cache(maxsize=8192)
def _with_key(look: Style, key: str) -> Style:
    if not key:
        return look.clear_meta_and_links() if look.meta else look
    return look if look.meta else look + Style(meta={"key": key})


def key_in(row: Row, x: int) -> str:
    """The key that a click on this cell presses, if any."""
    for segment in row:
        if (x := x - cell_len(segment.text)) < 0:
            return str(segment.style.meta.get("key", "")) if segment.style else ""
    return ""


def spot(number: int, key: str = "enter") -> str:
    """A key that only the mouse has: go to the row of this number, and press that key there."""
    return f"{_SPOT}{number} {key}"


def spotted(key: str) -> int | None:
    return int(key.split(" ")[1]) if key.startswith(_SPOT) else None


def meant(key: str) -> str:
    """The key that a spot presses on its row. Any other key is itself."""
    return key.split(" ")[2] if key.startswith(_SPOT) else key


def width_of(row: Iterable[Segment]) -> int:
    return sum([cached_cell_len(segment.text) for segment in row])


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
    return [list(it) for it in _wrapped(tuple(row), width, hang, shade)]


@lru_cache(maxsize=1024)
def _wrapped(row: tuple[Segment, ...], width: int, hang: int, shade: str) -> list[Row]:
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
    """Keys, each with what it does. A click on either presses the key."""
    return [segment for label, does in pairs for segment in _hint(label, does, shade)]


@lru_cache(maxsize=1024)
def _hint(label: str, does: str, shade: str) -> Row:
    words = label.split()
    keys = [KEY_NAMES.get(it, it if len(it) == 1 or "+" in it else "") for it in words]
    row = [ink(f" {it}", GOLD, shade, key=key) for it, key in zip(words, keys, strict=True)]
    return [*row, ink(f" {does} ", DIM, shade, key=keys[-1] if keys else "")]

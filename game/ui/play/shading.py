"""How ground is coloured: by the light on it, and by whatever is marked over it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.content.kinds import Terrain
from game.run.seeing.view import View
from game.ui.palette import BACK, blend
from game.world.grid import Cell, heading, offset
from game.world.patch import Grid, Patch, Window, paint

REMEMBERED, FAINT, SOFT, CLEAR, GLOWING = LIGHTS = range(5)
DUSK, FLAME = "#1c2030", "#ffd9a0"
FLOOR = "·"
DAYLIGHT = 12  # tiles; on a lit level, the light is shaded as if it were a lamp of this reach
BANDS = ((SOFT, 1.0), (CLEAR, 0.66), (GLOWING, 0.33))  # by share of a lamp's reach

Look = tuple[str, str, str]  # glyph, colour, shade


class Mark(NamedTuple):
    """A tint, with a glyph so that it can be read without colour."""

    glyph: str
    colour: str
    tint: float
    insists: bool = True  # it takes the place of any open ground's glyph, not only bare floor's


Layer = tuple[Mark, Patch]


def lights(view: View, area: Window, lamps: list[tuple[Cell, int]] | None) -> Grid:
    shape = view.memory[area].shape
    bands, seen = np.full(shape, FAINT, np.uint32), np.zeros(shape, bool)
    for band, share in BANDS:
        for (x, y), tiles in [(view.here, DAYLIGHT)] if lamps is None else lamps:
            pool = _pool((tiles + 1) * share)
            half = len(pool) // 2
            spot = slice(y - half, y + half + 1), slice(x - half, x + half + 1)
            paint(bands, area, Patch(spot, pool, 0), pool, band)
    paint(seen, area, view.sight, view.sight.values, True)
    return bands * seen


@cache
def _pool(radius: float) -> Grid:
    across = np.arange(-int(radius), int(radius) + 1)
    return np.hypot(across, across[:, None]) <= radius


def ground(kind: Terrain, light: int, mark: Mark | None) -> Look:
    if kind.glyph == " ":
        return " ", BACK, BACK
    glyph, (colour, shade) = kind.glyph, _lit(kind, light)
    if mark is None or not (kind.cost or kind.air):
        return glyph, colour, shade
    if mark.glyph and (glyph == FLOOR or (mark.insists and kind.cost and not kind.stairs)):
        glyph, colour = mark.glyph, blend(mark.colour, shade, 0.5 if light == REMEMBERED else 0.2)
    return glyph, colour, blend(shade, mark.colour, mark.tint)


def _lit(kind: Terrain, light: int) -> tuple[str, str]:
    colour, shade = kind.colour, kind.shade
    if light == REMEMBERED:
        return blend(colour, DUSK, 0.5), blend(blend(shade, DUSK, 0.25), BACK, 0.68)
    if light == GLOWING:
        return blend(colour, FLAME, 0.25), blend(blend(shade, colour, 0.14), FLAME, 0.05)
    if light == CLEAR:
        return blend(colour, FLAME, 0.08), blend(shade, colour, 0.09)
    return (
        (colour, shade) if light == SOFT else (blend(colour, BACK, 0.15), blend(shade, BACK, 0.25))
    )


def patch_of(cells: list[Cell]) -> Patch:
    left, top = (min((it[axis] for it in cells), default=0) for axis in (0, 1))
    right, bottom = (max((it[axis] for it in cells), default=0) + 1 for axis in (0, 1))
    mask = np.zeros((bottom - top, right - left), bool)
    for x, y in cells:
        mask[y - top, x - left] = True
    return Patch((slice(top, bottom), slice(left, right)), mask, 0)


def bearing(start: Cell, end: Cell) -> Cell:
    """The nearest of the eight directions."""
    (x, y), (across, down) = heading(start, end), map(abs, offset(start, end))
    return x * (2 * across >= down), y * (2 * down >= across)

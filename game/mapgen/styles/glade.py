"""A wood: clearings and trails, a stream, and a stone circle."""

from itertools import product
from math import sin, tau

import numpy as np
import tcod.los

from game.mapgen.furnishing import stone_circle
from game.mapgen.ground import (
    BRIDGE,
    BUSH,
    FLOOR,
    SOUTH,
    TALL_GRASS,
    TREE,
    WATER,
    Ground,
    Style,
)
from game.mapgen.shapes import Plot, Tile, beside, grown
from game.world.patch import Grid

CELL = 10, 14  # each holds a clearing
CROSSINGS = 8  # rows apart


def draw(ground: Ground) -> None:
    dice, course = ground.dice, _course(ground)
    off = ground.columns - course[:, None]
    stream = (off >= -1) & (off <= 2)
    clearings = _clearings(ground)
    dry = [it for it in clearings.values() if not stream[Plot.about(it, 11, 11).area].any()]
    y, x = dice.choice(dry or list(clearings.values()))
    ring = Plot.about((min(max(y, 6), ground.height - 7), min(max(x, 7), ground.width - 8)), 11, 13)
    sacred = ground.reach(ring) < 1
    ground.set_vaults(9 * sacred + 4 * stream)

    ragged, trails = 0.13 * ground.drifts(1), np.zeros_like(stream)
    for (row, column), centre in clearings.items():
        plot = Plot.about(centre, dice.randint(6, 8), dice.randint(9, 13))
        ground.draw(ground.reach(plot) + ragged < 1, FLOOR)
        for other in (clearings.get(it) for it in ((row + 1, column), (row, column + 1))):
            if other and dice.random() < 0.75:
                _trail(ground, trails, centre, other)
    ground.draw(trails | sacred | grown(ground.fixed), FLOOR)
    ground.draw(grown(stream) & (ragged > -0.03), FLOOR)
    _stream(ground, off, stream & ~sacred)
    stone_circle(ground, ring.centre, 3)
    wild = ~trails & (ground.reach(ring) > 0.8)
    ground.strew(wild & (ground.drifts(2) > 0.85), TALL_GRASS)
    ground.strew(wild & (ground.drifts(1) > 1) & beside(ground.grid == TREE), BUSH)


def _clearings(ground: Ground) -> dict[Tile, Tile]:
    rows, columns = max(2, round(ground.height / CELL[0])), max(2, round(ground.width / CELL[1]))
    return {
        (row, column): (
            int(1 + (row + ground.dice.uniform(0.35, 0.65)) * (ground.height - 2) / rows),
            int(1 + (column + ground.dice.uniform(0.3, 0.7)) * (ground.width - 2) / columns),
        )
        for row, column in product(range(rows), range(columns))
    }


def _trail(ground: Ground, trails: Grid, start: Tile, end: Tile) -> None:
    y, x = ((a + b) // 2 + ground.dice.randint(-2, 2) for a, b in zip(start, end, strict=True))
    for tile in (start, end):
        ys, xs = tcod.los.bresenham(tile, (y, x)).T
        trails[ys, xs] = trails[ys[1:], xs[:-1]] = True


def _course(ground: Ground) -> Grid:
    """The stream's column in each row."""
    dice, phase = ground.dice, ground.dice.uniform(0, tau)
    source, mouth = (dice.uniform(0.35, 0.65) * ground.width for _ in range(2))
    lean = min(max((mouth - source) / ground.height, -0.4), 0.4)
    return np.array(
        [int(source + lean * y + 2 * sin(phase + y / 3.5)) for y in range(ground.height)]
    )


def _stream(ground: Ground, off: Grid, stream: Grid) -> None:
    ground.draw(stream, WATER)
    ground.draw(stream & (off >= 0) & (off <= 1), SOUTH)
    rows = list(range(ground.dice.randint(3, 6), ground.height - 3, CROSSINGS))
    ground.dice.shuffle(rows)
    for number, row in enumerate(rows):
        bridged = number % 3 == 0
        across = (ground.rows >= row) & (ground.rows <= row + (not bridged))
        ground.draw(across & (abs(off - 0.5) < 5) & (ground.grid == TREE), FLOOR)
        ground.draw(across & stream, BRIDGE if bridged else WATER)


STYLE = Style(draw, TREE, cover=(BUSH, TREE, TREE), span=4, detour=18)

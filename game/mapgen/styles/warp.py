"""Islands in a void: scraps of rooms, broken colonnades, and one motif over and over."""

import numpy as np

from game.mapgen.furnishing import colonnade, furnish
from game.mapgen.ground import (
    CHASM,
    DOOR,
    FLOOR,
    MONUMENT,
    PILLAR,
    RUBBLE,
    WALL,
    WATER,
    Ground,
    Style,
)
from game.mapgen.shapes import Plot, grown
from game.world.patch import Grid

KEY = {" ": CHASM, ".": FLOOR, "#": WALL, "o": PILLAR, "=": RUBBLE, "~": WATER}
# A quarter of the hub, which is turned four ways about a monument.
ARMS = (
    ("  ....", " ..##.", "....#.", ".o....", "....~~"),
    ("   ...", " ...o.", " .#...", "..#.  ", "....  "),
    ("....  ", ".##.  ", ".#....", "...=..", " ....~"),
)
MOTIFS = (
    ("####...", "#......", "#..o...", "#....=.", "...... ", "..=... ", "....   "),
    ("  ...  ", " ..o.. ", "...... ", ".o.~...", "...~~..", " ...##.", "  ....."),
    (".......", ".####..", ".#.....", ".#..=..", "....=..", "  .....", "  ...o."),
)


def draw(ground: Ground) -> None:
    dice = ground.dice
    _hub(ground, ground.somewhere(11, 11, margin=min(8, ground.height // 5, ground.width // 5)))
    ground.set_vaults(9 * grown(ground.taken))
    ground.draw(grown(ground.fixed) & ~ground.taken, FLOOR)
    motif, crumbling = _pattern(dice.choice(MOTIFS)), ground.drifts(1)
    for turn in range(max(4, ground.grid.size // 200)):
        if turn % 2 == 0 and (plot := ground.fit(7, 7, gap=2, snug=0.3)):
            _stamp(ground, plot, np.rot90(motif, turn // 2))
        for tall, wide in (
            (9, dice.choice((11, 13))),
            (7, dice.choice((9, 11, 13))),
            (5, 9),
            (5, 5),
            (4, 6),
            (6, 4),
        ):
            if plot := ground.fit(tall, wide, gap=2):
                dice.choice((_scrap, _scrap, _avenue, _isle))(ground, plot, crumbling)
                ground.taken[plot.area] |= ground.grid[plot.area] != CHASM
                break


def _pattern(rows: tuple[str, ...]) -> Grid:
    return np.array([[KEY[it] for it in row] for row in rows])


def _stamp(ground: Ground, plot: Plot, pattern: Grid) -> None:
    ground.grid[plot.area] = pattern
    ground.taken[plot.area] |= pattern != CHASM


def _hub(ground: Ground, plot: Plot) -> None:
    hub, arm = np.full((11, 11), MONUMENT), _pattern(ground.dice.choice(ARMS))
    for turn in range(4):
        np.rot90(hub, turn)[:5, :6] = arm
    _stamp(ground, plot, hub)


def _scrap(ground: Ground, plot: Plot, crumbling: Grid) -> None:
    """A room, torn off at one corner."""
    dice = ground.dice
    y, x = dice.choice((plot.top, plot.bottom)), dice.choice((plot.left, plot.right))
    torn = abs(ground.rows - y) / plot.tall + abs(ground.columns - x) / plot.wide + crumbling / 10
    ground.draw(ground.box(plot) & (torn < 1.45), FLOOR)
    ground.draw(ground.box(plot) & ~ground.box(plot.grown(-1)) & (torn < 0.95), WALL)
    ground.dot((y, plot.centre[1]), DOOR)
    furnish(ground, plot.grown(-2))


def _avenue(ground: Ground, plot: Plot, crumbling: Grid) -> None:
    ground.draw(ground.box(plot) & (ground.reach(plot) + crumbling / 8 < 1.2), FLOOR)
    colonnade(ground, plot, fallen=0.3)


def _isle(ground: Ground, plot: Plot, crumbling: Grid) -> None:
    reach = ground.reach(plot)
    ground.draw(ground.box(plot) & (reach + crumbling / 10 < 1.05), FLOOR)
    if plot.tall > 7:
        ground.draw(reach < 0.3, CHASM)


STYLE = Style(draw, CHASM, cover=(RUBBLE, PILLAR, PILLAR), span=7, detour=12)

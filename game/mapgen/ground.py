"""The ground of a generated level, as a style draws it."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from game.content.levels import GENERATED
from game.mapgen.shapes import Plot, Tile, around, first, framed, grown, sums
from game.world.patch import Grid

_code = list(GENERATED).index
WALL, FLOOR, DOOR, NOTHING = map(_code, ("wall", "floor", "door", "nothing"))
WATER, DEEP, CHASM = map(_code, ("water", "deep-water", "chasm"))
RUBBLE, TABLE, PILLAR, MONUMENT = map(_code, ("rubble", "table", "pillar", "monument"))
TREE, BUSH, TALL_GRASS, LEY = map(_code, ("tree", "bush", "tall-grass", "ley-stone"))
PLANKS, BRIDGE = map(_code, ("planks", "bridge"))
CURRENTS = NORTH, SOUTH = _code("current-north"), _code("current-south")
SOLID = (WALL, NOTHING, DEEP, CHASM, PILLAR, MONUMENT, TREE)


class Ground:
    def __init__(
        self, height: int, width: int, fill: int, dice: Random, vaults: Callable[[Grid], Grid]
    ) -> None:
        self.height, self.width, self.dice = height, width, dice
        self.grid = np.full((height, width), fill, np.uint8)
        self.fixed = np.zeros((height, width), bool)  # the vaults
        self.free = framed(~self.fixed[1:-1, 1:-1], 1)  # neither a vault nor the edge
        self.taken = self.fixed.copy()  # what later plots must keep out of
        self.rows, self.columns = np.ogrid[:height, :width]
        self._noise, self._vaults = np.random.default_rng(dice.getrandbits(64)), vaults

    def set_vaults(self, dear: Grid) -> None:
        """A style calls this once, when it has drawn what the vaults should spare."""
        self.fixed = self._vaults(dear)
        self.free &= ~self.fixed
        self.taken |= self.fixed
        self.grid[self.fixed] = WALL

    def draw(self, where: Grid | Plot, terrain: int) -> None:
        if isinstance(where, Plot):
            self.grid[where.area][self.free[where.area]] = terrain
        else:
            self.grid[where & self.free] = terrain

    def strew(self, where: Grid, terrain: int) -> None:
        """On bare floor only."""
        self.draw(where & (self.grid == FLOOR), terrain)

    def dot(self, tile: Tile, terrain: int) -> None:
        self.draw(Plot(*tile, 1, 1), terrain)

    def having(self, *terrains: int) -> Grid:
        table = np.zeros(len(GENERATED), bool)
        table[list(terrains)] = True
        return table.take(self.grid)

    def walkable(self) -> Grid:
        return ~self.having(*SOLID)

    def box(self, plot: Plot) -> Grid:
        mask = np.zeros(self.grid.shape, bool)
        mask[plot.area] = True
        return mask

    def reach(self, plot: Plot) -> Grid:
        """How far out each tile is in the oval that fills a plot: 0 in the middle, 1 at the rim."""
        down = (2 * self.rows - plot.top - plot.bottom) / plot.tall
        across = (2 * self.columns - plot.left - plot.right) / plot.wide
        distance: Grid = np.sqrt(down**2 + across**2)
        return distance

    def noise(self) -> Grid:
        return self._noise.random(self.grid.shape)

    def drifts(self, radius: int) -> Grid:
        """Smooth noise, in standard deviations from its mean."""
        smooth = around(around(self.noise() - 0.5, radius))
        scaled: Grid = (smooth - smooth.mean()) / smooth.std()
        return scaled

    def somewhere(self, tall: int, wide: int, margin: int = 2) -> Plot:
        """At random, and shrunk if the level is too small for it."""
        down, across = self.height - 2 * margin, self.width - 2 * margin
        tall, wide = min(tall, down), min(wide, across)
        top, left = self.dice.randint(0, down - tall), self.dice.randint(0, across - wide)
        return Plot(top + margin, left + margin, tall, wide)

    def fit(self, tall: int, wide: int, gap: int = 1, snug: float = 1) -> Plot | None:
        """A plot that is a gap away from all that is taken, and close by it if `snug`."""
        taken = grown(self.taken, gap) | ~self.free
        clear = sums(taken, tall, wide) == 0
        if not clear.any():
            return None
        merit = 1 + 8 * self._noise.random(clear.shape)
        merit += snug * sums(framed(taken, 1), tall + 2, wide + 2)
        return Plot(*first(merit * clear), tall, wide)

    def pack(self, room: Grid, least: Tile, most: Tile, gaps: tuple[int, ...] = (1,)) -> list[Plot]:
        """Fill a mask with plots, from its top left."""
        room, plots = room & self.free, []
        corners = sums(room, *least) == least[0] * least[1]
        while corners.any():
            top, left = first(corners)
            wide = self._share(room[top : top + least[0], left:].min(0), least[1], most[1])
            tall = self._share(room[top:, left : left + wide].min(1), least[0], most[0])
            plots.append(plot := Plot(top, left, tall, wide))
            used = plot.grown(self.dice.choice(gaps))
            room[used.area] = False
            corners[
                max(0, used.top - least[0] + 1) : used.bottom + 1,
                max(0, used.left - least[1] + 1) : used.right + 1,
            ] = False
        return plots

    def _share(self, run: Grid, least: int, most: int) -> int:
        """Some of a run of tiles, so as to leave enough for another plot, or none."""
        length = len(run) if run.all() else int(run.argmin())
        if length <= most:
            return length
        longest = max(least, min(most, length - least - 1))
        return self.dice.randint((least + longest + 1) // 2, longest)


class Style(NamedTuple):
    draw: Callable[[Ground], None]
    fill: int = WALL  # what the level is before it is drawn
    cover: tuple[int, ...] = (RUBBLE,)  # for open ground; the first can be walked over
    doors: float = 0  # the chance of one where a passage meets a room
    span: int = 5  # the longest short cut that is dug to make a loop
    detour: int = 14  # the steps that it must save

"""A level boiled down to its regions: the open ground, and each obstacle that might yield."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.authoring.regions import borders, label
from game.content.adventure import Adventure
from game.content.kinds import Catalogue, Terrain
from game.content.plans import Placing
from game.engine.scenes import WIDEST_CROSSING
from game.mapgen.layout import lay_out
from game.world.grid import DIRECTIONS, Cell
from game.world.level import Level
from game.world.patch import Grid

SOLID, OPEN = 0, 1  # every other sort of cell is an obstacle
BLANK = Placing("nothing")


class Site(NamedTuple):
    """The tiles of one region that are laid out alike."""

    region: int
    cell: Cell  # the first
    tiles: int
    glyph: str
    placing: Placing


def passable(terrain: Terrain) -> bool:
    return bool(terrain.cost or terrain.opens_to)


def unturned(adventure: Adventure) -> Adventure:
    """Turning a level joins nothing new, and would move its problems off the map as drawn."""
    levels = tuple(replace(it, rotate=0, mirror=False) for it in adventure.levels)
    return replace(adventure, levels=levels)


class Chart:
    def __init__(
        self,
        adventure: Adventure,
        shelves: Catalogue,
        depth: int,
        seed: int,
        changed: Collection[str],
    ) -> None:
        """`changed` are the glyphs that some outcome changes, or spawns at."""
        layout = lay_out(adventure, shelves, depth, seed)
        self.level = Level(adventure.levels[depth], layout, shelves.terrain)
        legend = dict(sorted((layout.legend | {"\0": BLANK}).items()))
        rows, self._width = ["", *layout.map.split("\n"), ""], self.level.ground.shape[1]
        text = "".join(f"\0{row}".ljust(self._width, "\0") for row in rows)
        codes = np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(len(rows), -1)
        marks = np.searchsorted([ord(it) for it in legend], codes)
        drawn = [(layout.drawn_as.get(glyph, glyph), it) for glyph, it in legend.items()]

        notable, sorts = [], []
        for number, (glyph, placing) in enumerate(drawn, OPEN + 1):
            it = shelves.terrain[placing.terrain]
            yields = not passable(it) and (it.clear or it.air or it.burns_to)
            note = bool(placing.things or glyph in changed or it.scene or it.stairs or yields)
            notable.append(note)
            sorts.append(OPEN if passable(it) else number if note else SOLID)
        cell_sorts = np.array(sorts)[marks]
        self.regions = label(cell_sorts)
        self.borders = borders(self.regions)
        self.open = np.zeros(int(self.regions.max()) + 1, bool)  # by region
        self.open[self.regions[cell_sorts == OPEN]] = True

        where = np.flatnonzero(np.array(notable)[marks])
        kinds = self.regions.ravel()[where] * len(drawn) + marks.ravel()[where]
        kinds, firsts, counts = np.unique(kinds, return_index=True, return_counts=True)
        self.sites = [
            Site(kind // len(drawn), self._cell(first), count, *drawn[kind % len(drawn)])
            for kind, first, count in zip(
                kinds.tolist(), where[firsts].tolist(), counts.tolist(), strict=True
            )
        ]
        bare = np.array([it.terrain in ("wall", "nothing") for _, it in drawn])
        self.open_tiles = int((~bare[marks]).sum())

    def around(self, cell: Cell) -> set[int]:
        """The region of a cell, or else those that a step from it would reach."""
        x, y = cell
        if region := self.regions.item(y, x):
            return {region}
        return {it for it in self.regions[y - 1 : y + 2, x - 1 : x + 2].flat if self.open[it]}

    def rooms(self, names: Collection[str]) -> Iterator[tuple[str, int]]:
        """Each region that lies partly in one of these rooms."""
        for room in (it for it in self.level.layout.rooms if it.name in names):
            left, top, right, bottom = room.area
            inside = np.unique(self.regions[top : bottom + 1, left : right + 1])
            yield from ((room.name, it) for it in inside.tolist() if it)

    def crossings(self, gaps: Collection[int]) -> set[tuple[int, int, int]]:
        """The regions from, over and to which the hero can go in a straight line."""
        regions, ground = self.regions.ravel(), self.level.ground.ravel()
        cells, found = np.flatnonzero(np.isin(regions, list(gaps))), set[tuple[int, int, int]]()
        for step in (x + y * self._width for x, y in DIRECTIONS):
            brinks = cells[(regions[cells - step] != 0) & (regions[cells - step] != regions[cells])]
            for tiles in range(1, WIDEST_CROSSING + 1):
                over = ground[brinks + tiles * step] != ground[brinks]
                legs = (regions[brinks[over] + it * step].tolist() for it in (-1, 0, tiles))
                found.update(zip(*legs, strict=True))
                brinks = brinks[~over]
        return {it for it in found if it[2] not in (0, it[0])}

    def pockets(self, reached: list[int], most: int) -> tuple[list[tuple[Cell, int]], int]:
        """The first cell and the size of some of the open regions left, and how many there are."""
        sealed = self.open.copy()
        sealed[reached] = False
        numbers = np.flatnonzero(sealed)
        masks: Iterator[Grid] = (self.regions == it for it in numbers[:most])
        return [(self._cell(int(it.argmax())), int(it.sum())) for it in masks], len(numbers)

    def _cell(self, index: int) -> Cell:
        return index % self._width, index // self._width

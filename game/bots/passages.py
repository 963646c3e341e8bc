"""The ways out of the ground that the hero can walk to: stairs, and gaps to be crossed."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.engine.scenes import WIDEST_CROSSING
from game.run.seeing.view import View
from game.run.wayfinding import whole
from game.world.grid import DIRECTIONS, Cell, shifted
from game.world.patch import Grid, cells


class Passage(NamedTuple):
    depth: int
    cell: Cell  # where the hero stands to take it
    stairs: int = 0
    direction: Cell | None = None  # of a crossing
    landing: Cell | None = None  # of a crossing, if it has been seen


def stairways(view: View) -> Iterator[Passage]:
    for cell in cells(whole(view), view.stairs[view.memory] != 0):
        yield Passage(view.depth, cell, view.terrain(cell).stairs)


def crossings(view: View, reach: Grid) -> Iterator[Passage]:
    """Those that would land out of reach, or on ground not yet seen."""
    gaps = [number for number, kind in enumerate(view.terrains) if kind.scene and not kind.cost]
    for gap in cells(whole(view), np.isin(view.memory, gaps)):
        for dx, dy in DIRECTIONS:
            x, y = brink = gap[0] - dx, gap[1] - dy
            if reach[y, x] and (beyond := _beyond(view, gap, (dx, dy))):
                if view.terrain(beyond).cost and not reach[beyond[1], beyond[0]]:
                    yield Passage(view.depth, brink, 0, (dx, dy), beyond)
                elif view.terrain(gap).air and not view.memory[beyond[1], beyond[0]]:
                    yield Passage(view.depth, brink, 0, (dx, dy))


def _beyond(view: View, gap: Cell, direction: Cell) -> Cell | None:
    cell = gap
    for _ in range(WIDEST_CROSSING):
        cell = shifted(cell, direction)
        if view.terrain(cell) != view.terrain(gap):
            return cell
    return None

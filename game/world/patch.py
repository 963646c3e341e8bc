"""Sight and paths, worked out on a crop of the level so that its size never matters."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
import tcod.constants
import tcod.los
import tcod.map
import tcod.path
from numpy.typing import NDArray

from game.world.grid import Cell

FAR = int(np.iinfo(np.int32).max)
SLACK = 7  # so that crops of much the same size share a pathfinder

Grid = NDArray[Any]  # indexed [y, x]
Window = tuple[slice, slice]


class Patch(NamedTuple):
    """Values for the cells of one window."""

    window: Window
    values: Grid
    outside: int

    def at(self, cell: Cell) -> int:
        (rows, columns), values, outside = self
        x, y, (height, width) = cell[0] - columns.start, cell[1] - rows.start, values.shape
        value: int = values.item(y, x) if 0 <= x < width and 0 <= y < height else outside
        return value

    def covers(self, cell: Cell) -> bool:
        (rows, columns), (height, width) = self.window, self.values.shape
        return bool(0 <= cell[0] - columns.start < width and 0 <= cell[1] - rows.start < height)


def window(centre: Cell, radius: int) -> Window:
    x, y = centre
    return slice(max(0, y - radius), y + radius + 1), slice(max(0, x - radius), x + radius + 1)


def cells(area: Window, mask: Grid) -> list[Cell]:
    left, top, width = area[1].start, area[0].start, mask.shape[1]
    # Flat, which numpy searches several times as fast.
    return [(it % width + left, it // width + top) for it in mask.ravel().nonzero()[0].tolist()]


def spanning(areas: Sequence[Window]) -> Window:
    rows, columns = (
        slice(min(it.start for it in sides), max(it.stop for it in sides))
        for sides in zip(*areas, strict=True)
    )
    return rows, columns


def paint(canvas: Grid, area: Window, patch: Patch, mask: Grid, value: int) -> None:
    """Set the cells of a canvas over `area` wherever a mask over the patch is true."""
    top, left = patch.window[0].start - area[0].start, patch.window[1].start - area[1].start
    if top < 0 or left < 0:
        mask, top, left = mask[max(0, -top) :, max(0, -left) :], max(0, top), max(0, left)
    under = canvas[top : top + mask.shape[0], left : left + mask.shape[1]]
    under[mask[: under.shape[0], : under.shape[1]]] = value


def merged(like: Patch, masks: Sequence[Patch]) -> Patch:
    """True wherever any of the masks is, over the same cells as `like`."""
    canvas = np.zeros(like.values.shape, bool)
    for mask in masks:
        paint(canvas, like.window, mask, mask.values, True)
    return Patch(like.window, canvas, 0)


def grown(mask: Grid) -> Grid:
    """With every cell beside it."""
    tall = mask.copy()
    tall[1:] |= mask[:-1]
    tall[:-1] |= mask[1:]
    wide = tall.copy()
    wide[:, 1:] |= tall[:, :-1]
    wide[:, :-1] |= tall[:, 1:]
    return wide


def field_of_view(area: Window, clear: Grid, eye: Cell, radius: int) -> Patch:
    visible = tcod.map.compute_fov(
        clear,
        (eye[1] - area[0].start, eye[0] - area[1].start),
        radius + 1,  # this algorithm stops one cell short
        algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
    )
    return Patch(area, visible, 0)


def disc(centre: Cell, radius: int) -> Patch:
    """All that could be seen from a cell, with nothing in the way."""
    x, y = centre
    area = slice(y - radius, y + radius + 1), slice(x - radius, x + radius + 1)
    return Patch(area, _disc(radius), 0)


@cache
def _disc(radius: int) -> Grid:
    centre, clear = (radius, radius), np.ones((2 * radius + 1,) * 2, bool)
    return field_of_view(window(centre, radius), clear, centre, radius).values


def distances(area: Window, costs: Grid, origin: Cell) -> Patch:
    """The cost of reaching each cell from the origin. A cost of 0 cannot be entered."""
    start = origin[1] - area[0].start, origin[0] - area[1].start
    return Patch(area, flood(costs, start, diagonal=1), FAR)


def flood(costs: Grid, start: tuple[int, int] | Grid, diagonal: int = 0) -> Grid:
    """Distances from a [y, x] or a mask, and without diagonals unless they are given a cost."""
    height, width = costs.shape
    ground, finder = _pathfinder(height | SLACK, width | SLACK, diagonal)
    ground.fill(0)
    ground[:height, :width] = costs
    finder.distance.fill(FAR)
    field = finder.distance[:height, :width]
    if isinstance(start, tuple):
        finder.add_root(start)
    else:
        field[start] = 0
        finder.rebuild_frontier()
    finder.resolve()
    return field.copy()


@lru_cache(maxsize=32)
def _pathfinder(height: int, width: int, diagonal: int) -> tuple[Grid, tcod.path.Pathfinder]:
    """Kept, as it is slow to make. tcod's `dijkstra2d` needs none, but leaks 4 kB a call."""
    ground = np.zeros((height, width), np.int32)
    graph = tcod.path.SimpleGraph(cost=ground, cardinal=1, diagonal=diagonal)
    return ground, tcod.path.Pathfinder(graph)


@lru_cache(maxsize=4096)
def between(a: Cell, b: Cell) -> tuple[Cell, ...]:
    """The cells that a shot crosses. Bresenham depends on direction, so the ends are sorted."""
    return tuple((x, y) for x, y in tcod.los.bresenham(min(a, b), max(a, b))[1:-1].tolist())

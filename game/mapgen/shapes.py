"""Masks and boxes, and the sums that generators do on them."""

from typing import NamedTuple

import numpy as np
import tcod.path

from game.world.patch import FAR, Grid, Window, flood

Tile = tuple[int, int]  # row and column


class Plot(NamedTuple):
    top: int
    left: int
    tall: int
    wide: int

    @classmethod
    def about(cls, centre: Tile, tall: int, wide: int) -> "Plot":
        return cls(centre[0] - tall // 2, centre[1] - wide // 2, tall, wide)

    @property
    def bottom(self) -> int:
        return self.top + self.tall - 1

    @property
    def right(self) -> int:
        return self.left + self.wide - 1

    @property
    def centre(self) -> Tile:
        return self.top + self.tall // 2, self.left + self.wide // 2

    @property
    def area(self) -> Window:
        rows = slice(max(0, self.top), max(0, self.bottom + 1))
        return rows, slice(max(0, self.left), max(0, self.right + 1))

    def grown(self, by: int) -> "Plot":
        return Plot(self.top - by, self.left - by, self.tall + 2 * by, self.wide + 2 * by)


def sides(mask: Grid) -> list[Grid]:
    """What is north, south, west and east of each tile."""
    wide = framed(mask, 1)
    return [wide[:-2, 1:-1], wide[2:, 1:-1], wide[1:-1, :-2], wide[1:-1, 2:]]


def beside(mask: Grid) -> Grid:
    north, south, west, east = sides(mask)
    found: Grid = north | south | west | east
    return found


def framed(values: Grid, by: int) -> Grid:
    """With a border of zeros; many times quicker than `np.pad`."""
    height, width = values.shape
    wide = np.zeros((height + 2 * by, width + 2 * by), values.dtype)
    wide[by : by + height, by : by + width] = values
    return wide


def grown(mask: Grid, by: int = 1) -> Grid:
    """With all that is within so many steps, counting diagonals."""
    mask = mask.copy()
    for _ in range(by):
        for view in (mask, mask.T):
            view[1:] |= view[:-1]
            view[:-1] |= view[1:]
    return mask


def sums(values: Grid, tall: int, wide: int) -> Grid:
    """The total of each box of this size that fits, by its top left corner."""
    total = np.zeros((len(values) + 1, values.shape[1] + 1))
    total[1:, 1:] = values.cumsum(0).cumsum(1)
    rows = total[tall:] - total[:-tall]
    boxes: Grid = rows[:, wide:] - rows[:, :-wide]
    return boxes


def around(values: Grid, radius: int = 1) -> Grid:
    """The total of the square about each tile."""
    return sums(framed(values, radius), 2 * radius + 1, 2 * radius + 1)


def first(values: Grid) -> Tile:
    """Where the greatest is."""
    return divmod(int(values.argmax()), len(values[0]))


def tiles(mask: Grid) -> list[Tile]:
    ys, xs = mask.nonzero()
    return list(zip(ys.tolist(), xs.tolist(), strict=True))


def downhill(field: Grid, start: Tile) -> tuple[Grid, Grid]:
    """The rows and columns of the way back to where a flood began."""
    path = tcod.path.hillclimb2d(field, start, True, False)
    return path[:, 0], path[:, 1]


def pieces(mask: Grid) -> tuple[Grid, list[int]]:
    """Each tile's piece, numbered from 1, and how many tiles each number has."""
    labels, left, sizes = np.zeros(mask.shape, np.int32), mask.copy(), [0]
    while left.any():
        piece = flood(left, first(left)) < FAR
        labels[piece], left[piece] = len(sizes), False
        sizes.append(int(np.count_nonzero(piece)))
    return labels, sizes

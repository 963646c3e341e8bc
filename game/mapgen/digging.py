"""Generators: each digs floor out of rock, round whatever is already fixed."""

from random import Random

import numpy as np
import tcod.path

from game.world.patch import FAR, Grid

Spot = tuple[int, int]  # row and column

ROCK, ROOM_WALL = 3, 12  # what they cost a tunnel
LEAST_CAVE = 12  # tiles
LOOPS = 0.35  # the chance that a room gets a second passage


class Dig:
    def __init__(self, fixed: Grid, dice: Random) -> None:
        self.dice = dice
        self.free = np.pad(~fixed[1:-1, 1:-1], 1)
        self.floor = np.zeros_like(fixed)
        self.doors = np.zeros_like(fixed)
        self._noise = np.random.default_rng(dice.getrandbits(64))
        self._hardness = self._noise.integers(ROCK, ROCK + 2, fixed.shape)

    def rooms(self) -> None:
        height, width = self.floor.shape
        walls, centres = np.zeros_like(self.floor), list[Spot]()
        for _ in range(height * width // 12):
            tall, wide = self.dice.randint(5, 8), self.dice.randint(6, 13)
            top, left = self.dice.randint(0, height - tall), self.dice.randint(0, width - wide)
            inside = np.s_[top + 1 : top + tall - 1, left + 1 : left + wide - 1]
            around = np.s_[max(0, top - 1) : top + tall + 1, max(0, left - 1) : left + wide + 1]
            if self.free[inside].all() and not walls[around].any():
                walls[top : top + tall, left : left + wide] = self.floor[inside] = True
                centres.append((top + tall // 2, left + wide // 2))
        walls &= ~self.floor
        self._hardness[walls] = ROOM_WALL
        for number, (y, x) in enumerate(centres):
            nearest = sorted(centres[:number], key=lambda it: abs(it[0] - y) + abs(it[1] - x))
            for other in nearest[: 1 + (self.dice.random() < LOOPS)]:
                self._tunnel((y, x), other, dug=ROCK)
        north, south, west, east = sides(self.floor)
        gaps = (north == south) & (west == east) & (north != west)
        self.doors = walls & self.floor & gaps & (self._noise.random(walls.shape) < 0.6)

    def caves(self) -> None:
        floor = self._noise.random(self.floor.shape) < 0.55
        for _ in range(4):
            floor &= self.free
            near = sum(np.roll(floor, (y, x), (0, 1)).astype(int) for y, x in _BLOCK)
            floor = np.asarray(near) >= 5
        left = floor & self.free
        while left.any():
            cave = flood(left, first(left)) < FAR
            self.floor |= cave & (cave.sum() >= LEAST_CAVE)
            left &= ~cave

    def join(self, doorsteps: Grid) -> bool:
        """Open these tiles, and tunnel until all floor is one piece. False if it cannot be."""
        self.floor |= doorsteps & self.free
        while self.floor.any():
            home = first(self.floor)
            apart = self.floor & (flood(self.floor, home) == FAR)
            if not apart.any():
                return True
            if not self._tunnel(home, first(apart)):
                break
        return False

    def _tunnel(self, start: Spot, goal: Spot, dug: int = 1) -> bool:
        costs = (np.where(self.floor, dug, self._hardness) * self.free).astype(np.int32)
        path = tcod.path.path2d(
            costs,
            start_points=[start],
            end_points=[goal],
            cardinal=1,
            diagonal=0,
            check_bounds=False,
        )
        self.floor[tuple(path.T)] = True
        return len(path) > 0


_BLOCK = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1)]


def sides(mask: Grid) -> list[Grid]:
    """What is north, south, west and east of each tile."""
    return [np.roll(mask, by, axis) for axis in (0, 1) for by in (1, -1)]


def first(mask: Grid) -> Spot:
    return divmod(int(mask.argmax()), len(mask[0]))


def flood(passable: Grid, start: Spot) -> Grid:
    """Distances without diagonals."""
    field = np.full(passable.shape, FAR, np.int32)
    field[start] = 0
    tcod.path.dijkstra2d(field, passable.astype(np.int8), 1, None, out=field)
    return field

"""Putting things on bare floor at random: singly, in patches and in bands."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

import numpy as np
from msgspec.structs import replace

from game.content.kinds import Catalogue
from game.content.mistakes import Mistake
from game.content.plans import START, Placing, Spot
from game.mapgen.canvas import Canvas
from game.mapgen.shapes import sides
from game.world.grid import DIRECTIONS
from game.world.patch import Grid, window

Tile = tuple[int, int]  # row and column
ELBOW_ROOM = 7  # tiles round an arrival that are kept clear of scattered things, if they can be
BANDS = "bands"  # the scale that sets their size
HUDDLE = 60  # tiles searched for a band's places


def put(canvas: Canvas, tile: Tile, placing: Placing) -> None:
    glyph = chr(canvas.grid[tile])
    canvas.grid[tile] = canvas.mark(glyph, canvas.legend[glyph].under(placing))


def scaled(number: int, scale: float, dice: Random) -> int:
    """What is left over is the chance of one more."""
    whole, part = divmod(number * scale, 1)
    return int(whole) + bool(part and dice.random() < part)


class Scattering:
    def __init__(
        self, canvas: Canvas, shelves: Catalogue, vaults: Grid, way: Grid, level: str
    ) -> None:
        """Nothing that bars or harms is put on the `way`."""
        self._canvas, self._shelves, self._level = canvas, shelves, level
        self._vaults, self._way = vaults, way
        self._floor = _bare(canvas)
        self._quiet = np.ones_like(self._floor)
        for y, x in np.argwhere(np.isin(canvas.grid, [ord(START), ord("<")])).tolist():
            self._quiet[window((x, y), ELBOW_ROOM)] = False
        noise = np.random.default_rng(canvas.dice.getrandbits(64)).random(self._floor.shape)
        # By choice, out of the passages and away from where the hero arrives.
        self._merit = noise + np.all(sides(self._floor), axis=0) + 2 * self._quiet
        self._queues: dict[tuple[str, bool], Iterator[Tile]] = {}

    def scatter(self, spot: Spot, number: int) -> None:
        possible = spot.possibilities
        for placing in (possible[it] for it in self._canvas.roll(spot, number)):
            hinders = self._hinders(placing)
            free = (it for it in self._queue(spot.room, hinders) if self._floor[it])
            if (first := next(free, None)) is None:
                where = spot.room or self._level
                raise Mistake(f"{where} has too little bare floor for all that is placed")
            for tile in self._patch(first, spot.patch, hinders):
                self._floor[tile] = False
                put(self._canvas, tile, placing)

    def _hinders(self, placing: Placing) -> bool:
        ground = self._shelves.terrain[placing.terrain or "floor"]
        hazard = self._shelves.hazards.get(placing.hazard)
        lingers = hazard and hazard.nature != "trap"
        harms = lingers or ground.climate or any(ground.flow)
        return bool(placing.fixture or placing.key or harms or not ground.cost)

    def _queue(self, room: str, hinders: bool) -> Iterator[Tile]:
        if (room, hinders) not in self._queues:
            area = self._room(room) if room else ~self._vaults
            ys, xs = (self._floor & area & ~(self._way & hinders)).nonzero()
            order = self._merit[ys, xs].argsort()[::-1]
            self._queues[room, hinders] = zip(ys[order].tolist(), xs[order].tolist(), strict=True)
        return self._queues[room, hinders]

    def _room(self, name: str) -> Grid:
        inside = np.zeros_like(self._floor)
        for left, top, right, bottom in (it.area for it in self._canvas.rooms if it.name == name):
            inside[top - 1 : bottom, left - 1 : right] = True
        return inside

    def _patch(self, first: Tile, size: int, hinders: bool) -> list[Tile]:
        def free(it: Tile) -> bool:
            alike = (
                self._vaults[it] == self._vaults[first] and self._quiet[it] >= self._quiet[first]
            )
            return bool(self._floor[it] and alike and not (hinders and self._way[it]))

        return list(islice(_outward(first, free, self._canvas, self._canvas.dice), size))


def muster(canvas: Canvas, shelves: Catalogue, scale: float) -> None:
    """Stand each band's members on its tile, and on the open ground nearest to it."""
    bands = {ord(glyph): it for glyph, it in canvas.legend.items() if it.band}

    def open_ground(tile: Tile) -> bool:
        it = canvas.legend.get(chr(canvas.grid[tile]))
        ground = shelves.terrain[it.terrain if it else "nothing"]
        return bool(it and ground.cost and not (it.key or ground.stairs or ground.climate))

    def vacant(tile: Tile) -> bool:
        it = canvas.legend[glyph := chr(canvas.grid[tile])]
        return not (it.creatures or it.fixture or it.hazard or glyph == START)

    for y, x in np.argwhere(np.isin(canvas.grid, list(bands))).tolist():
        glyph = chr(canvas.grid[y, x])
        band = canvas.legend[glyph]
        counts = {name: scaled(count, scale, canvas.dice) for name, count in band.band.items()}
        members = [band.creature] * bool(band.creature)
        members += [name for name, count in counts.items() for _ in range(count)]
        first, *others = members or band.creatures[:1]
        canvas.grid[y, x] = canvas.mark(glyph, replace(band, creature=first, band={}))
        near = filter(vacant, islice(_outward((y, x), open_ground, canvas), HUDDLE))
        for name, tile in zip(others, near, strict=False):
            state = {key: getattr(band, key) for key in ("asleep", "alert", "faction")}
            put(canvas, tile, Placing("", creature=name, **state))


def _bare(canvas: Canvas) -> Grid:
    bare = [ord(it) for it, tile in canvas.legend.items() if tile == Placing() and it != START]
    return np.isin(canvas.grid, bare)


def _outward(
    first: Tile, through: Callable[[Tile], bool], canvas: Canvas, dice: Random | None = None
) -> Iterator[Tile]:
    """Nearest first; or with dice, in a ragged blot."""
    (height, width), frontier, tried = canvas.grid.shape, [first], {first}
    while frontier:
        y, x = tile = frontier.pop(dice.randrange(len(frontier)) if dice else 0)
        yield tile
        for dx, dy in islice(DIRECTIONS, 4):
            near = y + dy, x + dx
            if near not in tried and 0 <= near[0] < height and 0 <= near[1] < width:
                tried.add(near)
                frontier += [near] * through(near)

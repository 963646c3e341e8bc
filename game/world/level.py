"""One level's terrain, and the hero's sight and memory of it."""

from collections.abc import Iterable, Mapping, Set
from typing import Literal, get_args

import numpy as np

from game.content.kinds import Terrain
from game.content.plans import Layout, LevelPlan, Placing, Room
from game.world.grid import Cell, distance
from game.world.patch import (
    Grid,
    Patch,
    Window,
    between,
    cells,
    disc,
    distances,
    field_of_view,
    merged,
    paint,
    spanning,
    window,
)

CHUNK = 16
UNKNOWN = Terrain("the unknown", " ", "#000000", "You have not seen it.", cost=0)
MOST_VIEWS = 256
GROPING, SPYING = 2, 7  # tiles

# On paws a door is a wall. Sound goes as a flier does, but for doors.
Gait = Literal["feet", "paws", "wings", "fins", "sound"]
GAITS: tuple[Gait, ...] = get_args(Gait)


def cost(terrain: Terrain, gait: Gait) -> int:
    """The tiles of move to get into it, opening it first if need be. 0 if there is no way."""
    if terrain.opens_to:
        return 2 * (gait == "feet")
    if gait == "fins":
        return int(terrain.wet)
    if gait in ("wings", "sound") and not terrain.web:
        return int(terrain.air or terrain.cost > 0)
    return terrain.cost


class Level:
    def __init__(self, plan: LevelPlan, layout: Layout, terrain: Mapping[str, Terrain]) -> None:
        self.plan, self.layout = plan, layout
        self.patrolled = any(it.patrol for it in layout.legend.values())
        self.kinds = (UNKNOWN, *terrain.values())  # so that a blank memory knows nothing
        self._numbers = {name: number for number, name in enumerate(terrain, 1)}
        self.clear = np.array([kind.clear for kind in self.kinds])
        self._doorless = np.array([not kind.opens_to for kind in self.kinds])
        self._costs = {
            gait: np.array([cost(kind, gait) for kind in self.kinds], np.int32) for gait in GAITS
        }

        # A border of nothing bounds the map, so that every open cell has eight neighbours.
        rows = ["", *layout.map.split("\n"), ""]
        width = max(map(len, rows)) + 2
        text = "".join(f"\0{row}".ljust(width, "\0") for row in rows)
        self._glyphs = np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(len(rows), width)
        numbers = np.full(int(self._glyphs.max()) + 1, self._numbers["nothing"], np.uint8)
        for glyph, placing in layout.legend.items():
            numbers[ord(glyph)] = self._numbers[placing.terrain]
        self.ground = numbers[self._glyphs]
        self.memory = np.zeros_like(self.ground)
        self._rooms = np.zeros(self.ground.shape, np.uint16)
        for number, room in enumerate(layout.rooms, 1):
            left, top, right, bottom = room.area
            self._rooms[top : bottom + 1, left : right + 1] = number
        self.whole: Window = (slice(0, len(rows)), slice(0, width))
        self.lines = Patch(self.whole, np.zeros((0, 0), bool), 0)  # of sight, whatever the light
        self.lit = self.sight = self.lines
        self.haze: Set[Cell] = frozenset()  # smoke and the like
        self._masks: dict[str, Grid] = {}
        self._changed: set[Cell] = set()
        self._views: dict[tuple[Cell, int], Patch] = {}
        self._walks: dict[tuple[Cell, int, Gait], Patch] = {}

    def step_costs(self, gait: Gait) -> Grid:
        """By terrain number, with doors left shut."""
        costs: Grid = self._costs[gait] * self._doorless
        return costs

    def drawn(self, glyph: str) -> list[Cell]:
        """Where the author's glyph is."""
        return cells(self.whole, self._mask(glyph))

    def nearest_drawn(self, glyph: str, origin: Cell) -> Cell | None:
        radius, mask = 8, self._mask(glyph)
        while radius < 2 * max(mask.shape) + 8:
            if found := cells(area := window(origin, radius), mask[area]):
                return min(found, key=lambda it: distance(it, origin))
            radius *= 2
        return None

    def _mask(self, glyph: str) -> Grid:
        if glyph not in self._masks:
            same = [glyph, *(made for made, it in self.layout.drawn_as.items() if it == glyph)]
            self._masks[glyph] = np.isin(self._glyphs, [ord(it) for it in same])
        return self._masks[glyph]

    def placing(self, cell: Cell) -> Placing:
        """What was laid out there."""
        return self.layout.legend.get(chr(self._glyphs.item(cell[1], cell[0])), Placing("nothing"))

    def placed(self) -> list[tuple[Cell, Placing]]:
        """Each tile that was laid out with something on it, in the order of the legend."""
        order = {
            ord(glyph): at for at, (glyph, it) in enumerate(self.layout.legend.items()) if it.things
        }
        found = cells(self.whole, np.isin(self._glyphs, list(order)))
        found.sort(key=lambda it: order[self._glyphs.item(it[1], it[0])])
        return [(cell, self.placing(cell)) for cell in found]

    def stairs(self) -> list[Cell]:
        return cells(self.whole, np.array([bool(it.stairs) for it in self.kinds])[self.ground])

    def room(self, cell: Cell) -> Room | None:
        number: int = self._rooms.item(cell[1], cell[0])
        return self.layout.rooms[number - 1] if number else None

    def terrain(self, cell: Cell) -> Terrain:
        number: int = self.ground.item(cell[1], cell[0])
        return self.kinds[number]

    def remembered(self, cell: Cell) -> Terrain:
        height, width = self.memory.shape
        inside = 0 <= cell[0] < width and 0 <= cell[1] < height
        number: int = self.memory.item(cell[1], cell[0]) if inside else 0
        return self.kinds[number]

    def holds(self, cell: Cell) -> bool:
        """Whether a cell is inside the border."""
        height, width = self.ground.shape
        return 0 < cell[0] < width - 1 and 0 < cell[1] < height - 1

    def alter(self, cell: Cell, terrain: str) -> None:
        self.ground[cell[1], cell[0]] = self._numbers[terrain]
        self._changed.add((cell[0] // CHUNK, cell[1] // CHUNK))
        self._walks.clear()
        self._views.clear()

    def look_from(
        self,
        eye: Cell,
        lights: Iterable[tuple[Cell, int]] = (),
        spies: Iterable[Cell] = (),
        night_eyes: bool = False,
    ) -> None:
        """`lights` matter only in the dark. `spies` are other spots that the hero sees from."""
        self.lines = self.sight = self._view(eye, self.plan.sight)
        if self.plan.dark:
            # Only what is in line can be seen, so the hero's own light needs no shadows.
            glows = [(disc if cell == eye else self._view)(cell, tiles) for cell, tiles in lights]
            self.lit = merged(self.lines, glows)
        if self.plan.dark and not night_eyes:
            near, reach = self.lit.values.copy(), disc(eye, GROPING)
            paint(near, self.lines.window, reach, reach.values, True)
            self.sight = Patch(self.lines.window, self.lines.values & near, 0)
        if spied := [self._view(spy, SPYING) for spy in spies]:
            area = spanning([it.window for it in (self.sight, *spied)])
            self.sight = merged(Patch(area, self.ground[area], 0), [self.sight, *spied])
        self._learn(self.sight)

    def look_down(self) -> None:
        """All of it is in sight, as from above."""
        self.lines = self.sight = Patch(self.whole, np.ones(self.ground.shape, bool), 0)
        self.memory[:] = self.ground

    def reveal(self, origin: Cell, radius: int) -> None:
        """Put the ground round a spot in memory, as if from a map."""
        area = window(origin, radius)
        self._learn(Patch(area, np.ones(self.ground[area].shape, bool), 0))

    def clear_between(self, a: Cell, b: Cell) -> bool:
        return all(self.terrain(it).clear and it not in self.haze for it in between(a, b))

    def walk_from(self, origin: Cell, radius: int, gait: Gait) -> Patch:
        """Walking distances over the true ground, ignoring who stands on it."""
        key = origin, radius, gait
        if key not in self._walks:
            if len(self._walks) > 32:
                self._walks.clear()
            area = window(origin, radius)
            self._walks[key] = distances(area, self._costs[gait].take(self.ground[area]), origin)
        return self._walks[key]

    def _view(self, eye: Cell, radius: int) -> Patch:
        """Most lights never move, and a hero often looks twice from one spot."""
        if (known := self._views.get((eye, radius))) and not self.haze:
            return known
        area = window(eye, radius)
        clear, top, left = self.clear.take(self.ground[area]), area[0].start, area[1].start
        for x, y in (it for it in self.haze if distance(it, eye) <= radius):
            clear[y - top, x - left] = False
        if self.haze or len(self._views) > MOST_VIEWS:
            self._views.clear()
        seen = field_of_view(area, clear, eye, radius)
        return seen if self.haze else self._views.setdefault((eye, radius), seen)

    def _learn(self, seen: Patch) -> None:
        ground, memory = self.ground[seen.window], self.memory[seen.window]
        news = seen.values & (ground != memory)
        if np.count_nonzero(news):
            np.copyto(memory, ground, where=news)
            self._changed |= {(x // CHUNK, y // CHUNK) for x, y in cells(seen.window, news)}

    def take_changes(self) -> dict[Cell, bytes]:
        """The terrain and memory of each chunk that has changed since the last call."""
        changed, self._changed = self._changed, set()
        return {
            chunk: self.ground[_area(chunk)].tobytes() + self.memory[_area(chunk)].tobytes()
            for chunk in changed
        }

    def restore(self, chunk: Cell, stored: bytes) -> None:
        area = _area(chunk)
        layers = np.frombuffer(stored, np.uint8).reshape(2, *self.ground[area].shape)
        self.ground[area], self.memory[area] = layers


def _area(chunk: Cell) -> Window:
    x, y = chunk[0] * CHUNK, chunk[1] * CHUNK
    return slice(y, y + CHUNK), slice(x, x + CHUNK)

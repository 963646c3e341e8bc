"""One level's terrain, and the hero's sight and memory of it."""

from collections.abc import Mapping

import numpy as np

from game.content.adventure import LevelPlan
from game.content.kinds import Terrain
from game.world.grid import Cell
from game.world.patch import Patch, Window, cells, distances, field_of_view, window

SIGHT = 9
CHUNK = 16
UNKNOWN = Terrain("the unknown", " ", "#000000", "You have not seen it.", cost=0)


class Level:
    def __init__(self, plan: LevelPlan, terrain: Mapping[str, Terrain]) -> None:
        self.plan = plan
        self.kinds = (UNKNOWN, *terrain.values())  # so that a blank memory knows nothing
        self._numbers = {name: number for number, name in enumerate(terrain, 1)}
        self._clear = np.array([kind.clear for kind in self.kinds])
        self._costs = np.array([kind.cost for kind in self.kinds], np.int32)
        self._costs_with_hands = self._costs + [2 * bool(kind.opens_to) for kind in self.kinds]

        # A border of nothing bounds the map, so that every open cell has eight neighbours.
        rows = ["", *plan.map.split("\n"), ""]
        width = max(map(len, rows)) + 2
        text = "".join(f"\0{row}".ljust(width, "\0") for row in rows)
        self._glyphs = np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(len(rows), width)
        numbers = np.full(int(self._glyphs.max()) + 1, self._numbers["nothing"], np.uint8)
        for glyph, placing in plan.legend.items():
            numbers[ord(glyph)] = self._numbers[placing.terrain]
        self.ground = numbers[self._glyphs]
        self.memory = np.zeros_like(self.ground)
        self.whole: Window = (slice(0, len(rows)), slice(0, width))
        self.sight = Patch(self.whole, np.zeros((0, 0), bool), 0)
        self._changed: set[Cell] = set()
        self._walks: dict[tuple[Cell, int, bool], Patch] = {}

    def drawn(self, glyph: str) -> list[Cell]:
        return cells(self.whole, self._glyphs == ord(glyph))

    def terrain(self, cell: Cell) -> Terrain:
        number: int = self.ground.item(cell[1], cell[0])
        return self.kinds[number]

    def alter(self, cell: Cell, terrain: str) -> None:
        self.ground[cell[1], cell[0]] = self._numbers[terrain]
        self._changed.add((cell[0] // CHUNK, cell[1] // CHUNK))
        self._walks.clear()

    def look_from(self, eye: Cell) -> None:
        area = window(eye, SIGHT)
        ground, memory = self.ground[area], self.memory[area]
        self.sight = field_of_view(area, self._clear[ground], eye, SIGHT)
        news = self.sight.values & (ground != memory)
        if news.any():
            memory[news] = ground[news]
            self._changed.update((x // CHUNK, y // CHUNK) for x, y in cells(area, news))

    def walk_from(self, origin: Cell, radius: int, opens_doors: bool) -> Patch:
        """Walking distances over the true ground, ignoring who stands on it."""
        key = origin, radius, opens_doors
        if key not in self._walks:
            if len(self._walks) > 16:
                self._walks.clear()
            area = window(origin, radius)
            costs = self._costs_with_hands if opens_doors else self._costs
            self._walks[key] = distances(area, costs[self.ground[area]], origin)
        return self._walks[key]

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

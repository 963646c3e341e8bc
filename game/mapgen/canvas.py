"""A map being laid out: a grid of glyphs, and a legend that grows as tiles come to differ."""

from random import Random
from typing import TypeVar

import numpy as np
from msgspec.json import encode
from msgspec.structs import replace

from game.content.drawing import size
from game.content.plans import Box, Drawing, Layout, Marking, Placing, Room
from game.world.patch import Grid

MADE_UP = 0xF0000  # a private plane of Unicode
CURRENTS = [f"current-{it}" for it in ("north", "east", "south", "west")]

P = TypeVar("P", bound=Placing)


def roll_turn(drawing: Drawing, dice: Random) -> tuple[bool, int]:
    """Whether it is mirrored, and its quarter turns clockwise."""
    mirror = dice.random() < 0.5 if drawing.mirror == "any" else drawing.mirror
    return mirror, dice.randrange(4) if drawing.rotate == "any" else drawing.rotate // 90


def turned(tile: P, mirror: bool, turns: int) -> P:
    """A current turns with its map."""
    if tile.terrain not in CURRENTS:
        return tile
    heading = CURRENTS.index(tile.terrain) * (-1 if mirror else 1)
    return replace(tile, terrain=CURRENTS[(heading + turns) % 4])


class Canvas:
    def __init__(self, drawing: Drawing, dice: Random) -> None:
        width, height = size(drawing.map)
        text = "".join(row.ljust(width, "\0") for row in drawing.map.split("\n"))
        self.grid = np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(height, width).copy()
        self.legend = {glyph: it.possibilities[0] for glyph, it in drawing.legend.items()}
        self.drawn_as: dict[str, str] = {}
        self.rooms: list[Room] = []
        self.dice = dice
        self._made: dict[tuple[str, bytes], str] = {}

    def mark(self, glyph: str, placing: Placing) -> int:
        """The code of a glyph that stands for this placing, and counts as the one drawn."""
        if self.legend.get(glyph) == placing:
            return ord(glyph)
        glyph = self.drawn_as.get(glyph, glyph)
        if (key := (glyph, encode(placing))) not in self._made:
            made = self._made[key] = chr(MADE_UP + len(self._made))
            self.legend[made], self.drawn_as[made] = placing, glyph
        return ord(self._made[key])

    def roll(self, marking: Marking, tiles: int) -> list[int]:
        """Which of its possibilities each tile gets."""
        weights = [it.weight for it in marking.one_of] or [1]
        rolls = self.dice.choices(range(len(weights)), weights, k=1 if marking.together else tiles)
        return rolls * tiles if marking.together else rolls

    def paint(self, where: Grid, glyph: str, marking: Marking) -> None:
        codes = np.array([self.mark(glyph, it) for it in marking.possibilities])
        self.grid[where] = codes[self.roll(marking, int(where.sum()))]

    def turn(self, drawing: Drawing) -> None:
        """Mirror it from left to right, and then rotate it."""
        mirror, turns = roll_turn(drawing, self.dice)
        self.legend = {glyph: turned(it, mirror, turns) for glyph, it in self.legend.items()}
        if mirror:
            edge = self.grid.shape[1] + 1
            self.grid = self.grid[:, ::-1]
            self._move_rooms([(edge - r, t, edge - x, b) for x, t, r, b in self._areas()])
        for _ in range(turns):
            edge = self.grid.shape[0] + 1
            self.grid = np.rot90(self.grid, -1)
            self._move_rooms([(edge - b, x, edge - t, r) for x, t, r, b in self._areas()])

    def layout(self) -> Layout:
        rows = (row.tobytes().decode("utf-32-le").rstrip("\0") for row in self.grid)
        drawing = "\n".join(rows)
        used = set(drawing)
        legend = {glyph: it for glyph, it in self.legend.items() if glyph in used}
        drawn_as = {glyph: it for glyph, it in self.drawn_as.items() if glyph in used}
        return Layout(drawing, legend, drawn_as, tuple(self.rooms))

    def _areas(self) -> list[Box]:
        return [room.area for room in self.rooms]

    def _move_rooms(self, areas: list[Box]) -> None:
        self.rooms = [replace(it, area=area) for it, area in zip(self.rooms, areas, strict=True)]

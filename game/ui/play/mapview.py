"""The map: ground seen and remembered, the hero's reach, and all that stands on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import numpy as np
from rich.segment import Segment
from rich.style import Style

from game.content.kinds import CreatureKind, HazardKind, Terrain
from game.content.mistakes import printable
from game.run.run import Run
from game.run.sights import Figure
from game.run.view import View
from game.ui.ink import Row, style
from game.ui.palette import BACK, BAD, CAN_ACT, GOOD, RUN_ONLY, blend
from game.world.grid import Cell, shifted
from game.world.patch import Grid, Window, paint

REMEMBERED, SEEN, ACT, BRINK, RUN = LIGHTS = range(5)
MARGIN = (10, 5)  # how near its edge the hero may come before the camera moves
ARROWS = {"↑": (0, -1), "→": (1, 0), "↓": (0, 1), "←": (-1, 0)}
ARROWS |= {"↗": (1, -1), "↘": (1, 1), "↙": (-1, 1), "↖": (-1, -1)}

Look = tuple[str, str, str]  # glyph, colour, shade


class MapView:
    """Each look that a cell can have gets a number, so that a row is bytes that can be cached."""

    def __init__(self, terrains: tuple[Terrain, ...]) -> None:
        self._looks = [_ground(kind, light) for kind in terrains for light in LIGHTS]
        self._cells = [(printable(glyph), style(ink, shade)) for glyph, ink, shade in self._looks]
        self._numbers: dict[tuple[str, Style], int] = {}
        self._row = lru_cache(maxsize=2048)(self._segments)
        self._camera = [0, 0]
        self._size = self._extent = 0, 0
        self._framed: object = None

    animating = False

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell under a position, counted from the map's own top left."""
        cell = x + self._camera[0], y + self._camera[1]
        inside = 0 <= x < self._size[0] and 0 <= y < self._size[1]
        return cell if inside and all(0 <= cell[i] < self._extent[i] for i in (0, 1)) else None

    def next_overlay(self) -> str:
        return ""

    def show(self, run: Run) -> None:
        pass

    def tick(self) -> bool:
        return False

    def draw(self, run: Run, size: Cell, target: Figure | None, cursor: Cell | None) -> list[Row]:
        view = getattr(run, "view", run)
        self._size, self._extent = size, view.memory.shape[::-1]
        left, top = self._aim(view, size, cursor or view.hero.cell)
        area = slice(max(0, top), top + size[1]), slice(max(0, left), left + size[0])
        grid = np.zeros(size[::-1], np.uint16)
        ground = view.memory[area].astype(np.uint16) * len(LIGHTS) + _lights(view, area)
        y, x = area[0].start - top, area[1].start - left
        grid[y : y + ground.shape[0], x : x + ground.shape[1]] = ground
        plain = grid.copy()
        for (x, y), glyph, colour, marked in _standing(view, area, target):
            if 0 <= x - left < size[0] and 0 <= y - top < size[1]:
                shade = (
                    blend(BAD, BACK, 0.55) if marked else self._looks[plain[y - top, x - left]][2]
                )
                grid[y - top, x - left] = self._number(glyph, style(colour, shade, True))
        if cursor:
            spot = cursor[1] - top, cursor[0] - left
            glyph = self._cells[grid[spot]][0]
            grid[spot] = self._number(glyph, style("#ffffff", BACK, True, reverse=True))
        return [self._row(row.tobytes()) for row in grid]

    def _aim(self, view: View, size: Cell, focus: Cell) -> Cell:
        moved_house = self._framed != (view.depth, size)
        self._framed = view.depth, size
        for axis, extent in enumerate(view.memory.shape[::-1]):
            room, margin = size[axis], min(MARGIN[axis], size[axis] // 3)
            if extent <= room:
                self._camera[axis] = (extent - room) // 2
            elif moved_house or not margin <= focus[axis] - self._camera[axis] < room - margin:
                self._camera[axis] = max(0, min(focus[axis] - room // 2, extent - room))
        return self._camera[0], self._camera[1]

    def _number(self, glyph: str, look: Style) -> int:
        if (glyph, look) not in self._numbers:
            self._numbers[glyph, look] = len(self._cells)
            self._cells.append((printable(glyph), look))
        return self._numbers[glyph, look]

    def _segments(self, row: bytes) -> Row:
        cells = map(self._cells.__getitem__, memoryview(row).cast("H"))
        runs = groupby(cells, key=lambda cell: cell[1])
        return [Segment("".join(cell[0] for cell in run), look) for look, run in runs]


def _ground(kind: Terrain, light: int) -> Look:
    if kind.glyph == " ":
        return " ", BACK, BACK
    if light == REMEMBERED:
        return kind.glyph, blend(kind.colour, "#1c2030", 0.55), blend(kind.shade, BACK, 0.6)
    if light == SEEN:
        return kind.glyph, kind.colour, kind.shade
    if light == ACT:
        return kind.glyph, blend(kind.colour, "#ffffff", 0.3), blend(kind.shade, CAN_ACT, 0.38)
    if light == BRINK and kind.glyph == "·":
        return ":", RUN_ONLY, blend(kind.shade, RUN_ONLY, 0.22)
    return kind.glyph, kind.colour, blend(kind.shade, RUN_ONLY, 0.22 if light == BRINK else 0.1)


def _lights(view: View, area: Window) -> Grid:
    lights = np.zeros(view.memory[area].shape, np.uint16)
    paint(lights, area, view.sight, view.sight.values, SEEN)
    if reach := view.reach:
        steps = reach.steps.values
        paint(lights, area, reach.steps, steps <= reach.to_run, RUN)
        paint(lights, area, reach.steps, steps == reach.to_act + 1, BRINK)
        paint(lights, area, reach.steps, steps <= reach.to_act, ACT)
    return lights


def _standing(
    view: View, area: Window, target: Figure | None
) -> Iterator[tuple[Cell, str, str, bool]]:
    """In the order of drawing, so the last on a cell is the one seen."""
    figures = (*sorted(view.company, key=lambda it: not it.down), view.hero)
    for one in figures if view.round or view.foes else ():
        if way := ARROWS.get(one.portrait.mark):
            ahead = shifted(one.cell, way)
            if view.terrain(ahead).cost and not view.terrain(ahead).stairs:
                yield ahead, one.portrait.mark, blend(one.kind.colour, BACK, 0.3), False
    for thing in sorted(
        view.things(area),
        key=lambda it: (
            it.blocks,
            isinstance(it.kind, HazardKind),
            not isinstance(it.kind, CreatureKind),
            it.needed,
        ),
    ):
        colour = thing.kind.colour
        seen = view.sight.at(thing.cell)
        broken = isinstance(thing.kind, CreatureKind) and not thing.blocks
        yield (
            thing.cell,
            "," if broken else thing.kind.glyph,
            colour if seen else blend(colour, BACK, 0.35),
            False,
        )
    for one in figures:
        if one.side != "fixture":
            yield one.cell, *_looks(one), one is target


def _looks(one: Figure) -> tuple[str, str]:
    if one.down:
        return "_", one.kind.colour
    return (
        one.kind.glyph,
        GOOD if one.side == "friend" and one.kind.glyph != "@" else one.kind.colour,
    )

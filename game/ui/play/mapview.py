"""The map: ground seen and remembered, what is marked on it, and all that stands on it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import groupby

import numpy as np
from rich.segment import Segment
from rich.style import Style

from game.content.kinds import CreatureKind, HazardKind, Terrain
from game.content.mistakes import printable
from game.run.player.settings import settings
from game.run.run import Run
from game.run.seeing import surroundings
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.ui.ink import Row, fit, style
from game.ui.palette import BACK, BRIGHT, GOOD, PANEL, TARGET, blend
from game.ui.play import overlays, shading
from game.ui.play.effects import Effect
from game.ui.play.overlays import OVERLAYS, Overlay
from game.ui.play.shading import LIGHTS, Layer, Mark
from game.world.grid import Cell, shifted
from game.world.patch import Grid, Window, paint

MARGIN = (10, 5)  # how near its edge the hero may come before the camera moves
ARROWS = {"↑": (0, -1), "→": (1, 0), "↓": (0, 1), "←": (-1, 0)}
ARROWS |= {"↗": (1, -1), "↘": (1, 1), "↙": (-1, 1), "↖": (-1, -1)}
STANDING = 1 << 24  # the numbers below this are the ground's

Face = tuple[str, Style]


class MapView:
    """Each look that a cell can have gets a number, so that a row is bytes that can be cached."""

    def __init__(self, terrains: tuple[Terrain, ...]) -> None:
        self._terrains = terrains
        self._marks: list[Mark | None] = [None]
        self._faces: dict[int, Face] = {}
        self._numbers: dict[Face, int] = {}
        self._row = lru_cache(maxsize=2048)(self._segments)
        self._camera = [0, 0]
        self._framed: object = None
        self._extent = self.size = 0, 0  # of the level, and of the map as last drawn
        self.overlay: Overlay | None = None
        self._lent: Sequence[Layer] | None = None
        self._effect: Effect | None = None
        self._frame_due = False

    @property
    def animating(self) -> bool:
        return self._effect is not None

    def cell_at(self, x: int, y: int) -> Cell | None:
        """The cell under a position, counted from the map's own top left."""
        cell = x + self._camera[0], y + self._camera[1]
        inside = 0 <= x < self.size[0] and 0 <= y < self.size[1]
        return cell if inside and all(0 <= cell[i] < self._extent[i] for i in (0, 1)) else None

    def row_of(self, cell: Cell) -> int:
        return cell[1] - self._camera[1]

    def next_overlay(self) -> str:
        cycle = (None, *OVERLAYS, None)
        self.overlay = overlay = cycle[cycle.index(self.overlay) + 1]
        return f"{overlay.name}: {overlay.about}." if overlay else "No overlay."

    @contextmanager
    def marked(self, layers: Sequence[Layer] | None) -> Iterator[None]:
        """Within this, a page's own marks take the place of the move and the overlay."""
        self._lent = layers
        try:
            yield
        finally:
            self._lent = None

    def show(self, run: Run) -> None:
        """Start the effects of the latest action."""
        self._effect = Effect(list(run.flashes)) if run.flashes and settings().effects else None
        self._frame_due = True

    def tick(self) -> bool:
        if self._effect is None:
            return False
        self._effect.advance()
        self._effect, self._frame_due = None if self._effect.over else self._effect, True
        return True

    def draw(self, run: Run, size: Cell, target: Figure | None, cursor: Cell | None) -> list[Row]:
        view = run.view
        self.size, self._extent = size, (view.memory.shape[1], view.memory.shape[0])
        left, top = self._aim(view, size, cursor)
        area = slice(max(0, top), top + size[1]), slice(max(0, left), left + size[0])
        grid = np.zeros(size[::-1], np.uint32)
        ground = self._ground(run, view, area, target)
        y, x = area[0].start - top, area[1].start - left
        grid[y : y + ground.shape[0], x : x + ground.shape[1]] = ground
        plain = grid.copy()
        for (x, y), glyph, colour, marked in _standing(view, area, target):
            if 0 <= x - left < size[0] and 0 <= y - top < size[1]:
                under = self._look(plain.item(y - top, x - left))[2]
                shade = TARGET if marked else under
                grid[y - top, x - left] = self._number(glyph, style(colour, shade, True))
        if cursor:
            spot = cursor[1] - top, cursor[0] - left
            glyph = self._face(grid.item(spot))[0]
            grid[spot] = self._number(glyph, style(BRIGHT, BACK, True, reverse=True))
        rows = [self._row(row.tobytes()) for row in grid]
        if self.overlay and self._lent is None:
            rows[-1] = fit(self.overlay.legend, size[0], PANEL)
        return rows

    def _ground(self, run: Run, view: View, area: Window, target: Figure | None) -> Grid:
        known = view.memory[area].astype(np.uint32)
        marks = np.zeros_like(known)
        for mark, patch in self._layers(run, view, target):
            if mark not in self._marks:
                self._marks.append(mark)
            paint(marks, area, patch, patch.values, self._marks.index(mark))
        lights = shading.lights(view, area, surroundings.lamps(run))
        numbers: Grid = ((marks * len(LIGHTS) + lights) * len(self._terrains) + known) * (known > 0)
        return numbers

    def _layers(self, run: Run, view: View, target: Figure | None) -> Iterator[Layer]:
        if self._lent is not None:
            yield from self._lent
        elif self.overlay:
            yield from self.overlay.layers(run, view, target)
        else:
            yield from overlays.move(view)
        # A drawing that the effect did not ask for is a key's, and a key ends it.
        self._effect, self._frame_due = self._effect if self._frame_due else None, False
        if self._effect:
            yield from self._effect.layers()

    def _aim(self, view: View, size: Cell, cursor: Cell | None) -> Cell:
        """A cursor has no margin, or the map would slide from under the mouse."""
        focus = cursor or view.here
        moved_house = self._framed != (view.depth, size)
        self._framed = view.depth, size
        for axis, extent in enumerate(view.memory.shape[::-1]):
            room, margin = size[axis], 0 if cursor else min(MARGIN[axis], size[axis] // 3)
            if extent <= room:
                self._camera[axis] = (extent - room) // 2
            elif moved_house or not margin <= focus[axis] - self._camera[axis] < room - margin:
                self._camera[axis] = max(0, min(focus[axis] - room // 2, extent - room))
        return self._camera[0], self._camera[1]

    def _look(self, number: int) -> shading.Look:
        rest, terrain = divmod(number, len(self._terrains))
        mark, light = divmod(rest, len(LIGHTS))
        return shading.ground(self._terrains[terrain], light, self._marks[mark])

    def _face(self, number: int) -> Face:
        if number not in self._faces:
            glyph, colour, shade = self._look(number)
            self._faces[number] = printable(glyph), style(colour, shade)
        return self._faces[number]

    def _number(self, glyph: str, look: Style) -> int:
        if (glyph, look) not in self._numbers:
            number = self._numbers[glyph, look] = STANDING + len(self._numbers)
            self._faces[number] = printable(glyph), look
        return self._numbers[glyph, look]

    def _segments(self, row: bytes) -> Row:
        runs = [(self._face(it), len(list(run))) for it, run in groupby(memoryview(row).cast("I"))]
        return [Segment(glyph * count, look) for (glyph, look), count in runs]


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
            yield one.cell, *_looks(one), target is not None and one.id == target.id


def _looks(one: Figure) -> tuple[str, str]:
    if one.down:
        return "_", one.kind.colour
    return (
        one.kind.glyph,
        GOOD if one.side == "friend" and one.kind.glyph != "@" else one.kind.colour,
    )

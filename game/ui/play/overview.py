"""All that is known of the level, shrunk to fit the screen."""

from itertools import groupby
from typing import TYPE_CHECKING

import numpy as np
from rich.segment import Segment

from game.content.mistakes import printable
from game.engine.words import counted
from game.run.charting import Sort, Spot, spots
from game.run.view import View
from game.ui.ink import Row, apart, filled, fit, hints, ink, style, wrap
from game.ui.keymap import ACTIONS, CANCEL, CONFIRM, MOVES
from game.ui.pages import LEFT_BUTTON, Page
from game.ui.palette import BACK, BAD, BRIGHT, DIM, GOLD, GOOD, PANEL, STORY, TEXT, blend
from game.ui.play import shading
from game.ui.play.mapview import Face
from game.ui.play.overlays import SKY
from game.world.grid import Cell, distance, shifted
from game.world.patch import Grid, cells

if TYPE_CHECKING:
    from game.ui.play.screen import Play

# Where two share a place on the screen, the earlier is shown.
SIGNS: dict[Sort, tuple[str, str]] = {
    "you": ("@", BRIGHT),
    "stairs on": (">", GOLD),
    "stairs back": ("<", TEXT),
    "foe": ("!", BAD),
    "person": ("☺", GOOD),
    "spring": ("⌂", SKY),
    "feature": ("?", STORY),
    "find": ("*", GOLD),
}
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # by which are open: 1 and 2 above, 4 and 8 below


class Chart:
    """Each of its places stands for a block of tiles, as many across as down."""

    def __init__(self, view: View, marked: list[Spot], size: Cell) -> None:
        self.size, self._view = size, view
        self._open = ((view.step_costs > 0) | view.doors)[view.memory]
        columns, rows = (np.flatnonzero(view.memory.any(axis)) for axis in (0, 1))
        first, last = (int(columns[0]), int(rows[0])), (int(columns[-1]), int(rows[-1]))
        self.scale = scale = max((last[i] - first[i]) // size[i] + 1 for i in (0, 1))
        self._corner = [
            first[i] - (size[i] - (last[i] - first[i]) // scale - 1) // 2 * scale for i in (0, 1)
        ]
        self.faces = self._tiles() if scale == 1 else self._plan()
        ranks = list(SIGNS)
        by_rank = sorted(marked, key=lambda it: -ranks.index(it.sort))
        self.spots = {self.place(it.cell): it for it in by_rank}
        for (x, y), spot in self.spots.items():
            glyph, colour = SIGNS[spot.sort]
            if self.holds((x, y)):
                self.faces[y][x] = glyph, style(colour, BACK, True)

    def holds(self, place: Cell) -> bool:
        return 0 <= place[0] < self.size[0] and 0 <= place[1] < self.size[1]

    def place(self, cell: Cell) -> Cell:
        return (cell[0] - self._corner[0]) // self.scale, (cell[1] - self._corner[1]) // self.scale

    def cell(self, place: Cell) -> Cell | None:
        """What is marked there, or else the open ground nearest to its middle."""
        if place in self.spots:
            return self.spots[place].cell
        scale = self.scale
        x, y = (self._corner[i] + place[i] * scale for i in (0, 1))
        block = slice(max(0, y), max(0, y + scale)), slice(max(0, x), max(0, x + scale))
        middle = x + scale // 2, y + scale // 2
        return min(
            cells(block, self._open[block]), key=lambda it: distance(it, middle), default=None
        )

    def _cropped(self, level: Grid) -> Grid:
        (left, top), (width, height) = self._corner, (it * self.scale for it in self.size)
        part = level[max(0, top) : top + height, max(0, left) : left + width]
        canvas, x, y = np.zeros((height, width), level.dtype), max(0, -left), max(0, -top)
        canvas[y : y + part.shape[0], x : x + part.shape[1]] = part
        return canvas

    def _tiles(self) -> list[list[Face]]:
        looks = (shading.ground(it, shading.SOFT, None) for it in self._view.terrains)
        faces = [(printable(glyph), style(colour, shade)) for glyph, colour, shade in looks]
        return [[faces[it] for it in row] for row in self._cropped(self._view.memory).tolist()]

    def _plan(self) -> list[list[Face]]:
        """Open ground alone, in quarters of a place, and in the colour of the commonest wall."""
        view, scale, (width, height) = self._view, self.scale, self.size
        blocks, half = self._cropped(self._open).reshape(height, scale, width, scale), scale // 2
        halves = slice(0, half), slice(half, scale)
        parts = (blocks[:, down, :, across].mean((1, 3)) for down in halves for across in halves)
        codes = sum(
            ((it >= 1 / (scale - half)) << bit for bit, it in enumerate(parts)), np.zeros(1, int)
        )
        counts = np.bincount(view.memory.ravel(), minlength=len(view.terrains))
        wall = view.terrains[
            int((counts * ~view.clear * [it.glyph != " " for it in view.terrains]).argmax())
        ]
        look = style(blend(wall.colour if wall.glyph != " " else DIM, BACK, 0.45), BACK)
        return [[(QUARTERS[it], look) for it in row] for row in codes.tolist()]


class Overview(Page):
    def __init__(self, play: "Play") -> None:
        self._play, self._view, self._spots = play, play.view, spots(play.run)
        self._chart = Chart(self._view, self._spots, (60, 16))  # until it is drawn
        self._place = self._chart.place(self._view.here)

    def press(self, key: str) -> None:
        if key in MOVES:
            self._point(shifted(self._place, MOVES[key]))
        elif key == "tab" or ACTIONS.get(key) == "next-target":
            self.scroll(1)
        elif key in CANCEL or ACTIONS.get(key) == "overview":
            self.pages.close()
        elif key in (*CONFIRM, ".") and (cell := self._chart.cell(self._place)):
            self.pages.close()
            self._play.travel(cell)
        elif signed := [it for it in self._spots if SIGNS[it.sort][0] == key]:
            self._next(signed, 1)

    def click(self, x: int, y: int, button: int) -> None:
        if button != LEFT_BUTTON:
            self.pages.close()
        elif self._chart.holds((x, y - 1)):
            self._point((x, y - 1))
            self.press(CONFIRM[0])

    def hover(self, x: int, y: int) -> bool:
        return self._point((x, y - 1))

    def scroll(self, by: int) -> None:
        self._next(self._spots, by)

    def draw(self, width: int, height: int) -> list[Row]:
        legend = wrap(self._legend(), width, 1)
        if (size := (width, height - 3 - len(legend))) != self._chart.size:
            cell = self._chart.cell(self._place) or self._view.here
            self._chart = Chart(self._view, self._spots, size)
            self._place = self._chart.place(cell)
        chart, view = self._chart, self._view
        title = [ink(f" {view.place}", BRIGHT, PANEL, True), ink(f" · {view.age}", DIM, PANEL)]
        scale = [ink(f"scale 1:{chart.scale} ", DIM, PANEL)]
        keys = hints(("arrows", "move"), ("tab", "next"), ("enter", "go there"), ("esc", "back"))
        return [
            apart(title, scale, width, PANEL),
            *map(self._row, range(size[1])),
            *filled([self._told(), *legend], width, 1 + len(legend)),
            fit(keys, width),
        ]

    def _point(self, place: Cell) -> bool:
        moved = place != self._place and self._chart.holds(place)
        self._place = place if moved else self._place
        return moved

    def _next(self, among: list[Spot], by: int) -> None:
        places = list(dict.fromkeys(self._chart.place(it.cell) for it in among))
        after = places.index(self._place) + by if self._place in places else 0
        self._point(places[after % len(places)])

    def _row(self, y: int) -> Row:
        faces = list(self._chart.faces[y])
        if y == self._place[1]:
            glyph = faces[self._place[0]][0]
            cursor = style(BRIGHT, BACK, True, reverse=True)
            faces[self._place[0]] = "+" if glyph in QUARTERS else glyph, cursor
        runs = groupby(faces, key=lambda it: it[1])
        return [Segment("".join(glyph for glyph, _ in run), look) for look, run in runs]

    def _told(self) -> Row:
        if not (cell := self._chart.cell(self._place)):
            return [ink(" No open ground that you know of.", DIM)]
        spot, tiles = self._chart.spots.get(self._place), distance(self._view.here, cell)
        name = spot.name if spot else self._view.terrain(cell).name
        away = f" · {counted(tiles, 'tile')} away" if tiles else " · you are here"
        return [ink(f" {name}", BRIGHT, bold=True), ink(away, DIM)]

    def _legend(self) -> Row:
        """A sign's own key, or a click on it, goes to the next of its sort."""
        row, present = [ink(" ")], {it.sort for it in self._spots}
        for sort, (glyph, colour) in (it for it in SIGNS.items() if it[0] in present):
            name = f" {sort}".replace(" ", "\N{NO-BREAK SPACE}")
            row += [ink(glyph, colour, bold=True, key=glyph), ink(f"{name}  ", TEXT, key=glyph)]
        return row

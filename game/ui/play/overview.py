"""All that is known of the level, shrunk to fit the screen."""

from itertools import groupby, product
from typing import TYPE_CHECKING

import numpy as np
from rich.segment import Segment

from game.content.mistakes import printable
from game.engine.words import counted
from game.run.player.settings import settings
from game.run.seeing.charting import Sort, Spot, spots
from game.run.seeing.view import View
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
DOTS = " ".ljust(len(QUARTERS), ".")


class Chart:
    """Each of its places stands for a block of tiles."""

    def __init__(self, view: View, marked: list[Spot], size: Cell) -> None:
        self.size, self._view = size, view
        self._open = ((view.step_costs > 0) | view.doors)[view.memory]
        columns, rows = (np.flatnonzero(view.memory.any(axis)) for axis in (0, 1))
        first, last = (int(columns[0]), int(rows[0])), (int(columns[-1]), int(rows[-1]))
        across, down = ((last[i] - first[i]) // size[i] + 1 for i in (0, 1))
        # A character is twice as tall as it is wide, so it can take twice the tiles down.
        self.scale = scale = max(across, (down + 1) // 2), max(across, down)
        spare = [size[i] - (last[i] - first[i]) // scale[i] - 1 for i in (0, 1)]
        self._corner = [first[i] - spare[i] // 2 * scale[i] for i in (0, 1)]
        floor = BACK if scale == (1, 1) else _tone(view)
        self.faces = self._tiles() if scale == (1, 1) else self._plan(floor)
        ranks = list(SIGNS)
        by_rank = sorted(marked, key=lambda it: -ranks.index(it.sort))
        self.spots = {self.place(it.cell): it for it in by_rank}
        for (x, y), spot in self.spots.items():
            glyph, colour = SIGNS[spot.sort]
            if self.holds((x, y)):
                self.faces[y][x] = glyph, style(colour, floor, True)

    def holds(self, place: Cell) -> bool:
        return 0 <= place[0] < self.size[0] and 0 <= place[1] < self.size[1]

    def place(self, cell: Cell) -> Cell:
        x, y = ((cell[i] - self._corner[i]) // self.scale[i] for i in (0, 1))
        return x, y

    def cell(self, place: Cell) -> Cell | None:
        """What is marked there, or else the open ground nearest to its middle."""
        if place in self.spots:
            return self.spots[place].cell
        across, down = self.scale
        x, y = (self._corner[i] + place[i] * self.scale[i] for i in (0, 1))
        block = slice(max(0, y), max(0, y + down)), slice(max(0, x), max(0, x + across))
        middle = x + across // 2, y + down // 2
        return min(
            cells(block, self._open[block]), key=lambda it: distance(it, middle), default=None
        )

    def _cropped(self, level: Grid) -> Grid:
        (left, top), (width, height) = self._corner, (self.size[i] * self.scale[i] for i in (0, 1))
        part = level[max(0, top) : top + height, max(0, left) : left + width]
        canvas, x, y = np.zeros((height, width), level.dtype), max(0, -left), max(0, -top)
        canvas[y : y + part.shape[0], x : x + part.shape[1]] = part
        return canvas

    def _tiles(self) -> list[list[Face]]:
        looks = (shading.ground(it, shading.SOFT, None) for it in self._view.terrains)
        faces = [(printable(glyph), style(colour, shade)) for glyph, colour, shade in looks]
        return [[faces[it] for it in row] for row in self._cropped(self._view.memory).tolist()]

    def _plan(self, colour: str) -> list[list[Face]]:
        """Open ground alone, in quarters of a place."""
        (across, down), (width, height) = self.scale, self.size
        blocks = self._cropped(self._open).reshape(height, down, width, across)
        codes = np.zeros((height, width), int)
        for bit, (rows, columns) in enumerate(product(_halves(down), _halves(across))):
            # A passage one tile wide is enough to count.
            codes += (blocks[:, rows, :, columns].sum((1, 3)) >= max(1, across // 2)) << bit
        look, glyphs = style(colour, BACK), DOTS if settings().ascii else QUARTERS
        return [[(glyphs[it], look) for it in row] for row in codes.tolist()]


def _halves(tiles: int) -> tuple[slice, slice]:
    return slice(0, max(1, tiles // 2)), slice(tiles // 2, tiles)


def _tone(view: View) -> str:
    """That of the level's commonest wall."""
    counts = np.bincount(view.memory.ravel(), minlength=len(view.terrains)).tolist()
    known = zip(counts, view.terrains, strict=True)
    walls = ((count, it.colour) for count, it in known if count and it.glyph != " " and not it.cost)
    return blend(max(walls, default=(0, DIM))[1], BACK, 0.55)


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
        shrunk = f"{chart.scale[0]} by {chart.scale[1]} tiles to a character "
        scale = [ink(shrunk * (chart.scale != (1, 1)), DIM, PANEL)]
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

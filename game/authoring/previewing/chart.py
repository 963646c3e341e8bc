"""One level, laid out for one seed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from game.authoring.previewing import tiles
from game.content.drawing import is_narrow, size
from game.content.mistakes import Mistake
from game.content.plans import START, Layout, LevelPlan, Placing, Room
from game.content.problems import Severity
from game.content.scenarios import Scenario
from game.mapgen.layout import lay_out
from game.world.grid import Cell

OFF_THE_MAP = "\0"
NOTHING = Placing("nothing")
# Rooms turn with the map and cost no roll, so these three tell how it was turned.
PROBES = tuple(Room("", (x, y, x, y)) for x, y in ((1, 1), (2, 1), (1, 2)))


class Look(NamedTuple):
    glyph: str
    colour: str
    shade: str
    name: str
    secret: bool = False


class Chart:
    """Cells count from 1, as the game's do."""

    def __init__(
        self, scenario: Scenario, depth: int, seed: int, marks: Mapping[Cell, Severity]
    ) -> None:
        self.plan, self._shelves = scenario.adventure.levels[depth], scenario.catalogue
        self.trouble = ""  # why it is not all there
        self._layout = self._lay_out(scenario, depth, seed)
        probed = self._layout.rooms[-3:] if self.plan.map and self._layout.map else PROBES
        self._corner, *others = (it.area[:2] for it in probed)
        self._axes = [(x - self._corner[0], y - self._corner[1]) for x, y in others]
        self.width, self.height = size(self._layout.map)
        self.rows = [row.ljust(self.width, OFF_THE_MAP) for row in self._layout.map.split("\n")]
        self.looks = {glyph: self._look(glyph) for glyph in (*self._layout.legend, OFF_THE_MAP)}
        if self.plan.generate and (self.plan.rotate or self.plan.mirror):
            marks = {}  # it takes no probes, so they would be in the wrong places
        turned = {self._turned(cell): severity for cell, severity in marks.items()}
        self.marks = {cell: severity for cell, severity in turned.items() if self._holds(cell)}

    @property
    def start(self) -> Cell:
        """Where a hero would arrive, or else the middle."""
        up = [it for it, tile in self._layout.legend.items() if self._terrain_climbs(tile)]
        starts = [it for it in self._layout.legend if self._drawn_as(it) == START]
        found = (
            (row.index(glyph) + 1, y)
            for glyph in (*starts, *up)
            for y, row in enumerate(self.rows, 1)
            if glyph in row
        )
        return next(found, self.nearest((self.width // 2, self.height // 2)))

    def nearest(self, cell: Cell) -> Cell:
        return max(1, min(cell[0], self.width)), max(1, min(cell[1], self.height))

    def look(self, cell: Cell) -> Look:
        """An error shows the glyph that was drawn, which may stand for nothing."""
        look = self.looks[glyph := self._glyph(cell)]
        if self.marks.get(cell) != "error" or glyph == OFF_THE_MAP:
            return look
        return look._replace(glyph=drawn if is_narrow(drawn := self._drawn_as(glyph)) else "?")

    def solid(self, cell: Cell) -> bool:
        return not self._shelves.terrain[self._tile(self._glyph(cell)).terrain].cost

    def describe(self, cell: Cell) -> list[str]:
        glyph, (x, y) = self._glyph(cell), cell
        parts = tiles.describe(self._tile(glyph), self._shelves)
        rooms = [
            f"in {it.name}"
            for it in self._layout.rooms
            if it.name and it.area[0] <= x <= it.area[2] and it.area[1] <= y <= it.area[3]
        ]
        return ["the start"] * (self._drawn_as(glyph) == START) + parts + rooms[-1:]

    def as_drawn(self, cell: Cell) -> Cell:
        """Its column and row before the map was turned, which is what `at` takes."""
        x, y = cell[0] - self._corner[0], cell[1] - self._corner[1]
        column, row = (1 + x * axis[0] + y * axis[1] for axis in self._axes)
        return column, row

    def _turned(self, cell: Cell) -> Cell:
        across, down = self._axes
        x, y = (
            self._corner[i] + (cell[0] - 1) * across[i] + (cell[1] - 1) * down[i] for i in (0, 1)
        )
        return x, y

    def _lay_out(self, scenario: Scenario, depth: int, seed: int) -> Layout:
        def laid_out(plan: LevelPlan) -> Layout:
            levels = [*scenario.adventure.levels]
            levels[depth] = replace(plan, rooms=(*plan.rooms, *PROBES))
            adventure = replace(scenario.adventure, levels=tuple(levels))
            return lay_out(adventure, self._shelves, depth, seed)

        if self.plan.map or self.plan.generate:
            # A plan with errors in it may fail in any way. The bare map is still worth seeing.
            faults = Mistake, LookupError, ValueError
            try:
                return laid_out(self.plan)
            except faults as fault:
                cause = f": {fault}" if isinstance(fault, Mistake) else ""
                self.trouble = f"Shown without what is placed in it{cause}."
            with suppress(*faults):
                return laid_out(replace(self.plan, place=(), vaults=(), deal={}))
        self.trouble = "This level has no map to show."
        return Layout("", {}, {}, ())

    def _look(self, glyph: str) -> Look:
        tile = self._tile(glyph)
        top, shade = tiles.topmost(tile, self._shelves), tiles.ground(tile, self._shelves).shade
        if self._drawn_as(glyph) == START:
            return Look(START, "#ffffff", shade, "the start")
        shown, name = top.glyph if is_narrow(top.glyph) else "?", "secret " * bool(tile.secret)
        return Look(shown, top.colour, shade, name + top.name, bool(tile.secret))

    def _terrain_climbs(self, tile: Placing) -> bool:
        return tiles.ground(tile, self._shelves).stairs < 0

    def _holds(self, cell: Cell) -> bool:
        return 0 < cell[0] <= self.width and 0 < cell[1] <= self.height

    def _glyph(self, cell: Cell) -> str:
        return self.rows[cell[1] - 1][cell[0] - 1] if self._holds(cell) else OFF_THE_MAP

    def _tile(self, glyph: str) -> Placing:
        return self._layout.legend.get(glyph, NOTHING)

    def _drawn_as(self, glyph: str) -> str:
        return self._layout.drawn_as.get(glyph, glyph)

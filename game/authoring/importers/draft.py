"""A map on its way from another tool's file to a scenario."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from game.content.mistakes import Mistake, printable
from game.content.plans import MOST_THINGS, MOST_TILES_A_SIDE, START
from game.world.grid import Cell
from game.world.patch import Grid

LONGEST_NOTE = 10_000
NUDGE = 2  # how many tiles a thing may be moved to find room

# By distance, so that the first that will do is the nearest.
_NEARBY = sorted(
    ((dx, dy) for dy in range(-NUDGE, NUDGE + 1) for dx in range(-NUDGE, NUDGE + 1)),
    key=lambda step: step[0] ** 2 + step[1] ** 2,
)


class Spot(NamedTuple):
    """What is on one tile, in the words of a legend entry."""

    terrain: str = "floor"
    secret: str = ""
    creature: str = ""
    fixture: str = ""
    item: str = ""
    hazard: str = ""
    text: str = ""
    glyph: str = ""  # where it must be drawn with one in particular

    @property
    def things(self) -> int:
        held = (self.secret, self.creature, self.fixture, self.item, self.hazard, self.text)
        return sum(map(bool, held))


FLOOR, WALL, WATER, COLUMN = Spot(), Spot("wall"), Spot("water"), Spot("column")
DOOR, LOCKED = Spot("door"), Spot("locked-door")
PORTCULLIS, BARRED = Spot("portcullis"), Spot("barred-door")
SECRET, CRACKED = Spot("secret-door", secret="door"), Spot("cracked-wall")
ARRIVAL, UP, DOWN = Spot(glyph=START), Spot("stairs-up"), Spot("stairs-down")
TRAP, KEY = Spot(hazard="spike-trap"), Spot(item="key")


def check_size(width: int, height: int) -> None:
    side = MOST_TILES_A_SIDE
    if max(width, height) > side:
        raise Mistake(f"the map is {width}x{height} tiles; the limit is {side}x{side}")
    if min(width, height) < 1:
        raise Mistake("the map is empty")


def check_things(count: int) -> None:
    if count > MOST_THINGS:
        raise Mistake(f"the map holds {count:,} things; the limit is {MOST_THINGS:,}")


def plain(text: str, most: int = LONGEST_NOTE) -> str:
    """A stranger's words as one harmless line."""
    return " ".join(printable(text[:most]).split())


def cells_of(mask: Grid) -> list[Cell]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


class Draft:
    """Starts as solid wall. Each tile is a number that stands for a spot."""

    def __init__(self, width: int, height: int) -> None:
        check_size(width, height)
        self.width, self.height = width, height
        self.tiles: Grid = np.zeros((height, width), np.int32)
        self.spots = [WALL]
        self._numbers = {WALL: 0}
        self.title = self.about = ""
        self.finale: Grid | None = None  # where an exit would best go
        self.spare_keys = 0  # for which there was no room on the map
        self.rank = 1  # that the hero starts at
        self.asides: list[str] = []  # for the author's eyes, and not the player's
        self.remarks: Counter[str] = Counter()

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def __getitem__(self, cell: Cell) -> Spot:
        return self.spots[self.tiles[cell[1], cell[0]]] if cell in self else WALL

    def __setitem__(self, cell: Cell, spot: Spot) -> None:
        if cell in self:
            self.tiles[cell[1], cell[0]] = self.number(spot)

    def number(self, spot: Spot) -> int:
        if spot not in self._numbers:
            self._numbers[spot] = len(self.spots)
            self.spots.append(spot)
        return self._numbers[spot]

    def paint(self, where: Any, spot: Spot) -> None:
        self.tiles[where] = self.number(spot)

    def each(self, measure: Callable[[Spot], int]) -> Grid:
        return np.array([measure(spot) for spot in self.spots])[self.tiles]

    def where(self, *spots: Spot) -> Grid:
        return self.each(lambda spot: spot in spots)

    def things(self) -> int:
        return int(self.each(lambda spot: spot.things).sum())

    def near(self, cell: Cell, fits: Callable[[Spot], bool]) -> Cell | None:
        nearby = ((cell[0] + dx, cell[1] + dy) for dx, dy in _NEARBY)
        return next((it for it in nearby if fits(self[it])), None)

    def place(self, cell: Cell, spot: Spot) -> None:
        """On the nearest bare floor, since a doorway can hold nothing."""
        if room := self.near(cell, lambda there: there == FLOOR):
            self[room] = spot
        else:
            self.remark("dropped: things with no floor to stand on")

    def note(self, cell: Cell, text: str) -> None:
        if not (text := plain(text)):
            return
        if room := self.near(cell, lambda there: there in (FLOOR, WATER, COLUMN, TRAP)):
            self[room] = self[room]._replace(text=text)
        else:
            self.asides.append(text)
            self.remark("kept as comments: notes with no floor to stand on")

    def remark(self, words: str, count: int = 1) -> None:
        """Tells the author of something guessed, changed or dropped."""
        if count:
            self.remarks[plain(words, 300)] += count

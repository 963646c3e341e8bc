"""Watabou's One Page Dungeon, exported as JSON."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from game.authoring.importers import draft as spots
from game.authoring.importers.draft import Draft, check_size, check_things
from game.content.files import convert
from game.content.mistakes import Mistake
from game.content.plans import MOST_TILES_A_SIDE
from game.world.grid import Cell

Coordinate = Annotated[float, Meta(ge=-1e9, le=1e9)]
Length = Annotated[int, Meta(ge=1)]

OPENING, ARCH, ENTRANCE, STEPS = 0, 2, 3, 9
DOORS = {
    OPENING: spots.FLOOR,
    1: spots.DOOR,
    ARCH: spots.FLOOR,
    ENTRANCE: spots.UP,
    4: spots.PORTCULLIS,
    5: spots.LOCKED,
    6: spots.SECRET,
    7: spots.BARRED,
    8: spots.DOWN,
    STEPS: spots.FLOOR,
}


class Point(Struct):
    x: Coordinate
    y: Coordinate


class Rect(Struct):
    x: int
    y: int
    w: Length
    h: Length
    rotunda: bool = False
    ending: bool = False


class Door(Point):
    type: int = 1


class Note(Struct):
    pos: Point
    text: str = ""


class Dungeon(Struct):
    rects: list[Rect]
    title: str | None = None
    story: str | None = None
    doors: list[Door] = []
    notes: list[Note] = []
    columns: list[Point] = []
    water: list[Point] = []


def read(data: object) -> Draft:
    dungeon = convert(data, Dungeon, strict=False)
    rects = dungeon.rects
    if not rects:
        raise Mistake("the map is empty")
    check_things(max(len(rects), len(dungeon.doors) + len(dungeon.notes)))
    left, top = min(it.x for it in rects), min(it.y for it in rects)
    width = max(it.x + it.w for it in rects) - left
    height = max(it.y + it.h for it in rects) - top
    check_size(width, height)
    border = int(max(width, height) + 2 <= MOST_TILES_A_SIDE)
    left, top = left - border, top - border
    draft = Draft(width + 2 * border, height + 2 * border)
    draft.title, draft.about = dungeon.title or "", dungeon.story or ""

    def cell(point: Point) -> Cell:
        return int(point.x // 1) - left, int(point.y // 1) - top

    floor, draft.finale = np.zeros((2, *draft.tiles.shape), bool)
    for rect in rects:
        area = np.s_[rect.y - top : rect.y - top + rect.h, rect.x - left : rect.x - left + rect.w]
        floor[area] = True
        if rect.ending:
            draft.finale[area] = True
    draft.paint(floor, spots.FLOOR)
    draft.remark("changed: round rooms are square", sum(it.rotunda for it in rects))
    for points, spot in ((dungeon.water, spots.WATER), (dungeon.columns, spots.COLUMN)):
        for point in points:
            if draft[cell(point)] != spots.WALL:
                draft[cell(point)] = spot
    for door in dungeon.doors:
        draft[cell(door)] = DOORS.get(door.type, spots.DOOR)
        draft.remark("changed: arches and steps are floor", door.type in (ARCH, STEPS))
        draft.remark("guessed: doors of an unknown type are plain", door.type not in DOORS)
    # The generator grows the dungeon from its main entrance, which so comes first.
    if entrance := next((it for it in dungeon.doors if it.type == ENTRANCE), None):
        draft.place(cell(entrance), spots.ARRIVAL)
    for note in dungeon.notes:
        draft.note(cell(note.pos), note.text)
    return draft

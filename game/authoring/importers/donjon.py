"""donjon's random dungeons and caves, exported as JSON."""

import re
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct, field

from game.authoring.importers import draft as spots
from game.authoring.importers.draft import Draft, cells_of, check_things
from game.content.files import convert
from game.content.mistakes import Mistake
from game.world.grid import Cell
from game.world.patch import Grid

Bits = Annotated[int, Meta(ge=-(2**31), lt=2**32)]

# A later one wins where a cell has both.
FEATURES = {
    "door": spots.DOOR,
    "trapped": spots.DOOR,
    "portcullis": spots.PORTCULLIS,
    "locked": spots.LOCKED,
    "secret": spots.SECRET,
    "stair_up": spots.UP,
    "stair_down": spots.DOWN,
}
# Each edition of the game words its traps differently, but all say how to find or disable them.
TRAP = re.compile(r"\btrap\b|\bto (find|disable)\b|\b(search|disable( device)?) DC\b", re.I)


class Mark(Struct):
    row: int
    col: int
    trap: Any = None


class Contents(Struct):
    summary: str | None = None
    detail: dict[str, Any] | None = None


class Room(Struct):
    north: int
    south: int
    west: int
    east: int
    id: int | str = ""
    contents: Contents | None = None
    doors: dict[str, list[Mark]] | list[Mark] | None = None


class Feature(Struct):
    detail: str = ""
    summary: str = ""
    marks: list[Mark] = []


class Settings(Struct):
    name: str | None = None
    n_rows: int | str | None = None
    n_cols: int | str | None = None


class Dungeon(Struct):
    cells: list[list[Bits]]
    cell_bit: dict[str, Bits]
    settings: Settings = field(default_factory=Settings)
    rooms: list[Room | None] | None = None
    corridor_features: dict[str, Feature] | None = None
    egress: list[Mark] | None = None
    details: dict[str, Any] | None = None
    wandering_monsters: dict[str, Any] | list[Any] | None = None


def read(data: object) -> Draft:
    dungeon = convert(data, Dungeon, strict=False)
    draft = Draft(max(map(len, dungeon.cells), default=0), len(dungeon.cells))
    if any(len(row) != draft.width for row in dungeon.cells):
        raise Mistake("the rows of `cells` differ in length")
    cells = np.array(dungeon.cells, np.int64)

    def having(name: str) -> Grid:
        return np.asarray(cells & dungeon.cell_bit.get(name, 0) != 0)

    floor = having("room") | having("corridor")
    draft.paint(floor, spots.FLOOR)
    for name, spot in FEATURES.items():
        draft.paint(floor & having(name), spot)
    draft.remark("changed: arches are floor", int(having("arch").sum()))
    draft.title = dungeon.settings.name or ""
    draft.about = _words((dungeon.details or {}).get("history"))
    check_things(int(having("trapped").sum()))
    _furnish(draft, dungeon, set(cells_of(floor & having("trapped"))))
    return draft


def _furnish(draft: Draft, dungeon: Dungeon, traps: set[Cell]) -> None:
    rooms = [room for room in dungeon.rooms or () if room]
    features = (dungeon.corridor_features or {}).values()
    check_things(len(rooms) + sum(len(it.marks) for it in features) + len(dungeon.egress or ()))
    left = _margin(draft.width, dungeon.settings.n_cols)
    top = _margin(draft.height, dungeon.settings.n_rows)

    def cell(mark: Mark) -> Cell:
        return mark.col + left, mark.row + top

    if not draft.where(spots.UP).any():
        for mark in dungeon.egress or ():
            draft.place(cell(mark), spots.UP)
    for room in rooms:
        middle = cell(Mark((room.north + room.south) // 2, (room.west + room.east) // 2))
        sides = room.doors.values() if isinstance(room.doors, dict) else [room.doors or []]
        traps.update(cell(door) for side in sides for door in side if door.trap)
        detail = dict(room.contents.detail or {}) if room.contents else {}
        draft.note(middle, _words(detail.pop("room_features", None)))
        if detail.get("trap"):
            traps.add(middle)
        if detail:
            place = f"row {middle[1] + 1}, column {middle[0] + 1}"
            draft.asides.append(f"Room {room.id} ({place}): {_words(detail)}")
            draft.remark("kept as comments: rooms' monsters, treasure and trap details")
    for feature in features:
        words = feature.detail or feature.summary
        if TRAP.search(words):
            traps.update(map(cell, feature.marks))
            draft.asides.append(f"Corridor: {words}")
        else:
            for mark in feature.marks:
                draft.note(cell(mark), words)
    check_things(len(traps))
    for trap in sorted(traps):
        draft.place(trap, spots.TRAP)
    draft.remark("changed: traps are spike traps, and a door's lies beside it", len(traps))
    if dungeon.wandering_monsters:
        draft.asides.append(f"Wandering: {_words(dungeon.wandering_monsters)}")
        draft.remark("kept as comments: the wandering monsters")


def _margin(measured: int, declared: int | str | None) -> int:
    """Some exports pad `cells` on every side, and leave the padding out of their coordinates."""
    return max(0, (measured - declared) // 2) if isinstance(declared, int) else 0


def _words(detail: object) -> str:
    if isinstance(detail, dict):
        detail = list(detail.values())
    if isinstance(detail, list):
        return "; ".join(_words(part) for part in detail if part and part != "--")
    return "" if detail is None else str(detail)

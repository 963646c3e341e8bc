"""The objects on a Tiled map: its start, exits, doors, notes, creatures and items."""

import cmath
import math
from collections.abc import Mapping

import numpy as np

from game.authoring.importers import draft as spots
from game.authoring.importers.draft import Draft, Spot
from game.authoring.importers.tiled_files import Labelled, Layer, Map, Thing
from game.authoring.importers.tiled_kit import Kit
from game.authoring.importers.tiled_layers import ID_BITS
from game.authoring.importers.tiled_words import meaning, words
from game.content.catalogue import stock
from game.world.grid import Cell

Box = tuple[float, float, float, float]  # left, top, right and bottom, in tiles

AREAS = (spots.WALL, spots.FLOOR, spots.WATER)
DOORS = (spots.DOOR, spots.LOCKED, spots.SECRET, spots.PORTCULLIS)
NOTES = ("note", "text", "description")
# By a tileset's alignment: where a tile object's point is, as shares of its width and height.
HOOKS = {
    f"{row}{column}" or "center": (across, down)
    for row, down in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for column, across in (("left", 0.0), ("", 0.5), ("right", 1.0))
}


def box_of(thing: Thing, lineage: tuple[Layer, ...], drawn: Map, kit: Kit, origin: Cell) -> Box:
    """An object hangs from one point, and is turned clockwise about it."""
    width, height, (hook_x, hook_y) = thing.width, thing.height, (0.0, 0.0)
    if thing.gid:
        width, height = width or drawn.tilewidth, height or drawn.tileheight
        usual = "bottom" if drawn.orientation == "isometric" else "bottomleft"
        hook_x, hook_y = HOOKS.get(kit.alignment(thing), HOOKS[usual])
    if thing.gid and drawn.orientation == "isometric":
        # Its picture stands upright, so its size says nothing of the ground: it covers one tile.
        width = height = drawn.tileheight
        hook_x = hook_y
    point = complex(thing.x, thing.y) + sum(complex(it.offsetx, it.offsety) for it in lineage)
    turn = cmath.rect(1, math.radians(thing.rotation))
    corners = [
        point + turn * complex((x - hook_x) * width, (y - hook_y) * height)
        for x in (0, 1)
        for y in (0, 1)
    ]
    across, down = _pitch(drawn)
    xs = [round(it.real / across - origin[0], 6) for it in corners]
    ys = [round(it.imag / down - origin[1], 6) for it in corners]
    return min(xs), min(ys), max(xs), max(ys)


def _pitch(drawn: Map) -> tuple[float, float]:
    """The pixels from one column to the next, and from one row to the next."""
    width, height = drawn.tilewidth, drawn.tileheight
    if drawn.orientation == "isometric":  # it measures both axes in tile heights
        return height, height
    if drawn.orientation not in ("staggered", "hexagonal"):
        return width, height
    side = drawn.hexsidelength * (drawn.orientation == "hexagonal")
    if drawn.staggeraxis == "x":
        return (width + side) / 2, height
    return width, (height + side) / 2


def identify(thing: Thing, tiles: Mapping[int, Labelled]) -> Spot | None:
    tile = tiles.get(thing.gid & ID_BITS, Labelled())
    facts, shelves = thing.facts(), stock()
    told = (str(facts.get(key, "")) for key in ("type", "creature", "item"))
    names = [thing.name, thing.kind, thing.type, *told, tile.kind, tile.type]
    for name in names:
        key = name.strip().casefold().replace(" ", "-").replace("_", "-")
        said = words(name)
        if said & {"player", "hero", "start"} or ("spawn" in said and said <= {"spawn", "point"}):
            return spots.ARRIVAL
        if key in shelves.creatures:
            return Spot(creature=key)
        if key in shelves.fixtures:
            return Spot(fixture=key)
        if key in shelves.items and not shelves.items[key].natural and key != "water":
            return Spot(item=key)
    return meaning(thing) or meaning(tile)


def fill(draft: Draft, box: Box, spot: Spot) -> int:
    """Paints every tile whose middle is in the box, and counts them."""
    left, top, right, bottom = (max(0, int(np.floor(edge + 0.5))) for edge in box)
    draft.paint(np.s_[top:bottom, left:right], spot)
    if left >= right or top >= bottom:
        draft.remark("dropped: shapes that are no box, or cover no tile's middle")
    return int(draft.tiles[top:bottom, left:right].size)


def put(draft: Draft, thing: Thing, box: Box, spot: Spot | None) -> None:
    x, y = cell = int((box[0] + box[2]) // 2), int((box[1] + box[3]) // 2)
    facts = thing.facts()
    note = str(thing.text.get("text") or next((facts[it] for it in NOTES if it in facts), "") or "")
    if spot in DOORS:
        ways = (((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)))
        joins = any(spots.WALL not in (draft[one], draft[other]) for one, other in ways)
        if spot and (joins or draft[cell] != spots.WALL):
            draft[cell] = spot
        else:
            draft.remark("dropped: doors that lead nowhere")
    elif spot:
        draft.place(cell, spot)
    elif not note:
        draft.remark("dropped: objects of no known kind")
    draft.note(cell, note)

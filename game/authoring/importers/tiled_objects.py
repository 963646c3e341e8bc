"""The objects on a Tiled map: its start, exits, doors, notes, creatures and items."""

from collections.abc import Mapping

import numpy as np

from game.authoring.importers import draft as spots
from game.authoring.importers.draft import Draft, Spot
from game.authoring.importers.tiled_files import Labelled, Layer, Map, Thing
from game.authoring.importers.tiled_layers import ID_BITS
from game.authoring.importers.tiled_words import meaning, words
from game.content.catalogue import stock
from game.world.grid import Cell

Box = tuple[float, float, float, float]  # left, top, right and bottom, in tiles

AREAS = (spots.WALL, spots.FLOOR, spots.WATER)
DOORS = (spots.DOOR, spots.LOCKED, spots.SECRET, spots.PORTCULLIS)
NOTES = ("note", "text", "description")


def box_of(thing: Thing, lineage: tuple[Layer, ...], drawn: Map, origin: Cell) -> Box:
    # An isometric map measures both axes in tile heights.
    across = drawn.tileheight if drawn.orientation == "isometric" else drawn.tilewidth
    x = thing.x + sum(it.offsetx for it in lineage)
    y = thing.y + sum(it.offsety for it in lineage)
    if thing.gid:  # a tile object stands on its lower edge
        y -= thing.height
    left, top = x / across - origin[0], y / drawn.tileheight - origin[1]
    return left, top, left + thing.width / across, top + thing.height / drawn.tileheight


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

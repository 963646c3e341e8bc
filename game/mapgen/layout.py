"""Making every roll that a level's plan calls for."""

from random import Random

import numpy as np
from msgspec.structs import replace

from game.content.adventure import MONSTERS, Adventure
from game.content.kinds import Catalogue
from game.content.locks import terrain_of
from game.content.mistakes import Mistake
from game.content.plans import START, Layout, LevelPlan, Placing, Spot
from game.mapgen.canvas import Canvas
from game.mapgen.digging import sides
from game.mapgen.generating import generate
from game.world.patch import Grid, window

ELBOW_ROOM = 7  # tiles round an arrival that are kept clear of scattered things, if they can be


def lay_out(adventure: Adventure, shelves: Catalogue, depth: int, seed: int) -> Layout:
    plan, dice = adventure.levels[depth], Random(f"{seed}/level {depth}")
    if plan.generate:
        canvas, vaults = generate(plan, shelves, dice, opening=depth == 0)
    else:
        canvas = Canvas(plan, dice)
        canvas.rooms, vaults = list(plan.rooms), np.zeros(canvas.grid.shape, bool)
    drawn = canvas.grid.copy()
    for glyph, marking in plan.legend.items():
        if marking.one_of:
            canvas.paint((drawn == ord(glyph)) & ~vaults, glyph, marking)
    for spot in plan.place:
        if spot.at:
            _put(canvas, spot, [(spot.at[1] - 1, spot.at[0] - 1)])
    if scattered := [it for it in plan.place if not it.at]:
        _scatter(canvas, scattered, vaults, plan.name)
    canvas.turn(plan)
    canvas.legend = {glyph: _settled(it, plan, shelves) for glyph, it in canvas.legend.items()}
    return canvas.layout()


def _put(canvas: Canvas, spot: Spot, tiles: list[tuple[int, int]]) -> None:
    possible = spot.possibilities()
    for tile, roll in zip(tiles, canvas.roll(spot, len(tiles)), strict=True):
        glyph = chr(canvas.grid[tile])
        canvas.grid[tile] = canvas.mark(glyph, canvas.legend[glyph].under(possible[roll]))


def _scatter(canvas: Canvas, spots: list[Spot], vaults: Grid, level: str) -> None:
    """On bare floor: by choice, out of the passages and away from where the hero arrives."""
    bare = [ord(it) for it, tile in canvas.legend.items() if tile == Placing() and it != START]
    floor = np.isin(canvas.grid, bare)
    roomy = np.all(sides(floor), axis=0)
    quiet = np.ones_like(floor)
    for y, x in np.argwhere(np.isin(canvas.grid, [ord(START), ord("<")])).tolist():
        quiet[window((x, y), ELBOW_ROOM)] = False
    noise = np.random.default_rng(canvas.dice.getrandbits(64)).random(floor.shape)
    merit, queues, taken = noise + roomy + 2 * quiet, {}, set[tuple[int, int]]()
    for spot in spots:
        if spot.room not in queues:
            ys, xs = (floor & (_room(canvas, spot.room) if spot.room else ~vaults)).nonzero()
            order = merit[ys, xs].argsort()[::-1]
            queues[spot.room] = zip(ys[order].tolist(), xs[order].tolist(), strict=True)
        free = (it for it in queues[spot.room] if it not in taken)
        tiles = [tile for _, tile in zip(range(spot.number), free, strict=False)]
        if len(tiles) < spot.number:
            raise Mistake(f"{spot.room or level} has too little bare floor for all that is placed")
        taken.update(tiles)
        _put(canvas, spot, tiles)


def _room(canvas: Canvas, name: str) -> Grid:
    inside = np.zeros(canvas.grid.shape, bool)
    for left, top, right, bottom in (it.area for it in canvas.rooms if it.name == name):
        inside[top - 1 : bottom, left - 1 : right] = True
    return inside


def _settled(tile: Placing, plan: LevelPlan, shelves: Catalogue) -> Placing:
    tile = replace(tile, terrain=terrain_of(tile))
    monster = (
        tile.creature and (tile.faction or shelves.creatures[tile.creature].faction) == MONSTERS
    )
    if not monster or tile.asleep or tile.alert or tile.patrol:
        return tile
    return replace(tile, asleep=plan.alertness == "asleep", alert=plan.alertness == "alert")

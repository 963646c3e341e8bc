"""A generated level: its vaults first, then the ground between them, then its stairs."""

from random import Random

import numpy as np
from msgspec.structs import replace

from game.content.kinds import Catalogue
from game.content.locks import terrain_of
from game.content.mistakes import Mistake
from game.content.plans import START, LevelPlan, Placing, Room, Vault
from game.mapgen.canvas import Canvas
from game.mapgen.digging import Dig, first, flood, sides
from game.world.patch import FAR, Grid

TRIES = 40
GAP = 2  # tiles round a vault, so that a passage can reach any side of it
LEAST_FLOOR = 20


def generate(
    plan: LevelPlan, shelves: Catalogue, dice: Random, opening: bool
) -> tuple[Canvas, Grid, Grid]:
    """Also says which tiles belong to vaults, and which are the way from stairs to stairs."""
    assert plan.generate
    rock = replace(plan, map="\n".join(["#" * plan.generate.width] * plan.generate.height))
    for _ in range(TRIES):
        canvas = Canvas(rock, dice)
        fixed = np.zeros(canvas.grid.shape, bool)
        if not all(_set_in(canvas, fixed, shelves.vaults[name]) for name in plan.vaults):
            continue
        dig = Dig(fixed, dice)
        getattr(dig, plan.generate.style)()
        if dig.join(_doorsteps(canvas, fixed)) and (dig.floor & ~dig.doors).sum() >= LEAST_FLOOR:
            canvas.grid[dig.floor], canvas.grid[dig.doors] = ord("."), ord("+")
            _add_stairs(canvas, dig, shelves, opening)
            return canvas, fixed, np.zeros_like(fixed)
    raise Mistake(f"the vaults do not fit into {plan.name}; make it larger")


def _set_in(canvas: Canvas, fixed: Grid, vault: Vault) -> bool:
    dice, stencil = canvas.dice, Canvas(vault, canvas.dice)
    stencil.turn(vault)
    (tall, wide), (height, width) = stencil.grid.shape, fixed.shape
    if tall + 2 * GAP > height or wide + 2 * GAP > width:
        return False
    for _ in range(TRIES):
        top, left = dice.randint(GAP, height - tall - GAP), dice.randint(GAP, width - wide - GAP)
        if not fixed[top - GAP : top + tall + GAP, left - GAP : left + wide + GAP].any():
            break
    else:
        return False
    glyphs = np.pad(stencil.grid, ((top, height - top - tall), (left, width - left - wide)))
    for glyph, marking in vault.legend.items():
        if marking.terrain != "nothing":
            canvas.paint(where := glyphs == ord(glyph), glyph, marking)
            fixed |= where
    canvas.rooms.append(Room(vault.name, (left + 1, top + 1, left + wide, top + tall), vault.text))
    return True


def is_gap(tile: Placing) -> bool:
    """Whether this, in a vault's outer wall, is joined to the level."""
    return terrain_of(tile) != "wall" or bool(tile.secret)


def _doorsteps(canvas: Canvas, fixed: Grid) -> Grid:
    """The tiles just outside each gap in a vault's wall."""
    ways = [ord(it) for it, tile in canvas.legend.items() if is_gap(tile)]
    beside: Grid = np.any(sides(fixed & np.isin(canvas.grid, ways)), axis=0)
    return beside


def _add_stairs(canvas: Canvas, dig: Dig, shelves: Catalogue, opening: bool) -> None:
    """As far apart as can be. A vault's own stairs, or its start, take their place."""
    drawn = [chr(it) for it in np.unique(canvas.grid)]
    stairs = {shelves.terrain[canvas.legend[it].terrain].stairs for it in drawn}
    plain = dig.floor & ~dig.doors
    spot = first(
        plain & (np.cumsum(plain).reshape(plain.shape) > canvas.dice.randrange(plain.sum()))
    )
    ends = [(START, START in drawn) if opening else ("<", -1 in stairs), (">", 1 in stairs)]
    for glyph, present in ends:
        steps = flood(dig.floor, spot)
        spot = first((steps := np.where(plain & (steps < FAR), steps, -1)) == steps.max())
        if not present:
            canvas.grid[spot] = ord(glyph)

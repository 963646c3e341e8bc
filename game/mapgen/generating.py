"""A generated level: its style's ground round its vaults, made whole, then its stairs and cover."""

from functools import partial
from random import Random

import numpy as np
from msgspec.structs import replace

from game.content.kinds import Catalogue
from game.content.levels import GENERATED
from game.content.mistakes import Mistake
from game.content.plans import LevelPlan
from game.mapgen.canvas import Canvas
from game.mapgen.cover import add_cover
from game.mapgen.digging import dig, second_way, way
from game.mapgen.ground import FLOOR, Ground
from game.mapgen.stairs import add_stairs
from game.mapgen.styles import STYLES
from game.mapgen.vaults import Cramped, doorsteps, set_in
from game.world.patch import Grid

TRIES = 40
LEAST_FLOOR = 20
WHIM = 12  # how far chance outweighs a style's wishes for its vaults; more with each try
GLYPHS = np.array([ord(it) for it in GENERATED.values()])


def generate(
    plan: LevelPlan, shelves: Catalogue, dice: Random, opening: bool
) -> tuple[Canvas, Grid, Grid]:
    """Also says which tiles belong to vaults, and which are the way from stairs to stairs."""
    assert plan.generate
    style, height, width = STYLES[plan.generate.style], plan.generate.height, plan.generate.width
    rock = replace(plan, map="\n".join(["#" * width] * height))
    vaults = [shelves.vaults[it] for it in plan.vaults]
    for attempt in range(1, TRIES + 1):
        canvas = Canvas(rock, dice)
        setting = partial(set_in, canvas, vaults, WHIM * attempt**2)
        ground = Ground(height, width, style.fill, dice, setting)
        try:
            style.draw(ground)
        except Cramped:
            continue
        steps = doorsteps(canvas, ground.fixed)
        if dig(ground, style, steps) and (ground.grid == FLOOR).sum() >= LEAST_FLOOR:
            ends = add_stairs(canvas, ground, shelves, steps, opening)
            second_way(ground, style, *ends)
            add_cover(ground, style, steps, ends)
            drawn = ~ground.fixed & (canvas.grid == ord("#"))
            canvas.grid[drawn] = GLYPHS[ground.grid[drawn]]
            return canvas, ground.fixed, way(ground, *ends)
    raise Mistake(f"the vaults do not fit into {plan.name}; make it larger")

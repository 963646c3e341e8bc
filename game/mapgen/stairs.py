"""Where a generated level begins and ends."""

import numpy as np

from game.content.kinds import Catalogue
from game.content.plans import START
from game.mapgen.canvas import Canvas
from game.mapgen.ground import CHASM, CURRENTS, DEEP, DOOR, FLOOR, Ground
from game.mapgen.shapes import Tile, first, grown
from game.mapgen.vaults import gaps
from game.world.patch import FAR, Grid, flood

CALM = 4  # tiles between an arrival and any vault's doorstep
FAR_ENOUGH = 0.75  # of the greatest distance
SLACK = 12  # steps that chance may outweigh, so that stairs are not always in a corner


def add_stairs(
    canvas: Canvas, ground: Ground, shelves: Catalogue, doorsteps: Grid, opening: bool
) -> tuple[Tile, Tile]:
    """Far apart. For a vault's own stairs, or its start, this gives the doorstep instead."""
    walkable, floor = ground.walkable(), ground.grid == FLOOR
    clear = floor & ~grown(ground.having(DOOR) | doorsteps)
    roomy = clear & ~grown(~walkable)
    safe = roomy & ~grown(ground.having(CHASM, DEEP, *CURRENTS), 2)
    calm = safe & ~grown(doorsteps, CALM)
    noise = SLACK * ground.noise()
    fit = next(it for it in (roomy, clear, floor) if np.count_nonzero(it) > 10)

    def far_from(tile: Tile, *choices: Grid) -> Tile:
        """On the best sort of ground that there is a good way off."""
        # As the crow flies, so that no tunnel dug later can bring them close.
        field = abs(ground.rows - tile[0]) + abs(ground.columns - tile[1])
        far = field >= FAR_ENOUGH * field[fit].max()
        among = next(it for it in (*choices, fit) if (it & far).any())
        return first(np.where(among & far, field + noise, -1))

    def in_vault(glyphs: list[str]) -> Tile | None:
        inside = ground.fixed & np.isin(canvas.grid, [ord(it) for it in glyphs])
        if not inside.any():
            return None
        field = flood(np.where(gaps(canvas, ground.fixed), 1, 50), inside)
        return first(np.where(doorsteps if doorsteps.any() else walkable, FAR - field, -1))

    back, onward = (
        [glyph for glyph, it in canvas.legend.items() if shelves.terrain[it.terrain].stairs == way]
        for way in (-1, 1)
    )
    start, end = in_vault([START] if opening else back), in_vault(onward)
    if start is None:
        start = far_from(end or far_from(first(fit * noise)), calm, safe)
        canvas.grid[start] = ord(START if opening else "<")
    if end is None:
        end = far_from(start)
        canvas.grid[end] = ord(">")
    return start, end

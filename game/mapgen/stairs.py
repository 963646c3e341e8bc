"""Where a generated level begins and ends, and the way between."""

import numpy as np

from game.content.kinds import Catalogue
from game.content.plans import START
from game.mapgen.canvas import Canvas
from game.mapgen.ground import CHASM, CURRENTS, DEEP, DOOR, FLOOR, Ground
from game.mapgen.shapes import Tile, beside, downhill, first, flood, grown
from game.mapgen.vaults import doorsteps, gaps
from game.world.patch import FAR, Grid

CALM = 5  # tiles between an arrival and any gap in a vault
WADING = 30  # the steps that the way will go round to miss a tile of current
SLACK = 6  # steps short of the farthest that stairs may be, so that they are not always in a corner


def add_stairs(canvas: Canvas, ground: Ground, shelves: Catalogue, opening: bool) -> Grid:
    """Far apart; gives the way between. A vault's own stairs, or its start, take their place."""
    walkable, floor = ground.walkable(), ground.grid == FLOOR
    steps = doorsteps(canvas, ground.fixed)
    clear = floor & ~grown(ground.having(DOOR) | steps)
    roomy = clear & ~grown(~walkable)
    safe = roomy & ~grown(ground.having(CHASM, DEEP, *CURRENTS), 2)
    calm = safe & ~grown(steps, CALM - 1)
    noise = SLACK * ground.noise()

    def far_from(tile: Tile, *choices: Grid) -> Tile:
        """On the best sort of ground that there is a good way off."""
        field = flood(walkable, tile)
        far = field >= 0.7 * field[floor].max()
        among = next(it for it in (*choices, floor) if (it & far).any())
        return first(np.where(among & far, field + noise, -1))

    def drawn(way: int) -> Tile | None:
        if way < 0 and opening:
            glyphs = [START]
        else:
            glyphs = [
                k for k, it in canvas.legend.items() if shelves.terrain[it.terrain].stairs == way
            ]
        return _doorstep(canvas, ground, np.isin(canvas.grid, list(map(ord, glyphs))), steps)

    start, end = drawn(-1), drawn(1)
    if start is None:
        homes = next(it for it in (calm, safe, roomy, floor) if it.any())
        other = end or far_from(first(homes * noise))
        start = far_from(other, calm, safe, roomy, clear)
        canvas.grid[start] = ord(START if opening else "<")
    if end is None:
        end = far_from(start, roomy, clear)
        canvas.grid[end] = ord(">")
    way = np.zeros_like(floor)
    way[downhill(flood(walkable + WADING * ground.having(*CURRENTS), start), end)] = True
    return way


def _doorstep(canvas: Canvas, ground: Ground, inside: Grid, steps: Grid) -> Tile | None:
    """Where one comes out of the vault that holds any of these tiles."""
    if not (inside := inside & ground.fixed).any():
        return None
    field = flood(np.where(gaps(canvas, ground.fixed) | beside(steps), 1, 50), inside)
    return first(np.where(steps if steps.any() else ground.walkable(), FAR - field, -1))

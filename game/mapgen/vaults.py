"""Setting vaults into a generated level, where they spoil the least."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from game.content.locks import terrain_of
from game.content.plans import Placing, Room, Vault
from game.mapgen.canvas import Canvas, roll_turn, turned
from game.mapgen.shapes import Plot, beside, first, framed, sums
from game.world.patch import FAR, Grid, flood

GAP = 2  # tiles round a vault, so that a passage can reach any side of it
APART = 7  # tiles round a vault that the next would rather keep out of


class Cramped(Exception):
    """There is no room for a vault."""


def set_in(canvas: Canvas, vaults: Sequence[Vault], whim: float, dear: Grid) -> Grid:
    """Gives their tiles. `dear` is the cost of covering each tile, and `whim` outweighs some."""
    fixed, dear = np.zeros(canvas.grid.shape, bool), dear.astype(float)
    noise = np.random.default_rng(canvas.dice.getrandbits(64))
    for vault in vaults:
        mirror, turns = roll_turn(vault, canvas.dice)
        drawn, free = (
            Canvas(vault, canvas.dice).grid[:, :: -1 if mirror else 1],
            vault.rotate == "any",
        )
        offers = []
        for turn in range(turns, turns + 1 + free):
            tall, wide = np.rot90(drawn, turn).shape
            blocked = sums(fixed, tall + 2 * GAP, wide + 2 * GAP) > 0
            if not blocked.all():
                costs = sums(dear[1:-1, 1:-1], tall + 2, wide + 2)
                costs += whim * noise.random(costs.shape)
                costs[blocked] = np.inf
                top, left = first(-costs)
                offers.append((costs[top, left], Plot(top + GAP, left + GAP, tall, wide), turn))
        if not offers:
            raise Cramped
        _, plot, turns = min(offers)
        turns += 2 * (free and _faces_out(vault, np.rot90(drawn, -turns), plot, fixed.shape))
        legend = {glyph: turned(it, mirror, turns) for glyph, it in vault.legend.items()}
        _stamp(canvas, fixed, replace(vault, legend=legend), plot, np.rot90(drawn, -turns))
        dear[plot.grown(APART).area] += 0.2
    return fixed


def _faces_out(vault: Vault, stencil: Grid, plot: Plot, level: tuple[int, ...]) -> bool:
    """Whether its gaps are mostly towards the level's edge, and so a long way round."""
    ways = [ord(k) for k, it in vault.legend.items() if is_gap(it) and it.terrain != "nothing"]
    rim = np.isin(stencil, ways)
    rim[1:-1, 1:-1] = False
    outward = 0.0
    for along, size, centre, whole in zip(
        rim.nonzero(), rim.shape, plot.centre, level, strict=True
    ):
        outward += (along - (size - 1) / 2).sum() * (centre / whole - 0.5)
    return bool(outward > 0)


def _stamp(canvas: Canvas, fixed: Grid, vault: Vault, plot: Plot, stencil: Grid) -> None:
    glyphs = np.zeros_like(canvas.grid)
    glyphs[plot.area] = stencil
    for glyph, marking in vault.legend.items():
        if marking.terrain != "nothing":
            canvas.paint(where := glyphs == ord(glyph), glyph, marking)
            fixed |= where
    # A space that the vault closes in cannot be reached from the level, so it stays solid.
    fixed[plot.area] = (flood(~framed(fixed[plot.area], 1), (0, 0)) == FAR)[1:-1, 1:-1]
    area = plot.left + 1, plot.top + 1, plot.right + 1, plot.bottom + 1
    canvas.rooms.append(Room(vault.name, area, vault.text))


def is_gap(tile: Placing) -> bool:
    """Whether this, in a vault's outer wall, is joined to the level."""
    return terrain_of(tile) != "wall" or bool(tile.secret)


def gaps(canvas: Canvas, fixed: Grid) -> Grid:
    """Every tile of the vaults but their walls."""
    ways = [ord(it) for it, tile in canvas.legend.items() if is_gap(tile)]
    found: Grid = fixed & np.isin(canvas.grid, ways)
    return found


def doorsteps(canvas: Canvas, fixed: Grid) -> Grid:
    """The tiles just outside each gap in a vault's wall."""
    outside: Grid = beside(gaps(canvas, fixed)) & ~fixed
    return outside

"""Making any style's ground one piece, with loops and without dead ends."""

import numpy as np

from game.content.levels import GENERATED
from game.mapgen.ground import (
    BRIDGE,
    CHASM,
    CURRENTS,
    DEEP,
    DOOR,
    FLOOR,
    MONUMENT,
    NOTHING,
    PILLAR,
    PLANKS,
    TREE,
    WALL,
    Ground,
    Style,
)
from game.mapgen.shapes import (
    Plot,
    Tile,
    beside,
    downhill,
    first,
    framed,
    grown,
    pieces,
    sides,
    sums,
    tiles,
)
from game.world.patch import FAR, Grid, flood, window

LEAST_PIECE = 9  # tiles; a smaller one is filled in
NEARBY = 5  # tiles round a piece that are searched first for another
DISTRICT = 30  # tiles each way that are searched for a short cut
TILES_A_SEARCH = 150
WADING = 30  # the steps that the way will go round to miss a tile of current
SHARING = 600  # what a chokepoint of the first way costs the second

# What each terrain costs a tunnel, and what the tunnel makes of it.
_HARDNESS, _DUG = np.ones(len(GENERATED), np.int16), np.arange(len(GENERATED), dtype=np.uint8)
_HARDNESS[[WALL, TREE, CHASM, DEEP, PILLAR, NOTHING, MONUMENT]] = 3, 3, 3, 6, 9, 12, 40
_DUG[[WALL, TREE, PILLAR, NOTHING, MONUMENT]] = FLOOR
_DUG[[CHASM, DEEP]] = BRIDGE, PLANKS


def dig(ground: Ground, style: Style, doorsteps: Grid) -> bool:
    """False if it cannot be made one piece."""
    walls = ground.grid == WALL
    ground.grid[doorsteps] = _DUG[ground.grid[doorsteps]]
    if not _join(ground, doorsteps):
        return False
    _loop(ground, style)
    _trim(ground, doorsteps)
    _hang_doors(ground, walls & ~doorsteps, style.doors)
    return True


def way(ground: Ground, start: Tile, end: Tile) -> Grid:
    """The tiles of one walk, which keeps out of currents if it can."""
    costs = ground.walkable() + WADING * ground.having(*CURRENTS)
    walk = np.zeros_like(ground.fixed)
    walk[downhill(flood(costs, start), end)] = True
    return walk


def second_way(ground: Ground, style: Style, start: Tile, end: Tile) -> None:
    """Dig whatever it takes for another walk to miss the chokepoints of the first."""
    walkable, walls = ground.walkable(), ground.grid == WALL
    broad = sums(framed(sums(walkable, 2, 2) == 4, 1), 2, 2) > 0
    chokes = way(ground, start, end) & ~broad
    # Close by a chokepoint, a tunnel would only widen it.
    hardness = _HARDNESS[ground.grid] * np.where(grown(chokes, 2), 30, 6)
    costs = np.where(walkable, 1 + SHARING * chokes, hardness) * ground.free
    path = downhill(flood(costs, start), end)
    ground.grid[path] = _DUG[ground.grid[path]]
    _hang_doors(ground, walls, style.doors)
    ground.grid[grown(ground.walkable() | ground.fixed) & (ground.grid == NOTHING)] = WALL


def _join(ground: Ground, doorsteps: Grid) -> bool:
    """From the smallest up, each piece tunnels to the nearest other."""
    labels, sizes = pieces(ground.walkable())
    needed = set(labels[doorsteps].tolist())
    scraps = [at for at, it in enumerate(sizes) if 0 < it < LEAST_PIECE and at not in needed]
    _fill(ground, filled := np.isin(labels, scraps))
    labels[filled] = 0
    costs = _HARDNESS[ground.grid] * ground.free
    left = sorted(set(range(1, len(sizes))) - set(scraps), key=lambda it: (sizes[it], it))
    for number in left[:-1]:
        ys, xs = (labels == number).nonzero()
        bounds = Plot(ys[0], xs.min(), ys[-1] - ys[0] + 1, np.ptp(xs) + 1)
        areas = (bounds.grown(it).area for it in (NEARBY, sum(labels.shape)))
        if not any(_tunnel(ground.grid[it], labels[it], costs[it], number) for it in areas):
            return False
    return bool(left)


def _tunnel(grid: Grid, labels: Grid, costs: Grid, number: int) -> bool:
    field = flood(costs, piece := labels == number)
    goal = first(nearness := np.where((labels > 0) & ~piece, FAR - field, 0))
    if not nearness[goal]:
        return False
    path = downhill(field, goal)
    grid[path] = _DUG[grid[path]]
    labels[piece] = labels[path] = labels[goal]
    return True


def _loop(ground: Ground, style: Style) -> None:
    """Cut straight through wherever two tiles are close, but a long walk apart."""
    walkable, grid = ground.walkable(), ground.grid.ravel()
    starts, steps, lengths = _cuts(ground, walkable, style.span)
    ends, field = starts + steps * (lengths + 1), np.empty(walkable.shape, np.int32)
    tried = np.zeros(len(starts))  # how well each has been looked at, by the floods near it
    for _ in range(grid.size // TILES_A_SEARCH + 2 if len(starts) else 0):
        y, x = divmod(int(starts[tried.argmin()]), ground.width)
        area = window((x, y), DISTRICT)
        field[:] = FAR
        field[area] = flood(walkable[area], (y - area[0].start, x - area[1].start))
        here, there = field.take(starts), field.take(ends)
        tried += 1 / (1.0 + np.minimum(here, there)) ** 2
        saved = (abs(here - there) - 2 * lengths) * (np.maximum(here, there) < FAR)
        if saved[best := saved.argmax()] >= style.detour:
            cut = slice(starts[best], ends[best], steps[best])
            grid[cut], walkable.ravel()[cut] = _DUG[grid[cut]], True


def _cuts(ground: Ground, walkable: Grid, span: int) -> Grid:
    """The flat index, step and length of each straight way through to more open ground."""
    soft = ground.having(WALL, TREE, CHASM) & ground.free
    ends = (walkable & (ground.grid != DOOR)).ravel()
    north, south, west, east = sides(walkable)
    found = []
    for step, flanked in ((1, north | south), (ground.width, west | east)):
        through, starts = (soft & ~flanked).ravel(), np.flatnonzero(ends)
        for length in range(1, span + 1):
            starts = starts[through[starts + step * length]]
            whole = starts[ends[starts + step * (length + 1)]]
            found.append([whole, np.full_like(whole, step), np.full_like(whole, length)])
    cuts: Grid = np.concatenate(found, axis=1)
    return cuts[:, ground.noise().take(cuts[0]).argsort(kind="stable")]


def _trim(ground: Ground, doorsteps: Grid) -> None:
    walkable = ground.walkable()
    kept = walkable.copy()
    while (stubs := kept & ~doorsteps & (sum(sides(kept.view(np.uint8))) < 2)).any():
        kept &= ~stubs
    _fill(ground, walkable & ~kept)


def _fill(ground: Ground, where: Grid) -> None:
    """With whatever is about it."""
    if where.any():
        near = {it: beside(ground.grid == it) for it in (CHASM, DEEP, TREE)}
        ground.grid[where] = WALL
        for terrain, mask in near.items():
            ground.grid[where & mask] = terrain


def _hang_doors(ground: Ground, dug: Grid, chance: float) -> None:
    """And take down any that has lost its frame."""
    walkable = ground.walkable()
    north, south, west, east = sides(walkable)
    above, below, before, after = sides(ground.grid == WALL)
    frames = (north & south & before & after) | (west & east & above & below)
    ground.draw((ground.grid == DOOR) & ~frames, FLOOR)
    rooms = walkable & (sum(sides(walkable.view(np.uint8))) > 2)
    wanted = dug & walkable & frames & beside(rooms) & (ground.noise() < chance)
    for y, x in tiles(wanted):
        if DOOR not in ground.grid[window((x, y), 2)]:
            ground.grid[y, x] = DOOR

"""Breaking up open ground and long lanes, where a gun would have it all its own way."""

from game.mapgen.ground import (
    BUSH,
    DOOR,
    FLOOR,
    PILLAR,
    RUBBLE,
    SOLID,
    TABLE,
    TALL_GRASS,
    TREE,
    WALL,
    Ground,
    Style,
)
from game.mapgen.shapes import Plot, Tile, grown, sums, tiles
from game.world.patch import Grid

SHELTER = (WALL, DOOR, PILLAR, TREE, RUBBLE, TABLE, BUSH, TALL_GRASS)
DASH = 2  # the most steps from any floor to shelter
LANE = 11  # tiles of bare, narrow floor in a line that are too many


def add_cover(ground: Ground, style: Style, doorsteps: Grid, stairs: tuple[Tile, Tile]) -> None:
    clear = grown(ground.grid == DOOR) | doorsteps
    for tile in stairs:
        clear[tile] = True
    _break_lanes(ground, style.cover[0], clear)
    exposed = (ground.grid == FLOOR) & ~clear & ~grown(ground.having(*SHELTER), DASH)
    roomy = ~grown(~ground.walkable() | clear)  # so that something solid here cuts nothing off
    spots = tiles(exposed)
    ground.dice.shuffle(spots)
    for tile in (it for it in spots if exposed[it]):
        terrain = ground.dice.choice(style.cover) if roomy[tile] else style.cover[0]
        ground.grid[tile] = terrain
        exposed[Plot(*tile, 1, 1).grown(DASH).area] = False
        if terrain not in SOLID:
            _lengthen(ground, tile, clear)


def _lengthen(ground: Ground, tile: Tile, clear: Grid) -> None:
    down, across = ground.dice.choice(((0, 0), (0, 1), (1, 0)))
    other = tile[0] + down, tile[1] + across
    if ground.grid[other] == FLOOR and not clear[other]:
        ground.grid[other] = ground.grid[tile]


def _break_lanes(ground: Ground, terrain: int, clear: Grid) -> None:
    narrow = ~grown(~grown(~ground.walkable(), 2), 2)  # less than five tiles across
    for grid, thin, spared in ((ground.grid, narrow, clear), (ground.grid.T, narrow.T, clear.T)):
        for y, x in tiles(sums((grid == FLOOR) & thin, 1, LANE) == LANE):
            if (grid[y, x : x + LANE] == FLOOR).all():
                spots = [it for it in range(x + 4, x + LANE - 2) if not spared[y, it]]
                grid[y, ground.dice.choice(spots or [x + LANE // 2])] = terrain

"""A hull, the same to port as to starboard: a reactor aft, a hold amidships, a bridge forward."""

import numpy as np

from game.mapgen.furnishing import add_doors, bypass, furnish, spaced
from game.mapgen.ground import (
    BRIDGE,
    CHASM,
    DOOR,
    FLOOR,
    MONUMENT,
    NOTHING,
    PILLAR,
    RUBBLE,
    TABLE,
    WALL,
    Ground,
    Style,
)
from game.mapgen.shapes import Plot, grown
from game.world.patch import Grid

BULKHEADS = 11  # columns apart
LEAST, MOST = (3, 3), (7, 9)  # a compartment


def draw(ground: Ground) -> None:
    dice, height, width = ground.dice, ground.height, ground.width
    beam = np.minimum(ground.rows, height - 1 - ground.rows)  # rows in from the nearer side
    keel = (height - 1) // 2
    hull = _hull(ground, beam, keel)
    ground.grid[grown(hull)] = WALL

    def amidships(left: int, half: int, wide: int) -> Plot:
        return Plot(keel - half, left, height - 2 * (keel - half), wide)

    half = min(4, keel - 6)
    reactor = amidships(4 if width > 40 else 3, half, 11 if width > 40 else 9)
    helm = amidships(width - 8, 2, 6)
    spare = helm.left - reactor.right - 20
    hold = amidships(reactor.right + 4 + dice.choice((0, spare)), half, 13)
    halls = [reactor, helm, hold][: 2 + (spare >= 0)]

    fore = max(helm.left - 2, reactor.right + 2)
    along = (ground.columns >= reactor.left + 2) & (ground.columns <= fore)
    flank = keel - half - 2
    corridors = along & ((beam >= keel - height % 2) | (beam == flank))
    for row in range(flank - 10, 4, -10):
        corridors |= along & (beam == row)
    for x in {fore, *(it.right + 2 for it in halls[::2]), *range(fore - 24, 30, -24)}:
        corridors |= (ground.columns == x) & (beam >= (flank if height < 42 else 5))
    rooms = np.any([ground.box(it) for it in halls], axis=0)
    corridors &= hull & ~grown(rooms)
    ground.draw(corridors | rooms, FLOOR)
    _reactor(ground, reactor, beam == keel)
    ground.draw(amidships(helm.right - 1, 1, 1), TABLE)
    if hold in halls:
        _hold(ground, hold)
    for hall in halls:
        ground.dot((keel, hall.left - 1), DOOR)
        ground.dot((keel, hall.right + 1), DOOR)

    vital = ground.box(reactor.grown(1)) | ground.box(helm.grown(1))
    ground.set_vaults(30 * vital + 4 * grown(rooms) + 1.5 * ~hull + 0.3 * corridors)
    gangways = bypass(ground, corridors)
    cabins = _cabins(ground, hull & ~grown(gangways | rooms) & ground.free)
    _bulkheads(ground, corridors & ~grown(ground.fixed, 2))
    add_doors(ground, halls, gangways, 4)
    add_doors(ground, cabins, gangways)
    for cabin in cabins:
        furnish(ground, cabin)


def _hull(ground: Ground, beam: Grid, keel: int) -> Grid:
    """Its inside: engines astern, a waist, and a bow that narrows by steps."""
    dice, width, x = ground.dice, ground.width, ground.columns
    bow, waist = max(6, int(width * dice.uniform(0.24, 0.32))), int(width * dice.uniform(0.3, 0.4))
    taper = np.ceil((x - (width - 2 - bow)).clip(0) / bow * 3) / 3
    inset = 1 + taper**1.3 * (keel - 7) + (x > width - 7) * 3
    inset = inset + ((x >= waist) & (x < waist + 5)) * min(4, keel - 9)
    stern = (x < 3) & (beam > keel // 2 - 1)
    inside: Grid = (beam >= inset) & ~stern & ground.free
    return inside


def _reactor(ground: Ground, room: Plot, axis: Grid) -> None:
    shaft = ground.reach(room.grown(-2)) < 1.05
    ground.draw(shaft, CHASM)
    ground.draw(shaft & (ground.columns == room.centre[1]), BRIDGE)
    ground.draw(shaft & axis & (abs(ground.columns - room.centre[1]) == 2), MONUMENT)
    for y in (room.top + 1, room.bottom - 1):
        for x in (room.left + 1, room.right - 1):
            ground.dot((y, x), PILLAR)


def _hold(ground: Ground, room: Plot) -> None:
    """Stacks of cargo, some too high to see over."""
    for y in spaced(room.top, room.tall, 2, 1):
        for x in range(room.left + 1 + ground.dice.randrange(2), room.right - 1, 4):
            if ground.dice.random() < 0.65:
                ground.draw(Plot(y, x, 1, 2), ground.dice.choice((RUBBLE, RUBBLE, TABLE, PILLAR)))


def _cabins(ground: Ground, room: Grid) -> list[Plot]:
    """In pairs, and then singly wherever a vault has the other side."""
    port = ground.rows < (ground.height - 1) // 2
    cabins = ground.pack(room & room[::-1] & port, LEAST, MOST)
    cabins += [it._replace(top=ground.height - 1 - it.bottom) for it in cabins]
    for cabin in cabins:
        room[cabin.grown(1).area] = False
    cabins += ground.pack(room, LEAST, MOST)
    for cabin in cabins:
        ground.draw(cabin, FLOOR)
    return cabins


def _bulkheads(ground: Ground, corridors: Grid) -> None:
    for x in range(ground.dice.randint(8, 12), ground.width - 8, BULKHEADS):
        rows = corridors[:, x]
        if (rows == corridors[:, x - 1]).all() and (rows == corridors[:, x + 1]).all():
            ground.grid[rows, x] = WALL
            ground.grid[rows & ~np.roll(rows, 1), x] = DOOR


STYLE = Style(draw, NOTHING, cover=(RUBBLE,), doors=1, span=3, detour=18)

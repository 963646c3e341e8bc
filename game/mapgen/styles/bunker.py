"""Rooms packed round ring corridors, and a silo at the heart."""

from itertools import product

import numpy as np

from game.mapgen.furnishing import add_doors, bypass, colonnade, furnish
from game.mapgen.ground import (
    BRIDGE,
    CHASM,
    DEEP,
    DOOR,
    FLOOR,
    PILLAR,
    RUBBLE,
    WATER,
    Ground,
    Style,
)
from game.mapgen.shapes import Plot, grown
from game.world.patch import Grid

SILO = 11, 13
PITCH = 22  # rows from one ring to the next


def draw(ground: Ground) -> None:
    dice = ground.dice
    centre = (ground.height // 2, ground.width // 2)
    if min(ground.grid.shape) > 25:
        centre = (centre[0] + dice.randint(-3, 2), centre[1] + dice.randint(-3, 3))
    silo = Plot.about(centre, *SILO)
    corridors = _rings(ground, silo)
    ground.draw(corridors, FLOOR)
    _silo(ground, silo)
    ground.set_vaults(30 * ground.box(silo.grown(1)) + 0.5 * corridors)
    corridors = bypass(ground, corridors)
    rooms = ground.pack(~grown(corridors | ground.box(silo)), (3, 3), (9, 12))
    for room in rooms:
        ground.draw(room, FLOOR)
    add_doors(ground, rooms, corridors)
    for room in rooms:
        if min(room.tall, room.wide) > 6 and dice.random() < 0.6:
            _barricades(ground, room)
        elif min(room.tall, room.wide) > 4 and dice.random() < 0.4:
            colonnade(ground, room, fallen=0.2)
        else:
            furnish(ground, room)


def _rings(ground: Ground, silo: Plot) -> Grid:
    """One round the silo, and others that each share a side with the last."""
    rings, dice, heart = np.zeros_like(ground.fixed), ground.dice, silo.grown(3)
    across, down = (range(-(it // 20), it // 20 + 1) for it in (ground.width, ground.height))
    for row, column in product(down, across):
        top, left = heart.top + row * PITCH, heart.left + column * (heart.wide - 2)
        bottom, right = top + heart.tall - 1, left + heart.wide - 1
        if column % 2:
            shift = dice.randint(7, 9)
            top, bottom = dice.choice(((top + shift, bottom + 5), (top - 5, bottom - shift)))
        top, bottom = max(top, 1), min(bottom, ground.height - 2)
        left, right = max(left, 1), min(right, ground.width - 2)
        ring = Plot(top, left, bottom - top + 1, right - left + 1)
        if min(ring.tall, ring.wide) > 10:
            rings |= ground.box(ring) & ~ground.box(ring.grown(-2))
    return rings


def _silo(ground: Ground, silo: Plot) -> None:
    reach, (y, x) = ground.reach(silo), silo.centre
    flooded = ground.dice.random() < 0.35
    ground.draw(ground.box(silo) & (reach < 1.12), FLOOR)
    if flooded:
        ground.draw(reach < 0.78, WATER)
    ground.draw(pit := reach < (0.5 if flooded else 0.66), DEEP if flooded else CHASM)
    ground.draw(pit & ((ground.rows == y) | (ground.columns == x)), BRIDGE)
    for row, column in product((y - 3, y + 3), (x - 4, x + 4)):
        ground.dot((row, column), PILLAR if flooded else RUBBLE)
    for tile in ((silo.top - 1, x), (silo.bottom + 1, x), (y, silo.left - 1), (y, silo.right + 1)):
        ground.dot(tile, DOOR)


def _barricades(ground: Ground, room: Plot) -> None:
    """Two angles that face each other."""
    inner = room.grown(-2)
    left, right = ground.dice.sample((inner.left, inner.right), 2)
    for y, x, top in ((inner.top, left, inner.top), (inner.bottom, right, inner.bottom - 1)):
        ground.draw(Plot(top, x, 2, 1), RUBBLE)
        ground.draw(Plot(y, x - 2 * (x == inner.right), 1, 3), RUBBLE)


STYLE = Style(draw, cover=(RUBBLE, RUBBLE, PILLAR), doors=1, span=4, detour=16)

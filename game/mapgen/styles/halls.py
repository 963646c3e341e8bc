"""A barrow or a temple: a rotunda, pillared halls, round chambers and crypts."""

from game.mapgen.furnishing import colonnade, spaced, stone_circle
from game.mapgen.ground import (
    DEEP,
    FLOOR,
    MONUMENT,
    PILLAR,
    RUBBLE,
    TABLE,
    WALL,
    WATER,
    Ground,
    Style,
)
from game.mapgen.shapes import Plot, beside


def draw(ground: Ground) -> None:
    dice = ground.dice
    _rotunda(ground, ground.somewhere(11, 13, margin=min(8, ground.height // 4, ground.width // 6)))
    ground.set_vaults(9 * ground.taken)
    wings = max(1, round(ground.grid.size / 1700))
    kinds = (
        (_hall, 2, ((9, 13), (7, 13), (7, 15), (11, 9))),
        (_round, 2, ((9, 11), (7, 9), (9, 9))),
        (_cross, 2, ((7, 11), (9, 9), (7, 9))),
        (_hall, 2, ((7, 11), (7, 9), (9, 7))),
        (_round, 1, ((7, 7), (5, 7))),
        (_crypt, 7, ((5, 7), (3, 7), (5, 5), (7, 3), (3, 5))),
    )
    for build, count, sizes in kinds:
        for _ in range(count * wings):
            if room := ground.fit(*dice.choice(sizes), gap=dice.choice((1, 2, 2))):
                build(ground, room)
                ground.taken[room.area] |= ground.grid[room.area] != WALL
    fallen = (ground.drifts(2) > 1.1) & beside(ground.grid == WALL) & (ground.noise() < 0.5)
    ground.strew(fallen, RUBBLE)


def _rotunda(ground: Ground, room: Plot) -> None:
    reach = ground.reach(room)
    ground.draw(reach < 1, FLOOR)
    ground.taken |= reach < 1
    if ground.dice.random() < 0.5:
        stone_circle(ground, room.centre, 3)
        return
    ground.draw(reach < 0.5, WATER)
    ground.draw(reach < 0.26, DEEP)
    ground.dot(room.centre, MONUMENT)
    _four_pillars(ground, room, 3, 3)


def _hall(ground: Ground, room: Plot) -> None:
    ground.draw(room, FLOOR)
    colonnade(ground, room, fallen=0.15)


def _round(ground: Ground, room: Plot) -> None:
    reach = ground.reach(room)
    ground.draw(reach < 1, FLOOR)
    if ground.dice.random() < 0.35:
        ground.draw(reach < 0.4, WATER)
    elif room.tall > 7:
        _four_pillars(ground, room, 2, 2)
    else:
        ground.dot(room.centre, PILLAR)


def _cross(ground: Ground, room: Plot) -> None:
    ground.draw(Plot.about(room.centre, room.tall - 4, room.wide), FLOOR)
    ground.draw(Plot.about(room.centre, room.tall, room.wide - 4), FLOOR)
    ground.draw(Plot.about(room.centre, 1, 3), TABLE)


def _crypt(ground: Ground, room: Plot) -> None:
    """Its tables are the biers."""
    ground.draw(room, FLOOR)
    for y in spaced(room.top, room.tall, 2, 1):
        for x in spaced(room.left, room.wide, 2, 1):
            if ground.dice.random() < 0.55:
                ground.dot((y, x), TABLE)


def _four_pillars(ground: Ground, room: Plot, down: int, across: int) -> None:
    y, x = room.centre
    for row in (y - down, y + down):
        for column in (x - across, x + across):
            ground.dot((row, column), PILLAR)


STYLE = Style(draw, cover=(RUBBLE, RUBBLE, PILLAR), doors=0.75, span=6)

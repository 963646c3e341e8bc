"""Which way a creature faces, and the six sectors round it."""

from functools import lru_cache
from math import atan2, degrees

from game.engine import tactics
from game.engine.table import Table
from game.rules.timelords.body import Bearing, Tempo
from game.rules.timelords.procedures.blows import FLANKING
from game.world.components import Id
from game.world.grid import DIRECTIONS, Cell, offset

ARROWS = dict(zip(DIRECTIONS, "↑→↓←↗↘↙↖", strict=True))
FREE_TURN = 90  # house: the degrees that a creature turns as part of an attack
REAR = 4


@lru_cache(maxsize=4096)
def sector(facing: Cell, towards: Cell) -> int:
    angle = _angle(facing, towards)
    away = sum(abs(angle) > edge for edge in (30, 90, 150))
    return 1 + away if angle > 0 or away in (0, 3) else 7 - away


def facing(table: Table, who: Id) -> Cell:
    """One that has not yet turned faces whichever way it happened to be left."""
    return table.world.get(who, Bearing).facing or list(DIRECTIONS)[who % len(DIRECTIONS)]


def vantage(table: Table, who: Id, cell: Cell) -> int:
    return FLANKING[sector(facing(table, who), offset(table.world.cell(who), cell)) - 1]


def sector_of(table: Table, who: Id, other: Id) -> int:
    return sector(facing(table, who), bearing_to(table, who, other))


def turned_to_attack(table: Table, who: Id, target: Id, now: Cell | None = None) -> Cell:
    return _turned(now or facing(table, who), bearing_to(table, who, target))


@lru_cache(maxsize=4096)
def _turned(now: Cell, towards: Cell) -> Cell:
    return nearest(towards, [way for way in DIRECTIONS if abs(_angle(now, way)) <= FREE_TURN])


def nearest(towards: Cell, ways: list[Cell]) -> Cell:
    return min(ways, key=lambda way: abs(_angle(way, towards)))


def bearing_to(table: Table, who: Id, other: Id) -> Cell:
    return offset(table.world.cell(who), table.world.cell(other))


def face(table: Table, who: Id, way: Cell) -> None:
    if way != facing(table, who):
        unsettle(table, who)
    table.world.edit(who, Bearing).facing = way


def unsettle(table: Table, who: Id) -> None:
    if table.world.get(who, Tempo).aim in ("steady", "braced"):
        table.world.edit(who, Tempo).aim = "plain"


def face_nearest_foe(table: Table, who: Id) -> None:
    if foes := tactics.foes_in_sight(table, who):
        face(table, who, nearest(bearing_to(table, who, foes[0]), list(DIRECTIONS)))


@lru_cache(maxsize=4096)
def _angle(a: Cell, b: Cell) -> int:
    """Clockwise from a to b, in whole degrees."""
    return round(degrees(atan2(a[0] * b[1] - a[1] * b[0], a[0] * b[0] + a[1] * b[1])))

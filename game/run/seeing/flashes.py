"""Shots and bursts that the hero has just seen, for the screen to make something of."""

from typing import Literal, NamedTuple

from game.engine import eruptions
from game.engine.steps import Erupt, Manifest, Step, Strike
from game.engine.table import Table
from game.world.grid import Cell, distance
from game.world.patch import between

FLASHING = (Strike, Manifest, Erupt)


class Flash(NamedTuple):
    kind: Literal["shot", "burst"]
    start: Cell
    cells: tuple[Cell, ...]  # in order, from the start


def flash(table: Table, step: Step) -> Flash | None:
    world, start = table.world, table.world.cell(step.who)
    match step:
        case Erupt(_, cell, hazard):
            area = eruptions.area(table, cell, table.catalogue.hazards[hazard])
            return _seen(table, Flash("burst", cell, tuple(area)))
        case Strike(_, target, "shot" | "throw") if target in world:
            end = world.cell(target)
        case Manifest(cell=end) if end != start:
            pass
        case _:
            return None
    line = sorted(between(start, end), key=lambda it: distance(it, start))
    return _seen(table, Flash("shot", start, (*line, end)))


def _seen(table: Table, whole: Flash) -> Flash | None:
    cells = tuple(filter(table.sees_cell, whole.cells))
    start = whole.start if table.sees_cell(whole.start) else next(iter(cells), whole.start)
    return Flash(whole.kind, start, cells) if cells else None

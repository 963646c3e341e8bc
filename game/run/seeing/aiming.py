"""Where a throw or a power would go, and whom it would catch, as far as the hero can tell."""

from typing import NamedTuple

from game.content.kinds import HazardKind
from game.engine import eruptions, spells
from game.engine.commands import Command
from game.engine.state import HERO
from game.engine.table import Table
from game.run.run import Run
from game.run.seeing.sights import Figure
from game.world.components import Id
from game.world.grid import Cell, around, distance
from game.world.patch import between

UNSEEN = ("watch", "teleport")  # nothing crosses the ground between


class Flight(NamedTuple):
    line: list[Cell]
    area: list[Cell]
    caught: list[Figure]


def flight(run: Run, command: Command) -> Flight:
    """The blasts of any kegs that it would set off are part of its area."""
    table, cell = run.table, command.cell
    assert cell
    level, here = table.world.level, table.world.cell(HERO)
    effect, hazard, area = "harm", "", [cell]
    if command.verb == "cast":
        _, power, effect = spells.named(table, command)
        hazard = power.hazard * (effect == "burst")
    elif command.item:
        hazard = table.item(command.item).bursts
        area += around(cell) * table.item(command.item).thrown_only
    caught = _seen(table, area) if effect in spells.ON_A_CREATURE else []
    if hazard and level.holds(cell):
        area, caught = _chain(table, cell, table.catalogue.hazards[hazard])
    line = (
        [] if effect in UNSEEN else sorted(between(here, cell), key=lambda it: distance(here, it))
    )
    known = [it for it in area if level.remembered(it).glyph != " "]
    return Flight(line, known, [Figure(table, it) for it in caught])


def _seen(table: Table, area: list[Cell]) -> list[Id]:
    return [it for it in map(table.world.creature_at, area) if it is not None and table.sees(it)]


def _chain(table: Table, cell: Cell, first: HazardKind) -> tuple[list[Cell], list[Id]]:
    bursts, area, caught = [(cell, first)], list[Cell](), list[Id]()
    for centre, kind in bursts:
        area += eruptions.area(table, centre, kind)
        for one in filter(table.sees, eruptions.caught(table, centre, kind)):
            caught += [one] * (one not in caught)
            if eruptions.volatile(table, one) and (kind.kindles or kind.nature == "fire"):
                keg = table.world.cell(one), table.catalogue.hazards[table.creature(one).bursts]
                bursts += [keg] * (keg not in bursts)
    return area, caught

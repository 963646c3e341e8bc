"""Closing with the hero."""

from collections.abc import Iterator

from game.engine import tactics
from game.engine.commands import Command
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Hazard, Id
from game.world.grid import Cell, around, offset
from game.world.patch import FAR

DETOUR = 4  # steps


def approach(table: Table, who: Id) -> Iterator[Command]:
    """Steps that bring a creature nearer, or round an ally that is in its way."""
    here, hero = table.world.cell(who), table.world.cell(HERO)
    trail = tactics.trail(table, who)
    now = trail.at(here)
    if now == FAR or tactics.apart(table, who, HERO) == 1:
        return

    def straightness(cell: Cell) -> tuple[int, int]:
        dx, dy = offset(cell, hero)
        return trail.at(cell), dx * dx + dy * dy

    nearer = [one for one in around(here) if trail.at(one) < now and _will_enter(table, who, one)]
    for cell in sorted(nearer or _detour(table, who, here), key=straightness):
        yield Command("step", direction=offset(here, cell))


def _detour(table: Table, who: Id, here: Cell) -> list[Cell]:
    """The first step of a short way round whatever blocks the straight one."""
    trail = tactics.trail(table, who)
    first_steps = {here: here}
    frontier = [here]
    for _ in range(DETOUR):
        reached = []
        for start in frontier:
            for cell in around(start):
                if cell in first_steps or trail.at(cell) == FAR:
                    continue
                first_steps[cell] = cell if start == here else first_steps[start]
                if _will_enter(table, who, cell):
                    if trail.at(cell) < trail.at(here):
                        return [first_steps[cell]]
                    reached.append(cell)
        frontier = reached
    return []


def _will_enter(table: Table, who: Id, cell: Cell) -> bool:
    world = table.world
    if world.creature_at(cell) is not None:
        return False
    burning = any(table.hazard(one).nature == "fire" for one in world.at(cell, Hazard))
    return not burning or table.has(who, "mindless")

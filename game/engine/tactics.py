"""Questions about who stands where."""

from game.engine import gear
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Creature, Hazard, Id
from game.world.grid import Cell, around, distance
from game.world.patch import Patch, between

TRAIL = 24  # how far off, in tiles, a hunter can still find its way to the hero
NOTICES_WITHIN = {"asleep": 3, "idle": 7}
KEEN = 2


def apart(table: Table, a: Id, b: Id) -> int:
    return distance(table.world.cell(a), table.world.cell(b))


def foes_in_sight(table: Table, who: Id) -> list[Id]:
    """Nearest first. Sight is symmetric, so a monster sees the hero when the hero sees it."""
    if who != HERO:
        return [HERO] if table.sees(who) else []
    world = table.world
    foes = [one for one in world.in_sight() if one != HERO and world.find(one, Creature)]
    return sorted(foes, key=lambda foe: apart(table, who, foe))


def beside(table: Table, who: Id) -> list[Id]:
    """The foes that are next to a creature."""
    if who != HERO:
        return [HERO] if apart(table, who, HERO) == 1 else []
    found = map(table.world.creature_at, around(table.world.cell(who)))
    return [foe for foe in found if foe is not None]


def engaged_with(table: Table, who: Id) -> list[Id]:
    return [foe for foe in beside(table, who) if table.aware(foe)]


def behind_cover(table: Table, shooter: Id, target: Id) -> bool:
    world = table.world
    return any(
        world.level.terrain(cell).cover or (table.sees_cell(cell) and world.creature_at(cell))
        for cell in between(world.cell(shooter), world.cell(target))
    )


def known_hazard(table: Table, cell: Cell) -> Id | None:
    hazards = table.world.at(cell, Hazard)
    return next((one for one in hazards if not table.world.get(one, Hazard).hidden), None)


def notice_range(table: Table, watcher: Id) -> int:
    """How near an unwary creature must be to get a roll to notice the hero."""
    return NOTICES_WITHIN[table.alertness(watcher)] + KEEN * table.has(watcher, "keen")


def step_cost(table: Table, who: Id, cell: Cell) -> int:
    terrain = table.world.level.terrain(cell)
    return 1 if terrain.web and table.has(who, "spinner") else terrain.cost


def trail(table: Table, hunter: Id) -> Patch:
    """Walking distances to the hero, as this creature would have to come."""
    hero = table.world.cell(HERO)
    return table.world.level.walk_from(hero, TRAIL, not table.has(hunter, "beast"))


def threats(table: Table) -> list[Id]:
    """The aware foes that can shoot the hero, or reach the hero in one turn's run."""
    return [hunter for hunter in table.state.hunters if threatens(table, hunter)]


def threatens(table: Table, hunter: Id) -> bool:
    if table.sees(hunter) and gear.ammunition(table, hunter):
        return True
    run = 2 * table.rules.pace(table, hunter)
    return apart(table, hunter, HERO) == 1 or (
        trail(table, hunter).at(table.world.cell(hunter)) <= run + 1
    )

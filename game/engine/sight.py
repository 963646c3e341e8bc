"""Light, and who can see whom."""

from game.engine import gear
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Conjured, Creature, Down, Hazard, Id, Pack, Place
from game.world.grid import Cell, distance
from game.world.level import GROPING
from game.world.patch import window

FIRELIGHT, BRIGHTEST, STRIDE = 3, 9, 8  # tiles


def look(table: Table) -> None:
    """Work out what the hero sees. Nothing of it is saved, so a load calls this too."""
    world, here = table.world, table.world.cell(HERO)
    conjured = table.state.conjured
    spies = [world.cell(it) for it in conjured if world.get(it, Conjured).effect == "watch"]
    world.level.haze = {world.cell(it) for it in table.state.clouds if table.hazard(it).blinds}
    if table.staged:
        world.level.look_down()
        return
    lights = []
    if world.level.plan.dark:
        tiles = world.level.plan.sight
        placed = (
            (world.cell(it), radius) for it, radius in _lights(table, here) if world.find(it, Place)
        )
        lights = [it for it in placed if distance(here, it[0]) <= tiles + it[1]]
    world.level.look_from(here, lights, spies, table.has(HERO, "night-eyed"))


def _lights(table: Table, here: Cell) -> list[tuple[Id, int]]:
    """Those in the neighbourhood. It is searched again only when the hero has come some way."""
    world = table.world

    def search() -> list[tuple[Id, int]]:
        nearby = world.within(window(here, world.level.plan.sight + BRIGHTEST + 2 * STRIDE))
        sources = world.having(nearby, Hazard) + world.having(nearby, Creature)
        return [(it, radius) for it in sources if (radius := glow(table, it))]

    spot = here[0] // STRIDE, here[1] // STRIDE, table.state.clock // STRIDE
    return table.recall("lights", (spot, world.stamp(Hazard, Creature, Pack, Down)), search)


def glow(table: Table, thing: Id) -> int:
    """The tiles that it lights."""
    world = table.world
    if world.find(thing, Hazard):
        return FIRELIGHT * (table.hazard(thing).nature == "fire")
    if not world.find(thing, Creature) or world.find(thing, Down) or world.get(thing, Pack).doused:
        return 0
    carried = [kind.light for kind in gear.kinds(table, thing)]
    return max(table.creature(thing).light, *carried, 0)


def in_the_dark(table: Table, cell: Cell) -> bool:
    level = table.world.level
    return level.plan.dark and not level.lit.at(cell)


def in_line(table: Table, a: Id, b: Id) -> bool:
    level, here, there = table.world.level, table.world.cell(a), table.world.cell(b)
    if HERO in (a, b):
        return bool(level.lines.at(there if a == HERO else here))
    return distance(here, there) <= level.plan.sight and level.clear_between(here, there)


def in_view(table: Table, who: Id, cell: Cell) -> bool:
    """Whether a creature could aim at a cell."""
    level, here = table.world.level, table.world.cell(who)
    if who == HERO:
        return table.sees_cell(cell) and bool(level.lines.at(cell))
    other = table.world.creature_at(cell)
    return other is not None and distance(here, cell) > 0 and can_see(table, who, other)


def can_see(table: Table, who: Id, other: Id) -> bool:
    if not in_line(table, who, other):
        return False
    here, there = table.world.cell(who), table.world.cell(other)
    if screened(table, who, there):
        return False
    near = distance(here, there) <= GROPING
    return near or not in_the_dark(table, there) or table.has(who, "night-eyed")


def creatures_near(table: Table, cell: Cell, tiles: int) -> list[Id]:
    """Those on their feet, and no fixtures."""
    world = table.world
    found = (it for it in world.within(window(cell, tiles)) if world.find(it, Creature))
    return [it for it in found if not world.find(it, Down) and not table.is_fixture(it)]


def screened(table: Table, who: Id, cell: Cell) -> bool:
    """Whether an illusion that this creature believes is hiding the cell."""
    for one in table.state.conjured:
        illusion = table.world.get(one, Conjured)
        hides = illusion.effect == "hide" and who in illusion.believers
        if hides and distance(cell, table.world.cell(one)) <= 1:
            return True
    return False

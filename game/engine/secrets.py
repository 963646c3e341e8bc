"""Hidden traps and secret doors."""

from game.engine.state import HERO
from game.engine.steps import Alter
from game.engine.table import Table
from game.world.components import Creature, Hazard, Id, Secret
from game.world.grid import distance

NEAR = 2  # tiles


def within(table: Table, tiles: int) -> list[Id]:
    world = table.world
    seen, here = world.in_sight(), world.cell(HERO)
    hidden = sorted(world.having(seen, Hazard) + world.having(seen, Secret))
    return [
        it for it in hidden if distance(here, world.cell(it)) <= tiles and concealment(table, it)
    ]


def concealment(table: Table, thing: Id) -> Hazard | Secret | None:
    trap = table.world.find(thing, Hazard)
    return trap if trap and trap.hidden else table.world.find(thing, Secret)


def uncover(table: Table, thing: Id) -> None:
    if secret := table.world.find(thing, Secret):
        terrain, cell = table.catalogue.terrain[secret.terrain], table.world.cell(thing)
        if not terrain.cost and table.world.at(cell, Creature):
            return  # nothing is ever walled in
        table.say(f"You find a hidden way: {terrain.name}.", "good")
        table.then(Alter(HERO, cell, secret.terrain))
        table.world.delete(thing)
    else:
        table.world.edit(thing, Hazard).hidden = False
        table.say(f"You spot a {table.hazard(thing).name}.", "good")

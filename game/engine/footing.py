"""Nobody is left over a chasm, or in deep water, who could not have come there."""

from game.engine.steps import Arrive
from game.engine.table import Table
from game.world.components import Down, Id
from game.world.grid import distance
from game.world.patch import cells, window

FARTHEST = 30  # tiles


def alight(table: Table, who: Id) -> None:
    """One that has nothing to hold it up comes down on the nearest firm ground."""
    world, here = table.world, table.world.cell(who)
    gap = world.level.terrain(here)
    if gap.cost or not gap.air or table.is_fixture(who):
        return
    if table.has(who, "flying") or (gap.wet and table.has(who, "swimmer")):
        return
    walk = world.level.walk_from(here, FARTHEST, "wings")
    firm = world.level.step_costs("feet")[world.level.ground[window(here, FARTHEST)]] > 0
    free = (it for it in cells(walk.window, firm) if not world.creature_at(it))
    if spot := min(free, key=lambda it: (walk.at(it), distance(here, it)), default=None):
        world.place(who, spot)
        if not world.find(who, Down):
            table.say(f"{table.noun(who).does('scramble')} out of the {gap.name}.", about=who)
            table.then(Arrive(who))

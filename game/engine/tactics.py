"""Questions about who stands where."""

from collections.abc import Iterator

from game.content.kinds import Terrain
from game.engine import charges, gear, sides, sight
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Concentrating, Creature, Down, Hazard, Held, Id, Mind, Place
from game.world.grid import Cell, around, distance
from game.world.level import Gait, cost
from game.world.patch import FAR, Patch, between

TRAIL = 24  # how far off, in tiles, a hunter can still find its way to its quarry
SHORT_TRAILS = (6, 13)  # tried first, since a search costs the square of its reach
NOTICES_WITHIN = {"asleep": 3, "idle": 7, "feuding": 4, "lured": 0}
OUTDOORS = 3  # times as far, for a power
KEEN = AMBUSH = 2  # tiles


def apart(table: Table, a: Id, b: Id) -> int:
    return distance(table.world.cell(a), table.world.cell(b))


def foes_in_sight(table: Table, who: Id) -> list[Id]:
    """Nearest first."""
    world = table.world
    known = world.creatures_in(world.level.sight) if who == HERO else [HERO, *table.state.active]
    foes = [it for it in known if sides.hostile(table, who, it) and sight.can_see(table, who, it)]
    return sorted(foes, key=lambda foe: apart(table, who, foe))


def marks(table: Table, who: Id) -> list[Id]:
    """Those that it might shoot. Only the hero ever picks a fight with the peaceful."""
    if who != HERO:
        return foes_in_sight(table, who)
    seen = table.world.creatures_in(table.world.level.sight)
    standing = [it for it in seen if not (table.in_party(it) or table.world.find(it, Down))]
    found = [it for it in standing if sight.can_see(table, who, it)]
    return sorted(found, key=lambda it: (not sides.hostile(table, who, it), apart(table, who, it)))


def gives_way(table: Table, who: Id, other: Id) -> Cell | None:
    """Where the other would go to make room: the mover's own tile, or failing that, aside."""
    if who != HERO or table.is_fixture(other) or sides.hostile(table, who, other):
        return None
    world = table.world
    aside = (it for it in around(world.cell(other)) if world.creature_at(it) is None)
    spots = (it for it in (world.cell(who), *aside) if step_cost(table, other, it))
    return next((it for it in spots if known_hazard(table, it) is None), None)


def neighbours(table: Table, who: Id) -> list[Id]:
    found = map(table.world.creature_at, around(table.world.cell(who)))
    return [one for one in found if one is not None]


def beside(table: Table, who: Id) -> list[Id]:
    """The foes that are next to a creature."""
    return [one for one in neighbours(table, who) if sides.hostile(table, who, one)]


def engaged_with(table: Table, who: Id) -> list[Id]:
    """Kept, since in a crowd it is asked for the odds of each one's blow."""

    def find() -> list[Id]:
        foes = (it for it in beside(table, who) if table.aware(it, who))
        return [it for it in foes if not helpless(table, it) and table.alertness(it) != "fleeing"]

    stamp = table.world.stamp(Place, Creature, Down, Held, Mind), *table.state.peace
    return table.recall(("engaged", who), stamp, find)


def helpless(table: Table, who: Id) -> bool:
    return table.alertness(who) == "asleep" or table.world.find(who, Held) is not None


def behind_cover(table: Table, shooter: Id, target: Id) -> bool:
    start, end = table.world.cell(shooter), table.world.cell(target)
    bodies = (table.sees_cell(it) and table.world.creature_at(it) for it in between(start, end))
    return bool(shelter(table, start, end)) or any(bodies)


def shelter(table: Table, start: Cell, end: Cell) -> list[Terrain]:
    """Cover counts on the target's side only: a shooter leans over its own."""
    nearer = (cell for cell in between(start, end) if distance(cell, end) <= distance(cell, start))
    return [terrain for terrain in map(table.world.level.terrain, nearer) if terrain.cover]


def above(table: Table, who: Id, other: Id) -> bool:
    ours, theirs = (table.world.level.terrain(table.world.cell(it)).high for it in (who, other))
    return ours and not theirs


def known_hazard(table: Table, cell: Cell) -> Id | None:
    hazards = table.world.at(cell, Hazard)
    seen = (one for one in hazards if not table.world.get(one, Hazard).hidden)
    return next((one for one in seen if not table.hazard(one).harmless), None)


def notice_range(table: Table, watcher: Id) -> int:
    """How near an unwary creature must be to get a roll to notice the hero."""
    tiles = NOTICES_WITHIN[table.alertness(watcher)]
    if table.has(watcher, "lurks"):
        return min(tiles, AMBUSH)
    return tiles and tiles + KEEN * table.has(watcher, "keen")


def gait(table: Table, who: Id) -> Gait:
    traits = table.traits(who)
    if "flying" in traits:
        return "wings"
    return "fins" if "swimmer" in traits else "paws" if "beast" in traits else "feet"


def step_cost(table: Table, who: Id, cell: Cell) -> int:
    """0 if it cannot be entered as it is."""
    terrain = table.world.level.terrain(cell)
    if terrain.opens_to:
        return 0
    return 1 if terrain.web and table.has(who, "spinner") else cost(terrain, gait(table, who))


def pace(table: Table, who: Id) -> int:
    tiles = 0 if table.has(who, "rooted") else table.rules.turn.pace(table, who)
    return max(min(1, tiles), tiles // 2) if table.world.find(who, Concentrating) else tiles


def trail(table: Table, hunter: Id, goal: Cell) -> Patch:
    """Walking distances to a cell, as this creature would have to come."""
    level, here, going = table.world.level, table.world.cell(hunter), gait(table, hunter)
    for radius in (it for it in SHORT_TRAILS if distance(here, goal) < it - 1):
        if (walk := level.walk_from(goal, radius, going)).at(here) < radius - 1:
            return walk  # no better way can lie outside it
    return level.walk_from(goal, TRAIL, going)


def dread(table: Table, who: Id) -> Cell:
    """What a fleeing creature is running from."""
    lure = table.world.get(who, Mind).lure
    if lure and lure in table.world:
        return table.world.cell(lure)
    return table.world.cell(next(iter(foes_in_sight(table, who)), who) if table.staged else HERO)


def escapes(table: Table, who: Id) -> list[Cell]:
    """The steps that take a fleeing creature farther off, best first."""
    here, walk = table.world.cell(who), trail(table, who, dread(table, who))
    free = (cell for cell in around(here) if table.world.creature_at(cell) is None)
    farther = [cell for cell in free if walk.at(here) < walk.at(cell) < FAR]
    safe = [cell for cell in farther if known_hazard(table, cell) is None]
    return sorted(
        safe, key=lambda cell: -sum(walk.at(cell) < walk.at(it) < FAR for it in around(cell))
    )


def threats(table: Table) -> Iterator[Id]:
    """The aware foes that can shoot one of the party, or reach one in a turn's run."""
    friends = sides.companions(table)  # once, or a horde would cost its square
    return (one for one in table.state.active if threatens(table, one, friends))


def threatens(table: Table, foe: Id, friends: list[Id] | None = None) -> bool:
    if not (table.aware(foe) and sides.hostile(table, foe, HERO)):
        return False
    if table.alertness(foe) == "fleeing":
        return apart(table, foe, HERO) == 1
    friends = sides.companions(table) if friends is None else friends
    return any(_can_get_at(table, foe, one) for one in (HERO, *friends))


def striking_range(table: Table, who: Id) -> int:
    """In tiles, with a launcher or a power. 0 if it has neither."""
    if gear.ammunition(table, who):
        return FAR
    held = (table.item(it).power for it in charges.held(table, who))
    known = (table.catalogue.powers[it] for it in (*table.creature(who).powers, *held) if it)
    return max(
        (it.tiles * (OUTDOORS if table.world.level.plan.outdoors else 1) for it in known), default=0
    )


def _can_get_at(table: Table, foe: Id, quarry: Id) -> bool:
    if apart(table, foe, quarry) == 1:
        return True
    tiles = striking_range(table, foe)
    roams = gait(table, foe) != "fins"  # a swimmer cannot be counted on to come any nearer
    if (
        tiles
        and apart(table, foe, quarry) <= tiles + roams * pace(table, foe)
        and sight.can_see(table, foe, quarry)
    ):
        return True
    run = 2 * pace(table, foe) + 1
    there, here = table.world.cell(quarry), table.world.cell(foe)
    return distance(here, there) <= run and trail(table, foe, there).at(here) <= run

"""Who is against whom, and who is taking turns."""

from game.content.adventure import BYSTANDERS, MONSTERS, PARTY
from game.engine.state import HERO, Busy
from game.engine.table import Table
from game.world.components import (
    Alertness,
    Charmed,
    Creature,
    Down,
    Id,
    Mind,
    Pack,
    Place,
    Seen,
    Summoned,
)
from game.world.grid import distance

ESCORT_TILES = 8
MOST_ACTIVE = 200  # so that a round takes no longer however many are on the level


def hostile(table: Table, a: Id, b: Id) -> bool:
    world = table.world
    ours, theirs = world.get(a, Creature).faction, world.get(b, Creature).faction
    if ours == theirs or BYSTANDERS in (ours, theirs) or world.find(a, Down) or world.find(b, Down):
        return False
    if PARTY in (ours, theirs):
        return (theirs if ours == PARTY else ours) not in table.state.peace
    return _feuds(table, ours, theirs) or _feuds(table, theirs, ours)


def opposed(table: Table, a: Id, b: Id) -> bool:
    """Whether they are on opposite sides of the fight that the rounds are for, standing or not."""
    if table.staged:
        return table.world.get(a, Creature).faction != table.world.get(b, Creature).faction
    return table.in_party(a) != table.in_party(b)


def dauntless(table: Table, who: Id) -> bool:
    """Whether nothing can make it run or sleep."""
    return table.in_party(who) or table.is_hero(who) or table.has(who, "chief")


def companions(table: Table) -> list[Id]:
    """Those on their feet."""
    return [one for one in table.state.active if table.in_party(one)]


def escort(table: Table) -> list[Id]:
    """The companions who would leave with the hero, and anyone being carried."""
    world, here = table.world, table.world.cell(HERO)
    near = [it for it in companions(table) if distance(here, world.cell(it)) <= ESCORT_TILES]
    passenger = world.get(HERO, Pack).passenger
    following = [it for it in near if world.get(it, Mind).order != "stay" and roams(table, it)]
    return following[: table.adventure.followers] + ([passenger] if passenger else [])


def roams(table: Table, who: Id) -> bool:
    """Whether it would take stairs."""
    stays = table.traits(who) & {"bound", "rooted", "swimmer"}
    return not (stays or table.world.find(who, Summoned))


def on_the_clock(table: Table) -> list[Id]:
    """Those whose time runs: all who take turns, and anyone else who is standing in sight."""
    world = table.world
    seen = (it for it in world.creatures_in(world.level.sight) if not world.find(it, Down))
    return list(dict.fromkeys((HERO, *table.state.active, *seen)))


def hunters(table: Table) -> list[Id]:
    """Those that are after the hero."""
    active = table.state.active
    return [it for it in active if table.alertness(it) == "hunting" and hostile(table, it, HERO)]


def rouse(table: Table, who: Id, alertness: Alertness) -> None:
    """Only the active take turns, so a level can hold any number of the others."""
    if who == HERO or table.is_fixture(who):
        return
    mind, active = table.world.edit(who, Mind), table.state.active
    mind.alertness, mind.last_saw, mind.lure = alertness, table.state.clock, None
    on_its_feet = table.world.find(who, Place) and not table.world.find(who, Down)
    if alertness in ("asleep", "idle") or not on_its_feet:
        mind.chased = 0
        table.world.remove(who, Busy)
        if who in active:
            active.remove(who)
    elif who not in active:
        active.append(who)
        table.world.remove(who, Seen)  # it will not stay where it was remembered


def thin_out(table: Table) -> None:
    """Of a horde, the farthest lose the trail. They can notice the hero again."""
    if len(active := table.state.active) > MOST_ACTIVE:
        here = table.world.cell(HERO)
        others = (it for it in active if not table.in_party(it))
        far = sorted(others, key=lambda it: distance(here, table.world.cell(it)))[MOST_ACTIVE:]
        active[:] = sorted({*active} - {*far})
        for who in far:
            rouse(table, who, "idle")


def enlist(table: Table, who: Id, faction: str) -> None:
    table.world.edit(who, Creature).faction = faction
    rouse(table, who, "hunting" if faction == PARTY else "idle")


def provoke(table: Table, who: Id, by: Id) -> None:
    """What comes of an attack, whether or not it lands."""
    if who == HERO or by == who or table.is_fixture(who) or table.world.find(who, Down):
        return
    faction = table.world.get(who, Creature).faction
    if not table.in_party(by):
        if not table.aware(who, by) and hostile(table, who, by):
            rouse(table, who, "feuding")
        return
    if faction == PARTY:
        return
    if faction == BYSTANDERS:
        enlist(table, who, MONSTERS)
    elif faction in table.state.peace:
        declare_war(table, faction)
    if table.alertness(who) != "fleeing":
        rouse(table, who, "hunting")


def declare_war(table: Table, faction: str) -> None:
    if faction in table.state.peace:
        table.state.peace.remove(faction)
        table.say(f"The {faction} will now attack you on sight.", "bad", HERO)
    for one in table.world.in_sight():
        creature = table.world.find(one, Creature)
        if creature and creature.faction == faction and table.alertness(one) == "idle":
            rouse(table, one, "hunting")


def make_peace(table: Table, faction: str) -> None:
    if faction not in (*table.state.peace, PARTY):
        table.state.peace.append(faction)
        for one in list(table.state.active):
            if table.world.get(one, Creature).faction == faction:
                rouse(table, one, "idle")


def break_charm(table: Table, who: Id) -> None:
    if charm := table.world.find(who, Charmed):
        table.world.remove(who, Charmed)
        enlist(table, who, charm.faction)
        table.cite("charm")
        table.say(f"The charm on {table.noun(who)} breaks.", "bad", who)


def count_beaten(table: Table, who: Id) -> None:
    kind, slain = table.world.get(who, Creature).kind, table.state.slain
    if not (table.is_fixture(who) or table.in_party(who)) or table.world.find(who, Charmed):
        slain[kind] = slain.get(kind, 0) + 1
        table.announce("kill", kind)


def _feuds(table: Table, ours: str, theirs: str) -> bool:
    faction = table.adventure.factions.get(ours)
    return faction is not None and theirs in faction.foes

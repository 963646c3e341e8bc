"""What a power does to one creature, for both its preview and its casting."""

from game.content.kinds import PowerKind
from game.content.scenes import Test
from game.dice.trial import Trial
from game.engine import sides, sight, tactics, tasks
from game.engine.asks import Force, Peril
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Career, Concentrating, Conjured, Creature, Held, Id, Mind
from game.world.grid import Cell

ILLUSIONS = ("lure", "scare", "hide")
NOTICED_WITHIN = 8  # tiles, from an illusion


def known(table: Table, who: Id) -> list[str]:
    if who != HERO:
        return list(table.creature(who).powers)
    return [name for name in table.world.get(who, Career).figures if name in table.catalogue.powers]


def reach(table: Table, power: PowerKind, potency: int) -> int:
    return (
        power.tiles * (tactics.OUTDOORS if table.world.level.plan.outdoors else 1)
        + power.tiles_each * potency
    )


def lasts(table: Table, power: PowerKind, potency: int) -> int:
    return max(table.rules.round_seconds, power.seconds_each * potency)


def resistance(table: Table, victim: Id, power: PowerKind, potency: int) -> Trial:
    if power.difficulty:
        return tasks.reflex(table, victim, "resist", Test(power.resist, power.difficulty))
    return table.rules.tasks.resist(table, victim, _force(power, potency))


def peril(power: PowerKind, potency: int, by: Id, cause: str) -> Peril:
    return Peril(cause, "strikes", potency, power.realm, save=_force(power, potency), by=by)


def witnesses(table: Table, who: Id, tiles: int) -> list[Id]:
    near = sight.creatures_near(table, table.world.cell(who), tiles)
    return [it for it in near if sides.hostile(table, who, it) and sight.in_line(table, who, it)]


def allies(table: Table, who: Id, tiles: int) -> list[Id]:
    """The creature itself comes first."""
    world, faction = table.world, table.world.get(who, Creature).faction
    near = sight.creatures_near(table, world.cell(who), tiles)
    others = (it for it in near if it != who and world.get(it, Creature).faction == faction)
    return [who, *(it for it in others if sight.in_line(table, who, it))]


def worst_hurt(table: Table, who: Id, tiles: int) -> Id:
    portrait = table.rules.sheets.portrait
    return min(allies(table, who, tiles), key=lambda it: portrait(table, it).gauge.filled)


def audience(table: Table, cell: Cell) -> list[Id]:
    """Those whom an illusion there could fool."""
    carries = table.world.level.walk_from(cell, NOTICED_WITHIN, "sound")
    near = (
        it for it in sight.creatures_near(table, cell, NOTICED_WITHIN) if not table.in_party(it)
    )
    awake = (it for it in near if table.alertness(it) != "asleep" and not table.has(it, "mindless"))
    return [it for it in awake if carries.at(table.world.cell(it)) <= NOTICED_WITHIN]


def let_go(table: Table, who: Id) -> None:
    """End the power that a creature is concentrating on."""
    if focus := table.world.find(who, Concentrating):
        table.world.remove(who, Concentrating)
        if focus.on in table.world and table.world.find(focus.on, Conjured):
            dispel(table, focus.on)
        elif focus.on in table.world:
            release(table, focus.on)
            sides.break_charm(table, focus.on)


def release(table: Table, who: Id) -> None:
    if table.world.find(who, Held):
        table.world.remove(who, Held)
        for one in (HERO, *table.state.active):
            if (focus := table.world.find(one, Concentrating)) and focus.on == who:
                table.world.remove(one, Concentrating)
        table.say(f"{table.noun(who)} can move again.", about=who)


def dispel(table: Table, conjured: Id) -> None:
    world = table.world
    it = world.get(conjured, Conjured)
    table.cite(table.catalogue.powers[it.power].topic)
    table.say(f"Your {table.catalogue.powers[it.power].name.lower()} ends.", about=HERO)
    for one in it.believers:
        if one in table.state.active and world.get(one, Mind).lure == conjured:
            sides.rouse(table, one, "idle")
    table.state.conjured.remove(conjured)
    world.delete(conjured)
    sight.look(table)


def _force(power: PowerKind, potency: int) -> Force:
    return Force(power.name, potency, power.resist, power.effects[0])

"""The parts of an attack's sentence that every rulebook shares."""

from game.engine import gear
from game.engine.state import HERO
from game.engine.steps import Strike
from game.engine.table import Table, named
from game.world.components import Id


def lands(table: Table, strike: Strike) -> str:
    """`you slash`, `the goblin archer's arrow hits`."""
    if strike.mode == "melee":
        bodily = strike.how and strike.weapon is None
        return table.noun(strike.who).does(
            "hit" if bodily else gear.weapon(table, strike.weapon).verb
        )
    return f"{implement(table, strike)} hits"


def misses(table: Table, strike: Strike) -> str:
    target = table.noun(strike.target)
    if strike.mode == "melee":
        return f"{table.noun(strike.who).does('miss')} {target}."
    return f"{implement(table, strike)} misses {target}."


def glances(table: Table, strike: Strike) -> str:
    """A hit that does no harm."""
    target = table.noun(strike.target)
    if gear.armour(table, strike.target) is None:
        return f"{implement(table, strike)} only grazes {target}."
    armour = gear.armour_name(table, strike.target)
    return f"{implement(table, strike)} glances off {target.own} {armour}."


def implement(table: Table, strike: Strike) -> str:
    """`your sword`, `the goblin archer's arrow`."""
    name = gear.weapon_name(table, strike.weapon)
    if strike.mode == "blast":
        return f"the {name}'s blast"
    if strike.mode == "shot":
        name = table.catalogue.items[strike.ammo or gear.weapon(table, strike.weapon).ammo].name
    return f"{table.noun(strike.who).own} {name}"


def culprit(table: Table, who: Id) -> str:
    """As named in an epitaph."""
    return "their own hand" if who == HERO else named(table.creature(who))

"""An attack from its first roll to the harm that it does, and the same road walked for odds."""

from fractions import Fraction

from game.content.kinds import ItemKind
from game.engine import gear, telling
from game.engine.commands import Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords import melee, missiles
from game.rules.timelords.body import Bearing
from game.rules.timelords.facing import face, turned_to_attack
from game.rules.timelords.harm import Blow, foresee_injury, inflict
from game.world.components import Id

RANGE_METRES = {
    "short-throw": 20,
    "long-throw": 55,
    "short-shot": 110,
    "long-shot": 300,
    "distant": 1000,
}  # house


def reach(table: Table, who: Id, item: ItemKind) -> int:
    if item.weapon and item.weapon.mechanism:
        return RANGE_METRES[item.weapon.range]
    return missiles.throw_range(table, who, item)


def strike(table: Table, strike: Strike) -> bool:
    landed = connects(table, strike) if strike.mode == "melee" else _fly(table, strike)
    lands, glances = telling.lands(table, strike), telling.glances(table, strike)
    blooded = landed and inflict(table, _blow(table, strike), lands, glances)
    if strike.target != strike.who:
        face(table, strike.who, turned_to_attack(table, strike.who, strike.target))
    table.world.edit(strike.who, Bearing).last_guard = "none"
    return blooded


def foresee_strike(table: Table, strike: Strike) -> Forecast:
    return foresee_injury(table, _blow(table, strike), to_land(table, strike))


def to_land(table: Table, strike: Strike) -> Fraction:
    if strike.mode != "melee":
        return missiles.to_hit(table, strike).chance()
    heave, guard = melee.heave(table, strike.who), melee.to_guard(table, strike)
    hit = melee.to_hit(table, strike).chance()
    return hit * (heave.chance() if heave else 1) * (1 - guard.chance() if guard else 1)


def connects(table: Table, strike: Strike) -> bool:
    """Roll a melee attack as far as its damage, and log any way in which it fails."""
    attacker, defender = table.noun(strike.who), table.noun(strike.target)
    heave, guard = melee.heave(table, strike.who), melee.to_guard(table, strike)
    if heave and not heave.roll(table.dice):
        table.say(f"{attacker.does('are')} too slow out of the block to strike.")
        return False
    if not melee.to_hit(table, strike).roll(table.dice):
        table.say(telling.misses(table, strike))
        return False
    if guard is None:
        return True
    bearing = table.world.edit(strike.target, Bearing)
    bearing.guards += 1
    bearing.last_guard = melee.guard_in_force(table, strike.target)
    if not guard.roll(table.dice):
        return True
    table.say(f"{defender.does(bearing.last_guard)} {telling.implement(table, strike)}.")
    return False


def _fly(table: Table, strike: Strike) -> bool:
    launcher = strike.weapon if gear.weapon(table, strike.weapon).mechanism else None
    if launcher and strike.mode == "shot" and not missiles.shots_left(table, launcher):
        return False  # the first of two shots jammed it
    fired = missiles.to_hit(table, strike).outcome(table.dice)
    if launcher:
        missiles.discharge(table, launcher, strike.rounds, jammed=fired.fault == "jam")
    if fired.fault != "none":
        fault = "jams the gun" if fired.fault == "jam" else "is a dud"
        table.say(f"{telling.implement(table, strike)} {fault}.")
    elif not fired.hit:
        table.say(telling.misses(table, strike))
    return bool(fired.hit)


def _blow(table: Table, strike: Strike) -> Blow:
    damage = (melee.damage if strike.mode == "melee" else missiles.damage)(table, strike)
    return Blow(strike.target, damage, telling.culprit(table, strike.who), strike.who, pushes=True)

"""An attack from its first roll to the harm that it does, and the same road walked for odds."""

from fractions import Fraction

from game.content.kinds import HazardKind
from game.dice.trial import Trial
from game.engine import telling
from game.engine.commands import Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords import melee, missiles
from game.rules.timelords.body import Bearing, hampering
from game.rules.timelords.facing import face, turned_to_attack
from game.rules.timelords.harm import foresee_injury, inflict
from game.rules.timelords.procedures.injuries import Damage
from game.rules.timelords.rolls import under
from game.world.components import Id

FIRE = Damage(3)  # each second; house, as is a trap's; armour does nothing against fire


def strike(table: Table, strike: Strike) -> None:
    landed = connects(table, strike) if strike.mode == "melee" else _fly(table, strike)
    if landed:
        inflict(
            table,
            strike.target,
            _damage(table, strike),
            telling.lands(table, strike),
            telling.culprit(table, strike.who),
            harmless=telling.glances(table, strike),
            away_from=strike.who,
        )
    face(table, strike.who, turned_to_attack(table, strike.who, strike.target))
    table.world.edit(strike.who, Bearing).last_guard = "none"


def foresee_strike(table: Table, strike: Strike) -> Forecast:
    return foresee_injury(table, strike.target, _damage(table, strike), to_land(table, strike))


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


def expose(table: Table, who: Id, hazard: HazardKind) -> None:
    name = f"the {hazard.name}"
    if (leap := _leap(table, who, hazard)) and leap.roll(table.dice):
        table.say(f"{table.noun(who).does('leap')} clear of {name}.", about=who)
        return
    harmless = f"{name} does {table.noun(who)} no harm."
    damage, fire = _hazard_damage(hazard), hazard.nature == "fire"
    inflict(table, who, damage, f"{name} {hazard.verb}", name, harmless, armoured=not fire)


def foresee_hazard(table: Table, who: Id, hazard: HazardKind) -> Forecast:
    leap = _leap(table, who, hazard)
    caught = 1 - leap.chance() if leap else Fraction(1)
    return foresee_injury(table, who, _hazard_damage(hazard), caught, hazard.nature != "fire")


def _fly(table: Table, strike: Strike) -> bool:
    launcher = strike.weapon if strike.mode == "shot" else None
    if launcher and not missiles.shots_left(table, launcher):
        return False  # the first of two shots jammed it
    trial = missiles.to_hit(table, strike)
    fired = table.dice.stage(trial.procedure, trial.inputs, trial.labels)
    if launcher:
        missiles.discharge(table, launcher, jammed=fired.fault == "jam")
    if fired.fault != "none":
        fault = "jams the gun" if fired.fault == "jam" else "is a dud"
        table.say(f"{telling.implement(table, strike)} {fault}.")
    elif not fired.hit:
        table.say(telling.misses(table, strike))
    return bool(fired.hit)


def _damage(table: Table, strike: Strike) -> Damage:
    return (melee.damage if strike.mode == "melee" else missiles.damage)(table, strike)


def _leap(table: Table, who: Id, hazard: HazardKind) -> Trial | None:
    if hazard.nature == "fire":
        return None
    steps = {**hampering(table, who, "leg"), "sudden": -5}
    return under(table, who, "house", "leap", "dexterity", steps)


def _hazard_damage(hazard: HazardKind) -> Damage:
    return FIRE if hazard.nature == "fire" else Damage(10, 2 * hazard.rank - 1)

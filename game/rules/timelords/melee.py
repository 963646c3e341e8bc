"""A blow, and the guard that may stop it."""

from game.dice.figures import clamp
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, tactics
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords.armoury import arm
from game.rules.timelords.body import Bearing, Body, Guard, hampering
from game.rules.timelords.facing import REAR, bearing_to, sector, sector_of, turned_to_attack
from game.rules.timelords.procedures.blows import STEP, Melee, Step, melee, velocity
from game.rules.timelords.procedures.injuries import Damage
from game.rules.timelords.tasks import under
from game.world.components import Id, Stride
from game.world.grid import distance

CHARGING_FROM = 3  # metres in a phase
UNAWARE = 10  # house: as defenceless as a stun roll failed by this much
AFTER_GUARD = {"parry": 3, "dodge": -3}  # the cost of a dodge is house


def heave(table: Table, who: Id) -> Trial | None:
    """The Strength roll to attack in a phase in which one has blocked."""
    bearing = table.world.get(who, Bearing)
    if not (bearing.guards and bearing.last_guard == "block" and _this_phase(table, who)):
        return None
    return under(table, who, "T33", "recover", "strength", hampering(table, who, "arm"))


def to_hit(table: Table, strike: Strike) -> Trial:
    who, target, world = strike.who, strike.target, table.world
    body, bearing, foe = world.get(who, Body), world.get(who, Bearing), world.get(target, Bearing)
    steps = {
        **hampering(table, who, "arm"),
        f"after a {bearing.last_guard}": AFTER_GUARD.get(bearing.last_guard, 0),
        "charging": -2 * _charge(moving(table, who)),
        "foe charging": 2 * _charge(moved(table, target)),
    }
    inputs = Melee(
        skill=body.melee,
        accuracy=arm(gear.weapon(table, strike.weapon)).accuracy,
        modifier=sum(steps.values()),
        sector=sector(turned_to_attack(table, who, target), bearing_to(table, who, target)),
        target_sector=sector_of(table, target, who),
        step=_footwork(table, who, target) if moving(table, who) else "none",
        stance=bearing.stance,
        dex=body.dexterity,
        prone=bearing.prone,
        target_prone=foe.prone,
        defenseless=foe.dazed
        if table.aware(target, who) and not tactics.helpless(table, target)
        else UNAWARE,
    )
    labels: dict[str, str | Terms] = {"modifier": steps}
    return Trial(melee, inputs, labels, lambda swung: swung.hit)


def guard_in_force(table: Table, who: Id) -> Guard:
    """Bare hands can only dodge, and the stunned can do nothing."""
    bearing = table.world.get(who, Bearing)
    if bearing.lost_turns or bearing.guard == "none" or not _alert(table, who):
        return "none"
    held = gear.held(table, who)
    armed = held is not None and not gear.weapon(table, held).mechanism
    shield = bearing.guard == "block" and gear.shielded(table, who)
    return bearing.guard if armed or shield else "dodge"


def to_guard(table: Table, strike: Strike) -> Trial | None:
    who = strike.target
    guard, bearing = guard_in_force(table, who), table.world.get(who, Bearing)
    if (
        guard == "none"
        or not table.aware(who, strike.who)
        or sector_of(table, who, strike.who) == REAR
    ):
        return None
    steps = {
        **hampering(table, who, "leg" if guard == "dodge" else "arm"),
        "parry": -5 * (guard == "parry"),
        "shield": 2 * (guard == "block" and gear.shielded(table, who)),
        "again": -5 * bearing.guards * _this_phase(table, strike.who),
        "stance": -clamp(bearing.stance, table.world.get(who, Body).dexterity // 2),
        (step := _footwork(table, who, strike.who)): -STEP[step],
    }
    if guard == "dodge":
        return under(table, who, "T05", guard, "dexterity", steps)
    return under(table, who, "T33" if guard == "block" else "T34", guard, "melee", steps)


def damage(table: Table, strike: Strike) -> Damage:
    figures = arm(gear.weapon(table, strike.weapon))
    strength = 2 * (table.world.get(strike.who, Body).strength - 10)
    charge = 10 * max(0, _charge(moving(table, strike.who)) - 2)
    return Damage(figures.sides, figures.bonus, strength, charge, blunt=strike.weapon is None)


def moved(table: Table, who: Id) -> int:
    """Metres, in a creature's latest phase of a fight."""
    start = table.world.get(who, Stride).start
    if start is None or not table.state.round or not _alert(table, who):
        return 0
    return distance(start, table.world.cell(who))


def moving(table: Table, who: Id) -> int:
    """Metres, as part of the attack that a creature is making or would make next."""
    return moved(table, who) if table.state.turn == who else 0


def _alert(table: Table, who: Id) -> bool:
    return table.alertness(who) not in ("asleep", "idle", "lured") and not tactics.helpless(
        table, who
    )


def _this_phase(table: Table, who: Id) -> bool:
    """Whether a creature's next attack falls in the present phase."""
    return who == table.state.turn or who in table.state.waiting


def _charge(metres: int) -> int:
    return velocity(metres) if metres >= CHARGING_FROM else 0


def _footwork(table: Table, who: Id, foe: Id) -> Step:
    start, there = table.world.get(who, Stride).start, table.world.cell(foe)
    if start is None or not 0 < moved(table, who) < CHARGING_FROM:
        return "none"
    closed = distance(start, there) - distance(table.world.cell(who), there)
    return "advance" if closed > 0 else "retreat" if closed < 0 else "none"

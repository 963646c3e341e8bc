"""A shot or a throw."""

from game.content.kinds import ItemKind
from game.dice.odds import certain
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, tactics
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords.armoury import KG, arm
from game.rules.timelords.body import Bearing, Body, Spent, hampering
from game.rules.timelords.facing import bearing_to, sector, turned_to_attack
from game.rules.timelords.melee import guard_in_force, moved, moving
from game.rules.timelords.procedures.injuries import Damage
from game.rules.timelords.procedures.shots import Recoil, Shot, Throw, recoil, shot, throw
from game.world.components import Id

# House: chart steps, out to so many metres.
RANGES = ((2, 6), (4, 3), (7, 0), (1000, -3))
CROWDED, UNBALANCED, UNAWARE, BURST = -10, -5, 8, 6


def to_hit(table: Table, strike: Strike) -> Trial:
    who, target = strike.who, strike.target
    weapon, bearing = gear.weapon(table, strike.weapon), table.world.get(who, Bearing)
    facing, metres = turned_to_attack(table, who, target), tactics.apart(table, who, target)
    by_range = next(steps for farthest, steps in RANGES if metres <= farthest)
    thrown = strike.mode == "throw"
    steps = {
        **hampering(table, who, "arm"),
        "range": min(0, by_range) if thrown else by_range,
        "crowded": CROWDED * bool(tactics.engaged_with(table, who)),
        "unbalanced": UNBALANCED * (thrown and not weapon.balanced),
        "unaware": UNAWARE * (not table.aware(target, who) or tactics.helpless(table, target)),
        "burst": BURST * (strike.rounds > 1),
        "recoil": _recoil(table, strike),
    }
    inputs = Shot(
        skill=table.world.get(who, Body).missile,
        accuracy=arm(weapon).accuracy,
        modifier=sum(steps.values()),
        firearm=weapon.firearm,
        aim="steady" if bearing.steady and facing == bearing.facing and not thrown else "plain",
        moved=moving(table, who),
        dodging=guard_in_force(table, who) == "dodge",
        target_moved=moved(table, target),
        target_dodging=guard_in_force(table, target) == "dodge",
        sector=sector(facing, bearing_to(table, who, target)),
        cover=tactics.behind_cover(table, who, target),
    )
    labels: dict[str, str | Terms] = {"modifier": steps}
    return Trial(shot, inputs, labels, lambda fired: fired.hit)


def damage(table: Table, strike: Strike) -> Damage:
    figures = arm(gear.weapon(table, strike.weapon))
    return Damage(figures.sides, figures.bonus)


def throw_range(table: Table, who: Id, item: ItemKind) -> int:
    awkward = item.weapon is not None and not item.weapon.balanced
    kg = max(0.1, round(item.pounds * KG, 1))
    strength = table.world.get(who, Body).strength
    inputs = Throw(strength, kg, stationary=not moved(table, who), awkward=awkward)
    return certain(throw, inputs).meters


def shots_left(table: Table, launcher: Id) -> int:
    spent = table.world.find(launcher, Spent) or Spent(0)
    return 0 if spent.jammed else max(0, arm(gear.weapon(table, launcher)).shots - spent.shots)


def discharge(table: Table, launcher: Id, rounds: int, jammed: bool) -> None:
    spent = table.world.find(launcher, Spent) or Spent(0)
    table.world.put(launcher, Spent(spent.shots + rounds, jammed or spent.jammed))


def _recoil(table: Table, strike: Strike) -> int:
    figures = arm(gear.weapon(table, strike.weapon))
    strength = table.world.get(strike.who, Body).strength
    mean_dv = figures.bonus + figures.sides // 2
    return certain(recoil, Recoil(mean_dv, strength, shots=strike.nth)).modifier

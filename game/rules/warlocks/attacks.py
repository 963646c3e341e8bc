"""Filling in the attack and damage rolls from what stands on the map."""

from game.dice.odds import odds
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, tactics, telling
from game.engine.commands import Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.warlocks import equipment
from game.rules.warlocks.character import Character, boons, conditions, hindrances
from game.rules.warlocks.harm import foresee_wounds, inflict
from game.rules.warlocks.procedures.attacks import Attack, attack
from game.world.components import Id

CROWDED = UNBALANCED = 2  # house: hindrances


def strike(table: Table, strike: Strike) -> None:
    trial = _trial(table, strike)
    attacked = table.dice.stage(attack, trial.inputs, trial.labels)
    if attacked.hit:
        lands, cause = telling.lands(table, strike), telling.culprit(table, strike.who)
        inflict(table, strike.target, attacked, lands, cause)
    else:
        table.say(telling.misses(table, strike))


def foresee_strike(table: Table, strike: Strike) -> Forecast:
    return foresee_wounds(table, strike.target, odds(attack, _trial(table, strike).inputs))


def defences(table: Table, who: Id) -> tuple[int, int, dict[str, str | Terms]]:
    """As `conditions`, for the creature on the receiving end."""
    good, bad = boons(table, who), hindrances(table, who)
    labels: dict[str, str | Terms] = {
        "foe boons": {f"target {name}": -count for name, count in good.items()},
        "foe harms": {f"target {name}": count for name, count in bad.items()},
        "armour": gear.armour_name(table, who),
    }
    return sum(good.values()), sum(bad.values()), labels


def _trial(table: Table, strike: Strike) -> Trial:
    who, target = strike.who, strike.target
    attacker, defender = table.world.get(who, Character), table.world.get(target, Character)
    weapon, ranged = gear.weapon(table, strike.weapon), strike.mode != "melee"
    awkward = {
        "Crowded": CROWDED * (ranged and bool(tactics.engaged_with(table, who))),
        "Unbalanced": UNBALANCED * (strike.mode == "throw" and not weapon.balanced),
    }
    good, bad, labels = conditions(table, who, awkward)
    foe_good, foe_bad, foe_labels = defences(table, target)
    launcher = equipment.LAUNCHER_STRENGTH.get(weapon.mechanism or "")
    inputs = Attack(
        agility=attacker.stat("agility"),
        strength=launcher or attacker.stat("strength"),
        skill=attacker.skill,
        relic=weapon.relic,
        weapon=equipment.WEAPON_BONUS[weapon.heft],
        boons=good,
        harms=bad,
        surprise=not table.aware(target),
        reflexes=defender.stat("reflexes"),
        shield=equipment.SHIELD * gear.shielded(table, target),
        cover=equipment.COVER * (ranged and tactics.behind_cover(table, who, target)),
        armor=equipment.ARMOUR[gear.armour(table, target)],
        foe_boons=foe_good,
        foe_harms=foe_bad,
    )
    name = gear.weapon_name(table, strike.weapon)
    labels |= foe_labels | {"weapon": name} | ({"Strength": name} if launcher else {})
    return Trial(attack, inputs, labels)

"""Filling in the attack and damage rolls from what stands on the map."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from game.content.kinds import ItemKind
from game.dice.odds import odds
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, tactics, telling
from game.engine.asks import Toll
from game.engine.commands import Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.warlocks import equipment
from game.rules.warlocks.character import Character
from game.rules.warlocks.conditions import boons, cites, conditions, hindrances, watch_luck
from game.rules.warlocks.harm import Hurt, foresee_wounds, inflict
from game.rules.warlocks.procedures.attacks import Attack, Attacked, attack
from game.world.components import Id

# House.
CROWDED = UNBALANCED = 2  # hindrances
BURST = 2  # on the damage roll
RANGE_TILES = {"long-throw": 36, "short-shot": 72, "long-shot": 200, "distant": 1000}
THROWING_TILES = 6  # plus Strength


def reach(table: Table, who: Id, item: ItemKind) -> int:
    arm = max(2, THROWING_TILES + table.world.get(who, Character).stat("strength"))
    return RANGE_TILES.get(item.weapon.range, 12) if item.weapon and item.weapon.mechanism else arm


def strike(table: Table, strike: Strike) -> Toll:
    attacked = _trial(table, strike).outcome(table.dice)
    if attacked.hit:
        hurt = Hurt(strike.target, telling.culprit(table, strike.who), strike.who, attacked)
        inflict(table, hurt, telling.lands(table, strike))
    else:
        table.say(telling.misses(table, strike))
    return "blood" if attacked.wounds else "nothing"


def foresee_strike(table: Table, strike: Strike) -> Forecast:
    return foresee_wounds(table, strike.target, blow_odds(table, strike))


def blow_odds(table: Table, strike: Strike) -> Mapping[Attacked, Fraction]:
    return odds(attack, _trial(table, strike).inputs)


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
    height = int(not ranged and tactics.above(table, who, target))
    labels["boons"] = boons(table, who) | {"higher ground": height}
    launcher = equipment.own_strength(table.item(strike.weapon)) if strike.weapon else 0
    inputs = Attack(
        agility=attacker.stat("agility"),
        strength=launcher or attacker.stat("strength"),
        skill=attacker.skill,
        relic=weapon.relic + gear.keenness(table, strike),
        weapon=equipment.WEAPON_BONUS[weapon.heft] + BURST * (strike.rounds > 1),
        boons=good + height,
        harms=bad,
        surprise=not table.aware(target, who) or tactics.helpless(table, target),
        reflexes=defender.stat("reflexes"),
        shield=equipment.SHIELD * gear.shielded(table, target),
        cover=equipment.COVER * (ranged and tactics.behind_cover(table, who, target)),
        armor=equipment.armour(gear.worn(table, target)),
        foe_boons=foe_good,
        foe_harms=foe_bad,
    )
    name = gear.weapon_name(table, strike.weapon)
    labels |= foe_labels | {"weapon": name} | ({"Strength": name} if launcher else {})
    numbers = {
        "W02": inputs.skill or inputs.relic,
        "W08": foe_good or foe_bad,
        "W19": inputs.surprise,
    }
    cited = cites(good, bad) + tuple(number for number, applies in numbers.items() if applies)
    return Trial(attack, inputs, labels, cites=cited, after=partial(watch_luck, table, who))

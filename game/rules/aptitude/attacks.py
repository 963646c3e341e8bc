"""Filling in the attack roll from what stands on the map."""

from game.dice.odds import odds, spread
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear, tactics, telling
from game.engine.commands import Forecast
from game.engine.state import HERO
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.aptitude.character import score, strain
from game.rules.aptitude.harm import Hurt, foresee_damage
from game.rules.aptitude.procedures.attacks import Attack, Mode, attack
from game.rules.aptitude.procedures.carrying import TILE_FEET


def strike(table: Table, strike: Strike) -> None:
    trial = _trial(table, strike)
    attacked = table.dice.stage(attack, trial.inputs, trial.labels)
    if attacked.damage:
        victim = table.noun(strike.target)
        text = f"{telling.lands(table, strike)} {victim} for {attacked.damage}."
        table.say_harm(text, strike.target)
        table.then(Hurt(strike.target, telling.culprit(table, strike.who), attacked.damage))
    else:
        table.say((telling.glances if attacked.hit else telling.misses)(table, strike))


def foresee_strike(table: Table, strike: Strike) -> Forecast:
    trial = _trial(table, strike)
    damage = spread(odds(attack, trial.inputs), lambda attacked: attacked.damage)
    return Forecast({"hit": trial.chance(), **foresee_damage(table, strike.target, damage)})


def _trial(table: Table, strike: Strike) -> Trial:
    who, target = strike.who, strike.target
    weapon, ranged = gear.weapon(table, strike.weapon), strike.mode != "melee"
    mode: Mode = "ranged" if ranged else "melee" if strike.weapon else "unarmed"
    allies = [ally for ally in tactics.engaged_with(table, target) if ally != who]
    circumstances = {
        **strain(table, who),
        "allies": len(allies) if target == HERO else 0,
        "crowded": -int(ranged and bool(tactics.engaged_with(table, who))),
        "unbalanced": -int(strike.mode == "throw" and not weapon.balanced),
    }
    inputs = Attack(
        combat=score(table, who, "combat"),
        strength=score(table, who, "strength"),
        dexterity=score(table, who, "dexterity"),
        mode=mode,
        weapon=weapon.heft,
        relic=weapon.relic,
        modifier=sum(circumstances.values()),
        target_dexterity=score(table, target, "dexterity"),
        armor=gear.armour(table, target) or "none",
        shield=gear.shielded(table, target),
        cover=ranged and tactics.behind_cover(table, who, target),
        unaware=not table.aware(target),
        helpless=table.alertness(target) == "asleep",
        feet=TILE_FEET * tactics.apart(table, who, target),
    )
    labels: dict[str, str | Terms] = {
        "modifier": circumstances,
        "weapon": gear.weapon_name(table, strike.weapon),
        "armour": gear.armour_name(table, target),
        "helpless": "asleep",
    }
    return Trial(attack, inputs, labels, lambda attacked: attacked.hit)

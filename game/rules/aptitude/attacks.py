"""Filling in the attack roll from what stands on the map."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from game.content.kinds import ItemKind
from game.dice.odds import odds, spread
from game.dice.record import Labels
from game.dice.rollers import Procedure
from game.dice.trial import Trial
from game.engine import gear, tactics, telling
from game.engine.asks import Toll
from game.engine.commands import Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.aptitude.character import Character, cited, score, strain
from game.rules.aptitude.harm import Hurt, foresee_damage
from game.rules.aptitude.procedures.attacks import Attack, Mode, attack, explosion
from game.rules.aptitude.procedures.carrying import TILE_FEET
from game.world.components import Id

RANGE_FEET = {
    "short-throw": 60,
    "long-throw": 180,
    "short-shot": 360,
    "long-shot": 1000,
    "distant": 79_200,
}


def reach(table: Table, who: Id, item: ItemKind) -> int:
    return RANGE_FEET[item.weapon.range if item.weapon else "short-throw"] // TILE_FEET


def strike(table: Table, strike: Strike) -> Toll:
    attacked = _trial(table, strike).outcome(table.dice)
    if attacked.damage:
        victim = table.noun(strike.target)
        table.say_harm(
            f"{telling.lands(table, strike)} {victim} for {attacked.damage}.", strike.target
        )
        table.then(
            Hurt(strike.target, telling.culprit(table, strike.who), strike.who, attacked.damage)
        )
    else:
        table.say((telling.glances if attacked.hit else telling.misses)(table, strike))
    return "blood" if attacked.damage else "nothing"


def foresee_strike(table: Table, strike: Strike) -> Forecast:
    trial = _trial(table, strike)
    damage = _damage(trial.procedure, trial.inputs)
    hurt = Hurt(strike.target, "", strike.who, 0)
    return Forecast({"hit": trial.chance(), **foresee_damage(table, hurt, damage)})


def damage_odds(table: Table, strike: Strike) -> dict[int, Fraction]:
    trial = _trial(table, strike)
    return _damage(trial.procedure, trial.inputs)


@lru_cache(maxsize=4096)
def _damage(procedure: Procedure[Attack, Any], inputs: Attack) -> dict[int, Fraction]:
    return spread(odds(procedure, inputs), lambda attacked: attacked.damage)


def _trial(table: Table, strike: Strike) -> Trial:
    who, target = strike.who, strike.target
    weapon, ranged = gear.weapon(table, strike.weapon), strike.mode != "melee"
    mode: Mode = "ranged" if ranged else "melee" if strike.weapon else "unarmed"
    circumstances = {
        **strain(table, who),
        "allies": sum(ally != who for ally in tactics.engaged_with(table, target)),
        "higher ground": int(not ranged and tactics.above(table, who, target)),
        "crowded": -int(ranged and bool(tactics.engaged_with(table, who))),
        "unbalanced": -int(strike.mode == "throw" and not weapon.balanced),
    }
    inputs = Attack(
        combat=score(table, who, "combat"),
        strength=score(table, who, "strength"),
        dexterity=score(table, who, "dexterity"),
        mode=mode,
        weapon="explosive" if strike.mode == "blast" else weapon.heft,
        autofire=strike.rounds > 1,
        relic=weapon.relic + gear.keenness(table, strike),
        modifier=sum(circumstances.values()),
        target_dexterity=score(table, target, "dexterity"),
        armor=gear.armour(table, target) or "none",
        shield=gear.shielded(table, target),
        cover=ranged and tactics.behind_cover(table, who, target),
        unaware=not table.aware(target, who),
        helpless=tactics.helpless(table, target),
        targets=strike.among,
        feet=TILE_FEET * tactics.apart(table, who, target),
        die=strike.die,
    )
    name = gear.weapon_name(table, strike.weapon)
    labels: Labels = {
        "modifier": circumstances,
        "weapon": name,
        "relic": "its virtue",
        "armour": gear.armour_name(table, target),
    }
    cites = _cites(table, strike, inputs, any(circumstances.values()))
    procedure = explosion if strike.mode == "blast" else attack
    return Trial(procedure, inputs, labels, lambda it: it.hit, cites)


def _cites(table: Table, strike: Strike, it: Attack, circumstances: bool) -> tuple[str, ...]:
    return cited(
        A04=table.world.get(strike.who, Character).shorthand,
        A06=it.relic,
        A08=circumstances,
        A18=it.mode == "ranged",
        A19=it.target_dexterity > 3,
        A20=it.shield or it.cover,
        A21=it.unaware or it.helpless,
        A22=it.targets > 1,
        A24=it.weapon == "explosive",
        A25=it.autofire,
        A26=it.armor != "none",
        A32=table.is_fixture(strike.target),
    )

"""Fire, traps, and getting past a watcher."""

from fractions import Fraction

from game.content.kinds import HazardKind
from game.dice.odds import odds
from game.dice.trial import Trial
from game.engine import gear
from game.engine.commands import Forecast
from game.engine.table import Table
from game.rules.warlocks import equipment
from game.rules.warlocks.attacks import defences
from game.rules.warlocks.character import Character, conditions
from game.rules.warlocks.harm import foresee_wounds, inflict
from game.rules.warlocks.procedures.attacks import Attack, damage
from game.rules.warlocks.procedures.checks import Check, Difficulty, Save, check, save
from game.world.components import Id

ASLEEP, CLATTER = 4, 2  # house


def stat_check(
    table: Table, who: Id, name: str, stat: str, difficulty: Difficulty, against: dict[str, int]
) -> Trial:
    good, bad, labels = conditions(table, who)
    inputs = Check(
        difficulty=difficulty,
        stat=table.world.get(who, Character).stat(stat),
        boons=good,
        harms=bad,
        foe=sum(against.values()),
    )
    labels |= {
        "check roll": name,
        "stat": stat.title(),
        "foe": {why: -size for why, size in against.items()},
    }
    return Trial(check, inputs, labels, lambda checked: checked.success)


def sneak(table: Table, who: Id, watcher: Id) -> Trial:
    against = {
        "Perception": table.world.get(watcher, Character).stat("perception"),
        "asleep": -ASLEEP * (table.alertness(watcher) == "asleep"),
        gear.armour_name(table, who): CLATTER * (gear.armour(table, who) == "heavy"),
    }
    return stat_check(table, who, "sneak", "stealth", "medium", against)


def spot(table: Table, who: Id, hazard: HazardKind) -> Trial:
    return stat_check(
        table, who, "spot", "perception", "medium" if hazard.rank == 1 else "hard", {}
    )


def expose(table: Table, who: Id, hazard: HazardKind) -> None:
    name = f"the {hazard.name}"
    if _to_save(table, who, hazard).roll(table.dice):
        table.say(f"{table.noun(who).does('twist')} clear of {name}.", about=who)
        return
    labels = defences(table, who)[2] | {"Strength": hazard.name}
    blow = table.dice.stage(damage, _blow(table, who, hazard), labels)
    inflict(table, who, blow, f"{name} {hazard.verb}", name)


def foresee_hazard(table: Table, who: Id, hazard: HazardKind) -> Forecast:
    caught = Fraction(1) - _to_save(table, who, hazard).chance()
    blows = odds(damage, _blow(table, who, hazard))
    return foresee_wounds(table, who, {blow: caught * share for blow, share in blows.items()})


def _to_save(table: Table, who: Id, hazard: HazardKind) -> Trial:
    good, bad, labels = conditions(table, who)
    inputs = Save(
        kind="traps" if hazard.nature == "trap" else "area affect",
        reflexes=table.world.get(who, Character).stat("reflexes"),
        boons=good,
        harms=bad,
    )
    return Trial(save, inputs, labels, lambda saved: saved.success)


def _blow(table: Table, who: Id, hazard: HazardKind) -> Attack:
    good, bad, _ = defences(table, who)
    armor = equipment.ARMOUR[gear.armour(table, who) if hazard.nature == "trap" else None]
    return Attack(strength=2 * (hazard.rank - 1), armor=armor, foe_boons=good, foe_harms=bad)

"""Harm that comes from no weapon: a save, and then wounds or hindrances. The sizes are house."""

from fractions import Fraction

from msgspec.structs import replace

from game.dice.odds import odds
from game.dice.trial import Trial
from game.engine import gear
from game.engine.asks import Force, Peril
from game.engine.commands import Forecast
from game.engine.table import Table
from game.rules.warlocks import equipment
from game.rules.warlocks.attacks import defences
from game.rules.warlocks.harm import Hurt, breaks, foresee_wounds, inflict, unease
from game.rules.warlocks.procedures.attacks import Attack, Attacked, damage
from game.rules.warlocks.tasks import resist
from game.world.components import Id

ORDINARY = 3  # the size of a peril that strikes with Strength 0
SUPERNATURAL = 5


def expose(table: Table, who: Id, peril: Peril) -> None:
    lands, noun = f"{peril.name} {peril.verb}", table.noun(who)
    hurt = Hurt(who, peril.name, peril.by, Attacked(True), inward=peril.wasting)
    if _save(table, who, peril).roll(table.dice):
        dodged = peril.pace != "slow" and peril.realm == "body"
        table.say(
            f"{noun.does('twist clear of' if dodged else 'withstand')} {peril.name}.", about=who
        )
    elif peril.realm != "body":
        table.say_harm(f"{lands} {noun}: {_toll(peril)} more {unease(peril.realm)}.", who)
        table.then(replace(hurt, realm=peril.realm, hindrances=_toll(peril)))
    elif peril.pace == "slow":
        inflict(table, replace(hurt, blow=Attacked(True, _toll(peril))), lands)
    else:
        labels = defences(table, who)[2] | {"Strength": peril.name}
        inflict(
            table,
            replace(hurt, blow=table.dice.stage(damage, _blow(table, who, peril), labels)),
            lands,
        )


def foresee_peril(table: Table, who: Id, peril: Peril) -> Forecast:
    if peril.realm == "body":
        wasting = peril.pace == "slow" and peril.wasting
        return foresee_wounds(table, who, blow_odds(table, who, peril), wasting)
    caught = 1 - _save(table, who, peril).chance()
    return Forecast(
        {"harm": caught, "down": caught * breaks(table, who, peril.realm, _toll(peril))}
    )


def blow_odds(table: Table, who: Id, peril: Peril) -> dict[Attacked, Fraction]:
    """Those that get past the save."""
    caught = 1 - _save(table, who, peril).chance()
    if peril.pace == "slow":
        return {Attacked(True, _toll(peril)): caught}
    return {it: caught * share for it, share in odds(damage, _blow(table, who, peril)).items()}


def _toll(peril: Peril) -> int:
    return (peril.damage + 1) // 2


def _save(table: Table, who: Id, peril: Peril) -> Trial:
    if peril.realm != "body":
        usual = Force(peril.name, 1, "reason" if peril.realm == "mind" else "courage")
    else:
        usual = Force(peril.name, 1, "endurance" if peril.pace == "slow" else "agility")
    trap = peril.save and peril.save.skill == "agility" and not peril.save.supernatural
    return resist(table, who, peril.save or usual, "traps" if trap else None)


def _blow(table: Table, who: Id, peril: Peril) -> Attack:
    good, bad, _ = defences(table, who)
    armor = equipment.armour(gear.worn(table, who)) * peril.armour_helps
    strength = peril.damage - ORDINARY + SUPERNATURAL * bool(peril.save and peril.save.supernatural)
    return Attack(strength=strength, armor=armor, foe_boons=good, foe_harms=bad)

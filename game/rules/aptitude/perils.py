"""Harm that comes from no weapon. Armour does nothing against it."""

from fractions import Fraction

from game.dice.odds import odds, spread
from game.engine.asks import Peril
from game.engine.commands import Forecast
from game.engine.table import Table
from game.rules.aptitude.character import Character
from game.rules.aptitude.harm import Hurt, foresee_damage
from game.rules.aptitude.tasks import resist
from game.world.components import Id


def expose(table: Table, who: Id, peril: Peril) -> None:
    damage, how = _size(table, who, peril), ""
    if peril.save:
        resisted = resist(table, who, peril.save, damage).outcome(table.dice)
        damage, how = resisted.damage, "" if resisted.effective else ", halved by a save"
    table.say_harm(f"{peril.name} {peril.verb} {table.noun(who)} for {damage}{how}.", who)
    table.then(_hurt(who, peril, damage))


def foresee_peril(table: Table, who: Id, peril: Peril) -> Forecast:
    damage = damage_odds(table, who, peril)
    amounts = " or ".join(map(str, sorted(damage)))
    return Forecast(foresee_damage(table, _hurt(who, peril, 0), damage), f"{amounts} damage")


def damage_odds(table: Table, who: Id, peril: Peril) -> dict[int, Fraction]:
    whole = _size(table, who, peril)
    if not peril.save:
        return {whole: Fraction(1)}
    save = resist(table, who, peril.save, whole)
    return spread(odds(save.procedure, save.inputs), lambda resisted: resisted.damage)


def _size(table: Table, who: Id, peril: Peril) -> int:
    """A want takes its hit points while there are any, and then one aptitude point at a time."""
    hp = table.world.get(who, Character).hp
    return min(peril.damage, max(1, hp)) if peril.wasting else peril.damage


def _hurt(who: Id, peril: Peril, damage: int) -> Hurt:
    return Hurt(who, peril.name, peril.by, damage, peril.realm, peril.wasting)

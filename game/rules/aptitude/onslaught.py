"""Several harms at once: the chance that they add up to a fall."""

from collections.abc import Sequence
from fractions import Fraction

from game.dice.odds import summed
from game.engine.asks import Peril
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.aptitude import attacks, perils
from game.rules.aptitude.character import Character
from game.rules.aptitude.harm import Hurt, foresee_damage, points_left
from game.world.components import Id


def foresee_fall(table: Table, who: Id, harms: Sequence[Strike | Peril]) -> Fraction:
    each = [
        attacks.damage_odds(table, it)
        if isinstance(it, Strike)
        else perils.damage_odds(table, who, it)
        for it in harms
    ]
    felling = points_left(who, table.world.get(who, Character))
    whole = {felling: summed(each, felling).get(felling, Fraction(0))}
    return foresee_damage(table, Hurt(who, "", None, 0), whole)["down"]

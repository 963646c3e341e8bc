"""Several harms at once: the chance that they add up to a fall."""

from collections.abc import Sequence
from fractions import Fraction

from game.dice.odds import summed
from game.engine import gear
from game.engine.asks import Peril
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.timelords import perils
from game.rules.timelords.attacks import landing_odds
from game.rules.timelords.harm import box_odds, boxes_left
from game.world.components import Id


def foresee_fall(table: Table, who: Id, harms: Sequence[Strike | Peril]) -> Fraction:
    each = [
        box_odds(table, *landing_odds(table, it))
        if isinstance(it, Strike)
        else perils.box_odds(table, who, it)
        for it in harms
    ]
    left = max(1, boxes_left(table, who))
    return summed(each, left).get(left, Fraction(0)) * (not gear.preserver(table, who))

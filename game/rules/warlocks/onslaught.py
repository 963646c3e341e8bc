"""Several harms at once: the chance that they add up to a fall."""

from collections.abc import Sequence
from fractions import Fraction

from game.engine.asks import Peril
from game.engine.steps import Strike
from game.engine.table import Table
from game.rules.warlocks import attacks, perils
from game.rules.warlocks.harm import foresee_blows
from game.world.components import Id


def foresee_fall(table: Table, who: Id, harms: Sequence[Strike | Peril]) -> Fraction:
    each = (
        attacks.blow_odds(table, it) if isinstance(it, Strike) else perils.blow_odds(table, who, it)
        for it in harms
    )
    return foresee_blows(table, who, each)

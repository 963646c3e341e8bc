"""Courage, luck, blessings and healing."""

from game.content.kinds import Boon
from game.engine import exposure
from game.engine.table import Table
from game.engine.words import duration
from game.world.components import Heartened, Id

SECONDS: dict[Boon, int] = {"courage": 120, "blessing": 1800, "luck": 3600}


def grant(table: Table, who: Id, boon: Boon) -> str:
    """Unless the rulebook tells them apart, each heartens for a while."""
    if table.rules.bless:
        return table.rules.bless(table, who, boon)
    table.world.put(who, Heartened(table.state.clock + max(SECONDS[boon], table.heartened(who))))
    return f"heartened for {duration(table.heartened(who))}"


def heal(table: Table, who: Id, doses: int) -> str:
    """Each is as good as a healing potion. Those not needed are not rolled."""
    told = [table.rules.healing.heal(table, who)]
    while len(told) < doses and table.rules.sheets.portrait(table, who).gauge.filled < 1:
        told.append(table.rules.healing.heal(table, who))
    return ", then ".join(told)


def renew(table: Table, who: Id) -> None:
    exposure.cure(table, who)
    table.rules.healing.renew(table, who)

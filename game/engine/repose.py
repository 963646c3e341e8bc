"""What a rest would do, for both its preview and the rest itself."""

from game.content.kinds import HazardKind
from game.engine import exposure, fallen, sides, tactics
from game.engine.asks import Care
from game.engine.commands import Command
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.verb import obstacle
from game.world.components import Id

SLEEP = 8 * 3600
CAMP = 3  # tiles


def patients(table: Table) -> list[Id]:
    """Those at the hero's side whom a rest would heal."""
    near = [it for it in sides.companions(table) if tactics.apart(table, HERO, it) <= CAMP]
    hurt = (it for it in (HERO, *near) if table.rules.sheets.portrait(table, it).gauge.filled < 1)
    return [it for it in hurt if not exposure.wanting(table, it)]


def senseless(table: Table) -> list[Id]:
    return [
        it for it in fallen.near(table, CAMP) if table.in_party(it) and not fallen.dead(table, it)
    ]


def care(table: Table, carer: Id | None) -> Care:
    present = carer if carer in table.world else None
    return Care(present, table.world.level.terrain(table.world.cell(HERO)).ley)


def dressing(table: Table) -> Command | None:
    """First aid that is still worth trying."""
    verbs = (verb for verb in table.verbs.values() if verb.purpose == "mend")
    commands = (command for verb in verbs for command in verb.options(table, HERO))
    return next((it for it in commands if not obstacle(table, HERO, it)), None)


def famine(table: Table, until: int) -> HazardKind | None:
    """A want that would have begun to do harm by then, with nothing to hand to meet it."""
    for timer in exposure.timers(table, HERO):
        kind = table.catalogue.hazards[timer.hazard]
        if (
            kind.nature == "need"
            and kind.wasting
            and timer.due <= until
            and not exposure.supply(table, kind)
        ):
            return kind
    return None


def likely_seconds(table: Table, carer: Id | None = None) -> int:
    helped = care(table, carer)
    spells = [table.rules.healing.rests_needed(table, it, helped) for it in patients(table)]
    carried = any(table.in_party(it) for it in sides.escort(table) if it not in table.state.active)
    least = bool(spells or carried or senseless(table))
    return max(
        max(least, round(max(spells, default=0))) * table.rules.rest_seconds,
        SLEEP * exposure.sleepy(table),
    )

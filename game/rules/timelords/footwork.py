"""How far a creature has come in its latest phase, and which way."""

from game.engine import tactics
from game.engine.table import Table
from game.rules.timelords.procedures.blows import Step, velocity
from game.world.components import Id, Stride
from game.world.grid import distance

CHARGING_FROM = 3  # metres in a phase


def alert(table: Table, who: Id) -> bool:
    return table.alertness(who) not in ("asleep", "idle", "lured") and not tactics.helpless(
        table, who
    )


def moved(table: Table, who: Id) -> int:
    start = table.world.get(who, Stride).start
    if start is None or not table.state.round or not alert(table, who):
        return 0
    return distance(start, table.world.cell(who))


def moving(table: Table, who: Id) -> int:
    """As part of the attack that a creature is making, or would make next."""
    return moved(table, who) if table.state.turn == who else 0


def charge(metres: int) -> int:
    return velocity(metres) if metres >= CHARGING_FROM else 0


def footwork(table: Table, who: Id, foe: Id) -> Step:
    start, there = table.world.get(who, Stride).start, table.world.cell(foe)
    if start is None or not 0 < moved(table, who) < CHARGING_FROM:
        return "none"
    closed = distance(start, there) - distance(table.world.cell(who), there)
    return "advance" if closed > 0 else "retreat" if closed < 0 else "none"


def this_phase(table: Table, who: Id) -> bool:
    """Whether a creature's next attack falls in the present phase."""
    return who == table.state.turn or who in table.state.waiting

"""What hides a target, and what stops a hit on it."""

from game.engine import tactics
from game.engine.table import Table
from game.rules.timelords.body import Bearing, prone
from game.rules.timelords.procedures.injuries import Mark
from game.world.components import Id

LOW_FROM = 3  # house: the metres from which lying flat is concealment


def solid(table: Table, shooter: Id, target: Id) -> bool:
    cover = tactics.shelter(table, table.world.cell(shooter), table.world.cell(target))
    return any(not terrain.burns_to for terrain in cover)


def concealed(table: Table, shooter: Id, target: Id) -> bool:
    flat = prone(table, target) and tactics.apart(table, shooter, target) >= LOW_FROM
    return flat or (
        tactics.behind_cover(table, shooter, target) and not solid(table, shooter, target)
    )


def covered(table: Table, shooter: Id, target: Id) -> tuple[Mark, ...]:
    """House: solid cover is waist high."""
    if not solid(table, shooter, target):
        return ()
    low = prone(table, target) or table.world.get(target, Bearing).posture == "kneeling"
    return ("leg", "torso") if low else ("leg",)

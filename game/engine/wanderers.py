"""The chance that time spent in one place draws company."""

from game.content.adventure import Chase
from game.dice.pools import Pool, pool
from game.engine.table import Table

LINGERING = 60  # seconds
TASK_DIE, REST_DIE = 6, 4  # one comes on a 1


def drawn_by(table: Table, seconds: int) -> bool:
    return seconds >= LINGERING and bool(table.world.level.plan.wandering_table())


def comes(table: Table, seconds: int, sides: int = TASK_DIE) -> bool:
    if not drawn_by(table, seconds):
        return False
    peace = Pool(1, sides, needs=2, name="peace")
    return not table.dice.stage(pool, peace, faces=table.state.fortune.roll).enough


def chased(table: Table) -> Chase | None:
    return None if table.world.level.plan.refuge else table.adventure.chase

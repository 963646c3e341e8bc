"""Steps of the present turn that can still be taken back."""

from typing import NamedTuple

from game.engine import sight
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Id, Pack, Place, Seen
from game.world.patch import window

TAKE_BACK = "take-back"


class Knowledge(NamedTuple):
    """If a step changes none of this, nothing has been learnt or decided by it."""

    dice: tuple[int, int]
    turn: tuple[int, Id | None]
    writes: tuple[int, ...]
    flags: int
    ground: bytes


class Footfall:
    """A step that is about to be made."""

    def __init__(self, table: Table) -> None:
        world = table.world
        self._table, self._area = table, window(world.cell(HERO), world.level.plan.sight + 1)
        self.before = world.encode(HERO).decode()
        self._known, self._seen = self._knowledge(0), set(world.in_sight())

    def revocable(self) -> bool:
        world = self._table.world
        strangers = (it for it in world.in_sight() if it not in self._seen)
        return self._knowledge(1) == self._known and all(world.find(it, Seen) for it in strangers)

    def _knowledge(self, steps: int) -> Knowledge:
        world, state = self._table.world, self._table.state
        return Knowledge(
            (state.dice.drawn, state.fortune.drawn),
            (state.round, state.turn),
            (world.stamp(Place) - steps, world.stamp(Seen, Pack)),
            len(state.flags),
            world.level.memory[self._area].tobytes(),
        )


def retrace(table: Table, before: str) -> None:
    table.world.restore(HERO, before.encode())
    sight.look(table)

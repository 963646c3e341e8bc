"""Weighs what a creature carries as its turn begins."""

from game.engine import gear
from game.engine.state import HERO
from game.engine.steps import BeginTurn, Step
from game.engine.table import Table
from game.systems.system import System
from game.world.components import Id, Item, Load, Pack


class Encumbrance(System):
    heeds = (BeginTurn,)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._weighed: dict[Id, int] = {}

    def process(self, step: Step) -> None:
        stamp = self.world.stamp(Pack, Item, *self.rules.vitals or self.rules.components)
        if self._weighed.get(step.who) == stamp:
            return
        self._weighed[step.who] = stamp
        before, load = (
            self.world.get(step.who, Load),
            self.rules.turn.weigh(self.table, step.who, gear.carried(self.table, step.who)),
        )
        if load == before:
            return
        self.world.put(step.who, load)
        if step.who == HERO and load.burden != before.burden:
            weight = f"{load.carried:g} of {load.limit:g} {load.unit}"
            self.table.cite("load")
            if load.burden > before.burden:
                self.table.say(f"Your load weighs on you: {weight}.", "bad")
            else:
                self.table.say(f"Your load eases: {weight}.", "good")

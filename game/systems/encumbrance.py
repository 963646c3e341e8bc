"""Weighs what a creature carries as its turn begins."""

from game.engine import gear
from game.engine.state import HERO
from game.engine.steps import BeginTurn, Step
from game.systems.system import System
from game.world.components import Load


class Encumbrance(System):
    def process(self, step: Step) -> None:
        if not isinstance(step, BeginTurn):
            return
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

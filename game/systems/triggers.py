"""Fires the adventure's triggers, and awards its milestones."""

from collections import defaultdict

from game.content.adventure import Trigger
from game.engine import deeds
from game.engine.outcomes import enact
from game.engine.scenes import Setting
from game.engine.state import HERO
from game.engine.steps import Elapse, Happen, Step
from game.engine.table import Table
from game.systems.system import System

# A trigger can itself cause these, so it answers them only once in a command.
CIRCULAR = ("flag", "take", "enter")


class Triggers(System):
    heeds = (Happen, Elapse)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._waiting: dict[tuple[str, str], list[tuple[int, Trigger]]] = defaultdict(list)
        for number, trigger in enumerate(table.adventure.all_triggers):
            event = next(iter(trigger.events), "")
            name = getattr(trigger, event) if event not in ("", "time") else ""
            self._waiting[event, name].append((number, trigger))

    def process(self, step: Step) -> None:
        if not self._waiting:
            return
        match step:
            case Happen(_, event, name):
                due = self._waiting[event, name]
            case Elapse(_, seconds):
                due = [it for it in self._waiting["time", ""] if self._strikes(it[1], seconds)]
            case _:
                return
        for number, trigger in (*due, *self._waiting["", ""]):
            waits = trigger.repeat or number not in self.state.fired
            if waits and deeds.flagged(self.table, trigger.when):
                self._fire(number, trigger)

    def _strikes(self, trigger: Trigger, seconds: int) -> bool:
        clock = self.state.clock
        if trigger.repeat:
            return clock // trigger.time > (clock - seconds) // trigger.time
        return clock >= trigger.time

    def _fire(self, number: int, trigger: Trigger) -> None:
        fired, now = self.state.fired, self.state.commands
        echo = fired.get(number) == now and any(it in CIRCULAR for it in trigger.events)
        if echo or deeds.undone(self.table, trigger.when):
            return
        fired[number] = now
        enact(self.table, trigger.then, Setting("", self.world.cell(HERO), None), "")

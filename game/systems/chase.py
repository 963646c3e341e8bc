"""Counts down the hero's lead, and sends the pursuers when it is gone."""

from game.content.adventure import Chase
from game.engine import wanderers
from game.engine.state import HERO
from game.engine.steps import Elapse, Perish, Retire, Step, Travel, Wander
from game.systems.system import System
from game.world.components import Resting

WARNING = 120  # seconds
MOST_AT_ONCE = 3


class Chasing(System):
    heeds = (Travel, Perish, Retire, Elapse)

    def process(self, step: Step) -> None:
        if not (chase := self.table.adventure.chase):
            return
        match step:
            case Travel(_, depth) if depth not in self.state.visited:
                scale = self.table.adventure.scale(depth, "lead")
                gain = chase.gain if self.state.visited else chase.lead
                lead = min(chase.lead * scale, max(0, self.state.lead) + gain * scale)
                self.state.lead, self.state.caught = int(lead), 0
            case Perish():  # or a death undone would only come again
                self.state.lead, self.state.caught = max(self.state.lead, chase.gain), 0
            case Retire() if wanderers.chased(self.table):
                self._lose(chase, chase.rest)
            case Elapse(_, seconds) if seconds and wanderers.chased(self.table):
                if not self.world.find(HERO, Resting):
                    self._lose(chase, min(seconds, chase.rest))
                    self._catch_up(chase)

    def _lose(self, chase: Chase, seconds: int) -> None:
        before, self.state.lead = self.state.lead, self.state.lead - seconds
        if before > WARNING >= self.state.lead and not self.state.caught:
            self.table.say(f"{chase.name} is close behind you. Find the stairs.", "bad", HERO)

    def _catch_up(self, chase: Chase) -> None:
        table, state = self.table, self.state
        if state.lead <= 0:
            state.lead, state.caught = chase.respite, state.caught + 1
            table.say(chase.text or f"{chase.name} has caught up with you.", "bad", HERO)
            pursuer = table.adventure.age(state.depth).pursuer or chase.pursuer
            table.then(*[Wander(HERO, pursuer)] * min(state.caught, MOST_AT_ONCE))

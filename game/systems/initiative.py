"""Decides when rounds begin and end, and whose turn it is.

With no threat about there are still turns, but the player never feels them: the hero takes one
step or action, and then any distant hunters walk for as long as that took.
"""

from game.engine import labour, sides, tactics
from game.engine.state import HERO, Busy, Slot
from game.engine.steps import BeginTurn, Elapse, EndTurn, NewRound, NextTurn, Step, Travel
from game.systems.system import System
from game.world.components import Stride


class Initiative(System):
    heeds = (NextTurn, NewRound, BeginTurn, EndTurn, Elapse, Travel)

    def process(self, step: Step) -> None:
        match step:
            case NextTurn():
                self._next_turn()
            case NewRound():
                self._new_round()
            case BeginTurn(who):
                self.state.turn = who
            case EndTurn(who) if who == self.state.turn:
                self.state.turn = None
                if who == HERO and not self.state.round:
                    self.state.round_seconds = self._calm_seconds()
            case Elapse(_, seconds):
                self.state.clock += seconds
            case Travel():
                self.state.waiting = []

    def _next_turn(self) -> None:
        state = self.state
        waiting = state.waiting
        while waiting and waiting[0] != HERO and waiting[0] not in state.active:
            del waiting[0]
        if waiting and self._carries_on(waiting[0]):
            self.table.then(BeginTurn(waiting.pop(0)))
        else:
            self.table.then(Elapse(HERO, state.round_seconds), NewRound(HERO))

    def _carries_on(self, who: int) -> bool:
        if not self.state.round:
            return who == HERO or not any(tactics.threats(self.table))
        return who != HERO or any(tactics.threats(self.table))

    def _new_round(self) -> None:
        state = self.state
        sides.thin_out(self.table)
        fighters = list(state.active) if self.table.staged else [HERO, *state.active]
        if self.table.staged or any(tactics.threats(self.table)):
            if not state.round:
                self.table.cite("round")
                self.table.say(f"Danger! Time runs in {self.rules.round_name}s.", "quiet")
                labour.break_off(self.table, HERO)
            state.round += 1
            state.round_seconds = self.rules.round_seconds
            state.order = self.rules.turn.order(self.table, fighters)
        else:
            if state.round:
                self.table.say("The danger passes.", "quiet")
                state.used = []
            state.round = state.round_seconds = 0
            state.order = [Slot(who) for who in fighters]
        state.waiting = [slot.who for slot in state.order]

    def _calm_seconds(self) -> int:
        if busy := self.world.find(HERO, Busy):
            left = busy.until - self.state.clock
            return min(left, self.rules.round_seconds) if sides.hunters(self.table) else left
        return 1 if self.world.get(HERO, Stride).spent else self.rules.round_seconds

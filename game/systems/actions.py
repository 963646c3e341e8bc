"""Carries out commands, taking as many turns over them as the rulebook says."""

from game.engine import labour, luck, tactics
from game.engine.commands import Command
from game.engine.state import HERO, Busy
from game.engine.steps import Arrive, BeginTurn, Blooded, EndTurn, Harm, Perform, Step, Strike
from game.engine.verb import obstacle, vet
from game.systems.system import System
from game.world.components import Down, Id, Mind


class Actions(System):
    heeds = (Perform, BeginTurn, Strike, Harm, Arrive)

    def process(self, step: Step) -> None:
        match step:
            case Perform():
                self._perform(step)
            case BeginTurn(who) if busy := self.world.find(who, Busy):
                self._carry_on(who, busy)
            case Strike():
                self._strike(step)
            case Harm(who):
                labour.break_off(self.table, who)
            case Arrive(who) if self.world.find(HERO, Busy) and who in tactics.beside(
                self.table, HERO
            ):
                labour.break_off(self.table, HERO)

    def _perform(self, step: Perform) -> None:
        who, command = step.who, step.command
        verb = self.table.verbs[command.verb]
        if step.belated and self._overtaken(who, command):
            return
        if verb.cost != "action" or step.prepared or not labour.begin(self.table, who, command):
            verb.perform(self.table, who, command)
        if verb.purpose == "attack" and who != HERO and not self.state.round:
            self.world.edit(who, Mind).next_blow = self.state.clock + self.rules.round_seconds
        if verb.cost == "action":
            self.table.then(EndTurn(who))

    def _strike(self, strike: Strike) -> None:
        world, target = self.world, strike.target
        able = target in world and not (world.find(target, Down) or world.find(strike.who, Down))
        if able and target == HERO:
            labour.break_off(self.table, HERO)
        if able and luck.strike(self.table, strike) == "blood":
            self.table.then(Blooded(strike.who, target, strike.weapon))

    def _carry_on(self, who: Id, busy: Busy) -> None:
        if self.state.clock < busy.until:
            self.table.then(EndTurn(who))
            return
        self.world.remove(who, Busy)
        self.table.then(Perform(who, busy.command, prepared=True, belated=True))

    def _overtaken(self, who: Id, command: Command) -> bool:
        """Asked at the last moment, since even the start of a turn can disarm someone."""
        offered = self.table.verbs[command.verb].label
        return bool(
            vet(self.table, who, command)[1] if offered else obstacle(self.table, who, command)
        )

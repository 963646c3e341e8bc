"""Carries out commands, taking as many turns over them as the rulebook says."""

from game.engine.commands import Command
from game.engine.state import HERO, Busy
from game.engine.steps import BeginTurn, Blooded, EndTurn, Harm, Perform, Step, Strike
from game.engine.verb import obstacle, vet
from game.engine.words import duration
from game.systems.system import System
from game.world.components import Down, Id, Mind


class Actions(System):
    def process(self, step: Step) -> None:
        match step:
            case Perform():
                self._perform(step)
            case BeginTurn(who) if busy := self.world.find(who, Busy):
                self._carry_on(who, busy)
            case Strike():
                self._strike(step)
            case Harm(who):
                self._interrupt(who)

    def _perform(self, step: Perform) -> None:
        who, command = step.who, step.command
        verb = self.table.verbs[command.verb]
        if verb.cost != "action" or step.prepared or not self._begin_long_act(who, command):
            verb.perform(self.table, who, command)
        if verb.purpose == "attack" and who != HERO and not self.state.round:
            self.world.edit(who, Mind).next_blow = self.state.clock + self.rules.round_seconds
        if verb.cost == "action":
            self.table.then(EndTurn(who))

    def _strike(self, strike: Strike) -> None:
        world, target = self.world, strike.target
        able = target in world and not (world.find(target, Down) or world.find(strike.who, Down))
        if able and self.rules.attacks.strike(self.table, strike):
            self.table.then(Blooded(strike.who, target, strike.weapon))

    def _begin_long_act(self, who: Id, command: Command) -> bool:
        seconds = self.table.verbs[command.verb].seconds(self.table, who, command)
        if seconds <= self.rules.round_seconds:
            return False
        self.world.put(who, Busy(command, self.state.clock + seconds - self.rules.round_seconds))
        if self.state.round:
            act = f"{self.table.verbs[command.verb].label.lower() or 'work'} ({duration(seconds)})"
            self.table.say(f"{self.table.noun(who).does('start')} to {act}.", about=who)
        return True

    def _carry_on(self, who: Id, busy: Busy) -> None:
        if self.state.clock < busy.until:
            self.table.then(EndTurn(who))
            return
        self.world.remove(who, Busy)
        table, command = self.table, busy.command
        offered = table.verbs[command.verb].label
        if not (vet(table, who, command)[1] if offered else obstacle(table, who, command)):
            table.then(Perform(who, command, prepared=True))

    def _interrupt(self, who: Id) -> None:
        if self.world.find(who, Busy):
            self.world.remove(who, Busy)
            self.table.say(f"{self.table.noun(who).does('are')} interrupted.", about=who)

"""A run that notes the odds which the view shows, and then what comes of them."""

from game.engine.commands import ANSWER
from game.engine.state import HERO, Busy
from game.engine.steps import (
    Blooded,
    Doze,
    Elapse,
    EndTurn,
    Erupt,
    Fall,
    Manifest,
    NextTurn,
    Perform,
    Strike,
)
from game.engine.verb import obstacle, vet
from game.run.run import Run
from game.systems.alarm import Alarm
from tests.proofs.calibration import CEILING
from tests.proofs.showings import choice, forecast, matchup, threat
from tests.proofs.verdicts import Act


class WitnessedRun(Run):
    def __init__(self, setup, tally):
        self.tally = tally
        self._act = self._shown = None
        self._heard, self._fell = 0, False  # lines of the log; and whether the hero has fallen
        super().__init__(setup)
        self._watch_sneaking()

    def submit(self, command):
        view = self.view
        if command.verb == ANSWER:
            self._shown = choice(view.question.options[int(command.choice)]) or self._shown
        elif not view.refusal(command):
            self._shown = forecast(self.table, vet(self.table, HERO, command)[0])
        risk = command.verb == "wait" and view.round and view.peril
        self._heard, self._fell = 0, False
        refusal = super().submit(command)
        if risk and not self._question():
            self.tally.note(CEILING, [("down by the next turn", risk, self._fell)])
        return refusal

    def _next_step(self):
        self._look()
        step = super()._next_step()
        self._fell |= isinstance(step, Fall) and step.who == HERO
        if self._act and self._ends(self._act, step):
            self._judge(step)
        if self._act and step:
            self._act.steps.append(step)
        elif isinstance(step, Perform):
            self._act = self._ours(step) if step.who == HERO else self._theirs(step)
        return step

    def _advance(self):
        super()._advance()
        if self._act and self.table.state.ending:
            self._act.said += [it.text for it in self.news[self._heard :]]
            self._act.look()
            self._judge(None)

    def _look(self):
        lines = self.table.lines
        if self._act:
            self._act.said += [it.text for it in lines[self._heard :]]
            self._act.look()
        self._heard = len(lines)

    def _ends(self, act, step):
        if isinstance(step, Strike):  # the odds are for the first at the victim
            return any(isinstance(it, Strike) and it.target == act.victim for it in act.steps)
        if isinstance(step, Manifest):  # a weapon's own power is named beside the odds, not in them
            return any(isinstance(it, Blooded) for it in act.steps)
        if isinstance(step, Erupt):  # and so is a second burst
            return any(isinstance(it, Erupt) for it in act.steps)
        if isinstance(step, Perform):
            return step.command.verb != "pay"
        return isinstance(step, EndTurn | NextTurn | Elapse | Doze) or (
            step is None and act.kind not in ("cast", "blast")
        )

    def _judge(self, step):
        act, self._act = self._act, None
        if not act.find(act.who, Busy):  # or else it has only been begun
            setup = self.setup
            where = f"({setup.hero}, level {setup.depth}, seed {setup.seed}: {' '.join(act.said)})"
            self.tally.note(act.kind, act.claims([step, *self._stack]), where)

    def _ours(self, step):
        """An attack that took some seconds to make is judged by the odds as they then stand."""
        table, command, shown = self.table, step.command, self._shown
        if not shown or shown.command != command:
            return None
        if step.belated and shown.kind != "scene":
            if vet(table, HERO, command)[1]:
                return None
            shown = forecast(table, command) if table.state.round else shown
        elif step.belated and obstacle(table, HERO, command):
            return None
        return shown and Act(table, shown.kind, shown.odds, HERO, shown.victim)

    def _theirs(self, step):
        table, command = self.table, step.command
        if step.belated and vet(table, step.who, command)[1]:
            return None
        shown = threat(table, step.who, command)
        return shown and Act(table, shown.kind, shown.odds, step.who, HERO)

    def _watch_sneaking(self):
        """A look is no step of its own, so the system that rolls for it is watched instead."""
        table = self.table
        alarm = next(it for it in self._systems._systems if isinstance(it, Alarm))
        roll = alarm._roll_to_sneak

        def watched(watcher, *rest):
            shown = matchup(table, watcher).notices
            roll(watcher, *rest)
            if shown is not None and table.sees(watcher):
                self.tally.note("sneak", [("notices", shown, table.aware(watcher))])

        alarm._roll_to_sneak = watched

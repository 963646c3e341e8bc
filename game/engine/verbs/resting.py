"""Resting until well, and what may come along meanwhile."""

from fractions import Fraction

from game.dice.record import add
from game.engine import tactics
from game.engine.commands import Command, Forecast
from game.engine.steps import Elapse, Wander
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.words import duration
from game.world.components import Id

MOST_SPELLS = 72  # of the ruleset's resting period, in one command
WANDERER_DIE = 4


class Rest(Verb):
    id, label = "rest", "Rest until well"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        portrait = table.rules.portrait(table, who)
        if table.state.round or tactics.foes_in_sight(table, who):
            return "You cannot rest with a foe about."
        if tactics.known_hazard(table, table.world.cell(who)) or any(
            table.sees(fire) for fire in table.state.fires
        ):
            return "You cannot rest here: it is not safe."
        if portrait.dying:
            return "You would not wake. Treat your wound first."
        return "A rest would add nothing." if portrait.gauge.filled >= 1 else ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        healing = table.rules.foresee_rest(table, who)
        if not table.world.level.plan.wanderers:
            return healing
        return Forecast({**healing.odds, "cut short": Fraction(1, WANDERER_DIE)}, healing.note)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        disturbed = self._disturbed(table)
        spells = 0
        while spells < (1 if disturbed else MOST_SPELLS) and not self._well(table, who):
            table.rules.recover(table, who)
            spells += 1
        seconds = spells * table.rules.rest_seconds
        end = ", and rise well" if self._well(table, who) else ""
        table.say(f"You rest for {duration(seconds)}{end}.", "good")
        table.then(Elapse(who, seconds))
        if disturbed:
            table.then(Wander(who))

    def _well(self, table: Table, who: Id) -> bool:
        return table.rules.portrait(table, who).gauge.filled >= 1

    def _disturbed(self, table: Table) -> bool:
        if not table.world.level.plan.wanderers:
            return False
        face = table.state.fortune.roll(WANDERER_DIE)
        table.dice.note("house", "peace", add({f"d{WANDERER_DIE}": face}), add({"": 2}))
        return face == 1

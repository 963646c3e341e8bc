"""Binding a mortal wound."""

from game.dice.trial import Trial
from game.engine.commands import Command, Forecast
from game.engine.table import Table
from game.engine.verb import Verb
from game.rules.timelords.body import Wounds
from game.rules.timelords.tasks import under
from game.world.components import Id


class Treat(Verb):
    id, label, purpose, takes = "treat", "Treat a mortal wound", "mend", 60

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "You are not dying." if table.world.get(who, Wounds).dies_at is None else ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast({"stops you dying": self._trial(table, who).chance()})

    def perform(self, table: Table, who: Id, command: Command) -> None:
        if self._trial(table, who).roll(table.dice):
            table.world.edit(who, Wounds).dies_at = None
            table.say("You bind the wound, and the bleeding stops.", "good")
        else:
            table.say("The dressing will not hold.", "bad")

    def _trial(self, table: Table, who: Id) -> Trial:
        return under(table, who, "T48", "treat", "first_aid", {})

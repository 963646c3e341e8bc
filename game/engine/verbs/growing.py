"""Spending the points that a Rank brings."""

from collections.abc import Iterable

from game.engine import building
from game.engine.asks import Budget
from game.engine.commands import Command
from game.engine.table import Table
from game.engine.verb import Verb
from game.world.components import Career, Id


class Raise(Verb):
    id, label, params, cost = "raise", "Spend points", ("choice",), "free"
    lacking = "You have no points to spend."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        budget = self._budget(table, who)
        left = budget.left(table.world.get(who, Career).figures)
        return (Command(self.id, choice=it.id) for it in budget.purchases if left[it.pool] > 0)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        assert command.choice
        if table.state.round:
            return "Not in a fight."
        career = table.world.get(who, Career)
        figures = self._budget(table, who).raised(career.figures, command.choice)
        return building.fault(table.rules, career.rank, figures, table.catalogue.powers)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.choice
        career, budget = table.world.edit(who, Career), self._budget(table, who)
        career.figures = budget.raised(career.figures, command.choice)
        table.cite("purchase")
        label = budget.purchase(command.choice).label
        if command.choice in table.catalogue.powers:
            table.say(f"You learn {label}.", "good")
        else:
            table.rules.growth.improve(table, who, command.choice)
            table.say(f"You raise {label} to {career.figures[command.choice]}.", "good")

    def _budget(self, table: Table, who: Id) -> Budget:
        return table.rules.growth.budget(table.rank(who), table.catalogue.powers)

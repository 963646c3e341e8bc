"""Tasks that need no scene: searching and mending."""

from collections.abc import Iterable
from fractions import Fraction

from game.content.scenes import Test
from game.dice.trial import Trial
from game.engine import secrets, tasks, wanderers
from game.engine.asks import STRONG
from game.engine.commands import Command, Forecast
from game.engine.steps import Wander
from game.engine.table import Table
from game.engine.verb import Verb
from game.world.components import Creature, Down, Id
from game.world.patch import window

TOOLS = "tools"


class Work(Verb):
    """Slow enough that a wanderer may come of it."""

    def odds(self, table: Table, who: Id, command: Command) -> dict[str, Fraction]:
        raise NotImplementedError

    def work(self, table: Table, who: Id, command: Command) -> None:
        raise NotImplementedError

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        risk = Fraction(wanderers.drawn_by(table, self.takes), wanderers.TASK_DIE)
        return Forecast(self.odds(table, who, command) | ({"a wanderer": risk} if risk else {}))

    def perform(self, table: Table, who: Id, command: Command) -> None:
        if wanderers.comes(table, self.takes):
            table.then(Wander(who))
        self.work(table, who, command)


class Search(Work):
    id, label, takes = "search", "Search for traps and secret doors", 60

    def odds(self, table: Table, who: Id, command: Command) -> dict[str, Fraction]:
        trial = self._trial(table, who)
        return {
            f"covers {secrets.NEAR} tiles": trial.chance(),
            "twice as far": trial.chance(STRONG),
        }

    def work(self, table: Table, who: Id, command: Command) -> None:
        degree = self._trial(table, who).roll(table.dice)
        table.cite("degree" if degree else "setback")
        if not degree:
            table.say("You search, but cannot be sure of anything.")
            return
        tiles = secrets.NEAR * (2 if degree >= STRONG else 1)
        hidden = secrets.within(table, tiles)
        table.say(
            f"You search all that is within {tiles} tiles{'' if hidden else '. Nothing is hidden'}."
        )
        for thing in hidden:
            secrets.uncover(table, thing)

    def _trial(self, table: Table, who: Id) -> Trial:
        return tasks.attempt(table, who, "search", Test("perception", "routine"))


class Repair(Work):
    id, label, params, takes = "repair", "Repair", ("target",), 3600
    lacking = "Nothing beside you needs repair."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        world = table.world
        for one in world.within(window(world.cell(who), 1)):
            fixture = world.find(one, Creature) and table.is_fixture(one)
            if fixture and table.rules.sheets.portrait(table, one).gauge.filled < 1:
                yield Command(self.id, target=one)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        assert command.target
        standing = table.world.creature_at(table.world.cell(command.target))
        return "" if standing in (None, command.target) else "Someone is standing on it."

    def odds(self, table: Table, who: Id, command: Command) -> dict[str, Fraction]:
        return {"mends some": self._trial(table, who).chance()}

    def work(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        fixture, noun = command.target, table.noun(command.target)
        if not (points := self._trial(table, who).roll(table.dice)):
            table.say(f"An hour goes by, and {noun} is no better.", "bad")
            return
        table.rules.healing.restore(table, fixture, points)
        table.world.remove(fixture, Down)
        gauge = table.rules.sheets.portrait(table, fixture).gauge
        table.say(f"After an hour {noun} is working: {gauge.label} {gauge.text}.", "good")

    def _trial(self, table: Table, who: Id) -> Trial:
        task = tasks.plan(table, who, "repair", Test("craft", tool=TOOLS))
        return table.rules.healing.repair(table, who, task)

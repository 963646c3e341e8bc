"""This rulebook's own verbs for a fight."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from game.engine import tactics
from game.engine.commands import Command, Forecast
from game.engine.steps import Strike
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.verbs.fighting import Assault, blow
from game.rules.aptitude.attacks import foresee_strike
from game.rules.aptitude.character import GROUPS, Character
from game.world.components import Id

LOWEST = "the lowest"


class Sweep(Assault):
    id, label = "sweep", "Sweep at every foe beside you"
    lacking = "A sweep needs two foes beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if len(tactics.beside(table, who)) > 1 else ()

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        odds: dict[str, Fraction] = {}
        for strike in self._strikes(table, who):
            name, forecast = table.creature(strike.target).name, foresee_strike(table, strike)
            odds |= {
                f"{it} {name}": forecast.of(it)
                for it in ("harm", "down")
                if f"{it} {name}" not in odds
            }
        return Forecast(
            odds, gain=sum(foresee_strike(table, it).worth for it in self._strikes(table, who))
        )

    def launch(self, table: Table, who: Id, command: Command) -> None:
        die = table.dice.roll(6)
        table.then(*(replace(strike, die=die) for strike in self._strikes(table, who)))

    def _strikes(self, table: Table, who: Id) -> list[Strike]:
        foes = tactics.beside(table, who)
        return [replace(blow(table, who, foe), among=len(foes)) for foe in foes]


class GiveUpFirst(Verb):
    """Each choice goes to the head of the order, so a few of them make any order at all."""

    id, label, params, cost, purpose = (
        "give-up",
        "Choose the aptitude to lose first",
        ("choice",),
        "free",
        "habit",
    )

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        names = (LOWEST, *GROUPS["body"], *GROUPS["mind"], *GROUPS["spirit"])
        return (Command(self.id, choice=name) for name in names)

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        if command.choice is None or command.choice == LOWEST:
            return Forecast(note="which keeps you standing longest")
        return Forecast(note=f"now {table.world.get(who, Character).score(command.choice):+}")

    def perform(self, table: Table, who: Id, command: Command) -> None:
        character, first = table.world.edit(who, Character), command.choice or LOWEST
        character.order = () if first == LOWEST else tuple(dict.fromkeys((first, *character.order)))
        order = ", then ".join([*map(str.title, character.order), LOWEST])
        table.say(f"Past 0 hit points you will lose {order}.")

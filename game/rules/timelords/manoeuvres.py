"""This rulebook's own verbs for close fighting, and for binding wounds after it."""

from collections.abc import Iterable

from game.dice.odds import certain
from game.dice.trial import Trial
from game.engine import tactics, telling
from game.engine.commands import Command, Forecast
from game.engine.steps import Noise, Strike
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.verbs.fighting import Assault
from game.rules.timelords import attacks
from game.rules.timelords.body import Bearing, Body, Guard, Wounds
from game.rules.timelords.facing import face
from game.rules.timelords.harm import Blow, floor, foresee_injury, inflict
from game.rules.timelords.melee import moved
from game.rules.timelords.procedures.blows import Bash, bash
from game.rules.timelords.procedures.injuries import Damage
from game.rules.timelords.tasks import under
from game.world.components import Id
from game.world.grid import DIRECTIONS

GUARDS: dict[Guard, str] = {
    "block": "on Melee, shield +2; striking later in that phase takes a Strength roll",
    "parry": "on Melee at -5; your next blow is at +3",
    "dodge": "on Dexterity; your next blow is at -3; moving spoils shots twice as much",
}
STANCES = {"reckless": 1, "even": 0, "wary": -1}
THUD = 5  # tiles


class SetGuard(Verb):
    id, label, params, cost = "guard", "Change guard", ("choice",), "free"
    purpose = "habit"

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, choice=guard) for guard in GUARDS)

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast(note=GUARDS[self._guard(command)])

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.world.edit(who, Bearing).guard = self._guard(command)
        table.say(f"You will {command.choice} from now on.")

    def _guard(self, command: Command) -> Guard:
        return next(guard for guard in GUARDS if guard == command.choice)


class SetStance(Verb):
    id, label, params, cost = "stance", "Change stance", ("choice",), "free"
    purpose = "habit"

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, choice=stance) for stance in STANCES)

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        steps = self._steps(table, who, command)
        return Forecast(note=f"blows {steps:+}, guard {-steps:+}")

    def perform(self, table: Table, who: Id, command: Command) -> None:
        table.world.edit(who, Bearing).stance = self._steps(table, who, command)
        table.say(f"Your stance is {command.choice}: {self.forecast(table, who, command).note}.")

    def _steps(self, table: Table, who: Id, command: Command) -> int:
        return STANCES[command.choice or ""] * (table.world.get(who, Body).dexterity // 2)


class Face(Verb):
    id, label, params = "face", "Turn to face", ("direction",)

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, direction=direction) for direction in DIRECTIONS)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        assert command.direction
        face(table, who, command.direction)
        table.say(f"You face {DIRECTIONS[command.direction]}.")


class Tackle(Assault):
    id, label, params = "tackle", "Flying tackle", ("target",)
    lacking = "No foe is beside you."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id, target=foe) for foe in tactics.beside(table, who))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return "" if moved(table, who) else "A tackle needs a run-up in this phase."

    def odds(self, table: Table, who: Id, command: Command) -> Forecast:
        assert command.target
        lands = attacks.to_land(table, Strike(who, command.target))
        odds = foresee_injury(table, self._blow(table, who, command.target), lands).odds
        return Forecast(odds, "you both fall")

    def launch(self, table: Table, who: Id, command: Command) -> None:
        assert command.target
        target = command.target
        if attacks.connects(table, Strike(who, target)):
            lands = table.noun(who).does("crash into")
            harmless = f"{lands} {table.noun(target)}."
            inflict(table, self._blow(table, who, target), lands, harmless)
            quick = under(table, target, "T38", "rise", "dexterity", {}).roll(table.dice)
            table.say("You both go down.")
            floor(table, target, 1 if quick else 3)
            floor(table, who, 1)
        table.then(Noise(who, THUD))

    def _blow(self, table: Table, who: Id, target: Id) -> Blow:
        bashed = certain(bash, Bash(table.world.get(who, Body).bp, moved(table, who)))
        return Blow(target, Damage(0, bashed.dv, blunt=True), telling.culprit(table, who), who)


class Treat(Verb):
    id, label, purpose = "treat", "Treat a mortal wound", "mend"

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

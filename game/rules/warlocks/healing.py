"""Rest, potions and first aid."""

from collections.abc import Iterable
from math import ceil

from game.dice.trial import Trial
from game.engine import tactics
from game.engine.asks import Care, Task
from game.engine.commands import Command, Forecast
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.words import counted
from game.rules.warlocks import conditions
from game.rules.warlocks.bargains import bargain
from game.rules.warlocks.character import Character
from game.rules.warlocks.equipment import POTION
from game.rules.warlocks.harm import DAY, mend
from game.rules.warlocks.tasks import attempt
from game.world.components import Id

WOUNDS_A_DAY = 2  # one by itself, and one for complete rest
UNDER_ATTACK = 2  # house


def heal(table: Table, who: Id) -> str:
    character = table.world.edit(who, Character)
    healed, injuries = (
        mend(table, who, table.dice.pool("house", "healing", *POTION)),
        character.count("Injured"),
    )
    character.lift("Injured")
    conditions.add(table, who, "Injured", max(0, injuries - 1))
    table.dice.cited += ["W14"] * bool(injuries)
    return f"{counted(healed, 'wound')}{' and an injury' * bool(injuries)} healed"


def renew(table: Table, who: Id) -> None:
    character = table.world.edit(who, Character)
    mend(table, who, character.wounds)
    character.lift(*conditions.ailments(table, who))
    character.spent, character.mortal = 0, None


def recover(table: Table, who: Id, care: Care) -> None:
    character = table.world.edit(who, Character)
    table.dice.cited.append("W23")
    character.mends_at = table.state.clock + DAY
    mend(table, who, WOUNDS_A_DAY + bool(care.carer))
    character.lift(*conditions.WEARINESS)
    character.spent = 0


def rests_needed(table: Table, who: Id, care: Care) -> float:
    return ceil(table.world.get(who, Character).wounds / (WOUNDS_A_DAY + bool(care.carer)))


def come_round(table: Table, who: Id) -> int:
    character = table.world.edit(who, Character)
    character.wounds = min(character.wounds, character.limit - 1)
    gloom = min(character.count("Demoralized"), character.limit - 1)
    character.lift("Demoralized")
    conditions.add(table, who, "Demoralized", gloom)
    return 3600 * table.dice.pool("W18", "hours", 1, 6)


def repair(table: Table, who: Id, task: Task) -> Trial:
    return attempt(table, who, task)


def restore(table: Table, who: Id, points: int) -> None:
    mend(table, who, points)


def wreck(table: Table, fixture: Id) -> None:
    character = table.world.edit(fixture, Character)
    character.wounds = character.limit


class FirstAid(Verb):
    id, label, purpose = "first-aid", "First aid", "mend"
    lacking = "You have no wound to dress."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        return (Command(self.id),) if table.world.get(who, Character).wounds else ()

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        character = table.world.get(who, Character)
        done = character.aid_failed and not character.count("Bleeding")
        return "First aid has done all it can, until a fresh wound." if done else ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        trial, failed = dressing(table), table.world.get(who, Character).aid_failed
        return Forecast(
            {"stops bleeding": trial.chance()}
            if failed
            else {"heals 1": trial.chance(), **trial.asides()}
        )

    def perform(self, table: Table, who: Id, command: Command) -> None:
        trial = dressing(table)
        checked = trial.outcome(table.dice)
        success, failure = Command(Dress.id, degree=1), Command(Dress.id)
        fresh = not table.world.get(who, Character).aid_failed
        if not checked.success and fresh and bargain(table, trial, checked, success, failure):
            table.say("The dressing almost holds.")
        else:
            table.verbs[Dress.id].perform(table, who, success if checked.success else failure)


class Dress(Verb):
    """What comes of first aid."""

    id, cost = "dress", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        character = table.world.edit(who, Character)
        table.dice.cited.append("W24")
        if not command.degree:
            character.aid_failed = True
            table.say("The dressing will not hold.", "bad")
        elif character.aid_failed:
            character.lift("Bleeding")
            table.say("You stop the bleeding.", "good")
        else:
            mend(table, who, 1)
            table.say("You dress a wound.", "good")


def dressing(table: Table) -> Trial:
    danger = {"foe beside you": -UNDER_ATTACK * bool(tactics.engaged_with(table, HERO))}
    return attempt(table, HERO, Task("first aid", "medicine", "fair", danger, deliberate=True))

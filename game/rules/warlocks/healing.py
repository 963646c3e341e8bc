"""Rest, potions and first aid."""

from math import ceil

from game.dice.trial import Trial
from game.engine import tactics
from game.engine.asks import Care, Task
from game.engine.commands import Command, Forecast, Option
from game.engine.steps import Ask
from game.engine.table import Table
from game.engine.verb import Verb
from game.engine.words import counted
from game.rules.warlocks.character import Character
from game.rules.warlocks.equipment import POTION
from game.rules.warlocks.procedures.checks import TARGETS
from game.rules.warlocks.tasks import attempt
from game.world.components import Id

WOUNDS_A_DAY = 2  # one by itself, and one for complete rest
NEAR_MISS = 3
UNDER_ATTACK = 2  # house


def heal(table: Table, who: Id) -> str:
    character = table.world.edit(who, Character)
    healed = _mend(character, table.dice.pool("house", "healing", *POTION))
    cured = min(1, character.injured)
    character.injured -= cured
    return f"{counted(healed, 'wound')}{' and an injury' * cured} healed"


def recover(table: Table, who: Id, care: Care) -> None:
    character = table.world.edit(who, Character)
    _mend(character, WOUNDS_A_DAY + bool(care.carer))
    character.hurting = character.stressed = character.demoralized = character.spent = 0


def rests_needed(table: Table, who: Id, care: Care) -> float:
    return ceil(table.world.get(who, Character).wounds / (WOUNDS_A_DAY + bool(care.carer)))


def come_round(table: Table, who: Id) -> int:
    character = table.world.edit(who, Character)
    character.wounds = min(character.wounds, character.limit - 1)
    character.demoralized = min(character.demoralized, character.limit - 1)
    return 3600 * table.dice.pool("W18", "hours", 1, 6)


def repair(table: Table, who: Id, task: Task) -> Trial:
    return attempt(table, who, task)


def restore(table: Table, fixture: Id, points: int) -> None:
    _mend(table.world.edit(fixture, Character), points)


def wreck(table: Table, fixture: Id) -> None:
    character = table.world.edit(fixture, Character)
    character.wounds = character.limit


class FirstAid(Verb):
    id, label, purpose = "first-aid", "First aid", "mend"

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        character = table.world.get(who, Character)
        if character.aid_failed and not character.bleeding:
            return "First aid has done all it can, until a fresh wound."
        return "" if character.wounds else "You have no wound to dress."

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        failed = table.world.get(who, Character).aid_failed
        return Forecast({"stops bleeding" if failed else "heals 1": _trial(table, who).chance()})

    def perform(self, table: Table, who: Id, command: Command) -> None:
        character, checked = (
            table.world.edit(who, Character),
            _trial(table, who).outcome(table.dice),
        )
        if character.aid_failed and checked.success:
            character.bleeding = 0
            table.say("You stop the bleeding.", "good")
        elif checked.success:
            _mend(character, 1)
            table.say("You dress a wound.", "good")
        elif not character.aid_failed and TARGETS["medium"] - checked.total <= NEAR_MISS:
            character.aid_failed = True
            table.say("The dressing almost holds.")
            force = Option("Heal 1 wound, and be Hurting (-1) until you rest", Command(Force.id))
            table.then(Ask(who, "Pull it tight?", (force, Option("Leave it"))))
        else:
            character.aid_failed = True
            table.say("The dressing will not hold.", "bad")


class Force(Verb):
    """A near miss at first aid, made a success at the price of a hindrance."""

    id, cost = "force-dressing", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        character = table.world.edit(who, Character)
        _mend(character, 1)
        character.hurting += 1
        table.say("You pull it tight. The wound closes, and you are Hurting.")


def _trial(table: Table, who: Id) -> Trial:
    """It is a Medium check, which none of the neutral difficulties comes to."""
    danger = {"foe beside you": -UNDER_ATTACK * bool(tactics.engaged_with(table, who))}
    return attempt(table, who, Task("first aid", "medicine", circumstances=danger), "medium")


def _mend(character: Character, wounds: int) -> int:
    healed = min(wounds, character.wounds)
    if healed:
        character.wounds -= healed
        character.bleeding, character.dies_at = 0, None
    return healed

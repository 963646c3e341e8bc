"""Getting hit points and aptitudes back, and mending things."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from game.content.scenes import Test
from game.dice.odds import odds
from game.dice.trial import Trial
from game.engine.asks import STRONG, Care, Task
from game.engine.commands import Command, Forecast
from game.engine.table import Table
from game.engine.tasks import attempt
from game.engine.verb import Verb
from game.rules.aptitude import tasks
from game.rules.aptitude.character import Character, cited, score
from game.rules.aptitude.procedures import body
from game.world.components import Id

POTION = (2, 4)  # house: dice, sides


def heal(table: Table, who: Id) -> str:
    """Each point gives back a drained aptitude, or failing that a hit point."""
    character = table.world.edit(who, Character)
    rolled = table.dice.pool("house", "healing", *POTION)
    points = min(rolled, sum(character.drained.values()) + character.most_hp - character.hp)
    for _ in range(points):
        _give_back(character, 1)
    return f"{points} restored"


def renew(table: Table, who: Id) -> None:
    character = table.world.edit(who, Character)
    character.hp, character.drained, character.undressed = character.most_hp, {}, False


def recover(table: Table, who: Id, care: Care) -> None:
    for trial in _hourly_rolls(table, who, care):
        if (recovered := trial.outcome(table.dice)).success:
            _give_back(table.world.edit(who, Character), recovered.healed)


def rests_needed(table: Table, who: Id, care: Care) -> float:
    character, hourly = table.world.get(who, Character), _hourly_rolls(table, who, care)
    successes = sum(trial.chance() for trial in hourly)
    outcomes = (pair for trial in hourly for pair in odds(trial.procedure, trial.inputs).items())
    healed = sum((share * it.healed for it, share in outcomes), Fraction(0))
    if not successes:
        return 0
    wanted = ceil((character.most_hp - character.hp) * successes / healed) + sum(
        character.drained.values()
    )
    return float(wanted / successes)


def come_round(table: Table, who: Id) -> int:
    character = table.world.edit(who, Character)
    character.hp = max(1, character.hp)
    return 3600 * table.dice.pool("house", "hours", 1, 6)


def repair(table: Table, who: Id, task: Task) -> Trial:
    trial, points = tasks.attempt(table, who, task), max(1, score(table, who, "tech"))
    return Trial(
        trial.procedure,
        trial.inputs,
        trial.labels,
        lambda it: points * it.success,
        (*trial.cites, "A33"),
    )


def restore(table: Table, who: Id, points: int) -> None:
    _give_back(table.world.edit(who, Character), points)


def wreck(table: Table, fixture: Id) -> None:
    table.world.edit(fixture, Character).hp = 0


class FirstAid(Verb):
    """House: one try for each fresh wound."""

    id, label, purpose, takes = "first-aid", "First aid", "mend", 60
    lacking = "You have no fresh wound to dress."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        character = table.world.get(who, Character)
        return (
            (Command(self.id),) if character.undressed and character.hp < character.most_hp else ()
        )

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        trial = self._trial(table, who)
        return Forecast({"heals 1": trial.chance(), "heals 2": trial.chance(STRONG)})

    def perform(self, table: Table, who: Id, command: Command) -> None:
        character, degree = (
            table.world.edit(who, Character),
            self._trial(table, who).roll(table.dice),
        )
        character.undressed = False
        if degree:
            character.hp = min(character.most_hp, character.hp + 1 + (degree >= STRONG))
            table.say(f"You dress your wounds: HP {character.hp}/{character.most_hp}.", "good")
        else:
            table.say("The dressing does no good.")

    def _trial(self, table: Table, who: Id) -> Trial:
        return attempt(table, who, "first aid", Test("medicine"))


def _hourly_rolls(table: Table, who: Id, care: Care) -> list[Trial]:
    """On the unreduced aptitudes, or a hero at -1 could never recover."""
    character = table.world.get(who, Character)
    own = character.unreduced("constitution")
    nursing = score(table, care.carer, "medical") if care.carer else own
    label = "carer's Medical" if nursing > own else "Constitution"
    rolls = [_roll(body.Recover(max(own, nursing)), label, cited(A31=nursing > own))]
    if (power := character.unreduced(character.source)) > 0:
        rolls.append(_roll(body.Recover(power, care.ley), character.source.title(), ("A40",)))
    return rolls


def _roll(inputs: body.Recover, label: str, cites: tuple[str, ...]) -> Trial:
    return Trial(body.recover, inputs, {"aptitude": label}, lambda it: it.success, cites)


def _give_back(character: Character, hp: int) -> None:
    if character.drained:
        character.drain(min(character.drained, key=lambda name: -character.unreduced(name)), -1)
    else:
        character.hp = min(character.most_hp, character.hp + hp)

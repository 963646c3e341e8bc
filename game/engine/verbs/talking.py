"""Opening a scene, and carrying out the choice made in it."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.scenes import Choice, Scene
from game.engine import gear, luck, prospects, scenes, sides, wanderers
from game.engine.asks import DEGREES, EXCEPTIONAL, SOLID, STRONG
from game.engine.commands import Command
from game.engine.outcomes import enact
from game.engine.prospects import COIN
from game.engine.scenes import Setting
from game.engine.state import HERO
from game.engine.steps import Elapse, Perform, Wander
from game.engine.table import Table
from game.engine.verb import Verb, cannot_act
from game.engine.words import Tone, duration
from game.world.components import Creature, Id
from game.world.grid import DIRECTIONS, distance, shifted


class Use(Verb):
    id, label, params, cost = "use", "Talk to, or use", ("direction",), "free"
    lacking = "There is nobody beside you to talk to, and nothing to use."

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        commands = (Command(self.id, direction=way) for way in (*DIRECTIONS, None))
        return (command for command in commands if self._setting(table, command))

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return cannot_act(table, who)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        setting = self._setting(table, command)
        assert setting
        table.then(scenes.present(setting))

    def _setting(self, table: Table, command: Command) -> Setting | None:
        return scenes.scene_at(table, shifted(table.world.cell(HERO), command.direction or (0, 0)))


class Choose(Verb):
    """With foes about, the time is spent first, turn by turn. In peace a good roll shortens it."""

    id = "choose"

    def seconds(self, table: Table, who: Id, command: Command) -> int:
        return _read(table, command)[3].seconds if sides.hunters(table) else 0

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        setting, scene, _, choice = _read(table, command)
        gone = setting.subject is not None and setting.subject not in table.world
        if gone or distance(table.world.cell(who), setting.cell) > 1:
            return "The moment has passed."
        return scenes.barrier(table, setting, scene, choice)

    def perform(self, table: Table, who: Id, command: Command) -> None:
        setting, scene, number, choice = _read(table, command)
        if choice.once:
            table.state.flags[scenes.once_flag(table, setting, number)] = None
        trial = scenes.trial(table, setting, scene, choice)
        outcome = trial.outcome(table.dice) if trial else None
        degree = int(trial.passed(outcome)) if trial else 1
        if trial:
            luck.tally(table, trial, bool(degree))
        seconds = 0 if sides.hunters(table) else choice.seconds // (2 if degree >= SOLID else 1)
        paid = gear.spend(table, who, COIN, choice.pay // (2 if degree >= STRONG else 1))
        disturbed = not degree and wanderers.comes(table, seconds)
        costs = [duration(seconds)] * bool(seconds) + [
            table.catalogue.items[COIN].called(paid)
        ] * bool(paid)
        if trial:
            table.cite("degree" if degree else "setback")
        table.cite(*scenes.topics(scene, [choice]))
        tone: Tone = "plain" if not trial else "good" if degree else "bad"
        table.say(_told(choice.label, DEGREES[degree] if trial else "", costs), tone)
        if seconds:
            table.then(Elapse(who, seconds))
        success, failure = (replace(command, verb=Settle.id, degree=it) for it in (degree or 1, 0))
        bargain = table.rules.bargain
        if degree or not (trial and bargain and bargain(table, trial, outcome, success, failure)):
            table.then(Perform(who, success if degree else failure))
        if disturbed:
            table.then(Wander(who))


class Settle(Verb):
    """What comes of a choice."""

    id, cost = "settle", "free"

    def perform(self, table: Table, who: Id, command: Command) -> None:
        (setting, _, _, choice), degree = _read(table, command), command.degree
        outcomes = [choice.success if degree else prospects.setback(choice)]
        if degree >= STRONG and choice.extra:
            outcomes.append(choice.extra)
        if degree >= EXCEPTIONAL and choice.success.noise:
            table.say("You make no sound at all.", "good")
        for outcome in outcomes:
            quiet = replace(outcome, noise=0) if degree >= EXCEPTIONAL else outcome
            enact(table, quiet, setting, choice.test.tool if choice.test else "")
        subject = setting.subject
        if degree and subject and subject in table.world and table.world.find(subject, Creature):
            table.announce("use", table.world.get(subject, Creature).kind)


def _told(label: str, verdict: str, costs: list[str]) -> str:
    """`Pick the lock. Solid success (1 minute).`"""
    spent = ", ".join(costs)
    result = f"{verdict} ({spent})" if verdict and spent else verdict or spent
    return label + "." * label[-1:].isalnum() + f" {result.capitalize()}." * bool(result)


def _read(table: Table, command: Command) -> tuple[Setting, Scene, int, Choice]:
    assert command.choice and command.cell
    number, _, name = command.choice.partition(" ")
    scene = table.catalogue.scenes[name]
    return (
        Setting(name, command.cell, command.target),
        scene,
        int(number),
        scene.choices[int(number)],
    )

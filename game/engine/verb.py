"""Something that a creature can do. The hero and the monsters use the same ones."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from game.engine.commands import Command, Forecast, Offer, Param, Purpose
from game.engine.table import Table
from game.engine.words import duration
from game.world.components import Concentrating, Held, Id, Stride

LONGEST_ACT_IN_A_FIGHT = 30
STRUGGLE = "struggle"


class Verb:
    id: str
    label: str = ""  # a verb with no label is only ever the answer to a question
    params: tuple[Param, ...] = ()
    cost: Literal["action", "move", "free"] = "action"
    purpose: Purpose = ""
    takes = 0  # seconds, where that is the same under every rulebook
    lacking = "You cannot do that."  # said when a command is not among the options

    def options(self, table: Table, who: Id) -> Iterable[Command]:
        """Every well-formed command, less its `cell`."""
        return (Command(self.id),)

    def meaning(self, table: Table, who: Id, command: Command) -> Command:
        """What the command comes to here: a step into a foe is an attack."""
        return command

    def aimed(self, table: Table, command: Command) -> bool:
        """Whether this command takes a cell."""
        return "cell" in self.params

    def seconds(self, table: Table, who: Id, command: Command) -> int:
        return self.takes or table.rules.turn.seconds(table, who, command)

    def takes_now(self, table: Table, who: Id, command: Command) -> int:
        """As `seconds`, at the moment of beginning, so that it may be rolled for."""
        return self.seconds(table, who, command)

    def refusal(self, table: Table, who: Id, command: Command) -> str:
        return ""

    def forecast(self, table: Table, who: Id, command: Command) -> Forecast:
        return Forecast()

    def perform(self, table: Table, who: Id, command: Command) -> None:
        raise NotImplementedError


def vet(table: Table, who: Id, command: Command) -> tuple[Command, str]:
    """What any command at all comes to, and why it cannot be done, if it cannot."""
    verb = table.verbs.get(command.verb)
    if verb is None or not verb.label:
        return command, Verb.lacking
    if replace(command, cell=None) not in verb.options(table, who):
        return command, verb.lacking
    if verb.aimed(table, command) != (command.cell is not None):
        return command, Verb.lacking
    command = verb.meaning(table, who, command)
    return command, obstacle(table, who, command)


def obstacle(table: Table, who: Id, command: Command) -> str:
    """Why one of a verb's own options cannot be done now."""
    verb = table.verbs[command.verb]
    if refusal := verb.refusal(table, who, command) or table.rules.turn.forbids(
        table, who, command
    ):
        return refusal
    if verb.cost != "free" and verb.id != STRUGGLE and table.world.find(who, Held):
        return "You are held fast. All that you can do is struggle."
    if verb.cost != "action":
        return ""
    if (
        table.state.round
        and (seconds := verb.seconds(table, who, command)) > LONGEST_ACT_IN_A_FIGHT
    ):
        return f"That takes {duration(seconds)}: not in a fight."
    return cannot_act(table, who)


def cannot_act(table: Table, who: Id) -> str:
    stride = table.world.get(who, Stride)
    if table.state.round and stride.spent > stride.to_act:
        return "You have run too far to act. Run on, or end your turn."
    return (
        "You are concentrating. Let the power go first."
        if table.world.find(who, Concentrating)
        else ""
    )


def offer(table: Table, who: Id, verb: Verb) -> Offer:
    obstacles = {command: obstacle(table, who, command) for command in verb.options(table, who)}
    commands = tuple(command for command, why_not in obstacles.items() if not why_not)
    why_not = "" if commands else next(iter(obstacles.values()), verb.lacking)
    cost: str = verb.cost
    if cost == "action" and commands:
        seconds = min(verb.seconds(table, who, command) for command in commands)
        cost = duration(seconds) if seconds > table.rules.round_seconds else cost
    return Offer(verb.id, verb.label, cost, verb.params, verb.purpose, commands, why_not)

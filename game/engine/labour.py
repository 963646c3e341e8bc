"""Acts that take more than one turn."""

from game.engine.commands import Command
from game.engine.state import Busy, Paused
from game.engine.table import Table
from game.engine.words import duration
from game.world.components import Id


def begin(table: Table, who: Id, command: Command) -> bool:
    """False if there is time enough to do it in this turn."""
    world, verb, turn = table.world, table.verbs[command.verb], table.rules.round_seconds
    paused = world.find(who, Paused)
    world.remove(who, Paused)
    resumed = paused and (paused.command, paused.cell) == (command, world.cell(who))
    seconds = paused.left if paused and resumed else verb.takes_now(table, who, command)
    if seconds <= turn:
        return False
    world.put(who, Busy(command, table.state.clock + seconds - turn))
    table.cite("long-act")
    begins = f"{table.noun(who).does('begin')}{' again' * bool(resumed)}"
    text = f"{begins}: {verb.label.lower() or 'work'} ({duration(seconds)})."
    table.say(text, "plain" if table.state.round else "quiet", who)
    return True


def break_off(table: Table, who: Id) -> None:
    if busy := table.world.find(who, Busy):
        worked = table.state.round and who not in table.state.waiting  # in this round already
        left = max(1, busy.until - table.state.clock + table.rules.round_seconds * (not worked))
        table.world.remove(who, Busy)
        table.world.put(who, Paused(busy.command, left, table.world.cell(who)))
        table.say(f"{table.noun(who).does('break')} off, with {duration(left)} to go.", about=who)

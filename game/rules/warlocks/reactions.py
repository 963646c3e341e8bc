"""What this rulebook does between the engine's steps: its clocks, and morale."""

from game.engine import sides
from game.engine.asks import Task
from game.engine.state import HERO
from game.engine.steps import Elapse, Fall, Step
from game.engine.table import Table
from game.rules.warlocks import conditions
from game.rules.warlocks.character import Character
from game.rules.warlocks.conditions import INSPIRED, MORALE, Lapse
from game.rules.warlocks.harm import DAY, Hurt, mend
from game.rules.warlocks.tasks import Inspire, attempt
from game.world.components import Id, Resting

INSPIRING = 600  # seconds; house


def react(table: Table, step: Step) -> None:
    match step:
        case Elapse():
            for who in sides.on_the_clock(table):
                _run_clocks(table, who)
        case Lapse(who, boon):
            conditions.lapse(table, who, boon)
        case Inspire():
            _inspire(table)
        case Hurt(who) if step.blow.wounds > 1 and not table.queued:
            _check_morale(table, who)
        case Fall(who) if who != HERO and table.in_party(who):
            _check_morale(table, HERO)


def _run_clocks(table: Table, who: Id) -> None:
    character, now = table.world.get(who, Character), table.state.clock
    for doom, number in ((character.mortal, "W17"), (character.poison, "W29")):
        if doom and now > doom.at:
            table.dice.cited.append(number)
            table.say_harm(f"{table.noun(who).own} time has run out.", who)
            table.then(Fall(who, doom.cause, None, "killed"))
            return
    # A rest counts this wound among those that it heals.
    if (
        character.mends_at is not None
        and now >= character.mends_at
        and not table.world.find(HERO, Resting)
    ):
        days = 1 + (now - character.mends_at) // DAY
        mend(table, who, days)
        table.world.edit(who, Character).mends_at = (
            character.mends_at and character.mends_at + days * DAY
        )
        table.dice.cited.append("W23")
        left = f"{character.wounds} of {character.limit}"
        table.say(
            f"Time heals: {table.noun(who).does('have')} {left} wounds.",
            "good",
            who,
        )


def _check_morale(table: Table, who: Id) -> None:
    """House: it is called for by a heavy wound, or the fall of a companion."""
    if MORALE in conditions.boons(table, who):
        held = attempt(table, who, Task("morale", "courage", "fair")).roll(table.dice)
        table.dice.cited.append("W07")
        table.say(f"{table.noun(who).own} morale {'holds' if held else 'breaks'}.", about=who)


def _inspire(table: Table) -> None:
    for who in (HERO, *sides.companions(table)):
        table.world.edit(who, Character).lift(INSPIRED)
        conditions.add(table, who, INSPIRED, 1, INSPIRING)
    table.dice.cited.append("W21")
    table.say("That was well done: your side is Inspired +1 for 10 minutes.", "good")

"""Poison: a save against death, and sickness either way."""

from game.content.kinds import HazardKind
from game.engine.asks import Force
from game.engine.table import Table
from game.engine.words import duration
from game.rules.warlocks import conditions
from game.rules.warlocks.character import Character, Doom
from game.rules.warlocks.harm import DAY
from game.rules.warlocks.tasks import resist
from game.world.components import Id

# The dice, their sides, and the seconds that each pip gives.
SPEEDS = {"strong": (1, 6, 10), "moderate": (3, 10, 60), "weak": (1, 20, 3600)}
SICKENED = "Sickened"


def poison(table: Table, who: Id, kind: HazardKind) -> None:
    assert kind.poison
    noun, character = table.noun(who), table.world.edit(who, Character)
    table.dice.cited.append("W29")
    if resist(table, who, Force(kind.name, 1, "endurance"), "poison").roll(table.dice):
        table.say(f"The {kind.name} will not kill {noun}.", about=who)
    else:
        dice, sides, each = SPEEDS[kind.poison]
        dies_at = table.state.clock + each * table.dice.pool("W29", "time", dice, sides)
        if character.poison is None or dies_at < character.poison.at:
            character.poison = Doom(dies_at, f"the {kind.name}")
        left = duration(character.poison.at - table.state.clock)
        table.say_harm(f"The {kind.name} will kill {noun} in {left}, unless it is cured.", who)
    count, days = (table.dice.pool("W29", name, 1, 4) for name in ("hindrances", "days"))
    conditions.add(table, who, SICKENED, count, days * DAY)
    table.say_harm(f"{noun.does('are')} Sickened -{count} for {duration(days * DAY)}.", who)


def purge(table: Table, who: Id) -> str:
    """A cure stops the timer. The sickness runs its course."""
    character = table.world.edit(who, Character)
    doom, character.poison = character.poison, None
    return doom.cause if doom else ""

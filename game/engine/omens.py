"""What a casting would do: its odds, and what it is worth to whoever weighs it."""

from fractions import Fraction

from game.engine import eruptions, powers, spells, tactics
from game.engine.commands import Forecast
from game.engine.spells import Spell
from game.engine.table import Table
from game.engine.words import Noun
from game.world.components import Held, Id, Summoned
from game.world.grid import Cell

# What each is worth if it takes, where sure harm is worth 1.
WORTH = {"charm": 4, "lull": 2.5, "frighten": 2, "disarm": 1.5, "banish": 1.5, "swap": 0.5}
MOST_SUMMONED = 3


def read(table: Table, who: Id, spell: Spell, cell: Cell | None) -> Forecast:
    if spell.effect == "burst":
        return eruptions.foresee(table, who, cell, spell.power.hazard) if cell else Forecast()
    odds = _odds(table, who, spell, cell)
    gain = _gain(table, who, spell, cell and table.world.creature_at(cell))
    rolled = spell.effect in (*spells.ON_A_CREATURE, "repel")
    return Forecast(odds, gain=gain * float(sum(odds.values())) if rolled else gain)


def _gain(table: Table, who: Id, spell: Spell, victim: Id | None) -> float:
    engaged = bool(tactics.engaged_with(table, who))
    tiles = powers.reach(table, spell.power, spell.potency)
    match spell.effect:
        case "repel" | "blink":
            return engaged * (1 + table.has(who, "skittish"))
        case "summon":
            called = sum(bool(table.world.find(it, Summoned)) for it in table.state.active)
            return 2 * (called < MOST_SUMMONED)
        case "mend":
            worst = powers.worst_hurt(table, who, tiles)
            return 3 * (table.rules.sheets.portrait(table, worst).gauge.filled <= 1 / 2)
        case "hearten":
            return 0.4 * len(powers.allies(table, who, tiles)) * (table.state.round <= 2)
        case "hold" if victim and not table.world.find(victim, Held):
            # While concentrating, it takes someone else at hand to make use of it.
            helped = any(it != who for it in tactics.engaged_with(table, victim))
            return 2 * (helped or not spell.power.concentration)
        case "pull" if victim:
            return 1.5 * (tactics.apart(table, who, victim) > 2)
        case "push" if victim:
            return 1.0 * engaged
    return WORTH.get(spell.effect, 0)


def _odds(table: Table, who: Id, spell: Spell, cell: Cell | None) -> dict[str, Fraction]:
    """Against the creature aimed at, or the first of those who would be caught."""
    power, potency = spell.power, spell.potency
    if spell.effect == "repel":
        victims = powers.witnesses(table, who, powers.reach(table, power, potency))
    elif cell and spell.effect in powers.ILLUSIONS:
        victims = powers.audience(table, cell)
    else:
        target = cell and spell.effect in spells.ON_A_CREATURE and table.world.creature_at(cell)
        victims = [target] if target else []
    seen = list(filter(table.sees, victims))
    if seen and spell.effect == "harm":
        return table.rules.perils.foresee_peril(
            table, seen[0], powers.peril(power, potency, who, "")
        ).odds
    verb = "fools" if spell.effect in powers.ILLUSIONS else Noun("").does(spell.effect).strip()
    return {
        f"{verb} {table.creature(it).name}": 1
        - powers.resistance(table, it, power, potency).chance()
        for it in seen[:3]
    }

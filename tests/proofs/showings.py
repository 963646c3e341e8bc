"""The odds that a player is shown, taken from the view as the screens take them."""

import re
from fractions import Fraction
from typing import NamedTuple

from game.engine import eruptions, exposure, sides, spells, tactics
from game.engine.commands import Command
from game.engine.state import HERO
from game.run.seeing.sights import Figure
from game.run.seeing.view import View

ASIDE = re.compile(r"(near miss|more) (\d+)%")
# It comes first, and may change everything. The forecast says so, and leaves it out.
FREE_BLOW = "gives a free blow"


class Showing(NamedTuple):
    command: Command
    kind: str
    odds: dict
    victim: int | None = None


def forecast(table, command):
    """Of one of the hero's commands. Where there are several victims, it is for the first."""
    shown = View(table, None, []).forecast(command)
    odds = {"covers" if it.startswith("covers") else it: shown.odds[it] for it in shown.odds}
    if not odds or FREE_BLOW in shown.note:
        return None
    kind = command.verb
    victim = command.target or (command.cell and table.world.creature_at(command.cell))
    hazard = kind == "throw" and table.item(command.item).bursts
    if kind == "cast":
        spell = spells.of(table, HERO, command)
        hazard = spell.effect == "burst" and spell.power.hazard
        if spell.effect in spells.ON_A_CREATURE and spell.effect != "harm":
            odds = {"takes effect": next(iter(odds.values()))}
    if hazard:
        kind, victim = "blast", _first_caught(table, command.cell, hazard)
    if kind == "sweep":
        victim = tactics.beside(table, HERO)[0]
        odds = {it: odds[f"{it} {table.creature(victim).name}"] for it in ("harm", "down")}
    return Showing(command, kind, odds, victim)


def choice(option):
    """Of one answer in a scene."""
    if option.stakes.chance is None:
        return None
    asides = {name: Fraction(int(it), 100) for name, it in ASIDE.findall(option.detail)}
    return Showing(option.command, "scene", {"success": option.stakes.chance, **asides})


def threat(table, foe, command):
    """The row under the map, as it stands when a foe in sight makes its plain attack."""
    if command.verb not in ("attack", "shoot") or command.target != HERO or not table.sees(foe):
        return None
    shown, shoots = matchup(table, foe), command.verb == "shoot"
    if shown.shoots != shoots or table.verbs[command.verb]._left(table, foe):
        return None
    return Showing(command, f"a foe's {'shot' if shoots else 'blow'}", shown.theirs.odds, HERO)


def matchup(table, foe):
    return View(table, None, []).matchup(Figure(table, foe))


def _first_caught(table, cell, hazard):
    kind = table.catalogue.hazards[hazard]
    for one in eruptions.caught(table, cell, kind):
        wet = kind.nature == "fire" and table.world.level.terrain(table.world.cell(one)).wet
        late = not eruptions._felt_at_once(table, one, kind)
        spared = wet or late or table.is_fixture(one) or exposure.proof_against(table, one, hazard)
        if table.sees(one) and sides.hostile(table, HERO, one) and not spared:
            return one
    raise AssertionError("odds were shown, but against nobody")

"""The chance of being down before the next turn, from all the foes in sight together."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod

from game.engine import charges, exposure, gear, powers, sight, spells, tactics
from game.engine.asks import Peril
from game.engine.commands import Command, Forecast
from game.engine.state import HERO
from game.engine.steps import Strike
from game.engine.table import Table
from game.engine.verbs.fighting import blow, shot
from game.world.components import Id
from game.world.grid import distance

Threat = Strike | Peril


def peril(table: Table) -> Fraction:
    """Each foe in reach does its worst, as things stand, and so does the ground underfoot."""
    threats = [it for foe in tactics.foes_in_sight(table, HERO) if (it := worst(table, foe))]
    if searing := exposure.searing(table, HERO, table.world.cell(HERO)):
        threats.append(Peril.of(table.catalogue.hazards[searing]))
    together = table.rules.foresee_fall
    bodily = [it for it in threats if isinstance(it, Strike) or it.realm == "body"]
    if not together or len(bodily) < 2:
        bodily = []
    singly = [_forecast(table, it).of("down") for it in threats if it not in bodily]
    if together and bodily:
        singly.append(together(table, HERO, bodily))
    return 1 - prod((1 - it for it in singly), start=Fraction(1))


def worst(table: Table, foe: Id) -> Threat | None:
    if table.alertness(foe) != "hunting" or tactics.helpless(table, foe):
        return None
    threats: list[Threat] = [*_blows(table, foe), *_spells(table, foe)]
    if len(threats) < 2:
        return next(iter(threats), None)
    return max(threats, key=lambda it: _forecast(table, it).worth)


def _blows(table: Table, foe: Id) -> Iterator[Strike]:
    loaded = not table.rules.turn.forbids(table, foe, Command("shoot", target=HERO))
    if gear.ammunition(table, foe) and loaded and sight.can_see(table, foe, HERO):
        yield shot(table, foe, HERO)
    here, there, tiles = table.world.cell(foe), table.world.cell(HERO), tactics.pace(table, foe) + 1
    apart = distance(here, there)
    if apart == 1 or (apart <= tiles and tactics.trail(table, foe, there).at(here) <= tiles):
        yield blow(table, foe, HERO)


def _spells(table: Table, foe: Id) -> Iterator[Peril]:
    for command in table.verbs["cast"].options(table, foe):
        spell = spells.of(table, foe, command)
        tiles = powers.reach(table, spell.power, spell.potency) + tactics.pace(table, foe)
        ready = spell.potency and (not command.item or charges.ready(table, command.item))
        if not ready or tactics.apart(table, foe, HERO) > tiles:
            continue
        if spell.effect == "harm":
            yield powers.peril(spell.power, spell.potency, foe, spell.power.name)
        elif spell.effect == "burst" and not exposure.proof_against(
            table, HERO, spell.power.hazard
        ):
            yield Peril.of(table.catalogue.hazards[spell.power.hazard], foe)


def _forecast(table: Table, threat: Threat) -> Forecast:
    if isinstance(threat, Strike):
        return table.rules.attacks.foresee_strike(table, threat)
    return table.rules.perils.foresee_peril(table, HERO, threat)

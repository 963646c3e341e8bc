"""Where a hazard would reach if it burst, for both its preview and the burst itself."""

from fractions import Fraction

from game.content.kinds import HazardKind
from game.engine import exposure, sides
from game.engine.asks import Peril
from game.engine.commands import Forecast
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Hazard, Id
from game.world.grid import Cell, around, distance
from game.world.patch import cells

CONDUCTS = 6  # tiles of water
NUISANCE = 0.4  # the worth of blinding or shoving a foe


def area(table: Table, cell: Cell, kind: HazardKind) -> list[Cell]:
    """It goes round corners but not through doors, and takes in the walls that stop it."""
    level, found = table.world.level, {cell}
    if kind.radius:
        walk = level.walk_from(cell, kind.radius, "sound")
        for inner in cells(walk.window, walk.values < kind.radius):
            found.update(around(inner))
    for wet in [it for it in found if kind.conducts and level.terrain(it).wet]:
        walk = level.walk_from(wet, CONDUCTS, "fins")
        found.update(cells(walk.window, walk.values <= CONDUCTS))
    return sorted(filter(level.holds, found), key=lambda it: (distance(it, cell), it))


def caught(table: Table, cell: Cell, kind: HazardKind) -> list[Id]:
    """Nearest first. What comes through water passes under a flier."""
    found = filter(None, map(table.world.creature_at, area(table, cell, kind)))
    return [
        it
        for it in found
        if distance(table.world.cell(it), cell) <= kind.radius or not table.has(it, "flying")
    ]


def volatile(table: Table, who: Id) -> bool:
    """Whether a flame or a blast is enough to set it off."""
    kind = table.catalogue.hazards.get(table.creature(who).bursts)
    fiery = kind is not None and (kind.kindles or kind.nature == "fire")
    return fiery and table.is_fixture(who)


def takes_hold(table: Table, cell: Cell, kind: HazardKind) -> bool:
    """Whether a tile has room for a new fire or cloud of this kind."""
    ground, lying = table.world.level.terrain(cell), map(table.hazard, table.world.at(cell, Hazard))
    if kind.nature == "fire":
        return bool(ground.cost) and all(it.nature != "fire" for it in lying)
    return kind not in lying and bool(ground.cost or (ground.air and ground.clear))


def clear(table: Table, hazard: Id) -> None:
    """Put out a fire, or do away with a cloud."""
    for waning in (table.state.fires, table.state.clouds):
        if hazard in waning:
            waning.remove(hazard)
    table.world.delete(hazard)


def foresee(table: Table, who: Id, cell: Cell, hazard: str) -> Forecast:
    """The odds are against the first foe that it would harm, and the gain is for all the rest."""
    kind, odds, gain, friends = table.catalogue.hazards[hazard], dict[str, Fraction](), 0.0, []
    kegs: list[Id] = []
    chain = ""  # a second burst has odds of its own, so it is named beside these
    for one in caught(table, cell, kind):
        if who == HERO and not table.sees(one):
            continue
        if table.creature(one).bursts and not chain:
            chain = f" · may burst {table.noun(one)}"
        if table.is_fixture(one):
            kegs += [one] * (volatile(table, one) and (kind.kindles or kind.nature == "fire"))
            continue
        foe, forecast = sides.hostile(table, who, one), _harm(table, one, hazard)
        if foe and not _felt_at_once(table, one, kind):
            forecast = Forecast()
        if not foe:
            friends += [one] * bool(forecast.worth or kind.shoves)
            gain -= forecast.worth * (3 if one == who else 1)
        elif odds:
            gain += forecast.worth
        else:
            odds, gain = forecast.odds, gain + NUISANCE * bool(kind.shoves or kind.blinds)
    if friends:
        return Forecast(odds, f"it would catch {table.noun(min(friends))}{chain}", gain)
    if kegs:
        blast = table.catalogue.hazards[table.creature(kegs[0]).bursts]
        near = who in caught(table, table.world.cell(kegs[0]), blast)
        note = f"sets off {table.noun(kegs[0])}" + ", whose blast would catch you" * near
        return Forecast(odds, note, gain - 3 * near)
    return Forecast(odds, extent(kind) + chain, gain)


def extent(kind: HazardKind) -> str:
    side = 2 * kind.radius + 1
    return (
        f"{side} tiles by {side}" if kind.radius else "one tile"
    ) + ", and through water" * kind.conducts


def _felt_at_once(table: Table, who: Id, kind: HazardKind) -> bool:
    fresh = takes_hold(table, table.world.cell(who), kind)
    return kind.nature == "sudden" or (fresh and not exposure.scorched(table, who, kind))


def _harm(table: Table, who: Id, hazard: str) -> Forecast:
    kind = table.catalogue.hazards[hazard]
    doused = kind.nature == "fire" and table.world.level.terrain(table.world.cell(who)).wet
    if doused or exposure.proof_against(table, who, hazard):
        return Forecast()
    return table.rules.perils.foresee_peril(table, who, Peril.of(kind))

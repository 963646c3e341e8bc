"""What a foe in sight could do next turn, and where. Only ground that the hero knows is used."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.engine import gear, omens, powers, spells, tactics
from game.engine.commands import Forecast
from game.engine.spells import Spell
from game.engine.state import HERO
from game.engine.table import Table
from game.run.run import Run
from game.world.components import Held, Id
from game.world.grid import Cell
from game.world.patch import (
    Grid,
    Patch,
    cells,
    distances,
    field_of_view,
    grown,
    paint,
    window,
)

HOSTILE = (*spells.ON_A_CREATURE, "burst", "repel")


class Power(NamedTuple):
    name: str
    about: str
    tiles: int  # 0 if it is not used against a foe
    odds: Forecast  # against the hero


class Menace(NamedTuple):
    pace: int  # tiles that it can move and still act
    shoots: int  # tiles; 0 if it has nothing to shoot
    powers: list[Power]  # the worst first

    @property
    def afar(self) -> int:
        return max([self.shoots, *(it.tiles for it in self.powers)])

    def worse_than(self, blow: Forecast) -> Power | None:
        return next((it for it in self.powers if it.odds.odds and it.odds.worth > blow.worth), None)


def menace(run: Run, foe: Id) -> Menace:
    table = run.table
    held = gear.held(table, foe)
    loaded = held and gear.ammunition(table, foe)
    shoots = table.rules.attacks.reach(table, foe, table.item(held)) if held and loaded else 0
    pace = 0 if table.world.find(foe, Held) else tactics.pace(table, foe)
    known = (_power(table, foe, it) for it in _spells(table, foe))
    return Menace(pace, shoots, sorted(known, key=lambda it: (not it.tiles, -it.odds.worth)))


def blows(run: Run, foe: Id) -> Patch:
    """Wherever it could walk up to and still strike."""
    walk = _walk(run, foe)
    return Patch(walk.window, grown(walk.values), 0)


def shots(run: Run, foe: Id) -> Patch | None:
    """Wherever it could shoot at, or use a power on, after moving."""
    table, level = run.table, run.table.world.level
    if not (tiles := min(menace(run, foe).afar, level.plan.sight)):
        return None
    walk = _walk(run, foe)
    stands = cells(walk.window, walk.values)
    area = window(table.world.cell(foe), tiles + max(walk.values.shape))

    def work_out() -> Patch:
        canvas = np.zeros(level.memory[area].shape, bool)
        for lines in (lines_from(run, it, tiles) for it in stands):
            paint(canvas, area, lines, lines.values, True)
        return Patch(area, canvas, 0)

    return table.recall(("shots", foe), (stands, tiles, level.memory[area].tobytes()), work_out)


def lines_from(run: Run, eye: Cell, tiles: int) -> Patch:
    level, area = run.table.world.level, window(eye, tiles)
    known: Grid = level.memory[area]
    return field_of_view(area, level.clear[known] & (known > 0), eye, tiles)


def _walk(run: Run, foe: Id) -> Patch:
    table, level, pace = run.table, run.table.world.level, menace(run, foe).pace
    area = window(cell := table.world.cell(foe), pace + 1)
    costs = level.step_costs(tactics.gait(table, foe))
    if table.has(foe, "spinner"):
        costs = np.where([it.web for it in level.kinds], 1, costs)
    return Patch(area, distances(area, costs[level.memory[area]], cell).values <= pace, 0)


def _spells(table: Table, foe: Id) -> Iterator[Spell]:
    cast = table.verbs["cast"]
    ready = (it for it in cast.options(table, foe) if not cast.refusal(table, foe, it))
    return (spells.of(table, foe, it) for it in ready)


def _power(table: Table, foe: Id, spell: Spell) -> Power:
    name, about = spell.power.name, spell.power.about
    if spell.effect not in HOSTILE:
        return Power(name, about, 0, Forecast())
    omen = omens.read(table, foe, spell, table.world.cell(HERO))
    hero = table.creature(HERO).name
    odds = {what.replace(f" {hero}", " you"): chance for what, chance in omen.odds.items()}
    # The note is left out: it may tell of creatures that the hero cannot see.
    tiles = powers.reach(table, spell.power, spell.potency)
    return Power(name, about, tiles, Forecast(odds, gain=max(0, omen.gain)))

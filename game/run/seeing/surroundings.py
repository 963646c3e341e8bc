"""Cover, light and noise round the hero, as masks over the ground that the hero knows."""

import numpy as np

from game.engine import sight, tactics
from game.engine.state import HERO
from game.engine.verbs.fighting import GUNSHOT
from game.run.run import Run
from game.run.seeing.menaces import lines_from
from game.run.seeing.sights import Figure
from game.systems.alarm import CLASH, LOOKS_EVERY
from game.world.grid import Cell
from game.world.patch import Patch, between, cells, distances, window


def exposure(run: Run, shooter: Figure) -> tuple[Patch, Patch]:
    """The cells in its line of fire from where it stands, and those of them with no cover."""
    table, level, start = run.table, run.table.world.level, shooter.cell
    lines = lines_from(run, start, level.plan.sight)
    seen = (it for it in table.world.creatures_in(level.sight) if it != HERO)
    bodies = {cell for cell in map(table.world.cell, seen) if table.world.creature_at(cell)}

    def work_out() -> tuple[Patch, Patch]:
        bare, (rows, columns) = lines.values.copy(), lines.window
        for x, y in cells(lines.window, lines.values):
            if tactics.shelter(table, start, (x, y)) or bodies.intersection(between(start, (x, y))):
                bare[y - rows.start, x - columns.start] = False
        return lines, Patch(lines.window, bare, 0)

    stamp = start, bodies, level.memory[lines.window].tobytes()
    return table.recall(("exposure", shooter.id), stamp, work_out)


def lamps(run: Run) -> list[tuple[Cell, int]] | None:
    """The lights in sight, with the tiles that each lights. None if the whole level is lit."""
    table, world = run.table, run.table.world
    if table.staged:  # lit evenly, and not from where the onlooker sits
        return [(world.cell(HERO), 2 * world.level.plan.sight)]
    if not world.level.plan.dark:
        return None
    return [(world.cell(it), tiles) for it in world.in_sight() if (tiles := sight.glow(table, it))]


def light(run: Run) -> tuple[Patch, Patch]:
    """Of the cells in line with the hero: the lit, and the dark."""
    level = run.table.world.level
    lines = level.lines
    lit = lines.values & level.lit.values if level.plan.dark else lines.values
    return Patch(lines.window, lit, 0), Patch(lines.window, lines.values & ~lit, 0)


def earshot(run: Run) -> tuple[Patch, Patch]:
    """Where a fight here would be heard, and where a gunshot would."""
    level, here = run.table.world.level, run.table.world.cell(HERO)
    area = window(here, GUNSHOT)
    carries = distances(area, level.step_costs("sound")[level.memory[area]], here).values
    return Patch(area, carries <= CLASH, 0), Patch(area, carries <= GUNSHOT, 0)


def watched(run: Run, foe: Figure) -> Patch | None:
    """Where an unaware foe would get a roll to notice the hero, given light to see by."""
    if foe.alertness not in LOOKS_EVERY:
        return None
    tiles = tactics.notice_range(run.table, foe.id)
    lines = lines_from(run, foe.cell, 2 * tiles)  # lines are round, and this range is square
    rows, columns = np.indices(lines.values.shape)
    x, y = foe.cell[0] - lines.window[1].start, foe.cell[1] - lines.window[0].start
    return Patch(
        lines.window, lines.values & (np.maximum(abs(columns - x), abs(rows - y)) <= tiles), 0
    )

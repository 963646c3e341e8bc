"""Closing in, taking cover and running away."""

from collections.abc import Iterator

from game.engine import exposure, gear, tactics
from game.engine.commands import Command
from game.engine.table import Table
from game.world.components import Id, Stride
from game.world.grid import Cell, around, distance, offset, shifted
from game.world.patch import FAR, Patch, cells

DETOUR = 4  # steps
DASH, ARMS_LENGTH = 3, 4


def approach(table: Table, who: Id, goal: Cell, within: int = 1) -> Iterator[Command]:
    """Steps that bring a creature nearer, or round an ally that is in its way."""
    here = table.world.cell(who)
    if distance(here, goal) <= within:
        return
    trail = tactics.trail(table, who, goal)
    if (now := trail.at(here)) == FAR:
        return

    def straightness(cell: Cell) -> tuple[int, int]:
        dx, dy = offset(cell, goal)
        return trail.at(cell), dx * dx + dy * dy

    nearer = [one for one in around(here) if trail.at(one) < now and _will_enter(table, who, one)]
    for cell in sorted(nearer or _detour(table, who, trail), key=straightness):
        yield Command("step", direction=offset(here, cell))


def take_cover(table: Table, who: Id, quarry: Id) -> Iterator[Command]:
    """A shooter that is being shot at gets behind something, if it can and still shoot."""
    world = table.world
    here, there, stride = world.cell(who), world.cell(quarry), world.get(who, Stride)
    duel = gear.ammunition(table, who) and gear.ammunition(table, quarry)
    if not duel or distance(here, there) == 1 or tactics.shelter(table, there, here):
        return
    tiles = min(DASH, stride.to_act - stride.spent)
    walk = world.level.walk_from(here, DASH, "paws")
    for cell in sorted(cells(walk.window, walk.values <= tiles), key=walk.at):
        fit = _will_enter(table, who, cell) and distance(cell, there) <= world.level.plan.sight
        if fit and tactics.shelter(table, there, cell) and world.level.clear_between(cell, there):
            yield from approach(table, who, cell, within=0)
            return


def flank(table: Table, who: Id, quarry: Id) -> Iterator[Command]:
    """While someone else holds the quarry's eye, it steps round to a better place."""
    world, vantage = table.world, table.rules.vantage
    here, there, stride = world.cell(who), world.cell(quarry), world.get(who, Stride)
    if not vantage or distance(here, there) > 1 or stride.spent >= stride.to_act:
        return
    if table.has(who, "mindless") or not any(
        it != who for it in tactics.engaged_with(table, quarry)
    ):
        return
    now, spots = (
        vantage(table, quarry, here),
        (it for it in around(here) if distance(it, there) == 1),
    )
    better = (it for it in spots if vantage(table, quarry, it) > now)
    easy = [
        it
        for it in better
        if tactics.step_cost(table, who, it) == 1 and _will_enter(table, who, it)
    ]
    for cell in sorted(easy, key=lambda it: -vantage(table, quarry, it)):
        yield Command("step", direction=offset(here, cell))


def keep_off(table: Table, who: Id, quarry: Id) -> Iterator[Command]:
    """The skittish give ground for as long as they can still act, and still see."""
    world = table.world
    here, there, stride = world.cell(who), world.cell(quarry), world.get(who, Stride)
    if distance(here, there) < ARMS_LENGTH and stride.spent < stride.to_act:
        for cell in (it for it in around(here) if distance(it, there) > distance(here, there)):
            easy = tactics.step_cost(table, who, cell) == 1 and _will_enter(table, who, cell)
            if easy and world.level.clear_between(cell, there):
                yield Command("step", direction=offset(here, cell))


def flee(table: Table, who: Id) -> Iterator[Command]:
    """It shuts doors behind it."""
    here = table.world.cell(who)
    walk = tactics.trail(table, who, tactics.dread(table, who))
    for command in table.verbs["shut"].options(table, who):
        if command.direction and walk.at(shifted(here, command.direction)) < walk.at(here):
            yield command
    for cell in tactics.escapes(table, who):
        yield Command("step", direction=offset(here, cell))


def _detour(table: Table, who: Id, trail: Patch) -> list[Cell]:
    """The first step of a short way round whatever blocks the straight one."""
    here = table.world.cell(who)
    first_steps = {here: here}
    frontier, now = [here], trail.at(here)
    for _ in range(DETOUR):
        reached = []
        for start in frontier:
            for cell in around(start):
                if cell in first_steps:
                    continue
                first_steps[cell] = cell if start == here else first_steps[start]
                if _will_enter(table, who, cell) and (steps := trail.at(cell)) < FAR:
                    if steps < now:
                        return [first_steps[cell]]
                    reached.append(cell)
        frontier = reached
    return []


def _will_enter(table: Table, who: Id, cell: Cell) -> bool:
    world = table.world
    if world.creature_at(cell) is not None:
        return False
    return not exposure.searing(table, who, cell) or table.has(who, "mindless")

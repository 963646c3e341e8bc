"""What the bot does in peace: gather what is worth having, explore, and go on down."""

from collections.abc import Iterator

from game.bots.upkeep import improves
from game.content.kinds import ItemKind
from game.engine.commands import Command
from game.run.sights import Thing
from game.run.view import View
from game.run.wayfinding import Wanted, any_of, route, stairs, unexplored
from game.world.grid import Cell, distance, offset
from game.world.patch import window

PATIENCE = 3  # rounds
ERRAND_TILES = 40


class Errands:
    def __init__(self) -> None:
        self._path: list[Cell] = []
        self._planned = (0, 0)  # the level and the command that the path is good for
        self._waited = 0
        self._noted: dict[int, set[Cell]] = {}  # loot, by level

    def tired_of_waiting(self, view: View) -> bool:
        """Whether the threat that keeps these rounds going has stayed away for too long."""
        beside = any(distance(view.hero.cell, foe.cell) == 1 for foe in view.foes)
        self._waited = 0 if beside else self._waited + 1
        return self._waited > PATIENCE

    def next(self, view: View) -> Iterator[Command]:
        here = view.hero.cell
        if not view.round:
            self._waited = 0
        for thing in view.things_at(here):
            if _wants(view, thing):
                yield Command("pick-up", item=thing.id)
        if self._path and self._planned == (view.depth, view.commands) and not view.news:
            yield from self._follow(view)
        loot = self._loot(view)
        for daring in (False, True):
            if loot:
                yield from self._head_for(view, any_of(loot), daring)
            yield from self._head_for(view, unexplored, daring)
            if view.terrain(here).stairs > 0:
                yield Command("stairs")
            elif not (view.last_level and view.undone):
                yield from self._head_for(view, stairs(1), daring)

    def _loot(self, view: View) -> list[Cell]:
        """Once noted it is kept in mind, since the way to it may lead farther off."""
        near = {it.cell for it in view.things(window(view.hero.cell, ERRAND_TILES))}
        noted = near | self._noted.get(view.depth, set())
        self._noted[view.depth] = {
            cell for cell in noted if any(_wants(view, it) for it in view.things_at(cell))
        }
        return sorted(self._noted[view.depth])

    def _head_for(self, view: View, wanted: Wanted, daring: bool) -> Iterator[Command]:
        self._path = route(view, wanted, daring)
        yield from self._follow(view)

    def _follow(self, view: View) -> Iterator[Command]:
        if self._path and self._path[0] == view.hero.cell:
            del self._path[0]
        if self._path and distance(view.hero.cell, self._path[0]) == 1:
            self._planned = view.depth, view.commands + 1
            yield Command("step", direction=offset(view.hero.cell, self._path[0]))


def _wants(view: View, thing: Thing) -> bool:
    kind = thing.kind
    if not isinstance(kind, ItemKind):
        return False
    if thing.needed:
        return not any(it.needed for it in view.pack)
    ammo = any(it.kind.weapon and it.kind.weapon.ammo == thing.sort for it in view.pack)
    return bool(kind.potion or kind.bursts or ammo) or improves(view, kind)

"""Getting about a level: the path in hand, and who was last seen where."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from game.engine.commands import Command
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.run.wayfinding import Wanted, any_of, is_obstacle, reachable, route, whole
from game.world.grid import Cell, distance, offset
from game.world.patch import Grid, Window, cells

ATTEMPTS = 12  # at reaching one tile, before it is given up


class Legwork:
    def __init__(self) -> None:
        self._path: list[Cell] = []
        self._daring = False
        self._attempts: defaultdict[int, Counter[Cell]] = defaultdict(Counter)  # by level
        self._planned = (0, 0)  # the level and the command that the path is good for
        self._met: defaultdict[int, dict[int, Figure]] = defaultdict(dict)  # by level, then id

    def look(self, view: View) -> None:
        met, (x, y), tiles = self._met[view.depth], view.here, view.sight_tiles
        near = [it for it in met.values() if abs(it.cell[0] - x) <= tiles >= abs(it.cell[1] - y)]
        for one in (it for it in near if view.sight.at(it.cell)):
            del met[one.id]
        met |= {it.id: it for it in view.company}

    def met(self, view: View) -> list[Figure]:
        """The creatures and fixtures of this level, each as it was last seen."""
        return list(self._met[view.depth].values())

    def within_reach(self, view: View) -> Grid:
        return reachable(view, self._shunned(view))

    def carry_on(self, view: View) -> Iterator[Command]:
        """A path is kept to while nothing bars it, or two errands might undo each other."""
        if self._planned == (view.depth, view.commands):
            ahead = [it for it in self._path[:2] if it != view.here][:1]
            barred = any(is_obstacle(it) for cell in ahead for it in view.things_at(cell))
            if not barred or self._daring:
                yield from self._follow(view)

    def start_afresh(self) -> None:
        self._attempts.clear()

    def head_for(self, view: View, wanted: Wanted, daring: bool) -> Iterator[Command]:
        def untried(view: View, area: Window) -> Grid:
            return (
                wanted(view, area) & ~any_of(hopeless)(view, area)
                if hopeless
                else wanted(view, area)
            )

        shunned, attempts = self._shunned(view), self._attempts[view.depth]
        hopeless = [cell for cell, count in attempts.items() if count >= ATTEMPTS]
        self._path, self._daring = route(view, untried, daring, avoid=shunned), daring
        attempts.update(self._path[-1:] if not view.round else ())
        yield from self._follow(view)
        # The step was refused. A companion cannot change places with a hero who is in the air.
        friends = [it.cell for it in view.company if it.side == "friend"]
        if self._path and self._path[0] in friends:
            self._path = route(view, untried, daring, avoid=shunned + friends)
            yield from self._follow(view)

    def go_to(
        self, view: View, spots: list[Cell], daring: bool = True, beside: bool = False
    ) -> Iterator[Command]:
        if spots:
            yield from self.head_for(view, any_of(spots, beside), daring)

    def _shunned(self, view: View) -> list[Cell]:
        """A hero who can fly keeps to the ground for a ward who cannot."""
        shunned = self._in_the_way(view)
        escorting = any(it.side == "friend" and it.kind == view.ward for it in self.met(view))
        if escorting and not view.terrain(view.here).air:
            aloft = np.array([it.air for it in view.terrains]) & (view.step_costs > 0)
            shunned += cells(whole(view), aloft[view.memory])
        return shunned

    def _in_the_way(self, view: View) -> list[Cell]:
        """Walking into a stranger opens a talk, so they bar a route even when out of sight."""
        strangers = (it for it in self.met(view) if it.side == "peaceful")
        return [it.cell for it in strangers if it.talks and not it.down]

    def _follow(self, view: View) -> Iterator[Command]:
        here, path = view.here, self._path
        if path and path[0] == here:
            del path[0]
        strangers = (
            it.cell
            for it in view.company
            if it.talks and it.side != "friend" and it.side != "foe" and not it.down
        )
        if path and distance(here, path[0]) == 1 and path[0] not in strangers:
            self._planned = view.depth, view.commands + 1
            yield Command("step", direction=offset(here, path[0]))

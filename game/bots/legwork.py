"""Getting about a level: the path in hand, and who was last seen where."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from game.engine.commands import Command
from game.run.sights import Figure
from game.run.view import View
from game.run.wayfinding import Wanted, any_of, reachable, route, whole
from game.world.grid import Cell, distance, offset
from game.world.patch import Grid, cells


class Legwork:
    def __init__(self) -> None:
        self._path: list[Cell] = []
        self._planned = (0, 0)  # the level and the command that the path is good for
        self._met: defaultdict[int, dict[int, Figure]] = defaultdict(dict)  # by level, then id

    def look(self, view: View) -> None:
        unseen = {it.id: it for it in self.met(view) if not view.sight.at(it.cell)}
        self._met[view.depth] = unseen | {it.id: it for it in view.company}

    def met(self, view: View) -> list[Figure]:
        """The creatures and fixtures of this level, each as it was last seen."""
        return list(self._met[view.depth].values())

    def within_reach(self, view: View) -> Grid:
        return reachable(view, self._shunned(view))

    def carry_on(self, view: View) -> Iterator[Command]:
        if self._planned == (view.depth, view.commands) and not view.news:
            yield from self._follow(view)

    def head_for(self, view: View, wanted: Wanted, daring: bool) -> Iterator[Command]:
        shunned = self._shunned(view)
        self._path = route(view, wanted, daring, avoid=shunned)
        yield from self._follow(view)
        # The step was refused. A companion cannot change places with a hero who is in the air.
        friends = [it.cell for it in view.company if it.side == "friend"]
        if self._path and self._path[0] in friends:
            self._path = route(view, wanted, daring, avoid=shunned + friends)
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
        if path and distance(here, path[0]) == 1 and path[0] not in self._in_the_way(view):
            self._planned = view.depth, view.commands + 1
            yield Command("step", direction=offset(here, path[0]))

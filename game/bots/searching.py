"""The last resorts: going over a level again for someone lost, and sounding its walls."""

from collections.abc import Iterator

import numpy as np

from game.bots.legwork import Legwork
from game.engine.commands import Command
from game.engine.secrets import NEAR
from game.run.seeing.view import View
from game.run.wayfinding import whole
from game.world.patch import Grid, grown, paint, window

SURE = 8  # failed searches that count for as much as a good one
THOROUGH = "You search all"  # how the log tells of a good one


class Searching:
    def __init__(self, legwork: Legwork) -> None:
        self._legwork = legwork
        self._swept: dict[int, Grid] = {}  # by level: what has been seen a second time
        self._sounded: dict[int, Grid] = {}  # by level: searches of each cell

    def look(self, view: View) -> None:
        if view.depth in self._swept:
            paint(self._swept[view.depth], whole(view), view.sight, view.sight.values, True)
        if view.depth in self._sounded and any(THOROUGH in line.text for line in view.news):
            self._count(view, SURE)

    def start_afresh(self) -> None:
        self._swept.clear()

    def sweep(self, view: View) -> Iterator[Command]:
        """Whoever the goal names may have moved to ground already explored."""
        if view.quarry or (view.ward and view.undone):
            swept = self._swept.setdefault(view.depth, np.zeros(view.memory.shape, bool))
            yield from self._legwork.head_for(view, lambda _, area: ~swept[area], True)

    def sound_walls(self, view: View) -> Iterator[Command]:
        """Search by each wall that may have something behind it."""
        sounded = self._sounded.setdefault(view.depth, np.zeros(view.memory.shape, np.int16))
        solid = np.array([not (it.cost or it.air or it.opens_to) for it in view.terrains])
        walls = solid[view.memory] & (view.memory > 0)
        behind = ~(walls | self._legwork.within_reach(view))
        spots = grown(walls & grown(behind) & (sounded < SURE))
        x, y = view.here
        if spots[y, x]:
            self._count(view, 1)
            yield Command("search")
        yield from self._legwork.head_for(view, lambda _, area: spots[area], True)

    def _count(self, view: View, searches: int) -> None:
        seen = np.zeros(view.memory.shape, bool)
        paint(seen, whole(view), view.sight, view.sight.values, True)
        area = window(view.here, NEAR)
        self._sounded[view.depth][area] += searches * seen[area]

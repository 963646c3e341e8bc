"""Walks idle sentries round their beats, while the hero is near enough for it to matter."""

from game.engine import tactics
from game.engine.state import HERO
from game.engine.steps import Alter, Elapse, Move, Step
from game.systems.system import System
from game.world.components import Down, Hazard, Held, Id, Patrol, Stride
from game.world.grid import around, distance, offset
from game.world.patch import window

NEAR, DETOUR = 25, 15  # tiles


class Patrols(System):
    heeds = (Elapse,)

    def process(self, step: Step) -> None:
        world = self.world
        if isinstance(step, Elapse) and step.seconds and world.level.patrolled:
            for who in world.within(window(world.cell(HERO), NEAR)):
                if world.find(who, Patrol) and self._on_duty(who):
                    self._pace(who)

    def _on_duty(self, who: Id) -> bool:
        stopped = self.world.find(who, Down) or self.world.find(who, Held)
        return self.table.alertness(who) == "idle" and not (stopped or self.table.in_party(who))

    def _pace(self, who: Id) -> None:
        """A sentry that reaches a stop, or finds the way barred, pauses and makes for the next."""
        world, level = self.world, self.world.level
        here, stops = world.cell(who), world.get(who, Patrol).stops
        radius = DETOUR * (distance(here, stops[0]) // DETOUR + 2)
        walk = level.walk_from(stops[0], radius, tactics.gait(self.table, who))
        nearer = [
            cell
            for cell in around(here)
            if walk.at(cell) < walk.at(here)
            and not (world.creature_at(cell) or world.at(cell, Hazard))
        ]
        if not nearer:
            world.put(who, Patrol([*stops[1:], stops[0]]))
            return
        cell = min(nearer, key=lambda it: (walk.at(it), sum(map(abs, offset(it, stops[0])))))
        if opened := level.terrain(cell).opens_to:
            self.table.then(Alter(who, cell, opened))
        else:
            world.put(who, Stride(tactics.pace(self.table, who), NEAR, start=here))
            self.table.then(Move(who, offset(here, cell)))

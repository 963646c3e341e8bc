"""Whom and what the bot goes to see: strangers, locks, fixtures, and foes that it has passed."""

from collections import Counter
from collections.abc import Callable, Iterator

import numpy as np

from game.bots.legwork import Legwork
from game.bots.parley import Mood, Parley, Subject
from game.engine.commands import Command
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.run.wayfinding import whole
from game.world.grid import Cell, distance, offset
from game.world.patch import cells

EFFORTS = {"attack": 30, "repair": 4, "tend": 20}  # on one thing, before it is given up


class Leads:
    def __init__(self, legwork: Legwork, parley: Parley) -> None:
        self._legwork, self._parley = legwork, parley
        self._efforts: Counter[Command] = Counter()

    def start_afresh(self) -> None:
        self._efforts.clear()

    def visit(self, view: View, mood: Mood, daring: bool = True) -> Iterator[Command]:
        """Open the nearest scene that may have something to offer."""
        here = view.here
        subjects = dict(self._subjects(view, mood))
        due = {
            cell: subject
            for cell, subject in subjects.items()
            if self._parley.due(view, subject, _mood_at(view, cell, mood))
        }
        for cell in (it for it in due if distance(here, it) <= 1):
            self._parley.open(due[cell], _mood_at(view, cell, mood))
            yield Command("use", direction=None if cell == here else offset(here, cell))
        afar = [it for it in due if distance(here, it) > 1]
        yield from self._legwork.go_to(view, afar, daring, beside=True)

    def hunt(self, view: View, wanted: Callable[[Figure], bool]) -> Iterator[Command]:
        """Walk up to a foe. The last step is an attack."""
        foes = (it for it in self._legwork.met(view) if it.side == "foe" and not it.down)
        yield from self._legwork.go_to(view, [it.cell for it in foes if wanted(it)])

    def smash(self, view: View, wanted: Callable[[Figure], bool]) -> Iterator[Command]:
        standing = [it for it in self._legwork.met(view) if not it.down and wanted(it)]
        yield from self._work_on(view, "attack", standing)

    def repair(self, view: View) -> Iterator[Command]:
        fixtures = (it for it in self._legwork.met(view) if it.side == "fixture" and it.talks)
        broken = [it for it in fixtures if it.down and self._parley.asked_for("repair")]
        yield from self._work_on(view, "repair", broken)

    def rejoin(self, view: View) -> Iterator[Command]:
        """Go back for a ward who has fallen, or has been left behind."""
        if view.ward and view.undone:
            wards = [it for it in self._legwork.met(view) if it.kind == view.ward]
            yield from self._work_on(view, "tend", [it for it in wards if it.down])
            lost = [it.cell for it in wards if it.side == "friend" and not view.sight.at(it.cell)]
            yield from self._legwork.go_to(view, lost)

    def _work_on(self, view: View, verb: str, targets: list[Figure]) -> Iterator[Command]:
        afar = []
        for target in targets:
            command = Command(verb, target=target.id)
            if self._efforts[command] >= EFFORTS[verb]:
                continue
            if distance(view.here, target.cell) > 1:
                afar.append(target.cell)
            else:
                self._efforts[command] += 1
                yield command
        yield from self._legwork.go_to(view, afar, beside=True)

    def _subjects(self, view: View, mood: Mood) -> Iterator[tuple[Cell, Subject]]:
        """Each locked door is its own subject, but one bramble or chasm is much like the next."""
        for number in () if mood == "hurt" else np.flatnonzero(np.bincount(view.memory.ravel())):
            kind = view.terrains[number]
            door = not (kind.cost or kind.air)
            if kind.scene and (door or mood != "curious"):
                for cell in cells(whole(view), np.equal(view.memory, number)):
                    yield cell, (view.depth, cell if door else kind.name)
        for one in self._legwork.met(view):
            if one.talks and (one.side == "fixture" or (one.side == "peaceful" and not one.down)):
                yield one.cell, (view.depth, one.id)


def _mood_at(view: View, cell: Cell, mood: Mood) -> Mood:
    return "brink" if view.terrain(cell).air else mood

"""Which passage to take next, from the bot's memory of where each has led."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.bots.legwork import Legwork
from game.bots.parley import Parley
from game.bots.passages import Passage, crossings, stairways
from game.engine.commands import Command
from game.run.seeing.view import View
from game.world.grid import Cell, shifted
from game.world.patch import Grid

FALLS = 8  # failed tries at one crossing, before it is given up


class Region(NamedTuple):
    """Ground that hangs together on foot."""

    depth: int
    reach: Grid
    passages: list[Passage]
    gains: int  # the bot's, when it was last here
    effort: int  # how hard it had tried by then


class Journeys:
    def __init__(self, legwork: Legwork, parley: Parley) -> None:
        self._legwork, self._parley = legwork, parley
        self._regions: list[Region] = []
        self._led_to: dict[Passage, tuple[int, Cell]] = {}
        self._taking: Passage | None = None
        self._falls: Counter[Passage] = Counter()
        self._refused: dict[Passage, str] = {}  # stairs, with what was then undone

    def look(self, view: View) -> None:
        """See what came of the passage just tried."""
        if not (passage := self._taking):
            return
        if view.question:
            if all(it.barred or not it.command for it in view.question.options):
                self._falls[passage] = FALLS
            return
        self._taking = None
        if (view.depth, view.here) != (passage.depth, passage.cell):
            self._led_to[passage] = view.depth, view.here
            del self._falls[passage]

    def start_afresh(self) -> None:
        self._falls.clear()
        self._refused.clear()

    def onward(self, view: View, daring: bool) -> Iterator[Command]:
        """To stairs on this level that lead on, and have not been tried."""
        untried = [it for it in stairways(view) if it.stairs > 0 and it not in self._led_to]
        yield from self._take(view, [it for it in untried if self._open(view, it)], daring)

    def homeward(self, view: View) -> Iterator[Command]:
        """With the goal met, back to stairs that would not let the hero out before."""
        if not view.undone and any(self._refused.values()):
            self.survey(view, 0)
            yield from self._seek(view, lambda it: bool(self._refused.get(it)))
            yield from self._seek(view, lambda it: bool(it.stairs) and it not in self._led_to)

    def across(self, view: View) -> Iterator[Command]:
        """Over a gap, to new ground."""
        unknown = [it for it in self._here(view).passages if not self._beyond(it)]
        gaps = [it for it in unknown if it.direction and self._open(view, it)]
        yield from self._take(view, [it for it in gaps if it.landing])
        yield from self._take(view, gaps)

    def elsewhere(self, view: View, effort: int) -> Iterator[Command]:
        """To new ground; or back, where less effort was made or something has been gained since."""

        def promising(passage: Passage) -> bool:
            region = self._beyond(passage)
            return not region or region.gains != self._parley.gains or region.effort < effort

        yield from self._seek(view, lambda it: it.stairs > 0 and it not in self._led_to)
        yield from self._seek(view, promising)

    def survey(self, view: View, effort: int) -> None:
        """Note that this region has nothing more to give, for so much effort."""
        reach, gains = self._legwork.within_reach(view), self._parley.gains
        others = []
        for region in self._regions:
            if region.depth != view.depth or not (region.reach & reach).any():
                others.append(region)
            elif region.gains == gains:
                effort = max(effort, region.effort)
        stairs = (it for it in stairways(view) if reach[it.cell[1], it.cell[0]])
        here = Region(view.depth, reach, [*stairs, *crossings(view, reach)], gains, effort)
        self._regions = [*others, here]

    def _here(self, view: View) -> Region:
        region = self._region_at(view.depth, view.here)
        assert region, "a survey comes first"
        return region

    def _region_at(self, depth: int, cell: Cell) -> Region | None:
        level = (it for it in self._regions if it.depth == depth)
        return next((it for it in level if it.reach[cell[1], cell[0]]), None)

    def _beyond(self, passage: Passage) -> Region | None:
        if passage in self._led_to:
            return self._region_at(*self._led_to[passage])
        return self._region_at(passage.depth, passage.landing) if passage.landing else None

    def _open(self, view: View, passage: Passage) -> bool:
        return self._falls[passage] < FALLS and self._refused.get(passage) != view.undone

    def _seek(self, view: View, sought: Callable[[Passage], bool]) -> Iterator[Command]:
        """Take the first passage of the shortest journey to one that is sought."""
        here = self._here(view)
        frontier, passed = [(it, it) for it in here.passages], {id(here)}
        while frontier := [(first, it) for first, it in frontier if self._open(view, it)]:
            if firsts := [first for first, it in frontier if sought(it)]:
                yield from self._take(view, [it for it in firsts if it.stairs] or firsts)
                if any(self._open(view, it) for it in firsts):
                    return
            regions = [(first, self._beyond(it)) for first, it in frontier]
            frontier = []
            for first, region in regions:
                if region and id(region) not in passed:
                    passed.add(id(region))
                    frontier += [(first, it) for it in region.passages]

    def _take(self, view: View, passages: list[Passage], daring: bool = True) -> Iterator[Command]:
        here = view.here
        for passage in (it for it in passages if it.cell == here):
            command = Command("stairs")
            if passage.direction:
                command = Command("use", direction=passage.direction)
                self._parley.open((view.depth, shifted(here, passage.direction)), "crossing")
            if not view.refusal(command):
                self._taking = passage
                self._falls[passage] += 1
                yield command
            elif not view.round:
                self._refused[passage] = view.undone
        yield from self._legwork.go_to(view, [it.cell for it in passages], daring)

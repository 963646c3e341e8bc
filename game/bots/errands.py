"""What the bot does in peace, from the cheapest errand to the most desperate."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from game.bots.gathering import Gathering
from game.bots.journeys import Journeys
from game.bots.leads import Leads
from game.bots.legwork import Legwork
from game.bots.parley import Parley
from game.bots.passages import stairways
from game.bots.searching import Searching
from game.bots.upkeep import Upkeep
from game.engine.commands import Command
from game.run.seeing.view import View
from game.run.wayfinding import unexplored
from game.world.grid import distance

PATIENCE = 3  # rounds
HURRIES_AT = 400  # seconds of lead
WINDS = 3  # fresh starts
BOLT = 20  # tiles to the stairs, past which running for them is no use
PRESSED, DESPERATE = 1, 2  # degrees of effort


class Errands:
    """Every errand remembers what it has tried, and so they all run out in the end."""

    def __init__(self, parley: Parley, upkeep: Upkeep, careful: bool) -> None:
        self._parley, self._legwork = parley, Legwork()
        self._gathering = Gathering(self._legwork, parley, upkeep, careful)
        self._leads = Leads(self._legwork, parley)
        self._journeys = Journeys(self._legwork, parley)
        self._searching = Searching(self._legwork)
        self._waited = 0
        self._winds: Counter[int] = Counter()  # by level

    def look(self, view: View) -> None:
        self._legwork.look(view)
        self._journeys.look(view)
        self._searching.look(view)

    def tired_of_waiting(self, view: View) -> bool:
        """Whether the threat that keeps these rounds going has stayed away for too long."""
        beside = any(distance(view.here, foe.cell) == 1 for foe in view.foes)
        self._waited = 0 if beside else self._waited + 1
        return self._waited > PATIENCE

    def retreat(self, view: View) -> Iterator[Command]:
        near = any(it.stairs > 0 and distance(view.here, it.cell) <= BOLT for it in stairways(view))
        if near and not (view.last_level and view.undone):
            yield from self._journeys.onward(view, daring=False)

    def hurry(self, view: View) -> Iterator[Command]:
        """Down, with no more sightseeing."""
        if not (view.refuge or view.undone):
            yield from self._journeys.onward(view, daring=False)
            yield from self._legwork.head_for(view, unexplored, daring=False)
            yield from self._journeys.onward(view, daring=True)

    def carry_on(self, view: View) -> Iterator[Command]:
        yield from self._gathering.underfoot(view)
        yield from self._legwork.carry_on(view)

    def seek_healing(self, view: View) -> Iterator[Command]:
        if not view.foes:
            yield from self._leads.visit(view, "hurt", daring=False)

    def _press_on(self, view: View) -> Iterator[Command]:
        """Gather what is worth having, explore, and go on down."""
        yield from self.carry_on(view)
        if view.ward and not view.undone:
            yield from self._journeys.onward(view, daring=False)  # no sightseeing with a ward
        pressed = view.round or (view.lead is not None and view.lead < HURRIES_AT / 2)
        loot = [] if pressed and not view.undone else self._gathering.loot(view)
        for daring in (False, True):
            yield from self._legwork.go_to(view, loot, daring)
            yield from self._legwork.head_for(view, unexplored, daring)
            yield from self._leads.visit(view, "curious", daring)
            if view.quarry:
                yield from self._leads.hunt(view, lambda it: it.kind == view.quarry)
            if not (view.round and view.last_level and view.undone):
                yield from self._journeys.onward(view, daring)

    def next(self, view: View) -> Iterator[Command]:
        if not view.round:
            self._waited = 0
        hindered = False
        # Part way through a turn it has one wish, or a door met at a run would send it elsewhere.
        for wish in islice(self._press_on(view), 1 if view.round and view.move[0] else None):
            hindered = bool(view.round)  # what is refused in this turn may do in the next
            yield wish
        if not hindered:
            yield from islice(self._persist(view), 1 if view.round else None)

    def _persist(self, view: View) -> Iterator[Command]:
        yield from self._journeys.homeward(view)
        yield from self._try_harder(view)
        yield from self._try_anything(view)
        if self._winds[view.depth] < WINDS:
            # A lever may need a second pull, and a lock a longer run of luck.
            self._winds[view.depth] += 1
            for errand in (
                self._parley,
                self._leads,
                self._journeys,
                self._searching,
                self._legwork,
            ):
                errand.start_afresh()
            yield from self._persist(view)

    def _try_harder(self, view: View) -> Iterator[Command]:
        yield from self._leads.rejoin(view)
        yield from self._gathering.scavenge(view)
        yield from self._leads.visit(view, "pressed")
        self._journeys.survey(view, 0)
        yield from self._journeys.across(view)
        yield from self._leads.hunt(view, lambda it: True)  # any of them may hold a key
        yield from self._leads.smash(
            view,
            lambda it: it.side == "fixture" and not (it.talks or it.kind.light or it.kind.bursts),
        )
        yield from self._searching.sweep(view)
        self._journeys.survey(view, PRESSED)
        yield from self._journeys.elsewhere(view, PRESSED)

    def _try_anything(self, view: View) -> Iterator[Command]:
        yield from self._leads.repair(view)
        yield from self._leads.smash(view, lambda it: it.kind == view.quarry)
        yield from self._leads.smash(
            view, lambda it: it.side == "peaceful" and "chief" in it.kind.traits
        )
        yield from self._searching.sound_walls(view)
        yield from self._leads.smash(view, lambda it: it.side == "fixture")
        self._journeys.survey(view, DESPERATE)
        yield from self._journeys.elsewhere(view, DESPERATE)

"""What the bot picks up."""

from collections.abc import Iterator

from game.bots.appraisal import desirable
from game.bots.legwork import Legwork
from game.bots.parley import Parley
from game.bots.upkeep import Upkeep
from game.content.kinds import ItemKind
from game.engine.commands import Command
from game.run.seeing.sights import Thing
from game.run.seeing.view import View
from game.run.wayfinding import whole
from game.world.grid import Cell
from game.world.patch import window

ERRAND_TILES = 40
TRINKET = 1  # pounds


class Gathering:
    def __init__(self, legwork: Legwork, parley: Parley, upkeep: Upkeep, careful: bool) -> None:
        self._legwork, self._parley, self._upkeep = legwork, parley, upkeep
        self._careful = careful
        self._reviewed: object = None
        self._verdicts: tuple[object, dict[int, bool]] = None, {}  # for as long as the pack is so
        self._noted: dict[int, set[Cell]] = {}  # loot, by level
        self._fancied: set[str] = set()  # sorts passed over until nothing else would do
        self._handled: set[str] = set()  # sorts

    def underfoot(self, view: View) -> Iterator[Command]:
        for thing in view.things_at(view.here):
            if self._wants(view, thing):
                self._handled.add(thing.sort)
                yield Command("pick-up", item=thing.id)

    def loot(self, view: View) -> list[Cell]:
        """Once noted it is kept in mind, since the way to it may lead farther off."""
        if self._reviewed != (standing := (view.finds, view.pack, view.depth, len(self._fancied))):
            self._reviewed, noted = standing, self._noted.get(view.depth, set())
            near = view.things(window(view.here, ERRAND_TILES))
            far = (it for cell in noted - {it.cell for it in near} for it in view.things_at(cell))
            self._noted[view.depth] = {it.cell for it in (*near, *far) if self._wants(view, it)}
        return sorted(self._noted[view.depth])

    def scavenge(self, view: View) -> Iterator[Command]:
        """One each of all that is not arms, and of whatever a scene has asked for."""
        things = view.things(whole(view))
        for thing in things:
            if isinstance(kind := thing.kind, ItemKind) and (
                self._parley.asked_for(kind.name) or not (kind.weapon or kind.wearable)
            ):
                self._fancied.add(thing.sort)
        yield from self.underfoot(view)
        yield from self._legwork.go_to(view, [it.cell for it in things if self._wants(view, it)])

    def _wants(self, view: View, thing: Thing) -> bool:
        kind = thing.kind
        if not isinstance(kind, ItemKind):
            return False
        if thing.needed:
            return not any(it.needed for it in view.pack)
        if self._verdicts[0] is not view.pack:
            self._verdicts = view.pack, {}
        if self._verdicts[1].get(thing.id) is False and thing.sort not in self._fancied:
            return False
        if (view.depth, thing.cell, thing.sort) in self._upkeep.left_behind:
            return False
        new = thing.sort not in self._handled and all(it.sort != thing.sort for it in view.pack)
        if new and thing.sort in self._fancied:
            return True
        if not self._careful:
            return new and _might_open_something(kind) and kind.pounds <= TRINKET
        if thing.id not in self._verdicts[1]:
            self._verdicts[1][thing.id] = desirable(view, thing)
        return self._verdicts[1][thing.id]


def _might_open_something(kind: ItemKind) -> bool:
    """Nothing marks a key, a token or a tool, except that it has no plainer use."""
    arms = kind.weapon or kind.wearable or kind.bursts or kind.bundle > 1
    return not (arms or kind.potion or kind.treasure)

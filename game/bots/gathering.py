"""What the bot picks up."""

from collections.abc import Iterator

from game.bots.legwork import Legwork
from game.bots.parley import Parley
from game.bots.upkeep import improves
from game.content.kinds import ItemKind
from game.engine.commands import Command
from game.run.sights import Thing
from game.run.view import View
from game.run.wayfinding import whole
from game.world.grid import Cell
from game.world.patch import window

ERRAND_TILES = 40
TRINKET, PORTABLE = 1, 5  # pounds


class Gathering:
    def __init__(self, legwork: Legwork, parley: Parley) -> None:
        self._legwork, self._parley = legwork, parley
        self._noted: dict[int, set[Cell]] = {}  # loot, by level
        self._fancied: set[str] = set()  # sorts passed over until nothing else would do
        self._handled: set[str] = set()  # sorts

    def underfoot(self, view: View) -> Iterator[Command]:
        self._handled.update(it.sort for it in view.pack)
        for thing in view.things_at(view.hero.cell):
            if self._wants(view, thing):
                yield Command("pick-up", item=thing.id)

    def loot(self, view: View) -> list[Cell]:
        """Once noted it is kept in mind, since the way to it may lead farther off."""
        near = {it.cell for it in view.things(window(view.hero.cell, ERRAND_TILES))}
        noted = near | self._noted.get(view.depth, set())
        self._noted[view.depth] = {
            cell for cell in noted if any(self._wants(view, it) for it in view.things_at(cell))
        }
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
        new = thing.sort not in self._handled
        if new and thing.sort in self._fancied:
            return True
        if _might_open_something(kind):
            return kind.pounds <= (PORTABLE if new else TRINKET)
        ammo = any(it.kind.weapon and it.kind.weapon.ammo == thing.sort for it in view.pack)
        return bool(kind.potion or kind.bursts or ammo) or improves(view, kind)


def _might_open_something(kind: ItemKind) -> bool:
    """Nothing marks a key, a token or a tool, except that it has no plainer use."""
    arms = kind.weapon or kind.wearable or kind.bursts or kind.bundle > 1
    return not (arms or kind.potion or kind.treasure)

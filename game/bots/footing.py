"""Where the careful bot chooses to fight: out of harm, out of a shooter's sight, or in a gap."""

from collections import Counter
from collections.abc import Iterator

from game.content.kinds import HazardKind
from game.engine.commands import Command
from game.run.seeing.sights import Figure
from game.run.seeing.view import View
from game.run.wayfinding import any_of, route
from game.world.grid import Cell, around, distance, offset
from game.world.patch import cells, field_of_view, window

SEARCHED = 5  # tiles
HOLDS_FOR = 12  # seconds
NARROW = 3  # open tiles round a chokepoint, at most
TRIES = 2  # for each foe, after which it is met in the open


class Footing:
    def __init__(self) -> None:
        self._post: tuple[int, Cell] | None = None
        self._until = 0
        self._hiding = False
        self._tries: Counter[int] = Counter()

    def get_clear(self, view: View) -> Iterator[Command]:
        """Off a tile that is doing harm."""
        if any(
            isinstance(it.kind, HazardKind) and it.kind.sears for it in view.things_at(view.here)
        ):
            near = view.things(window(view.here, SEARCHED))
            harmful = any_of([it.cell for it in near if isinstance(it.kind, HazardKind)])
            yield from _step(view, route(view, lambda _, area: ~harmful(view, area), daring=True))

    def choose(self, view: View, hunters: list[Figure], shooters: list[Figure]) -> None:
        fresh = [it for it in hunters if self._tries[it.id] < TRIES]
        if self._holding(view) or not fresh or not view.reach:
            return
        mobile = [it for it in shooters if "rooted" not in it.kind.traits]
        if mobile or len(hunters) - len(shooters) > 1:
            self._tries.update(it.id for it in hunters)
            if post := self._find_post(view, hunters, mobile):
                self._post, self._until = (view.depth, post), view.clock + HOLDS_FOR
                self._hiding = bool(mobile)

    def hold(self, view: View) -> Iterator[Command]:
        if not (self._post and self._holding(view)):
            return
        if view.here != self._post[1]:
            yield from _step(view, route(view, any_of([self._post[1]])))
        elif not (self._hiding and view.foes):
            yield Command("wait")
        self._post = None  # it is out of reach, or has been found

    def _holding(self, view: View) -> bool:
        return bool(self._post and self._post[0] == view.depth and view.clock < self._until)

    def _find_post(self, view: View, hunters: list[Figure], shooters: list[Figure]) -> Cell | None:
        assert view.reach
        steps, area = view.reach.steps, window(view.here, view.sight_tiles + 1)
        clear = view.clear[view.memory[area]]
        watched = [
            field_of_view(area, clear, it.cell, 2 * view.sight_tiles)
            for it in shooters
            if distance(it.cell, view.here) <= view.sight_tiles
        ]
        tiles = min(view.reach.to_run, SEARCHED)
        for cell in sorted(cells(steps.window, steps.values <= tiles), key=steps.at):
            if any(distance(cell, it.cell) <= steps.at(cell) for it in hunters):
                continue
            if view.things_at(cell) or any(it.at(cell) for it in watched):
                continue
            if shooters or sum(view.terrain(it).cost > 0 for it in around(cell)) <= NARROW:
                return cell
        return None


def _step(view: View, path: list[Cell]) -> Iterator[Command]:
    if path:
        yield Command("step", direction=offset(view.here, path[0]))

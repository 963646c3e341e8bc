"""Routes over the ground that the hero remembers, clear of the hazards that the hero knows."""

from collections.abc import Callable, Collection

import numpy as np
import tcod.path

from game.content.kinds import HazardKind
from game.run.seeing.sights import Thing
from game.run.seeing.view import View
from game.world.grid import Cell, around
from game.world.patch import FAR, Grid, Window, distances, grown, window

NEARBY = 12  # tiles; the search widens from here until it finds something or covers the level
DOOR, FOE, RISK = 2, 6, 60  # what they cost a route, in tiles

Wanted = Callable[[View, Window], Grid]


def route(
    view: View,
    wanted: Wanted,
    daring: bool = False,
    ground: Grid | None = None,
    avoid: Collection[Cell] = (),
) -> list[Cell]:
    """The cells to the nearest wanted one, less the hero's own. `daring` may cross hazards."""
    radius = NEARBY
    while True:
        area = window(view.here, radius)
        left, top = area[1].start, area[0].start
        if (survey := (radius, daring, id(ground), *avoid)) not in view.surveys:
            known = view.memory if ground is None else ground
            view.surveys[survey] = _steps(view, area, daring, known, avoid)
        steps = view.surveys[survey]
        found = np.where(wanted(view, area) & (steps > 0), steps, FAR)
        if found.min() < FAR:
            goal = divmod(int(found.argmin()), found.shape[1])
            back = tcod.path.hillclimb2d(steps, goal, cardinal=True, diagonal=True).tolist()
            return [(x + left, y + top) for y, x in back[-2::-1]]
        if radius > max(view.memory.shape):
            return []
        radius *= 6


def is_obstacle(thing: Thing) -> bool:
    return thing.blocks or (isinstance(thing.kind, HazardKind) and not thing.kind.harmless)


def reachable(view: View, avoid: Collection[Cell] = ()) -> Grid:
    """Over the whole level: the cells that a daring hero knows a way to."""
    return _steps(view, whole(view), True, view.memory, avoid) < FAR


def whole(view: View) -> Window:
    return window((0, 0), max(view.memory.shape))


def _steps(view: View, area: Window, daring: bool, ground: Grid, avoid: Collection[Cell]) -> Grid:
    left, top = area[1].start, area[0].start
    tolls = view.tolls(DOOR, RISK * daring).take(ground[area])
    for thing in filter(is_obstacle, view.obstacles(area)):
        spot = thing.cell[1] - top, thing.cell[0] - left
        tolls[spot] = RISK * bool(tolls[spot] and daring and not thing.blocks)
    for one in (it for it in view.company if not it.down and it.side != "friend"):
        x, y = one.cell[0] - left, one.cell[1] - top
        if 0 <= y < tolls.shape[0] and 0 <= x < tolls.shape[1]:
            tolls[y, x] = FOE if one.side == "foe" else tolls[y, x] * (not one.talks)
    if avoid:
        tolls[any_of(list(avoid))(view, area)] = 0
    return distances(area, tolls, view.here).values


def unexplored(view: View, area: Window) -> Grid:
    """The cells beside what has never been seen."""
    # One cell wider than the area, so that its edge is not taken for the unknown.
    wider = tuple(slice(max(0, side.start - 1), side.stop + 1) for side in area)
    height, width = view.memory[area].shape
    top, left = (side.start - outer.start for side, outer in zip(area, wider, strict=True))
    return grown(view.memory[wider] == 0)[top : top + height, left : left + width]


def stairs(way: int) -> Wanted:
    def wanted(view: View, area: Window) -> Grid:
        return np.equal(view.stairs[view.memory[area]], way)

    return wanted


def any_of(cells: list[Cell], beside: bool = False) -> Wanted:
    if beside:
        cells = [near for cell in cells for near in around(cell)]

    def wanted(view: View, area: Window) -> Grid:
        height, width = view.memory[area].shape
        mask = np.zeros((height, width), bool)
        for x, y in cells:
            if 0 <= y - area[0].start < height and 0 <= x - area[1].start < width:
                mask[y - area[0].start, x - area[1].start] = True
        return mask

    return wanted

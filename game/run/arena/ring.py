"""The ground of a bout: a bare walled floor, and where everyone stands on it."""

from typing import NamedTuple

from game.content.catalogue import stock
from game.content.kinds import Terrain
from game.content.plans import LevelPlan, Marking
from game.world.grid import Cell

ROWS = (0, 1, -1, 2, -2, 3, -3)  # in the order in which a rank fills
BEHIND = 4  # tiles of floor, to give ground in
MIDDLE = 2 + max(ROWS)
SEAT: Cell = (1, MIDDLE)  # the onlooker's, outside the wall, where no blast can come
WEST_WALL = 2
LEGEND = {".": Marking(), "#": Marking("wall")}


class Ring(NamedTuple):
    plan: LevelPlan
    west: list[Cell]  # the middle of the front rank first
    east: list[Cell]


def ring(most_a_side: int, apart: int) -> Ring:
    depth = BEHIND + (most_a_side - 1) // len(ROWS) + 1
    width = 2 * depth + apart - 1
    wall = f" {'#' * (width + 2)}"
    rows = [wall, *[f" #{'.' * width}#"] * len(ROWS), wall]
    plan = LevelPlan("\n".join(rows), legend=LEGEND, name="The arena", sight=2 * width)
    front = WEST_WALL + depth
    spots = [divmod(it, len(ROWS)) for it in range(most_a_side)]
    return Ring(
        plan,
        [(front - rank, MIDDLE + ROWS[row]) for rank, row in spots],
        [(front + apart + rank, MIDDLE + ROWS[row]) for rank, row in spots],
    )


def terrains() -> dict[str, Terrain]:
    """Just what the ring is made of, or could be turned to, since a level is built for each."""
    known, names = stock().terrain, ["nothing", *(it.terrain for it in LEGEND.values())]
    for name in names:
        kind = known[name]
        names += [it for it in (kind.breaks_to, kind.burns_to, kind.freezes_to) if it not in names]
        names[:] = filter(None, names)
    return {name: known[name] for name in names}

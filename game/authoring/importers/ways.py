"""Making a map winnable: a start, an exit that needs no roll to reach, and keys for the locks."""

import numpy as np

from game.authoring.importers import draft as spots
from game.authoring.importers.draft import Draft, Spot, cells_of, check_things
from game.authoring.regions import label
from game.content.mistakes import Mistake
from game.world.grid import Cell, around
from game.world.patch import FAR, Grid, distances

SOLID = ("wall", "nothing")
# Dear, so that a route takes few; yet as many as a map may hold fit tcod's 32-bit sums.
TOLLS = {spots.LOCKED: 2**11, spots.SECRET: 2**16}
KEY_STEPS = 12  # how far before its lock a key lies, at most
CRACK = "A draught comes through a crack in the wall. It might give to a push."


def make_winnable(draft: Draft) -> Grid:
    """Returns what it costs to reach each tile from the start."""
    check_things(draft.things() + int(draft.where(spots.LOCKED).sum()))  # each needs a key
    regions = label(np.pad(draft.each(_toll) > 0, 1))[1:-1, 1:-1]
    start = _start(draft, regions)
    here = regions == regions[start[1], start[0]]
    draft.remark(
        "warning: tiles that cannot be reached from the start",
        int((regions > 0).sum() - here.sum()),
    )
    if not (draft.where(spots.DOWN) & here).any():
        _supply_exit(draft, start)
    _loosen_secrets(draft, start)
    _supply_keys(draft, start)
    return _costs(draft, start)


def _toll(spot: Spot) -> int:
    if spot.terrain in SOLID or spot.fixture:
        return 0
    return TOLLS.get(spot, 1)


def _costs(draft: Draft, start: Cell, *avoiding: Spot) -> Grid:
    tolls = draft.each(lambda spot: 0 if spot in avoiding else _toll(spot))
    return distances(np.s_[0:, 0:], tolls.astype(np.int32), start).values


def _vacant(draft: Draft) -> Grid:
    """Where a start or an exit can go, and destroy nothing."""
    return draft.each(
        lambda spot: spot != spots.ARRIVAL and spot._replace(glyph="") in (spots.FLOOR, spots.WATER)
    )


def _start(draft: Draft, regions: Grid) -> Cell:
    vacant, exits, drawn = _vacant(draft), draft.where(spots.DOWN), draft.where(spots.ARRIVAL)
    room = np.bincount(regions[vacant | exits | drawn], minlength=regions.size + 1)
    usable = drawn & (room[regions] > 1)
    draft.paint(drawn, spots.FLOOR)
    if usable.any():
        start = _least(~usable)
        draft.remark("dropped: starts after the first", int(drawn.sum()) - 1)
    else:
        draft.remark("dropped: starts that are walled in", int(drawn.sum()))
        start = _choose_start(draft, regions, np.where(vacant, room[regions], 0))
        draft.remark(f"guessed: the start, at {_place(start)}")
    draft[start] = spots.ARRIVAL
    return start


def _choose_start(draft: Draft, regions: Grid, room: Grid) -> Cell:
    """By the stairs back, or else far from an exit, or else at one end of the largest area."""
    fit = room > 1
    if not fit.any():
        raise Mistake("the map has too little floor for a start and an exit")
    for stairs, sign in ((spots.UP, 1), (spots.DOWN, -1)):
        marks = draft.where(stairs) & np.isin(regions, regions[fit])
        if marks.any():
            costs, near = _easiest(draft, _least(~marks), fit)
            return _least(np.where(near, sign * costs, FAR))
    return _least(-room)


def _easiest(draft: Draft, origin: Cell, wanted: Grid) -> tuple[Grid, Grid]:
    """Costs, and the wanted tiles in reach: past no lock or secret door, if there are any such."""
    for avoiding in ((spots.SECRET, spots.LOCKED), (spots.SECRET,), ()):
        costs = _costs(draft, origin, *avoiding)
        if (reached := wanted & (costs < FAR)).any():
            break
    return costs, reached


def _supply_exit(draft: Draft, start: Cell) -> None:
    vacant = _vacant(draft)
    costs, best = _easiest(draft, start, vacant if draft.finale is None else vacant & draft.finale)
    if not best.any():
        costs, best = _easiest(draft, start, vacant)
    cell = _least(np.where(best, -costs, 1))
    why = "; none of those drawn can be reached" if draft.where(spots.DOWN).any() else ""
    draft.remark(f"guessed: the exit, at {_place(cell)}{why}")
    draft[cell] = spots.DOWN


def _loosen_secrets(draft: Draft, start: Cell) -> None:
    costs, exits = _easiest(draft, start, draft.where(spots.DOWN))
    cell = _least(np.where(exits, costs, FAR))
    while cell != start:
        if draft[cell] == spots.SECRET:
            draft[cell] = spots.CRACKED._replace(text=CRACK)
            draft.remark("changed: secret doors on the only way out open to a push")
        cell = _back(draft, costs, cell)


def _supply_keys(draft: Draft, start: Cell) -> None:
    """Any key fits any lock, so each lock gets one on its near side: none can then be wasted."""
    if not (locks := draft.where(spots.LOCKED)).any():
        return
    openly, anyhow = _costs(draft, start, spots.SECRET), _costs(draft, start)
    for lock in cells_of(locks & (anyhow < FAR)):
        costs = openly if openly[lock[1], lock[0]] < FAR else anyhow
        cell, bare = lock, None
        for _ in range(KEY_STEPS):
            cell = _back(draft, costs, cell)
            if draft[cell] in TOLLS:
                break
            bare = cell if draft[cell] in (spots.FLOOR, spots.WATER) else bare
        if bare:
            draft[bare] = draft[bare]._replace(item=spots.KEY.item)
            draft.remark("added: keys, one before each locked door")
        else:
            draft.spare_keys += 1
            draft.remark("added: keys in the hero's kit, for want of room before their locks")


def _back(draft: Draft, costs: Grid, cell: Cell) -> Cell:
    """One step towards the start."""
    steps = (it for it in (cell, *around(cell)) if it in draft)
    return min(steps, key=lambda it: int(costs[it[1], it[0]]))


def _least(grid: Grid) -> Cell:
    y, x = divmod(int(grid.argmin()), grid.shape[1])
    return x, y


def _place(cell: Cell) -> str:
    return f"row {cell[1] + 1}, column {cell[0] + 1}"

"""The lie of the land, in words or as a small map."""

from collections.abc import Iterator
from string import ascii_letters, digits

import numpy as np

from game.content.kinds import Terrain
from game.run.seeing.view import View
from game.run.wayfinding import route, unexplored
from game.ui.plain.speech import headed, sentence, where
from game.world.grid import DIRECTIONS, Cell, distance, shifted
from game.world.patch import window

ACROSS, DOWN = 30, 10  # tiles each way from the hero, on the map
FARTHEST = 30


def features(view: View) -> list[tuple[str, Cell]]:
    """Stairs, doors and whatever else in sight can be used, nearest first."""
    notable = np.array([bool(it.stairs or it.opens_to or it.scene) for it in view.terrains])
    return _in_sight(view, notable)


def scenery(view: View) -> list[tuple[str, Cell]]:
    """The nearest of each kind of ground in sight."""
    nearest: dict[str, Cell] = {}
    for name, cell in _in_sight(view, np.arange(len(view.terrains)) > 0):
        nearest.setdefault(name, cell)
    return list(nearest.items())


def ways(view: View) -> Iterator[str]:
    lengths = {name: _clear_for(view, way) for way, name in DIRECTIONS.items()}
    yield from headed("Clear ground", (f"{name} {it}" for name, it in lengths.items() if it))
    if path := route(view, unexplored):
        yield sentence(f"Nearest unexplored: {where(view.here, path[-1])}")


def chart(view: View) -> list[str]:
    """In ASCII, with one mark for each name, so that the legend is never in doubt."""
    (x, y), area = view.here, window(view.here, ACROSS)
    area = slice(max(0, y - DOWN), y + DOWN + 1), area[1]
    shown = {
        (int(across) + area[1].start, int(down) + area[0].start): (kind.name, kind.glyph)
        for down, across in np.argwhere(view.memory[area])
        for kind in [view.terrains[view.memory[area][down, across]]]
    }
    shown |= {it.cell: (it.kind.name, it.kind.glyph) for it in view.things(area)}
    for one in sorted(view.company, key=lambda it: not it.down):
        if (
            one.side != "fixture"
            and abs(one.cell[0] - x) <= ACROSS
            and abs(one.cell[1] - y) <= DOWN
        ):
            shown[one.cell] = (
                (f"{one.name} (down)", "_") if one.down else (one.name, one.kind.glyph)
            )
    shown[view.here] = "you", "@"
    marks, glyphs = {"you": "@"}, {glyph for _, glyph in shown.values()}
    spare = (it for it in f".*&:;^{digits}{ascii_letters}" if it not in glyphs)
    for name, glyph in sorted(set(shown.values()), key=lambda it: (it[1] != "·", it)):
        if name not in marks:
            own = glyph.isascii() and glyph not in marks.values()
            marks[name] = glyph if own else next(spare, "?")
    columns, rows = (range(min(it), max(it) + 1) for it in zip(*shown, strict=True))
    drawn = {cell: marks[name] for cell, (name, _) in shown.items()}
    legend = (f"{mark} {name}" for name, mark in marks.items() if mark != " ")
    return [
        *("".join(drawn.get((across, down), " ") for across in columns) for down in rows),
        *headed("North is up. Legend", legend),
    ]


def remembered(view: View, cell: Cell) -> Terrain | None:
    height, width = view.memory.shape
    known = 0 <= cell[0] < width and 0 <= cell[1] < height and view.memory[cell[1], cell[0]]
    return view.terrain(cell) if known else None


def _clear_for(view: View, way: Cell) -> int:
    cell = view.here
    for tiles in range(FARTHEST):
        cell = shifted(cell, way)
        kind = remembered(view, cell)
        if not kind or kind.opens_to or not view.step_costs[view.memory[cell[1], cell[0]]]:
            return tiles
        if any(it.blocks for it in view.things_at(cell)):
            return tiles
    return FARTHEST


def _in_sight(view: View, wanted: np.ndarray) -> list[tuple[str, Cell]]:
    rows, columns = view.sight.window
    found = np.argwhere(wanted[view.memory[rows, columns]] & view.sight.values.astype(bool))
    cells = [(int(x) + columns.start, int(y) + rows.start) for y, x in found]
    cells.sort(key=lambda it: distance(view.here, it))
    return [(view.terrain(it).name, it) for it in cells]

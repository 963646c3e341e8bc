"""The square grid: eight directions, and a diagonal as long as a straight step."""

from functools import lru_cache

Cell = tuple[int, int]

# Straight steps come first, so that a tie between paths goes to the one that looks natural.
DIRECTIONS: dict[Cell, str] = {
    (0, -1): "north",
    (1, 0): "east",
    (0, 1): "south",
    (-1, 0): "west",
    (1, -1): "north-east",
    (1, 1): "south-east",
    (-1, 1): "south-west",
    (-1, -1): "north-west",
}


def distance(a: Cell, b: Cell) -> int:
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def shifted(cell: Cell, direction: Cell) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def offset(start: Cell, end: Cell) -> Cell:
    return end[0] - start[0], end[1] - start[1]


def heading(start: Cell, end: Cell) -> Cell:
    dx, dy = offset(start, end)
    return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)


@lru_cache(maxsize=2048)
def around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return tuple([(x + dx, y + dy) for dx, dy in DIRECTIONS])

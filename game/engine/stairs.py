"""Where stairs lead, and where the hero comes out."""

from game.content.adventure import Adventure
from game.content.plans import START
from game.content.plot import destination
from game.world.grid import Cell
from game.world.level import Level


def leads_to(adventure: Adventure, level: Level, depth: int, cell: Cell) -> int:
    return destination(adventure, depth, level.terrain(cell).stairs, level.placing(cell).leads_to)


def landing(adventure: Adventure, level: Level, depth: int, came_from: int) -> Cell:
    """By the stairs that lead back. Coming down, the start serves unless they are a named link."""
    stairs, start = level.stairs(), level.drawn(START)
    back = [it for it in stairs if leads_to(adventure, level, depth, it) == came_from]
    named = [it for it in back if level.placing(it).leads_to]
    usual = start + back if depth >= came_from else back + start
    return (named + usual + sorted(stairs, key=lambda it: level.terrain(it).stairs) + [(1, 1)])[0]

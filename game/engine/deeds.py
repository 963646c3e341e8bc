"""How far the hero has got with the adventure's goal."""

from game.content.adventure import Deeds
from game.engine import gear
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import Id, Item


def undone(table: Table, deeds: Deeds) -> str:
    """The first thing still to do, or nothing."""
    if deeds.slain and deeds.slain not in table.state.slain:
        return f"slay the {table.catalogue.creatures[deeds.slain].name}"
    if deeds.carrying and gear.find(table, HERO, deeds.carrying) is None:
        return f"bring the {table.catalogue.items[deeds.carrying].name}"
    return ""


def needed(table: Table, item: Id) -> bool:
    """Whether the adventure could not be won without it."""
    return table.world.get(item, Item).kind == table.adventure.goal.carrying


def goal(table: Table) -> str:
    wanted = table.adventure.goal
    first = undone(table, wanted)
    return wanted.text or f"Your goal: {first + ', and ' if first else ''}leave by the last >."

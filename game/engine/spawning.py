"""Turning content into entities."""

from collections import deque

from game.content.adventure import Placing
from game.engine import gear
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import (
    Alertness,
    Creature,
    Hazard,
    Id,
    Item,
    Load,
    Mind,
    Pack,
    Place,
    Sign,
    Stride,
)
from game.world.grid import Cell, around


def create_hero(table: Table, kind: str) -> None:
    _outfit(table, table.world.create(HERO, Creature(kind)))


def create_creature(table: Table, kind: str, cell: Cell, alertness: Alertness) -> Id:
    who = table.create(Creature(kind), Place(cell), Mind(alertness, last_saw=table.state.clock))
    _outfit(table, who)
    if alertness == "hunting":
        table.state.hunters.append(who)
    return who


def populate(table: Table) -> None:
    """Fill the current level from its plan."""
    level = table.world.level
    for glyph, placing in level.plan.legend.items():
        if placing.things:
            for cell in level.drawn(glyph):
                _place(table, placing, cell)


def free_cell_near(table: Table, start: Cell) -> Cell | None:
    world = table.world
    frontier, tried = deque([start]), {start}
    while frontier:
        cell = frontier.popleft()
        if world.creature_at(cell) is None:
            return cell
        fresh = [near for near in around(cell) if near not in tried]
        tried.update(fresh)
        frontier.extend(near for near in fresh if world.level.terrain(near).cost)
    return None


def _place(table: Table, placing: Placing, cell: Cell) -> None:
    if placing.creature:
        create_creature(table, placing.creature, cell, "asleep" if placing.asleep else "idle")
    if placing.item:
        count = placing.count or table.catalogue.items[placing.item].bundle
        table.create(Item(placing.item, count), Place(cell))
    if placing.hazard:
        trap = table.catalogue.hazards[placing.hazard].nature == "trap"
        table.create(Hazard(placing.hazard, hidden=trap), Place(cell))
    if placing.text:
        table.create(Sign(placing.text), Place(cell))


def _outfit(table: Table, who: Id) -> None:
    kind, pack = table.creature(who), Pack()
    for component in (pack, Load(), Stride(), *table.rules.embody(kind, who == HERO)):
        table.world.put(who, component)
    for name in kind.gear:
        item_kind = table.catalogue.items[name]
        item = table.create(Item(name, item_kind.bundle))
        slot = gear.slot_for(item_kind)
        if slot and getattr(pack, slot) is None:
            setattr(pack, slot, item)
        gear.give(table, who, item)

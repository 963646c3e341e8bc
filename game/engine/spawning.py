"""Turning content into entities."""

from collections import deque

from game.content.adventure import BYSTANDERS, PARTY
from game.content.plans import Placing
from game.engine import gear, sides
from game.engine.footing import alight
from game.engine.state import HERO
from game.engine.table import Table
from game.world.components import (
    Career,
    Component,
    Creature,
    Down,
    Hazard,
    Id,
    Item,
    Load,
    Mind,
    Pack,
    Patrol,
    Place,
    Secret,
    Sign,
    Stride,
)
from game.world.grid import Cell, around


def create_hero(table: Table, name: str, figures: dict[str, int]) -> None:
    kind = table.catalogue.heroes[name]
    bought = figures | dict.fromkeys(kind.powers, 1)
    career = Career(max(kind.rank, table.adventure.rank), bought, figures)
    _outfit(table, table.world.create(HERO, Creature(name, PARTY), career))
    for item, count in table.adventure.kit.items():
        gear.bestow(table, HERO, item, count)
    table.state.peace += [name for name, it in table.adventure.factions.items() if it.peaceful]


def create_creature(table: Table, placing: Placing, cell: Cell, *more: Component) -> Id:
    shelves = table.catalogue
    kind = (
        shelves.fixtures[placing.fixture]
        if placing.fixture
        else shelves.creatures[placing.creature]
    )
    faction = BYSTANDERS if placing.fixture else placing.faction or kind.faction
    creature = Creature(placing.fixture or placing.creature, faction, placing.scene or kind.scene)
    mind = Mind("asleep" if placing.asleep or placing.fixture else "idle")
    who = table.create(creature, Place(cell), mind, *more)
    _outfit(table, who)
    for item, count in placing.carries.items():
        gear.give(table, who, table.create(Item(item, count)))
    if placing.patrol:
        table.world.put(who, Patrol([*_stops(table, placing.patrol, cell), cell]))
    if faction == PARTY or (placing.alert and (table.staged or sides.hostile(table, who, HERO))):
        sides.rouse(table, who, "hunting")
    if placing.broken and placing.fixture:
        table.rules.healing.wreck(table, who)
        table.world.put(who, Down())
    alight(table, who)
    return who


def populate(table: Table) -> None:
    """Fill the current level from its plan."""
    for cell, placing in table.world.level.placed():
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
    someone = placing.creature or placing.fixture
    if someone:
        create_creature(table, placing, cell)
    if placing.item:
        count = placing.count or table.catalogue.items[placing.item].bundle
        table.create(Item(placing.item, count), Place(cell))
    for item, count in placing.items.items():
        table.create(Item(item, count), Place(cell))
    if placing.hazard:
        trap = table.catalogue.hazards[placing.hazard].nature == "trap"
        table.create(Hazard(placing.hazard, hidden=trap), Place(cell))
    if placing.text:
        table.create(Sign(placing.text), Place(cell))
    if placing.scene and not someone:
        table.create(Sign(scene=placing.scene), Place(cell))
    if placing.secret:
        table.create(Secret(placing.secret), Place(cell))


def _stops(table: Table, glyphs: str, post: Cell) -> list[Cell]:
    """Where a glyph is drawn more than once, the nearest is meant."""
    return [it for glyph in glyphs if (it := table.world.level.nearest_drawn(glyph, post))]


def _outfit(table: Table, who: Id) -> None:
    kind, pack, hero = table.creature(who), Pack(), table.is_hero(who)
    for component in (pack, Load(), Stride(), *table.rules.growth.embody(kind, hero)):
        table.world.put(who, component)
    for name in kind.gear:
        item_kind = table.catalogue.items[name]
        item = table.create(Item(name, item_kind.bundle))
        slot = gear.slot_for(item_kind)
        if slot and getattr(pack, slot) is None:
            setattr(pack, slot, item)
        gear.give(table, who, item)

"""What a creature carries, holds and wears."""

from game.content.kinds import Heft, ItemKind, Weapon
from game.engine.table import Table
from game.world.components import Id, Item, Pack, Seen
from game.world.grid import Cell

FISTS = Weapon("light", "punch")
SLOTS = ("weapon", "armour", "shield")


def carried(table: Table, who: Id) -> list[Id]:
    return table.world.get(who, Pack).items


def held(table: Table, who: Id) -> Id | None:
    return table.world.get(who, Pack).weapon


def in_use(table: Table, who: Id) -> list[Id]:
    pack = table.world.get(who, Pack)
    return [item for item in (pack.weapon, pack.armour, pack.shield) if item is not None]


def weapon(table: Table, item: Id | None) -> Weapon:
    return FISTS if item is None else table.item(item).weapon or FISTS


def weapon_name(table: Table, item: Id | None) -> str:
    return "fist" if item is None else table.item(item).name


def armour(table: Table, who: Id) -> Heft | None:
    worn = table.world.get(who, Pack).armour
    return None if worn is None else table.item(worn).armour


def armour_name(table: Table, who: Id) -> str:
    worn = table.world.get(who, Pack).armour
    return "armour" if worn is None else table.item(worn).name


def shielded(table: Table, who: Id) -> bool:
    pack = table.world.get(who, Pack)
    return pack.shield is not None and not weapon(table, pack.weapon).two_handed


def slot_for(kind: ItemKind) -> str | None:
    return (
        "weapon" if kind.weapon else "armour" if kind.armour else "shield" if kind.shield else None
    )


def find(table: Table, who: Id, kind: str) -> Id | None:
    return _of_kind(table, carried(table, who), kind)


def ammunition(table: Table, who: Id) -> Id | None:
    ammo = weapon(table, held(table, who)).ammo
    return find(table, who, ammo) if ammo else None


def count(table: Table, item: Id) -> int:
    return table.world.get(item, Item).count


def pounds(table: Table, item: Id) -> float:
    return table.item(item).pounds * count(table, item)


def give(table: Table, who: Id, item: Id) -> None:
    table.world.lift(item)
    table.world.remove(item, Seen)
    if not _stack(table, item, carried(table, who)):
        table.world.edit(who, Pack).items.append(item)


def put_down(table: Table, item: Id, cell: Cell) -> None:
    if not _stack(table, item, table.world.at(cell, Item)):
        table.world.place(item, cell)


def put_away(table: Table, who: Id, item: Id) -> None:
    pack = table.world.edit(who, Pack)
    for slot in SLOTS:
        if getattr(pack, slot) == item:
            setattr(pack, slot, None)


def take(table: Table, who: Id, item: Id) -> Id:
    put_away(table, who, item)
    table.world.edit(who, Pack).items.remove(item)
    return item


def take_one(table: Table, who: Id, item: Id) -> Id:
    if count(table, item) == 1:
        return take(table, who, item)
    stack = table.world.edit(item, Item)
    stack.count -= 1
    return table.create(Item(stack.kind))


def _stack(table: Table, item: Id, others: list[Id]) -> bool:
    """Merge an item into its like. Armour and launchers stay apart: each has its own state."""
    kind = table.item(item)
    if kind.wearable or weapon(table, item).mechanism:
        return False
    pile = _of_kind(table, others, table.world.get(item, Item).kind)
    if pile is not None:
        table.world.edit(pile, Item).count += count(table, item)
        table.world.delete(item)
    return pile is not None


def _of_kind(table: Table, items: list[Id], kind: str) -> Id | None:
    return next((item for item in items if table.world.get(item, Item).kind == kind), None)

"""What a creature carries, holds and wears."""

from operator import attrgetter

from game.content.kinds import ItemKind, Weapon
from game.content.terms import Heft
from game.engine.footing import alight
from game.engine.state import HERO
from game.engine.steps import Strike
from game.engine.table import Table
from game.world.components import Id, Item, Load, Pack, Place, Seen
from game.world.grid import Cell

FISTS = Weapon("light", "punch")
BODY_POUNDS = {"tiny": 5, "small": 50, "medium": 90, "large": 400}  # as felt, over a shoulder
BANE = 3  # as good as a relic of this size
SLOTS = ("weapon", "armour", "shield")


def carried(table: Table, who: Id) -> list[Id]:
    return table.world.get(who, Pack).items


def kinds(table: Table, who: Id) -> list[ItemKind]:
    stamp = table.world.stamp(Pack)
    return table.recall(("kinds", who), stamp, lambda: list(map(table.item, carried(table, who))))


def held(table: Table, who: Id) -> Id | None:
    return table.world.get(who, Pack).weapon


def in_use(table: Table, who: Id) -> list[Id]:
    pack = table.world.get(who, Pack)
    return [item for item in (pack.weapon, pack.armour, pack.shield) if item is not None]


def weapon(table: Table, item: Id | None) -> Weapon:
    return FISTS if item is None else table.item(item).weapon or FISTS


def weapon_name(table: Table, item: Id | None) -> str:
    return "fist" if item is None else table.item(item).name


def worn(table: Table, who: Id) -> ItemKind | None:
    item = table.world.get(who, Pack).armour
    return None if item is None else table.item(item)


def armour(table: Table, who: Id) -> Heft | None:
    kind = worn(table, who)
    return kind.armour if kind else None


def armour_name(table: Table, who: Id) -> str:
    kind = worn(table, who)
    return kind.name if kind else "armour"


def shielded(table: Table, who: Id) -> bool:
    pack = table.world.get(who, Pack)
    return pack.shield is not None and not weapon(table, pack.weapon).two_handed


def slot_for(kind: ItemKind) -> str | None:
    if kind.weapon:
        return None if kind.thrown_only else "weapon"
    return "armour" if kind.armour else "shield" if kind.shield else None


def find(table: Table, who: Id, kind: str) -> Id | None:
    return _of_kind(table, carried(table, who), kind)


def ammunition(table: Table, who: Id, launcher: Id | None = None) -> Id | None:
    """The best that it has for a launcher, which is the one in its hand if left out."""
    if not (ammo := weapon(table, launcher or held(table, who)).ammo):
        return None
    special = (item for item in carried(table, who) if table.item(item).fits == ammo)
    return next(special, None) or find(table, who, ammo)


def keenness(table: Table, strike: Strike) -> int:
    """What an attack gains from its ammunition, and from being its target's bane."""
    keen = table.catalogue.items[strike.ammo].keen if strike.ammo else 0
    if not (bane := weapon(table, strike.weapon).bane):
        return keen
    if bane == "unaware":
        return keen + BANE * (not table.aware(strike.target, strike.who))
    return keen + BANE * table.has(strike.target, bane)


def count(table: Table, item: Id) -> int:
    return table.world.get(item, Item).count


def pounds(table: Table, item: Id) -> float:
    return table.item(item).pounds * count(table, item)


def tally(table: Table, who: Id, kind: str) -> int:
    items = (table.world.get(item, Item) for item in carried(table, who))
    return sum(item.count for item in items if item.kind == kind)


def preserver(table: Table, who: Id) -> ItemKind | None:
    return next(filter(attrgetter("preserves"), kinds(table, who)), None)


def use_up(table: Table, who: Id, item: Id) -> None:
    table.world.delete(take_one(table, who, item))


def passenger_pounds(table: Table, who: Id) -> int:
    passenger = table.world.get(who, Pack).passenger
    return BODY_POUNDS[table.creature(passenger).size] if passenger else 0


def bestow(table: Table, who: Id, kind: str, number: int) -> None:
    for count in [number] if _stacks(table.catalogue.items[kind]) else [1] * number:
        give(table, who, table.create(Item(kind, count)))


def spend(table: Table, who: Id, kind: str, number: int) -> int:
    """Use up to this many, and say how many there were."""
    spent = 0
    while spent < number and (item := find(table, who, kind)):
        some = min(number - spent, count(table, item))
        table.world.edit(item, Item).count -= some
        if not count(table, item):
            table.world.delete(take(table, who, item))
        spent += some
    return spent


def give(table: Table, who: Id, item: Id) -> None:
    table.world.lift(item)
    table.world.remove(item, Seen)
    if who == HERO:
        table.announce("take", table.world.get(item, Item).kind)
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
    if table.item(item).grants and table.world.find(who, Place):
        alight(table, who)
    return item


def take_one(table: Table, who: Id, item: Id) -> Id:
    if count(table, item) == 1:
        return take(table, who, item)
    stack = table.world.edit(item, Item)
    stack.count -= 1
    return table.create(Item(stack.kind))


def spill(table: Table, who: Id, before: Id | None = None) -> None:
    """All that a creature carries falls at its own feet, or another's."""
    for item in list(carried(table, who)):
        if not table.item(item).natural:
            put_down(table, take(table, who, item), table.world.cell(before or who))


def _stacks(kind: ItemKind) -> bool:
    """Armour, launchers and whatever holds charges stay apart: each has its own state."""
    charged = kind.charges and not kind.single_use
    return not (kind.wearable or charged or (kind.weapon and kind.weapon.mechanism))


def _stack(table: Table, item: Id, others: list[Id]) -> bool:
    if not _stacks(table.item(item)):
        return False
    pile = _of_kind(table, others, table.world.get(item, Item).kind)
    if pile is not None:
        table.world.edit(pile, Item).count += count(table, item)
        table.world.delete(item)
    return pile is not None


def _of_kind(table: Table, items: list[Id], kind: str) -> Id | None:
    return next((item for item in items if table.world.get(item, Item).kind == kind), None)


def heavier(table: Table, who: Id, item: Id) -> Load | None:
    """The load with this item added, if that would be more of a burden."""
    load = table.rules.turn.weigh(table, who, [*carried(table, who), item])
    return load if load.burden > table.world.get(who, Load).burden else None

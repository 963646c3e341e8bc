"""Items that hold so many uses: batteries, wands and the like."""

from game.engine import gear
from game.engine.table import Table
from game.engine.words import counted
from game.world.components import Drained, Id, Pack


def left(table: Table, item: Id) -> int:
    kind, drained = table.item(item), table.world.find(item, Drained)
    if not drained:
        return kind.charges
    regained = (table.state.clock - drained.at) // kind.refills if kind.refills else 0
    return kind.charges - max(0, drained.charges - regained)


def held(table: Table, who: Id) -> list[Id]:
    """The batteries that a creature carries, and all else that has a power or a spell in it."""

    def sift() -> list[Id]:
        kinds = ((it, table.item(it)) for it in gear.carried(table, who))
        return [it for it, kind in kinds if kind.battery or kind.power or kind.spell]

    return table.recall(("charged", who), table.world.stamp(Pack), sift)


def ready(table: Table, item: Id) -> bool:
    return left(table, item) > 0 if table.item(item).charges else item not in table.state.used


def battery(table: Table, who: Id) -> Id | None:
    """One that refills comes first."""
    batteries = (it for it in held(table, who) if table.item(it).battery)
    charged = (it for it in batteries if not table.item(it).charges or left(table, it))
    return max(charged, key=lambda it: bool(table.item(it).refills), default=None)


def price(table: Table, item: Id) -> str:
    kind = table.item(item)
    if kind.single_use:
        return kind.called(1)
    if not kind.charges:
        return "its one use in a battle"
    return f"1 of {counted(left(table, item), 'charge')} in the {kind.name}"


def spend(table: Table, who: Id, item: Id) -> None:
    kind, now = table.item(item), table.state.clock
    if kind.single_use or (kind.charges and not kind.refills and left(table, item) == 1):
        gear.use_up(table, who, item)
    elif kind.charges:
        gone, drained = kind.charges - left(table, item), table.world.find(item, Drained)
        begun = (now - drained.at) % kind.refills if drained and gone and kind.refills else 0
        table.world.put(item, Drained(gone + 1, now - begun))
    else:
        table.state.used.append(item)


def tap(table: Table, who: Id, weapon: Id) -> bool:
    """Whether its power works on this blow. Charges that nothing else draws on are for that."""
    kind = table.item(weapon)
    if not kind.refills or kind.power or kind.battery:
        return True
    if charged := ready(table, weapon):
        spend(table, who, weapon)
    return charged

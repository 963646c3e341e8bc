"""What a mind needs in a bout, where there is no one hero to hunt and a hero has no player."""

from collections.abc import Iterator

from game.engine import gear, sides, tactics
from game.engine.commands import Command
from game.engine.table import Table
from game.world.components import Id, Stride

PATIENCE = 2  # rounds


def quarry(table: Table, who: Id) -> Id | None:
    """The nearest that is still fighting, seen or not. A hero picks the worst hurt of those."""
    world = table.world
    foes = [it for it in table.state.active if sides.hostile(table, who, it)] or [
        it for it in world.creatures_in(world.level.sight) if sides.hostile(table, who, it)
    ]
    if len(foes) < 2:
        return next(iter(foes), None)
    ratings = {it: (table.alertness(it) == "fleeing", tactics.apart(table, who, it)) for it in foes}
    best = min(ratings.values())
    nearest = [it for it in foes if ratings[it] == best]
    if len(nearest) > 1 and table.is_hero(who):
        return min(nearest, key=table.health)
    return nearest[0]


def rearm(table: Table, who: Id) -> Iterator[Command]:
    """A hero who has been disarmed takes up a weapon again."""
    if table.is_hero(who) and gear.held(table, who) is None:
        for verb in ("pick-up", "wield"):
            options = table.verbs[verb].options(table, who)
            yield from (it for it in options if it.item and table.item(it.item).weapon)


def lets_it_come(table: Table, who: Id, foe: Id) -> bool:
    """A hero keeps the first blow, by not running up to a foe who must come anyway."""
    if not table.is_hero(who) or table.state.round > PATIENCE:
        return False
    stride = table.world.get(who, Stride)
    beyond = tactics.apart(table, who, foe) - 1 > stride.to_act - stride.spent
    return beyond and not tactics.striking_range(table, foe)

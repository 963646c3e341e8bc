"""Conditions: how far the hero has got with a goal, and what a choice requires."""

from game.content.scenes import Condition
from game.content.terms import STANDINGS
from game.engine import gear, sides
from game.engine.state import HERO
from game.engine.table import Table, named
from game.world.components import Creature, Down, Id, Item


def flagged(table: Table, condition: Condition) -> bool:
    flags = table.state.flags.keys()
    return flags >= {*condition.flags} and flags.isdisjoint(condition.unless)


def undone(table: Table, deeds: Condition, subject: Id | None = None) -> str:
    """The first thing still to do, or nothing."""
    shelves = table.catalogue
    if deeds.slain and deeds.slain not in table.state.slain:
        return f"defeat {named(shelves.creatures[deeds.slain])}"
    if deeds.carrying and gear.find(table, HERO, deeds.carrying) is None:
        return f"bring the {shelves.items[deeds.carrying].name}"
    escort = sides.escort(table) if deeds.alongside else ()
    with_us = (table.world.get(one, Creature).kind for one in escort)
    if deeds.alongside and deeds.alongside not in with_us:
        return f"bring {named(shelves.creatures[deeds.alongside])}"
    if deeds.standing:
        standing = table.rules.tasks.station(table, HERO).standing
        if STANDINGS.index(standing) < STANDINGS.index(deeds.standing):
            return f"be of {deeds.standing} standing, not {standing}"
    if deeds.skilled and not table.rules.tasks.skilled(table, HERO, deeds.skilled):
        return f"learn {deeds.skilled}"
    if deeds.working and subject and table.world.find(subject, Down):
        return "repair it"
    return "" if flagged(table, deeds) else "finish what you came for"


def needed(table: Table, item: Id) -> bool:
    """Whether the adventure could not be won without it."""
    return table.world.get(item, Item).kind == table.adventure.goal.carrying


def goal(table: Table) -> str:
    wanted = table.adventure.goal
    first = undone(table, wanted)
    return wanted.text or f"Your goal: {first + ', and ' if first else ''}leave by the last >."

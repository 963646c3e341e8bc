"""What is in each hand, and how it is gripped."""

from typing import Literal

from game.engine import gear
from game.engine.table import Table
from game.rules.timelords.armoury import Arm, arm
from game.rules.timelords.body import Bearing, Wounds
from game.world.components import Id, Pack

Grip = Literal["normal", "two-handed", "one-handed"]


def figures(table: Table, item: Id | None) -> Arm:
    kind = None if item is None else table.item(item)
    return table.recall(("arm", item), kind, lambda: arm(kind))


def off_hand(table: Table, who: Id) -> Id | None:
    item = table.world.get(who, Bearing).off_hand
    return item if item in gear.carried(table, who) and item != gear.held(table, who) else None


def grip(table: Table, who: Id, item: Id | None) -> Grip:
    """A pistol is held in both hands whenever it can be. A blade is by order."""
    weapon, order = gear.weapon(table, item), table.world.get(who, Bearing).grip
    taken = (
        off_hand(table, who) or table.world.get(who, Wounds).broken("arm") or order == "one hand"
    )
    if weapon.two_handed:
        return "one-handed" if taken else "normal"
    if weapon.firearm:
        return "normal" if taken or table.world.get(who, Pack).shield else "two-handed"
    return (
        "two-handed" if order == "two hands" and weapon.heft != "light" and not taken else "normal"
    )


def shielded(table: Table, who: Id) -> bool:
    held = gear.held(table, who)
    in_one = grip(table, who, held) == (
        "one-handed" if gear.weapon(table, held).two_handed else "normal"
    )
    return in_one and table.world.get(who, Pack).shield is not None and not off_hand(table, who)


def blade(table: Table, item: Id | None) -> bool:
    """Whether it can meet a blow."""
    weapon = gear.weapon(table, item)
    return item is not None and not (weapon.mechanism or weapon.flexible)

"""Weapons and armour in this rulebook's figures. Times are printed; the rest is house."""

from typing import NamedTuple

from game.content.kinds import Heft, ItemKind, Weapon

KG = 0.4536  # in a pound
ARMOUR: dict[Heft | None, tuple[int, int]] = {
    None: (0, 0),
    "light": (4, 2),
    "medium": (6, 3),
    "heavy": (8, 3),
}
DONNING = {"light": 300, "medium": 300, "heavy": 600}  # seconds
POTION_BOXES = (3, 6)  # dice, sides


class Arm(NamedTuple):
    sides: int
    bonus: int
    accuracy: int
    initiative: int
    draw: int  # seconds
    reload: int = 0
    shots: int = 0


ARMS = {
    "light": Arm(6, 1, 1, 2, draw=1),
    "medium": Arm(10, 1, 1, 0, draw=3),
    "heavy": Arm(10, 5, 0, -4, draw=3),
    "bow": Arm(10, 3, 1, 0, draw=2, reload=3, shots=1),
    "crossbow": Arm(10, 6, 3, -2, draw=2, reload=5, shots=1),
    "revolver": Arm(10, 9, 1, 0, draw=2, reload=8, shots=6),
}


def arm(weapon: Weapon) -> Arm:
    plain = ARMS[weapon.mechanism or weapon.heft]
    return plain._replace(bonus=plain.bonus + 2 * weapon.relic)


def describe(item: ItemKind) -> str:
    if item.weapon:
        figures = arm(item.weapon)
        text = f"DV d{figures.sides}+{figures.bonus}, accuracy {figures.accuracy:+}"
        if figures.reload:
            return f"{text}, {figures.reload} s to load"
        return f"{text}, initiative {figures.initiative:+}{', long' * item.weapon.long}"
    if item.armour:
        armor, block = ARMOUR[item.armour]
        return f"armour {armor}/{block}: stops {block}, and turns {armor - block} more to bruises"
    if item.shield:
        return "+2 to block, with a one-handed weapon"
    return {
        "healing": "clears {}d{} boxes, and stops you dying".format(*POTION_BOXES),
        "courage": "+4 on every roll",
    }.get(item.potion or "", "")

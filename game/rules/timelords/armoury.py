"""Weapons and armour in this rulebook's figures. Times are printed; the rest is house."""

from typing import NamedTuple

from game.content.kinds import Weapon
from game.content.terms import Heft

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
    "rifle": Arm(10, 14, 3, -2, draw=4, reload=4, shots=5),
    "automatic": Arm(10, 9, 1, -1, draw=4, reload=3, shots=30),
    "cannon": Arm(10, 24, 0, -6, draw=4, reload=10, shots=1),
    "bomb": Arm(10, 12, 4, 0, draw=1),
}


def arm(weapon: Weapon) -> Arm:
    plain = ARMS[weapon.mechanism or ("bomb" if weapon.explosive else weapon.heft)]
    return plain._replace(bonus=plain.bonus + 2 * weapon.relic)

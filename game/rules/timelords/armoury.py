"""Weapons and armour in this rulebook's figures. Times are printed; the rest is house."""

from functools import lru_cache
from typing import NamedTuple

from game.content.kinds import ItemKind, Weapon
from game.engine.gear import FISTS

KG = 0.4536  # in a pound
ARMOUR = {"light": (4, 2), "medium": (6, 3), "heavy": (8, 3)}
DONNING = {"light": 300, "medium": 300, "heavy": 600}  # seconds
POTION_BOXES = (3, 6)  # dice, sides
# For a crossbow: how many times its user's Strength each way of spanning can draw, and its seconds.
SPANNING = {4: 1.0, 5: 1.2, 7: 1.4, 15: 2.0, 22: 2.3}


class Arm(NamedTuple):
    """An item may set any of these among its figures."""

    dv: int  # added to the die
    accuracy: int
    initiative: int
    draw: int  # seconds
    sides: int = 10
    cm: int = 0
    av: int = 9  # its own armour, and then body points
    points: int = 8
    reload: int = 0  # seconds, and then for each round put in
    each: int = 0
    shots: int = 0
    carry: int = 1  # how many times a pistol's ranges it has
    pull: int = 0
    stock: int = 0
    legs: int = 0  # 2 for a bipod, and 3 for a tripod
    sawn: int = 0


ARMS = {
    "light": Arm(1, 1, 2, draw=1, sides=6, cm=30),
    "medium": Arm(1, 1, 0, draw=3, cm=90),
    "heavy": Arm(5, 0, -4, draw=3, cm=120),
    "bomb": Arm(12, 4, 0, draw=1),
    "bow": Arm(3, 1, 0, draw=2, reload=3, shots=1),
    "crossbow": Arm(6, 3, -2, draw=2, reload=5, shots=1, carry=2, pull=11),
    "musket": Arm(15, 0, -4, draw=4, reload=24, shots=1, carry=2),
    "revolver": Arm(9, 1, 0, draw=2, reload=2, each=1, shots=6),
    "shotgun": Arm(13, 3, -2, draw=4, reload=2, each=1, shots=2),
    "rifle": Arm(14, 3, -2, draw=4, reload=3, each=1, shots=5, carry=4),
    "automatic": Arm(9, 1, -1, draw=4, reload=3, shots=30, carry=2),
    "beam": Arm(11, 4, 0, draw=2, reload=4, shots=12, carry=4),
    "cannon": Arm(24, 0, -6, draw=4, reload=10, shots=1, carry=6),
}
LONG_CM, WHIP_CM = 200, 300


def arm(item: ItemKind | None) -> Arm:
    if item is None or item.weapon is None:
        return _derived(FISTS, ())._replace(cm=0)
    return _derived(item.weapon, tuple(item.figures.get("timelords", {}).items()))


def armour(item: ItemKind | None) -> tuple[int, int]:
    """All that it affects, and the part of that which it stops outright."""
    if not (item and item.armour):
        return 0, 0
    given, (whole, block) = item.figures.get("timelords", {}), ARMOUR[item.armour]
    whole = max(0, int(given.get("armour", whole)))
    return whole, min(whole, max(0, int(given.get("block", block))))


def strength_to_span(crossbow: Arm) -> float:
    times = max((it for seconds, it in SPANNING.items() if seconds <= crossbow.reload), default=1.0)
    return crossbow.pull / times


@lru_cache(maxsize=1024)
def _derived(weapon: Weapon, given: tuple[tuple[str, float], ...]) -> Arm:
    plain = ARMS[weapon.mechanism or ("bomb" if weapon.explosive else weapon.heft)]
    cm = WHIP_CM if weapon.flexible else LONG_CM if weapon.long else plain.cm
    own = {
        name: max(int(value), -20 * (name in ("dv", "accuracy", "initiative")))
        for name, value in given
        if name in Arm._fields
    }
    return plain._replace(dv=plain.dv + 2 * weapon.relic, cm=cm)._replace(**own)

"""From a damage value, through armour, to a level of harm."""

from typing import Literal

from game.dice.figures import Count, Figures, Positive, half_up
from game.dice.record import add
from game.dice.rollers import Roller

Location = Literal["torso", "limb", "head"]

MULTIPLIER = {"limb": 1, "torso": 2, "head": 4}
UNMULTIPLIED = 2


class Wound(Figures, frozen=True):
    dv: Count = 0
    armor: Count = 0
    block: Count = 0
    location: Location = "torso"
    bp: Positive = 20


class Wounded(Figures, frozen=True):
    blocked: int
    bruise: int
    through: int
    adjusted: int
    level: int
    knockback: int


def wound(it: Wound, dice: Roller) -> Wounded:
    blocked = min(it.dv, it.block)
    bruise = min(it.dv - blocked, max(0, it.armor - it.block))
    if it.location == "head":
        bruise -= bruise // 2
    through = it.dv - blocked - bruise
    extra = max(0, through - UNMULTIPLIED) * (MULTIPLIER[it.location] - 1)
    adjusted = add({"DV": it.dv, "blocked": -blocked, "bruise": -bruise, it.location: extra})
    if not adjusted.plain:
        dice.note("T44" if blocked or bruise else "T45", "wound", adjusted)
    level = damage_level(adjusted.total, it.bp)
    if level:
        dice.note("T45", "level", add({f"{adjusted.total}x20/BP {it.bp} =": level}))
    return Wounded(blocked, bruise, through, adjusted.total, level, it.dv // it.bp)


def damage_level(points: int, bp: int) -> int:
    return half_up(20 * points, bp)

"""Who acts first in a phase."""

from game.dice.figures import Count, Figures, Score
from game.dice.record import add
from game.dice.rollers import Roller
from game.rules.timelords.procedures.chart import chart

FIREARM_FLOOR = 10
REACH = 5


class Initiative(Figures, frozen=True):
    skill: Count = 0
    speed: Count = 0
    weapon: Score = 0
    firearm: bool = False
    reach: bool = False
    modifier: Score = 0


class Ordered(Figures, frozen=True):
    total: int


def initiative(it: Initiative, dice: Roller) -> Ordered:
    armed = chart({"skill and speed": (it.skill + it.speed) // 2}, {"weapon": it.weapon})
    base = max(armed.total, FIREARM_FLOOR) if it.firearm else armed.total
    ready = chart({"": base}, {"reach": REACH * it.reach, "modifier": it.modifier})
    total = add({"d6": dice.roll(6), "readiness": ready.total})
    dice.note("T03", "base", armed)
    if not ready.plain:
        dice.note("T03", "readiness", ready)
    dice.note("T03", "initiative", total)
    return Ordered(total.total)

"""The three rolls that may follow an injury: for stun, for a slow death, and to keep one's feet."""

from typing import Literal

from game.dice.figures import Count, Figures, Score
from game.dice.record import add
from game.dice.rollers import Roller
from game.rules.timelords.procedures.chart import chart, roll_under

Poise = Literal["unshaken", "staggered", "reeling", "prone", "helpless"]

MINUTES_A_PIP = 3  # house


class Stun(Figures, frozen=True):
    willpower: Score = 10
    boxes: Count = 0


class Stunned(Figures, frozen=True):
    stunned: bool
    dazed: int = 0


def stun(it: Stun, dice: Roller) -> Stunned:
    target = chart({"Willpower": it.willpower}, {"wounds": -(it.boxes // 2)})
    face, passed = roll_under(dice, "T47", "stun", target)
    return Stunned(False) if passed else Stunned(True, max(1, face - target.total))


class Bleeding(Figures, frozen=True):
    through: Count = 0
    limb: bool = False

    @property
    def points(self) -> int:
        return self.through // 2 if self.limb else self.through


class Bled(Figures, frozen=True):
    dying: bool
    minutes: int = 0


def bleeding(it: Bleeding, dice: Roller) -> Bled:
    if not it.points:
        return Bled(False)
    face, fatal = roll_under(dice, "T48", "bleeding", add({"through": it.points}))
    return Bled(fatal, face * MINUTES_A_PIP * fatal)


class Footing(Figures, frozen=True):
    dex: Score = 10


def footing(it: Footing, dice: Roller) -> Poise:
    target = chart({"Dexterity": it.dex}, {"knockback": -5})
    face, passed = roll_under(dice, "T23", "footing", target)
    if face == 1:
        return "unshaken"
    if passed:
        return "staggered" if 2 * face <= target.total else "reeling"
    return "helpless" if face == 20 else "prone"

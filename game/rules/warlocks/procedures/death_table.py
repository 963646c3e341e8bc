"""What becomes of a hero or chief villain at the wound limit."""

from typing import Annotated

from msgspec import Meta

from game.dice.figures import Count, Figures, Positive
from game.dice.record import add
from game.dice.rollers import Roller

FATES = ("killed", "mortal", "unconscious", "standing")
LEAST_TOTALS = (4, 7, 10)  # for each fate after the worst
HEAVY_BLOW = 4


class Death(Figures, frozen=True):
    wounds: Count = 0
    taken: Annotated[int, Meta(ge=0, le=100)] = 0
    limit: Positive = 1
    boons: Count = 0
    harms: Count = 0


class Fated(Figures, frozen=True):
    rolls: int
    fate: str


def death(it: Death, dice: Roller) -> Fated:
    at_or_past_limit = min(it.taken, it.wounds + it.taken - it.limit + 1)
    rolls = max(at_or_past_limit, int(it.taken >= HEAVY_BLOW))
    return dice.stage(_worst_of, (rolls, it.boons, it.harms))


def _worst_of(series: tuple[int, int, int], dice: Roller) -> Fated:
    # The earlier rolls are one stage, so the odds grow with the states and not with the paths.
    rolls, boons, harms = series
    if rolls == 0:
        return Fated(0, "standing")
    so_far = dice.stage(_worst_of, (rolls - 1, boons, harms))
    if so_far.fate == "killed":
        return so_far
    return Fated(rolls, min(so_far.fate, dice.stage(_one_roll, (boons, harms)), key=FATES.index))


def _one_roll(conditions: tuple[int, int], dice: Roller) -> str:
    boons, harms = conditions
    roll = add({"d20": dice.roll(20), "boons": boons, "harms": -harms})
    dice.note("W16", "death", roll, add({"": LEAST_TOTALS[-1]}))
    return FATES[sum(roll.total >= least for least in LEAST_TOTALS)]

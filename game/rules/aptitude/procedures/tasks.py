"""A d6 and an aptitude, against a Difficulty or against another roll."""

from game.dice.figures import Count, Figures, Score, clamp
from game.dice.record import Terms, add
from game.dice.rollers import Roller

CIRCUMSTANCE_CAP = 3
DEGREES = ((6, "exceptional"), (3, "strong"), (1, "solid"), (0, "bare"))


def circumstances(modifier: int) -> Terms:
    return {"modifier": modifier, "cap": clamp(modifier, CIRCUMSTANCE_CAP) - modifier}


class Task(Figures, frozen=True):
    aptitude: Score = 0
    modifier: Score = 0
    difficulty: Score = 6


class Tried(Figures, frozen=True):
    total: int
    success: bool
    degree: str


def task(it: Task, dice: Roller) -> Tried:
    roll = add({"d6": dice.roll(6), "aptitude": it.aptitude, **circumstances(it.modifier)})
    dice.note("A07", "task", roll, add({"": it.difficulty}))
    margin = roll.total - it.difficulty
    degree = next((name for least, name in DEGREES if margin >= least), "failure")
    return Tried(roll.total, margin >= 0, degree)


class Opposed(Figures, frozen=True):
    actor: Score = 0
    opponent: Score = 0
    modifier: Score = 0


class Contested(Figures, frozen=True):
    success: bool


def opposed(it: Opposed, dice: Roller) -> Contested:
    ours = add({"d6": dice.roll(6), "actor": it.actor, **circumstances(it.modifier)})
    theirs = add({"d6": dice.roll(6), "opponent": it.opponent})
    dice.note("A09", "opposed", ours, theirs)
    if ours.total == theirs.total:
        dice.note("A09", "tie, so", add({"actor": it.actor}), add({"opponent": it.opponent}))
    return Contested((ours.total, it.actor) > (theirs.total, it.opponent))


class Power(Figures, frozen=True):
    aptitude: Score = 0
    resist: Score = 0
    damage: Count = 0


class Resisted(Figures, frozen=True):
    effective: bool
    damage: int


def power(it: Power, dice: Roller) -> Resisted:
    """A power or an effect against a save. The resister wins ties, and then takes half."""
    effect = add({"d6": dice.roll(6), "aptitude": it.aptitude})
    save = add({"d6": dice.roll(6), "resist": it.resist})
    dice.note("A27", "save", save, effect)
    effective = effect.total > save.total
    return Resisted(effective, it.damage if effective else it.damage // 2)

"""A d6 and an aptitude, against a Difficulty or against another roll."""

from typing import Annotated

from msgspec import Meta

from game.dice.figures import Count, Figures, Score, clamp
from game.dice.record import Terms, add
from game.dice.rollers import Roller

CIRCUMSTANCE_CAP = 3
DEGREES = ((6, "exceptional"), (3, "strong"), (1, "solid"), (0, "bare"))


def circumstances(modifier: int, teammates: int = 0) -> Terms:
    whole = modifier + teammates
    return {
        "modifier": modifier,
        "teammates": teammates,
        "cap": clamp(whole, CIRCUMSTANCE_CAP) - whole,
    }


class Task(Figures, frozen=True):
    aptitude: Score = 0
    modifier: Score = 0
    difficulty: Score = 6
    helpers: Annotated[tuple[Score, ...], Meta(max_length=20)] = ()  # each one's aptitude


class Tried(Figures, frozen=True):
    total: int
    success: bool
    degree: str


def task(it: Task, dice: Roller) -> Tried:
    """Each of a team rolls with +1 for each teammate, and the best total stands."""
    edges = circumstances(it.modifier, len(it.helpers))
    roll = add({"d6": dice.roll(6), "aptitude": it.aptitude, **edges})
    dice.note("A07", "task", roll, add({"": it.difficulty}))
    total = (
        max(roll.total, dice.stage(_best_helper, (it.helpers, sum(edges.values()))))
        if it.helpers
        else roll.total
    )
    return Tried(total, total >= it.difficulty, grade(total - it.difficulty))


def grade(margin: int) -> str:
    return next((name for least, name in DEGREES if margin >= least), "failure")


def _best_helper(team: tuple[tuple[int, ...], int], dice: Roller) -> int:
    (first, *rest), edge = team
    roll = add({"d6": dice.roll(6), "their aptitude": first, "circumstances": edge})
    dice.note("A10", "helper", roll)
    return max(roll.total, dice.stage(_best_helper, (tuple(rest), edge))) if rest else roll.total


class Opposed(Figures, frozen=True):
    actor: Score = 0
    opponent: Score = 0
    modifier: Score = 0


class Contested(Figures, frozen=True):
    success: bool
    degree: str


def opposed(it: Opposed, dice: Roller) -> Contested:
    ours = add({"d6": dice.roll(6), "actor": it.actor, **circumstances(it.modifier)})
    theirs = add({"d6": dice.roll(6), "opponent": it.opponent})
    dice.note("A09", "opposed", ours, theirs)
    if ours.total == theirs.total:
        dice.note("A09", "tie, so", add({"actor": it.actor}), add({"opponent": it.opponent}))
    won = (ours.total, it.actor) > (theirs.total, it.opponent)
    return Contested(won, grade(ours.total - theirs.total) if won else "failure")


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

"""The modifier chart, and the d20 rolled under what it gives."""

from typing import Annotated

from msgspec import Meta

from game.dice.figures import Count, Figures, Label, Score, half_up
from game.dice.record import Sum, Terms, add
from game.dice.rollers import Roller

Sector = Annotated[int, Meta(ge=1, le=6)]

LONG_SHOT = 20
MARGINS = (0, 3, 7, 12)  # house


class Modify(Figures, frozen=True):
    value: Count = 0
    modifier: Score = 0


class Modified(Figures, frozen=True):
    result: int


def modify(it: Modify, dice: Roller) -> Modified:
    result = chart({"": it.value}, {"modifier": it.modifier})
    dice.note("T01", "chart", result)
    return Modified(result.total)


def chart(terms: Terms, steps: Terms) -> Sum:
    """Each step moves the number by 5% of itself. All steps are added, then applied once."""
    value, modifier = sum(terms.values()), sum(steps.values())
    change = half_up(value * abs(modifier), 20)
    return Sum(terms, value + change if modifier > 0 else value - change, steps)


def roll_under(dice: Roller, rule: str, name: str, target: Sum) -> tuple[int, bool]:
    """The face, and whether it succeeded. A 20 never does."""
    face = dice.roll(20)
    dice.note(rule, name, add({"d20": face}), target)
    return face, face <= target.total and face != 20


def roll_to_hit(dice: Roller, target: Sum) -> tuple[int, bool]:
    """As `roll_under`, but a hopeless attack gets a second roll on a 1."""
    face, hit = roll_under(dice, "T02", "hit", target)
    if face == 1 and target.total <= 0:
        second = chart(target.terms, {**target.steps, "long shot": LONG_SHOT})
        _, hit = roll_under(dice, "T21", "again", second)
    return face, hit


def missed_by(face: int, hit: bool, target: int) -> int:
    """0 for a hit, and for a natural 20, which misses altogether."""
    return 0 if hit or face == 20 else face - target


class Check(Figures, frozen=True):
    """Any plain roll under an attribute or a skill."""

    rule: Label = "T02"
    name: Label = "check"
    score: Score = 10
    modifier: Score = 0
    # The names of those two in the record, for where several checks are labelled as one.
    score_is: Label = "score"
    modifier_is: Label = "modifier"


class Pair(Figures, frozen=True):
    first: Check = Check()
    second: Check = Check(name="against")


def margin(it: Check, dice: Roller) -> int:
    """By how much it was made: 0 or more for a success."""
    target = chart({it.score_is: it.score}, {it.modifier_is: it.modifier})
    face, passed = roll_under(dice, it.rule, it.name, target)
    return target.total - face if passed else min(-1, target.total - face)


def check(it: Check, dice: Roller) -> bool:
    return margin(it, dice) >= 0


def graded(it: Check, dice: Roller) -> int:
    """How well it went: 0 for a failure, and up to 4."""
    made_by = margin(it, dice)
    return sum(made_by >= least for least in MARGINS)


def contest(it: Pair, dice: Roller) -> bool:
    """The first must succeed, and by more than the second."""
    ours, theirs = dice.stage(margin, it.first), dice.stage(margin, it.second)
    return ours >= 0 and ours > theirs


def feint(it: Pair, dice: Roller) -> int:
    """Half of what the defender failed by, and at least 1; or 0 if it came to nothing."""
    ours, theirs = dice.stage(margin, it.first), dice.stage(margin, it.second)
    return max(1, -theirs // 2) if ours >= 0 > theirs else 0


def both(it: Pair, dice: Roller) -> bool:
    return dice.stage(check, it.first) and dice.stage(check, it.second)

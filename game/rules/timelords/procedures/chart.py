"""The modifier chart, and the d20 rolled under what it gives."""

from typing import Annotated

from msgspec import Meta

from game.dice.figures import Count, Figures, Score, half_up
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


class Check(Figures, frozen=True):
    """Any plain roll under an attribute or a skill."""

    rule: str
    name: str
    score: int
    modifier: int = 0


def check(it: Check, dice: Roller) -> bool:
    target = chart({"score": it.score}, {"modifier": it.modifier})
    return roll_under(dice, it.rule, it.name, target)[1]


def graded(it: Check, dice: Roller) -> int:
    """How well it went: 0 for a failure, and up to 4 by its margin."""
    target = chart({"score": it.score}, {"modifier": it.modifier})
    face, passed = roll_under(dice, it.rule, it.name, target)
    return sum(target.total - face >= least for least in MARGINS) if passed else 0

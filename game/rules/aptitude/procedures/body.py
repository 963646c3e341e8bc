"""Losing hit points, then aptitudes, and getting them back."""

from typing import Literal, get_args

from game.dice.figures import Count, Figures, Score
from game.dice.record import add
from game.dice.rollers import Roller

# Also the order in which ties are drained.
Physical = Literal["combat", "constitution", "dexterity", "strength", "movement"]
PHYSICAL: tuple[Physical, ...] = get_args(Physical)
FLOOR = -1
RECOVERY_DIFFICULTY = 6


class Harm(Figures, frozen=True):
    damage: Count = 0
    hp: Count = 0
    combat: Score = 0
    constitution: Score = 0
    dexterity: Score = 0
    strength: Score = 0
    movement: Score = 0
    order: tuple[Physical, ...] = ()  # those to give up first


class Harmed(Figures, frozen=True):
    hp: int
    combat: int
    constitution: int
    dexterity: int
    strength: int
    movement: int
    down: bool


def harm(it: Harm, dice: Roller) -> Harmed:
    hp = max(0, it.hp - it.damage)
    scores: dict[str, int] = {name: getattr(it, name) for name in PHYSICAL}
    for _ in range(it.damage - it.hp):
        if max(scores.values()) <= 0:
            break
        scores[next_to_go(scores, it.order)] -= 1
    return Harmed(hp=hp, down=hp == 0 and max(scores.values()) <= 0, **scores)


def next_to_go(scores: dict[str, int], order: tuple[str, ...]) -> str:
    """The first in the player's order that is above the floor, or else the lowest that is."""
    left = [name for name in scores if scores[name] > FLOOR]
    return next((name for name in order if name in left), min(left, key=scores.__getitem__))


class Shock(Figures, frozen=True):
    """Harm to the mind or the spirit, against that group's five aptitudes."""

    damage: Count
    hp: Count
    scores: tuple[tuple[str, int], ...]
    order: tuple[str, ...] = ()


class Shocked(Figures, frozen=True):
    hp: int
    scores: tuple[tuple[str, int], ...]
    broken: bool


def shock(it: Shock, dice: Roller) -> Shocked:
    hp, scores = max(0, it.hp - it.damage), dict(it.scores)
    for _ in range(it.damage - it.hp):
        if max(scores.values()) <= 0:
            return Shocked(hp, tuple(scores.items()), True)
        scores[next_to_go(scores, it.order)] -= 1
    return Shocked(hp, tuple(scores.items()), False)


class Recover(Figures, frozen=True):
    aptitude: Score = 0
    place: Score = 0  # the bonus of a place of power


class Recovered(Figures, frozen=True):
    success: bool
    healed: int


def recover(it: Recover, dice: Roller) -> Recovered:
    roll = add({"d6": dice.roll(6), "aptitude": it.aptitude, "place of power": it.place})
    dice.note("A30", "recovery", roll, add({"": RECOVERY_DIFFICULTY}))
    success = roll.total >= RECOVERY_DIFFICULTY
    return Recovered(success, max(1, it.aptitude) if success else 0)

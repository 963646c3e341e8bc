"""Losing hit points, then aptitudes, and getting them back."""

from game.dice.figures import Count, Figures, Score
from game.dice.record import add
from game.dice.rollers import Roller

# Also the order in which ties are drained.
PHYSICAL = ("combat", "constitution", "dexterity", "strength", "movement")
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
        lowest = min((name for name in PHYSICAL if scores[name] > FLOOR), key=scores.__getitem__)
        scores[lowest] -= 1
    return Harmed(hp=hp, down=hp == 0 and max(scores.values()) <= 0, **scores)


class Recover(Figures, frozen=True):
    aptitude: Score = 0


class Recovered(Figures, frozen=True):
    success: bool
    healed: int


def recover(it: Recover, dice: Roller) -> Recovered:
    roll = add({"d6": dice.roll(6), "aptitude": it.aptitude})
    dice.note("A30", "recovery", roll, add({"": RECOVERY_DIFFICULTY}))
    success = roll.total >= RECOVERY_DIFFICULTY
    return Recovered(success, max(1, it.aptitude) if success else 0)

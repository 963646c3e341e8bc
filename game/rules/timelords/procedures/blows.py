"""Hitting in melee, and hitting with one's whole body."""

from typing import Literal

from game.dice.figures import Count, Figures, Positive, Score, clamp, half_up
from game.dice.rollers import Roller
from game.rules.timelords.procedures.chart import Sector, chart, missed_by, roll_to_hit

Step = Literal["none", "advance", "retreat"]

# By sector, I to VI.
TURNED_AWAY = (0, -6, -12, -18, -12, -6)
FLANKING = (0, 4, 8, 14, 8, 4)
STEP = {"none": 0, "advance": 5, "retreat": -5}
MOST_DEFENCELESS = 40


class Melee(Figures, frozen=True):
    skill: Count = 0
    accuracy: Score = 0
    modifier: Score = 0
    sector: Sector = 1
    target_sector: Sector = 1
    distance: Positive = 1
    step: Step = "none"
    stance: Score = 0
    dex: Count = 10
    off_hand: bool = False
    height: bool = False
    prone: bool = False
    target_prone: bool = False
    defenseless: Count = 0


class Swung(Figures, frozen=True):
    target: int
    hit: bool
    missed_by: int = 0


def melee(it: Melee, dice: Roller) -> Swung:
    target = chart(
        {"skill": it.skill, "accuracy": it.accuracy},
        {
            "turned away": TURNED_AWAY[it.sector - 1],
            "flank": FLANKING[it.target_sector - 1],
            "distance": -3 * (it.distance - 1),
            it.step: STEP[it.step],
            "stance": clamp(it.stance, it.dex // 2),
            "off hand": -10 * it.off_hand,
            "height": 5 * it.height,
            "prone": -15 * it.prone,
            "foe prone": 20 * it.target_prone,
            "defenceless": min(2 * it.defenseless, MOST_DEFENCELESS),
            "modifier": it.modifier,
        },
    )
    face, hit = roll_to_hit(dice, target)
    return Swung(target.total, hit, missed_by(face, hit, target.total))


class Bash(Figures, frozen=True):
    bp: Positive = 20
    speed: Count = 1


class Bashed(Figures, frozen=True):
    velocity: int
    dv: int


def bash(it: Bash, dice: Roller) -> Bashed:
    return Bashed(velocity(it.speed), half_up(it.bp * velocity(it.speed), 10))


def velocity(speed: int) -> int:
    """1 at a walk, 2 up to 4 m/s, and one more for each 4 m/s after that."""
    return 1 if speed <= 1 else (speed + 3) // 4 + 1

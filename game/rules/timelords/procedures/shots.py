"""Shooting and throwing."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import Meta

from game.dice.figures import Count, Figures, Positive, Score, half_up
from game.dice.record import add
from game.dice.rollers import Roller
from game.rules.timelords.procedures.chart import Sector, chart, missed_by, roll_to_hit

AIM = {"plain": 0, "hip": -15, "hip-again": -10, "steady": 5, "braced": 10}
TURNED_AWAY = (0, -2, -3, -8, -3, -2)  # by sector, I to VI
FAULTS = {19: "dud", 20: "jam"}
GRIP = {"normal": 0, "two-handed": 10, "one-handed": -6}
MOUNT_DIVISOR = {"none": 1, "bipod": 2, "tripod": 4}
LONGEST_THROW = 110


class Shot(Figures, frozen=True):
    skill: Count = 0
    accuracy: Score = 0
    modifier: Score = 0
    firearm: bool = False
    aim: Literal["plain", "hip", "hip-again", "steady", "braced"] = "plain"
    moved: Count = 0
    dodging: bool = False
    target_moved: Count = 0
    target_dodging: bool = False
    sector: Sector = 1
    off_hand: bool = False
    cover: bool = False
    camouflage: bool = False
    recoil: Score = 0
    sighting: Score = 0  # what a called shot's Perception roll was missed by


class Fired(Figures, frozen=True):
    target: int
    hit: bool
    fault: str = "none"
    missed_by: int = 0


def shot(it: Shot, dice: Roller) -> Fired:
    target = chart(
        {"skill": it.skill, "accuracy": it.accuracy},
        {
            it.aim: AIM[it.aim],
            "moved": -it.moved * (8 if it.dodging else 4),
            "foe moved": -it.target_moved * (4 if it.target_dodging else 2),
            "turned away": TURNED_AWAY[it.sector - 1],
            "off hand": -10 * it.off_hand,
            "cover": -5 * it.cover,
            "camouflage": -4 * it.camouflage,
            "recoil": it.recoil,
            "sighting": -it.sighting,
            "modifier": it.modifier,
        },
    )
    face, hit = roll_to_hit(dice, target)
    if face == 20 and it.firearm:
        again = dice.roll(20)
        dice.note("T22", "misfire", add({"d20": again}), add({"": min(FAULTS)}))
        return Fired(target.total, False, FAULTS.get(again, "none"))
    return Fired(target.total, hit, missed_by=missed_by(face, hit, target.total))


class Recoil(Figures, frozen=True):
    dv: Count = 0
    strength: Score = 10
    grip: Literal["normal", "two-handed", "one-handed"] = "normal"
    mount: Literal["none", "bipod", "tripod"] = "none"
    shots: Positive = 1
    burst: bool = False


class Kicked(Figures, frozen=True):
    modifier: int


def recoil(it: Recoil, dice: Roller) -> Kicked:
    strength = max(1, chart({"": it.strength}, {"grip": GRIP[it.grip]}).total)
    easing = strength * MOUNT_DIVISOR[it.mount] * (2 if it.burst else 1)
    return Kicked(-half_up(it.dv * (it.shots - 1), easing))


class Throw(Figures, frozen=True):
    strength: Count = 10
    kg: Annotated[float, Meta(gt=0, le=1e15)] = 1
    stationary: bool = False
    prone: bool = False
    awkward: bool = False


class Thrown(Figures, frozen=True):
    meters: int


def throw(it: Throw, dice: Roller) -> Thrown:
    # Through its text, so that 0.1 kg is exactly a tenth.
    meters = min(it.strength**2 / (4 * Fraction(str(it.kg))), Fraction(LONGEST_THROW))
    posture = 4 if it.prone else 2 if it.stationary else 1
    return Thrown(meters // (posture * (2 if it.awkward else 1)))

"""A landed blow from its damage die to its boxes, and whether it kills on the spot."""

from typing import Annotated, Literal

from msgspec import Meta

from game.dice.figures import Count, Figures, Positive, Score
from game.dice.record import add
from game.dice.rollers import Roller
from game.rules.timelords.procedures.chart import Check, chart, check
from game.rules.timelords.procedures.wounds import Location, Wound, damage_level, wound

Mark = Literal["head", "torso", "arm", "leg"]  # what a blow can land on
Part = Literal[Mark, "nerves"]

# House: the highest d20 face for each part.
PARTS: dict[Mark, int] = {"head": 2, "torso": 10, "arm": 14, "leg": 20}
LOCATIONS: dict[Part, Location] = {"head": "head", "torso": "torso", "arm": "limb", "leg": "limb"}
FATAL_TORSO, FATAL_HEAD = 20, 10


class Damage(Figures, frozen=True):
    """A damage value before it is rolled: a die, a bonus, and chart steps."""

    sides: Annotated[int, Meta(ge=0, le=100)] = 0
    bonus: Score = 0
    strength: Score = 0
    charge: Score = 0
    grip: Score = 0
    thrust: Score = 0
    pierce: Count = 0  # the points of armour that it ignores
    blunt: bool = False  # all that gets through is bruising


class Injury(Figures, frozen=True):
    damage: Damage = Damage()
    armor: Count = 0
    block: Count = 0
    bp: Positive = 20
    willpower: Score = 10
    living: bool = True
    called: Mark | None = None
    covered: tuple[Mark, ...] = ()


class Injured(Figures, frozen=True):
    part: Part
    lethal: int
    bruise: int
    through: int
    knockback: int
    killed: bool
    dv: int = 0
    stopped: bool = False  # by cover


def injure(it: Injury, dice: Roller) -> Injured:
    dv = dice.stage(damage_value, it.damage)
    part = it.called or dice.stage(locate, None)
    if part in it.covered:
        return Injured(part, 0, 0, 0, 0, False, stopped=True)
    armor, block = (max(0, points - it.damage.pierce) for points in (it.armor, it.block))
    armor = max(armor, dv) if it.damage.blunt else armor
    hurt = dice.stage(wound, Wound(dv, armor, block, LOCATIONS[part], it.bp))
    killed = it.living and _kills(part, hurt.through, it.willpower, dice)
    # House: a bruise marks half the boxes that a cut of its size would.
    bruise = damage_level(hurt.bruise, 2 * it.bp)
    return Injured(part, hurt.level, bruise, hurt.through, hurt.knockback, killed, dv)


def damage_value(it: Damage, dice: Roller) -> int:
    terms = {f"d{it.sides}": dice.roll(it.sides)} if it.sides else {}
    steps = {"Strength": it.strength, "grip": it.grip, "charge": it.charge, "thrust": it.thrust}
    dv = chart({**terms, "weapon": it.bonus}, steps)
    dice.note("T27" if it.strength or it.grip else "house", "DV", dv)
    return max(0, dv.total)


def locate(_: None, dice: Roller) -> Mark:
    face = dice.roll(20)
    dice.note("T45", "location", add({"d20": face}))
    return next(part for part, highest in PARTS.items() if face <= highest)


def _kills(part: Part, through: int, willpower: int, dice: Roller) -> bool:
    if part == "head" and through >= FATAL_HEAD:
        return not dice.stage(check, Check("T48", "survive", willpower))
    return part == "torso" and through >= FATAL_TORSO

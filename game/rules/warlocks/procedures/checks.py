"""A d20 and its modifiers against a target number."""

from typing import Literal

from game.dice.figures import Count, Figures, Score
from game.dice.record import Terms, add
from game.dice.rollers import Roller

Difficulty = Literal["medium", "simple", "easy", "hard", "very-hard", "heroic"]
Threat = Literal[
    "mind", "spirit", "illusions", "bolts", "rays", "blasts", "immobilization", "binding",
    "enchantment", "disease", "sickness", "poison", "transformation", "petrification",
    "area affect", "death", "slaying", "curses", "traps", "engulfment", "projectiles",
    "translocation", "cones", "bursts", "breath", "observation", "scrying", "fear", "control",
    "confusion", "madness",
]  # fmt: skip

TARGETS = {"simple": 4, "easy": 6, "medium": 10, "hard": 13, "very-hard": 16, "heroic": 20}
SAVED_BY: dict[str, tuple[Threat, ...]] = {
    "will": ("mind", "spirit", "death", "slaying", "translocation", "fear", "control"),
    "perception": ("illusions", "observation", "scrying"),
    "reflexes": (
        *("bolts", "rays", "blasts", "transformation", "petrification", "area affect"),
        *("traps", "projectiles", "cones", "bursts", "breath"),
    ),
    "agility": ("immobilization", "binding"),
    "wits": ("enchantment", "confusion", "madness"),
    "tough": ("disease", "sickness", "poison"),
    "strength": ("curses", "engulfment"),
}


class Edges(Figures, frozen=True):
    """What counts on a check, a save, an attack and its damage alike."""

    skill: Score = 0
    relic: Score = 0
    boons: Count = 0
    harms: Count = 0

    def edges(self) -> Terms:
        return {"skill": self.skill, "relic": self.relic, "boons": self.boons, "harms": -self.harms}


class Check(Edges, frozen=True):
    difficulty: Difficulty = "medium"
    stat: Score = 0
    foe: Score = 0


class Checked(Figures, frozen=True):
    total: int
    success: bool


def check(it: Check, dice: Roller) -> Checked:
    roll = add({"d20": dice.roll(20), "stat": it.stat, **it.edges(), "foe": -it.foe})
    dice.note("W01", "check", roll, add({"": TARGETS[it.difficulty]}))
    return Checked(roll.total, roll.total >= TARGETS[it.difficulty])


class Save(Edges, frozen=True):
    kind: Threat = "mind"
    strength: Score = 0
    agility: Score = 0
    reflexes: Score = 0
    tough: Score = 0
    wits: Score = 0
    will: Score = 0
    perception: Score = 0


class Saved(Figures, frozen=True):
    stat: str
    success: bool


def save(it: Save, dice: Roller) -> Saved:
    stat = next(stat for stat, threats in SAVED_BY.items() if it.kind in threats)
    roll = add({"d20": dice.roll(20), stat.title(): getattr(it, stat), **it.edges()})
    dice.note("W09", "save", roll, add({"": TARGETS["hard"]}))
    return Saved(stat, roll.total >= TARGETS["hard"])

"""One roll decides both whether an attack hits and how hard."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.dice.figures import Figures, Positive, Score, Weight
from game.dice.record import Sum, add
from game.dice.rollers import Roller
from game.rules.aptitude.procedures.tasks import circumstances

Mode = Literal["melee", "unarmed", "ranged"]

WEAPON_DAMAGE = {"light": 0, "medium": 1, "heavy": 2, "explosive": 4}
ARMOR_SOAK = {"none": 0, "light": 1, "medium": 2, "heavy": 3}


class Attack(Figures, frozen=True):
    combat: Score = 0
    strength: Score = 0
    dexterity: Score = 0
    mode: Mode = "melee"
    weapon: Literal["light", "medium", "heavy", "explosive"] = "light"
    autofire: bool = False
    modifier: Score = 0
    target_dexterity: Score = 0
    armor: Literal["none", "light", "medium", "heavy"] = "none"
    shield: bool = False
    cover: bool = False
    unaware: bool = False
    helpless: bool = False
    targets: Positive = 1
    feet: Weight = 5
    relic: Score = 0
    die: Annotated[int, Meta(ge=0, le=6)] = 0  # if it is already rolled


class Attacked(Figures, frozen=True):
    difficulty: int
    hit: bool
    damage: int


def attack(it: Attack, dice: Roller) -> Attacked:
    aptitude, score = _best_aptitude(it)
    roll = add({"d6": it.die or dice.roll(6), aptitude: score, **circumstances(it.modifier)})
    difficulty = _difficulty(it)
    dice.note("A17", "hit", roll, difficulty)
    margin = roll.total - difficulty.total
    if margin < 0:
        return Attacked(difficulty.total, False, 0)
    terms = {
        "margin": margin,
        "weapon": WEAPON_DAMAGE[it.weapon],
        "relic": it.relic,
        "autofire": int(it.autofire),
    }
    whole = sum(terms.values())
    terms["shared"] = whole // it.targets - whole
    terms["armour"] = -ARMOR_SOAK[it.armor]
    damage = max(0, sum(terms.values()))
    dice.note("A23", "damage", Sum(terms, damage))
    return Attacked(difficulty.total, True, damage)


def explosion(bomb: Attack, dice: Roller) -> Attacked:
    """An attack with a bomb, and the victim's Dexterity to halve it."""
    die = dice.roll(6)
    attacked = dice.stage(attack, replace(bomb, die=die))
    if not attacked.damage:
        return attacked
    total = die + _best_aptitude(bomb)[1] + sum(circumstances(bomb.modifier).values())
    save = add({"d6": dice.roll(6), "Dexterity": bomb.target_dexterity})
    dice.note("A27", "save", save, add({"": total}))
    return replace(attacked, damage=attacked.damage // 2) if save.total >= total else attacked


def _best_aptitude(it: Attack) -> tuple[str, int]:
    usable = [("Combat", it.combat)]
    if it.mode != "ranged":
        usable.append(("Strength", it.strength))
    if it.mode != "melee":
        usable.append(("Dexterity", it.dexterity))
    return max(usable, key=lambda aptitude: aptitude[1])


def _difficulty(it: Attack) -> Sum:
    nimble = it.armor in ("none", "light")
    return add(
        {
            "": 3,
            "nimble": max(0, it.target_dexterity - 3) if nimble else 0,
            "shield" if it.shield else "cover": int(it.shield or it.cover),
            "helpless" if it.helpless else "unaware": -int(it.helpless or it.unaware),
            "several targets": int(it.targets > 1),
            "range": (it.feet > 360) + (it.feet > 1000),
        }
    )

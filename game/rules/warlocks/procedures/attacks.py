"""One d20 to hit, and a second on the damage table."""

from game.dice.figures import Count, Figures, Score
from game.dice.record import Terms, add
from game.dice.rollers import Roller
from game.rules.warlocks.procedures.checks import TARGETS, Edges

SURPRISE = 4
# The least total for 1 wound, for 2, and so on up to 10.
DAMAGE_TABLE = (6, 16, 20, 23, 25, 26, 27, 28, 29, 30)


class Attack(Edges, frozen=True):
    agility: Score = 0
    strength: Score = 0
    surprise: bool = False
    reflexes: Score = 0
    shield: Score = 0
    armor: Score = 0
    foe_boons: Count = 0
    foe_harms: Count = 0
    weapon: Score = 0
    cover: Score = 0

    def on_both_rolls(self) -> Terms:
        return {**self.edges(), "foe boons": -self.foe_boons, "foe harms": self.foe_harms}


class Attacked(Figures, frozen=True):
    hit: bool
    wounds: int = 0
    stunned: bool = False
    bleeding: bool = False
    injured: bool = False


def attack(it: Attack, dice: Roller) -> Attacked:
    roll = add(
        {
            "d20": dice.roll(20),
            "Agility": it.agility,
            **it.on_both_rolls(),
            "surprise": SURPRISE * it.surprise,
            "Reflexes": -it.reflexes,
            "shield": -it.shield,
            "cover": -it.cover,
        }
    )
    dice.note("W10", "hit", roll, add({"": TARGETS["medium"]}))
    return dice.stage(damage, it) if roll.total >= TARGETS["medium"] else Attacked(False)


def damage(it: Attack, dice: Roller) -> Attacked:
    roll = add(
        {
            "d20": dice.roll(20),
            "Strength": it.strength,
            "weapon": it.weapon,
            **it.on_both_rolls(),
            "armour": -it.armor,
        }
    )
    dice.note("W11", "damage", roll)
    wounds = sum(roll.total >= least for least in DAMAGE_TABLE)
    return Attacked(True, wounds, stunned=wounds == 0, bleeding=wounds >= 2, injured=wounds >= 3)

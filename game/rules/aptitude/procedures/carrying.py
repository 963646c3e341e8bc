"""What Strength can carry, and how far Movement goes in a round."""

from game.dice.figures import Figures, Score, Weight
from game.dice.rollers import Roller

TILE_FEET = 5
WEAKEST = -4
# In pounds, from Strength -4 to +44.
CARRY = (
    2.5, 6, 12, 25, 40, 55, 85, 125, 190, 285, 425, 500, 1_000, 1_500, 2_000, 3_000, 4_500, 6_500,
    10_000, 15_000, 22_000, 32_000, 50_000, 74_000, 110_000, 170_000, 250_000, 380_000, 600_000,
    850_000, 1_250_000, 1_900_000, 2_800_000, 4_200_000, 6_400_000, 9_400_000, 15_000_000,
    22_000_000, 32_000_000, 50_000_000, 75_000_000, 112_000_000, 170_000_000, 250_000_000,
    380_000_000, 550_000_000, 850_000_000, 1_250_000_000, 1_900_000_000,
)  # fmt: skip
LIFT = (
    10, 25, 50, 100, 150, 225, 340, 500, 760, 1_140, 1_700, 2_000, 4_000, 6_000, 8_000, 12_000,
    18_000, 26_000, 40_000, 60_000, 90_000, 130_000, 200_000, 300_000, 444_000, 680_000,
    1_000_000, 1_520_000, 2_400_000, 3_400_000, 5_000_000, 7_600_000, 11_400_000, 17_300_000,
    26_000_000, 38_000_000, 60_000_000, 88_000_000, 130_000_000, 200_000_000, 300_000_000,
    450_000_000, 680_000_000, 1_000_000_000, 1_520_000_000, 2_200_000_000, 3_400_000_000,
    5_000_000_000, 7_600_000_000,
)  # fmt: skip


class Load(Figures, frozen=True):
    strength: Score = 0
    pounds: Weight = 0
    movement: Score = 0


class Laden(Figures, frozen=True):
    carry: float
    lift: float
    feet: int


def load(it: Load, dice: Roller) -> Laden:
    row = min(max(it.strength - WEAKEST, 0), len(CARRY) - 1)
    feet = max(0, 30 + 15 * it.movement)
    if it.pounds > LIFT[row]:
        feet = 0
    elif it.pounds > CARRY[row]:
        feet = feet // 2 // TILE_FEET * TILE_FEET
    return Laden(CARRY[row], LIFT[row], feet)

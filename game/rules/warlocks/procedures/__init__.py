"""The rules as pure functions, under the names that `dicebound resolve` knows."""

from game.rules.warlocks.procedures.attacks import attack, damage
from game.rules.warlocks.procedures.carrying import load
from game.rules.warlocks.procedures.checks import check, save
from game.rules.warlocks.procedures.death_table import death

PROCEDURES = (check, save, attack, damage, death, load)

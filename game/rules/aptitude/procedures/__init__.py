"""The rules as pure functions, under the names that `dicebound resolve` knows."""

from game.rules.aptitude.procedures.attacks import attack, explosion
from game.rules.aptitude.procedures.body import harm, recover
from game.rules.aptitude.procedures.carrying import load
from game.rules.aptitude.procedures.tasks import opposed, power, task

PROCEDURES = (task, opposed, attack, explosion, power, harm, recover, load)

"""The rules as pure functions, under the names that `dicebound resolve` knows."""

from game.rules.timelords.procedures.blows import bash, melee
from game.rules.timelords.procedures.chart import modify
from game.rules.timelords.procedures.phases import initiative
from game.rules.timelords.procedures.shots import recoil, shot, throw
from game.rules.timelords.procedures.wounds import wound

PROCEDURES = (modify, initiative, shot, melee, recoil, wound, throw, bash)

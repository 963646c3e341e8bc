"""The rules as pure functions, under the names that `dicebound resolve` knows."""

from game.rules.timelords.procedures.blows import bash, melee
from game.rules.timelords.procedures.chart import (
    both,
    check,
    contest,
    feint,
    graded,
    margin,
    modify,
)
from game.rules.timelords.procedures.injuries import injure
from game.rules.timelords.procedures.landings import called_shot, fan, swing, volley
from game.rules.timelords.procedures.phases import initiative
from game.rules.timelords.procedures.shocks import bleeding, footing, stun
from game.rules.timelords.procedures.shots import recoil, shot, throw
from game.rules.timelords.procedures.wounds import wound

PROCEDURES = (
    *(melee, swing, shot, called_shot, volley, fan, recoil, throw, bash),
    *(injure, wound, stun, bleeding, footing),
    *(initiative, modify, check, margin, graded, contest, feint, both),
)

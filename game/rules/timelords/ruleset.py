from game.engine.ruleset import Ruleset
from game.rules.timelords import attacks, growth, harm, healing, magic, perils, sheets, tasks, turn
from game.rules.timelords.body import Bearing, Body, Spent, Wounds
from game.rules.timelords.gunplay import Hold, Release, Reload, ShootTwice
from game.rules.timelords.manoeuvres import Face, SetGuard, SetStance, Tackle, Treat
from game.rules.timelords.reactions import react

RULESET = Ruleset(
    round_name="phase",
    round_seconds=1,
    rest_seconds=3600,
    tile=(1, "m"),
    components=(Body, Wounds, Bearing, Spent),
    verbs=(
        *(SetGuard(), SetStance(), Face(), Tackle(), Treat()),
        *(Reload(), Hold(), Release(), ShootTwice()),
    ),
    harm=harm.Hurt,
    suffer=harm.suffer,
    react=react,
    growth=growth,
    turn=turn,
    attacks=attacks,
    tasks=tasks,
    perils=perils,
    healing=healing,
    magic=magic,
    sheets=sheets,
)

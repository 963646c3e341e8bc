from game.engine.ruleset import Ruleset
from game.rules.timelords import attacks, growth, harm, healing, magic, perils, sheets, tasks, turn
from game.rules.timelords.body import Bearing, Body, Caught, Spent, Tempo, Worn, Wounds
from game.rules.timelords.facing import vantage
from game.rules.timelords.onslaught import foresee_fall
from game.rules.timelords.reactions import react
from game.rules.timelords.verbs import VERBS, autofire, gambits

RULESET = Ruleset(
    round_name="phase",
    round_seconds=1,
    rest_seconds=3600,
    tile=(1, "m"),
    components=(Body, Wounds, Bearing, Tempo, Caught, Spent, Worn),
    verbs=VERBS,
    harm=harm.Hurt,
    suffer=harm.suffer,
    growth=growth,
    turn=turn,
    attacks=attacks,
    tasks=tasks,
    perils=perils,
    healing=healing,
    magic=magic,
    sheets=sheets,
    foresee_fall=foresee_fall,
    vitals=(Body, Wounds),
    steps=(gambits.Try, autofire.Flinch),
    react=react,
    vantage=vantage,
)

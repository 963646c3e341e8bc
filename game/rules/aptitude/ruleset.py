from game.engine.ruleset import Ruleset
from game.rules.aptitude import attacks, growth, harm, healing, magic, perils, sheets, tasks, turn
from game.rules.aptitude.character import Character
from game.rules.aptitude.manoeuvres import GiveUpFirst, Sweep
from game.rules.aptitude.onslaught import foresee_fall
from game.rules.aptitude.procedures.carrying import TILE_FEET

RULESET = Ruleset(
    round_name="round",
    round_seconds=turn.ROUND_SECONDS,
    rest_seconds=3600,
    tile=(TILE_FEET, "ft"),
    components=(Character,),
    verbs=(Sweep(), healing.FirstAid(), magic.Pay(), magic.SetPrice(), GiveUpFirst()),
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
)

from game.engine.ruleset import Ruleset
from game.rules.warlocks import attacks, growth, harm, healing, magic, perils, sheets, tasks, turn
from game.rules.warlocks.character import Character

RULESET = Ruleset(
    round_name="round",
    round_seconds=turn.TURN_SECONDS,
    rest_seconds=86_400,
    tile=(5, "ft"),
    components=(Character,),
    verbs=(healing.FirstAid(), healing.Force()),
    harm=harm.Hurt,
    suffer=harm.suffer,
    react=harm.react,
    growth=growth,
    turn=turn,
    attacks=attacks,
    tasks=tasks,
    perils=perils,
    healing=healing,
    magic=magic,
    sheets=sheets,
)

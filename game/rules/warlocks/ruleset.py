from game.engine.ruleset import Ruleset
from game.rules.warlocks import attacks, growth, harm, healing, magic, perils, sheets, tasks, turn
from game.rules.warlocks.bargains import Haggle, bargain
from game.rules.warlocks.character import Character
from game.rules.warlocks.conditions import Lapse, bless
from game.rules.warlocks.onslaught import foresee_fall
from game.rules.warlocks.poison import poison, purge
from game.rules.warlocks.reactions import react

RULESET = Ruleset(
    round_name="round",
    round_seconds=turn.TURN_SECONDS,
    rest_seconds=86_400,
    tile=(5, "ft"),
    components=(Character,),
    verbs=(healing.FirstAid(), healing.Dress(), Haggle()),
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
    steps=(Lapse, tasks.Inspire),
    react=react,
    bless=bless,
    poison=poison,
    purge=purge,
    bargain=bargain,
)

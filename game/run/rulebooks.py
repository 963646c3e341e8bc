"""The list of rulesets. They load on demand, so that the title screen starts without them."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.content.mistakes import choose
from game.dice.pools import pool
from game.dice.rollers import Procedure

if TYPE_CHECKING:
    from game.engine.ruleset import Ruleset


class Rulebook(NamedTuple):
    package: str
    title: str
    feel: str
    terms: str  # how to read its rolls and its sheet

    def procedures(self) -> Mapping[str, Procedure[Any, Any]]:
        listed = import_module(f"{self.package}.procedures").PROCEDURES
        return {procedure.__name__: procedure for procedure in (*listed, pool)}

    def ruleset(self) -> "Ruleset":
        ruleset: Ruleset = import_module(f"{self.package}.ruleset").RULESET
        return ruleset


RULEBOOKS = {
    "aptitude": Rulebook(
        "game.rules.aptitude",
        "Aptitude",
        "Quick and heroic. One d6 decides a blow, armour soaks damage, "
        "and past your last hit point you fight on while your body fails.",
        "A roll is a d6 plus an aptitude, and must reach the number after vs. HP is hit points: "
        "a foe is out at none, and you when the sheet's damage to fall has been done.",
    ),
    "warlocks": Rulebook(
        "game.rules.warlocks",
        "Otherworldly Warlocks",
        "Swingy. One d20 to hit and another to wound; every hindrance "
        "and every item weighs on you, and the death table has the last word.",
        "A roll is a d20 plus bonuses, and must reach the number after vs. The damage roll gives "
        "a wound from 6, two from 16 and three from 20. EP is encumbrance points, for load.",
    ),
    "timelords": Rulebook(
        "game.rules.timelords",
        "TimeLords",
        "Lethal and tactical. One-second phases, facing, guards and "
        "hit locations. Keep your back to a wall and your armour on.",
        "A roll is a d20, and must be at or under the number after vs. A step changes that number "
        "by 5%. DV is a blow's damage, and AV the armour against it. What gets through marks "
        "boxes, lethal or bruise: fewer, the more body points (BP) its victim has. Body shows how "
        "many of 20 boxes are left. An arrow shows which way a creature faces.",
    ),
}
DEFAULT_RULES = "aptitude"


def rulebook_id(typed: str) -> str:
    return choose("rulebook", typed, {it: it for it in RULEBOOKS})

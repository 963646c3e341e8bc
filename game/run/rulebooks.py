"""The list of rulesets. They load on demand, so that the title screen starts without them."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.dice.rollers import Procedure

if TYPE_CHECKING:
    from game.engine.ruleset import Ruleset


class Rulebook(NamedTuple):
    package: str
    title: str
    feel: str

    def procedures(self) -> Mapping[str, Procedure[Any, Any]]:
        listed = import_module(f"{self.package}.procedures").PROCEDURES
        return {procedure.__name__: procedure for procedure in listed}

    def ruleset(self) -> "Ruleset":
        ruleset: Ruleset = import_module(f"{self.package}.ruleset").RULESET
        return ruleset


RULEBOOKS = {
    "aptitude": Rulebook(
        "game.rules.aptitude",
        "Aptitude",
        "Quick and heroic. One d6 decides a blow, armour soaks damage, "
        "and past your last hit point you fight on while your body fails.",
    ),
    "warlocks": Rulebook(
        "game.rules.warlocks",
        "Otherworldly Warlocks",
        "Swingy. One d20 to hit and another to wound; every hindrance "
        "and every item weighs on you, and the death table has the last word.",
    ),
    "timelords": Rulebook(
        "game.rules.timelords",
        "TimeLords",
        "Lethal and tactical. One-second phases, facing, guards and "
        "hit locations. Keep your back to a wall and your armour on.",
    ),
}
DEFAULT_RULES = "aptitude"

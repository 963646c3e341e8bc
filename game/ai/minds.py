"""A hunting creature's next command, chosen from the same verbs as the player's."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ai.pursuit import approach
from game.engine import gear, tactics
from game.engine.commands import Command, Purpose
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.verb import vet
from game.world.components import Id, Mind, Stride

WAIT = Command("wait")
WINDED_AFTER = 18  # seconds of running
SAFE_THROW = 3  # tiles


def decide(table: Table, who: Id) -> Command:
    for wish in _wishes(table, who):
        command, refusal = vet(table, who, wish)
        if not refusal:
            return command
    return WAIT


def _wishes(table: Table, who: Id) -> Iterator[Command]:
    """What the creature would like to do, best first."""
    stride = table.world.get(who, Stride)
    if table.state.round and stride.spent <= stride.to_act:
        yield from _attacks(table, who)
    winded = table.world.get(who, Mind).chased >= WINDED_AFTER
    # Out of rounds a hunter stops once it is a threat: the rest of the way is played in them.
    near_enough = not table.state.round and tactics.threatens(table, who)
    if not (winded or near_enough):
        yield from approach(table, who)


def _attacks(table: Table, who: Id) -> Iterator[Command]:
    tiles = tactics.apart(table, who, HERO)
    launcher = gear.weapon(table, gear.held(table, who)).mechanism
    if launcher and (tiles == 1 or not gear.ammunition(table, who)):
        yield from table.verbs["wield"].options(table, who)
    if launcher and gear.ammunition(table, who) and table.sees(who):
        yield Command("shoot", target=HERO)
        if tiles > 1:
            yield from _for(table, who, "ready")
    if tiles == 1:
        yield Command("attack", target=HERO)
    elif tiles >= SAFE_THROW and table.sees(who):
        for throw in table.verbs["throw"].options(table, who):
            if throw.item not in gear.in_use(table, who) and not launcher:
                yield replace(throw, cell=table.world.cell(HERO))


def _for(table: Table, who: Id, purpose: Purpose) -> Iterator[Command]:
    for verb in table.verbs.values():
        if verb.purpose == purpose:
            yield from verb.options(table, who)

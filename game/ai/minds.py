"""A creature's next command, chosen from the same verbs as the player's."""

from collections.abc import Iterator

from game.ai import bouts
from game.ai.assault import attacks, finishing, self_care
from game.ai.pursuit import approach, flank, flee, keep_off, take_cover
from game.engine import sight, tactics
from game.engine.commands import Command
from game.engine.state import HERO
from game.engine.table import Table
from game.engine.verb import STRUGGLE, cannot_act, vet
from game.world.components import Concentrating, Held, Id, Mind, Stride
from game.world.grid import distance

WAIT = Command("wait")
WINDED_AFTER = 18  # seconds of running
AT_HEEL = {"follow": 1, "keep back": 3}  # tiles
LEASH, FAR_ENOUGH = 6, 10


def decide(table: Table, who: Id) -> Command:
    for wish in _wishes(table, who) if who in table.state.active else ():
        command, refusal = vet(table, who, wish)
        if not refusal:
            return command
    return WAIT


def _wishes(table: Table, who: Id) -> Iterator[Command]:
    """What the creature would like to do, best first."""
    mind = table.world.get(who, Mind)
    if table.world.find(who, Concentrating):
        return
    if table.world.find(who, Held):
        yield Command(STRUGGLE)
    if mind.alertness == "lured" and mind.lure:
        yield from approach(table, who, table.world.cell(mind.lure))
    elif mind.alertness == "fleeing":
        yield from _flight(table, who, mind)
    elif table.in_party(who):
        yield from _service(table, who, mind)
    elif quarry := bouts.quarry(table, who) if table.staged else _quarry(table, who, mind):
        yield from _hunt(table, who, mind, quarry)


def _quarry(table: Table, who: Id, mind: Mind) -> Id | None:
    """The nearest foe that it knows of. Out of sight, a hunter follows the hero's trail."""
    known = (it for it in tactics.foes_in_sight(table, who) if table.aware(who, it))
    on_the_trail = mind.alertness == "hunting" and not sight.screened(
        table, who, table.world.cell(HERO)
    )
    return next(known, HERO if on_the_trail else None)


def _hunt(table: Table, who: Id, mind: Mind, quarry: Id) -> Iterator[Command]:
    ours = table.in_party(who) or table.in_party(quarry)
    ready = table.state.round if ours else table.state.clock >= mind.next_blow
    if (ready or table.state.round) and not cannot_act(table, who):
        yield from self_care(table, who)
        yield from finishing(table, who)
        yield from bouts.rearm(table, who)
        if table.has(who, "skittish") and tactics.striking_range(table, who):
            yield from keep_off(table, who, quarry)
        yield from take_cover(table, who, quarry)
        yield from flank(table, who, quarry)
        yield from attacks(table, who, quarry)
    # Out of rounds a hunter stops once it is a threat: the rest of the way is played in them.
    near_enough = not table.state.round and tactics.threatens(table, who)
    if not (mind.chased >= WINDED_AFTER or near_enough or bouts.lets_it_come(table, who, quarry)):
        yield from approach(table, who, table.world.cell(quarry))


def _flight(table: Table, who: Id, mind: Mind) -> Iterator[Command]:
    clear_away = distance(table.world.cell(who), tactics.dread(table, who)) > FAR_ENOUGH
    if mind.chased < WINDED_AFTER and (table.sees(who) or not clear_away):
        yield from flee(table, who)
    if table.state.round and not table.world.get(who, Stride).spent:
        yield from (Command("attack", target=foe) for foe in tactics.beside(table, who))


def _service(table: Table, who: Id, mind: Mind) -> Iterator[Command]:
    """A companion leaves the unwary alone, so as not to spoil the hero's stealth."""
    foes = tactics.foes_in_sight(table, who) if table.state.round else []
    foe = next((it for it in foes if table.alertness(it) == "hunting"), None)
    if foe and mind.order == "follow" and tactics.apart(table, foe, HERO) <= LEASH:
        yield from _hunt(table, who, mind, foe)
        return
    if (
        foe
        and not cannot_act(table, who)
        and (mind.order != "keep back" or tactics.apart(table, who, foe) == 1)
    ):
        yield from attacks(table, who, foe)
    if mind.order != "stay" and tactics.apart(table, who, HERO) > AT_HEEL[mind.order]:
        yield from approach(table, who, table.world.cell(HERO))

"""What follows an injury that does not fell: stun, a slow death, and knockback."""

from collections.abc import Sequence

from game.engine.steps import Move
from game.engine.table import Table
from game.engine.words import duration
from game.rules.timelords.body import Bearing, Body, Tempo, Wounds
from game.rules.timelords.procedures.injuries import LOCATIONS, Injured
from game.rules.timelords.procedures.shocks import Bleeding, Footing, Stun, bleeding, footing, stun
from game.world.components import Id
from game.world.grid import Cell

STUNS_FROM = 4  # house: the boxes in one attack that call for a stun roll
HELPLESS = 20  # house: as if a stun roll had failed by this much


def follow(
    table: Table, who: Id, injuries: Sequence[Injured], cause: str, push: Cell | None
) -> None:
    if table.living(who):
        if sum(it.lethal + it.bruise for it in injuries) >= STUNS_FROM:
            _roll_for_stun(table, who)
        for injury in injuries:
            _roll_for_slow_death(table, who, injury, cause)
    if push and (metres := max(it.knockback for it in injuries)):
        _knock_back(table, who, push, metres)


def lose_turns(table: Table, who: Id, turns: int) -> bool:
    """House: nobody loses more until they have had a turn, or they could be kept down for ever."""
    tempo = table.world.edit(who, Tempo)
    if tempo.owed_a_turn:
        return False
    tempo.lost_turns, tempo.owed_a_turn = turns, True
    return True


def floor(table: Table, who: Id, turns: int) -> None:
    tempo = table.world.edit(who, Tempo)
    if lose_turns(table, who, turns) or tempo.lost_turns:
        tempo.floored = True
    else:
        table.world.edit(who, Bearing).posture = "prone"


def _roll_for_stun(table: Table, who: Id) -> None:
    inputs = Stun(table.world.get(who, Body).willpower, table.world.get(who, Wounds).boxes())
    if not (stunned := table.dice.stage(stun, inputs)).stunned:
        table.say(f"{table.noun(who).does('shrug')} off the pain.", "quiet", who)
        return
    lose_turns(table, who, 1)
    table.world.edit(who, Tempo).dazed = stunned.dazed
    table.say_harm(f"{table.noun(who).does('are')} stunned.", who)


def _roll_for_slow_death(table: Table, who: Id, injury: Injured, cause: str) -> None:
    inputs = Bleeding(injury.through, LOCATIONS[injury.part] == "limb")
    if not inputs.points:
        return
    if not (bled := table.dice.stage(bleeding, inputs)).dying:
        table.say(f"{table.noun(who).own} wound is not mortal.", "quiet", who)
        return
    wounds, now = table.world.edit(who, Wounds), table.state.clock
    dies_at = now + bled.minutes * 60
    wounds.dies_at, wounds.dies_of = min(dies_at, wounds.dies_at or dies_at), cause
    left = duration(wounds.dies_at - now)
    table.say_harm(f"{table.noun(who).does('are')} dying: {left} left, unless treated.", who)


def _knock_back(table: Table, who: Id, push: Cell, metres: int) -> None:
    tempo, knocked = (
        table.world.edit(who, Tempo),
        f"{table.noun(who).does('are')} knocked {metres} m back",
    )
    poise = table.dice.stage(footing, Footing(table.world.get(who, Body).dexterity))
    if poise == "unshaken":
        table.say_harm(f"{knocked}, and no worse.", who)
    elif poise in ("staggered", "reeling"):
        tempo.staggered, tempo.staggers = 5 * metres, 1 if poise == "staggered" else 2
        table.say_harm(f"{knocked}, and staggered for {duration(tempo.staggers)}.", who)
    else:
        floor(table, who, 1)
        helpless = poise == "helpless"
        tempo.dazed = max(tempo.dazed, HELPLESS * helpless)
        table.say_harm(f"{knocked}, and flat{', and helpless' * helpless}.", who)
    table.then(*[Move(who, push, forced=True)] * metres)

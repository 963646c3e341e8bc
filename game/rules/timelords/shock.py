"""What follows an injury that does not fell: stun, a slow death, and knockback."""

from collections.abc import Sequence

from game.dice.record import add
from game.engine.steps import Move
from game.engine.table import Table
from game.engine.words import duration
from game.rules.timelords.body import Bearing, Body, Tempo, Wounds
from game.rules.timelords.procedures.chart import chart, roll_under
from game.rules.timelords.procedures.injuries import LOCATIONS, Injured
from game.world.components import Id
from game.world.grid import Cell

STUNS_FROM = 4  # house: the boxes in one attack that call for a stun roll
MINUTES_A_PIP = 3  # house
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
    pain = {"wounds": -(table.world.get(who, Wounds).boxes() // 2)}
    target = chart({"Willpower": table.world.get(who, Body).willpower}, pain)
    face, passed = roll_under(table.dice, "T47", "stun", target)
    if passed:
        table.say(f"{table.noun(who).does('shrug')} off the pain.", "quiet", who)
        return
    lose_turns(table, who, 1)
    table.world.edit(who, Tempo).dazed = max(1, face - target.total)
    table.say_harm(f"{table.noun(who).does('are')} stunned.", who)


def _roll_for_slow_death(table: Table, who: Id, injury: Injured, cause: str) -> None:
    points = injury.through // 2 if LOCATIONS[injury.part] == "limb" else injury.through
    if not points:
        return
    face, fatal = roll_under(table.dice, "T48", "bleeding", add({"through": points}))
    if not fatal:
        table.say(f"{table.noun(who).own} wound is not mortal.", "quiet", who)
        return
    wounds, now = table.world.edit(who, Wounds), table.state.clock
    dies_at = now + face * MINUTES_A_PIP * 60
    wounds.dies_at, wounds.dies_of = min(dies_at, wounds.dies_at or dies_at), cause
    left = duration(wounds.dies_at - now)
    table.say_harm(f"{table.noun(who).does('are')} dying: {left} left, unless treated.", who)


def _knock_back(table: Table, who: Id, push: Cell, metres: int) -> None:
    tempo, knocked = (
        table.world.edit(who, Tempo),
        f"{table.noun(who).does('are')} knocked {metres} m back",
    )
    target = chart({"Dexterity": table.world.get(who, Body).dexterity}, {"knockback": -5})
    face, passed = roll_under(table.dice, "T23", "footing", target)
    if face == 1:
        table.say_harm(f"{knocked}, and no worse.", who)
    elif passed:
        tempo.staggered, tempo.staggers = 5 * metres, 1 if 2 * face <= target.total else 2
        table.say_harm(f"{knocked}, and staggered for {duration(tempo.staggers)}.", who)
    else:
        floor(table, who, 1)
        tempo.dazed = max(tempo.dazed, HELPLESS * (face == 20))
        table.say_harm(f"{knocked}, and flat{', and helpless' * (face == 20)}.", who)
    table.then(*[Move(who, push, forced=True)] * metres)

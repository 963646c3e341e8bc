"""Marking boxes, and what follows: stun, knockback, and death sudden or slow."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.dice.odds import chance
from game.dice.record import add
from game.engine import gear
from game.engine.commands import Forecast
from game.engine.steps import Fall, Fate, Harm, Move
from game.engine.table import Table
from game.engine.words import duration
from game.rules.timelords.armoury import ARMOUR
from game.rules.timelords.body import BOXES, Bearing, Body, Wounds
from game.rules.timelords.facing import bearing_to, nearest
from game.rules.timelords.procedures.chart import chart, roll_under
from game.rules.timelords.procedures.injuries import LOCATIONS, Damage, Injured, Injury, injure
from game.rules.timelords.tasks import under
from game.world.components import Id
from game.world.grid import DIRECTIONS, Cell

STUNS_FROM = 4  # house: the boxes in one blow that call for a stun roll
MINUTES_A_PIP = 3  # house


class Hurt(Harm, frozen=True, tag="timelords-harm"):
    injury: Injured
    push: Cell | None = None
    slow: bool = False  # it marks boxes, and does no more
    fells: Fate = "senseless"


class Blow(NamedTuple):
    """Damage on its way to someone."""

    victim: Id
    damage: Damage
    cause: str
    by: Id | None
    armoured: bool = True
    pushes: bool = False  # away from whoever it is by


def inflict(table: Table, blow: Blow, lands: str, harmless: str) -> bool:
    who, noun = blow.victim, table.noun(blow.victim)
    labels = {"blocked": gear.armour_name(table, who), "score": "Willpower"}
    injury = as_felt(table, who, table.dice.stage(injure, _injury(table, blow), labels))
    marks = {"lethal": injury.lethal, "bruise": injury.bruise}
    if text := " and ".join(f"{count} {kind}" for kind, count in marks.items() if count):
        where = noun if table.is_fixture(who) else f"{noun.own} {injury.part}"
        table.say_harm(f"{lands} {where}: {text}.", who)
    else:
        table.say(harmless, about=who)
    pushed = blow.pushes and blow.by != who
    push = (
        nearest(bearing_to(table, blow.by, who), list(DIRECTIONS)) if blow.by and pushed else None
    )
    table.then(Hurt(who, blow.cause, blow.by, injury, push))
    return injury.lethal > 0


def foresee_injury(table: Table, blow: Blow, lands: Fraction) -> Forecast:
    left, preserved = boxes_left(table, blow.victim), gear.preserver(table, blow.victim)
    harm = chance(injure, _injury(table, blow), lambda it: it.lethal + it.bruise)
    down = chance(
        injure, _injury(table, blow), lambda it: it.killed or it.lethal + it.bruise >= left
    )
    return Forecast(
        {
            "hit": lands,
            "harm": lands * harm * (not preserved or left > 1),
            "down": lands * down * (not preserved),
        }
    )


def as_felt(table: Table, who: Id, injury: Injured) -> Injured:
    """House: whoever is preserved keeps one box, and does not bleed."""
    if not gear.preserver(table, who):
        return injury
    room = max(0, boxes_left(table, who) - 1)
    lethal = min(injury.lethal, room)
    return replace(
        injury, lethal=lethal, bruise=min(injury.bruise, room - lethal), through=0, killed=False
    )


def suffer(table: Table, hurt: Hurt) -> None:
    who, injury = hurt.who, hurt.injury
    wounds = table.world.edit(who, Wounds)
    was_broken = wounds.broken(injury.part)
    for marked, count in ((wounds.lethal, injury.lethal), (wounds.bruise, injury.bruise)):
        if count:
            marked[injury.part] = marked.get(injury.part, 0) + count
    if injury.killed or wounds.boxes() >= BOXES:
        table.then(Fall(who, hurt.cause, hurt.by, "killed" if injury.killed else hurt.fells))
        return
    if table.is_fixture(who) or hurt.slow:
        return
    if LOCATIONS[injury.part] == "limb" and wounds.broken(injury.part) and not was_broken:
        table.say_harm(f"{table.noun(who).own} {injury.part} is broken.", who)
    if table.living(who):
        _roll_for_stun(table, who, injury)
        _roll_for_slow_death(table, hurt)
    if injury.knockback and hurt.push:
        _knock_back(table, who, hurt.push, injury.knockback)


def floor(table: Table, who: Id, turns: int) -> None:
    bearing = table.world.edit(who, Bearing)
    bearing.prone, bearing.lost_turns = True, max(turns, bearing.lost_turns)


def boxes_left(table: Table, who: Id) -> int:
    return BOXES - table.world.get(who, Wounds).boxes()


def _injury(table: Table, blow: Blow) -> Injury:
    who, body = blow.victim, table.world.get(blow.victim, Body)
    armor, block = ARMOUR[gear.armour(table, who) if blow.armoured else None]
    return Injury(blow.damage, armor, block, body.bp, body.willpower, table.living(who))


def _roll_for_stun(table: Table, who: Id, injury: Injured) -> None:
    if injury.lethal + injury.bruise < STUNS_FROM:
        return
    pain = {"wounds": -(table.world.get(who, Wounds).boxes() // 2)}
    target = chart({"Willpower": table.world.get(who, Body).willpower}, pain)
    face, passed = roll_under(table.dice, "T47", "stun", target)
    if passed:
        table.say(f"{table.noun(who).does('shrug')} off the pain.", "quiet", who)
        return
    bearing = table.world.edit(who, Bearing)
    bearing.lost_turns, bearing.dazed = max(1, bearing.lost_turns), max(1, face - target.total)
    table.say_harm(f"{table.noun(who).does('are')} stunned.", who)


def _roll_for_slow_death(table: Table, hurt: Hurt) -> None:
    who, injury = hurt.who, hurt.injury
    points = injury.through // 2 if LOCATIONS[injury.part] == "limb" else injury.through
    if not points:
        return
    face, fatal = roll_under(table.dice, "T48", "bleeding", add({"through": points}))
    if not fatal:
        table.say(f"{table.noun(who).own} wound is not mortal.", "quiet", who)
        return
    wounds, now = table.world.edit(who, Wounds), table.state.clock
    dies_at = now + face * MINUTES_A_PIP * 60
    wounds.dies_at, wounds.dies_of = min(dies_at, wounds.dies_at or dies_at), hurt.cause
    left = duration(wounds.dies_at - now)
    table.say_harm(f"{table.noun(who).does('are')} dying: {left} left, unless treated.", who)


def _knock_back(table: Table, who: Id, push: Cell, metres: int) -> None:
    noun = table.noun(who)
    if under(table, who, "T23", "footing", "dexterity", {"knockback": -5}).roll(table.dice):
        table.say_harm(f"{noun.does('are')} knocked back.", who)
    else:
        table.say_harm(f"{noun.does('are')} knocked flat.", who)
        floor(table, who, 1)
    table.then(*[Move(who, push, forced=True)] * metres)

"""Marking boxes, and what follows: stun, knockback, and death sudden or slow."""

from fractions import Fraction

from game.dice.odds import chance
from game.dice.record import add
from game.engine import gear
from game.engine.commands import Forecast
from game.engine.steps import Fall, Harm, Move
from game.engine.table import Table
from game.engine.words import duration
from game.rules.timelords.armoury import ARMOUR
from game.rules.timelords.body import BOXES, Bearing, Body, Wounds
from game.rules.timelords.facing import bearing_to, nearest
from game.rules.timelords.procedures.chart import chart, roll_under
from game.rules.timelords.procedures.injuries import LOCATIONS, Damage, Injured, Injury, injure
from game.rules.timelords.rolls import under
from game.world.components import Id
from game.world.grid import DIRECTIONS, Cell

STUNS_FROM = 4  # house: the boxes in one blow that call for a stun roll
MINUTES_A_PIP = 3  # house


class Hurt(Harm, frozen=True, tag="timelords-harm"):
    injury: Injured
    push: Cell | None = None


def inflict(
    table: Table,
    who: Id,
    damage: Damage,
    lands: str,
    cause: str,
    harmless: str,
    away_from: Id | None = None,
    armoured: bool = True,
) -> None:
    labels = {"blocked": gear.armour_name(table, who), "score": "Willpower"}
    injury = table.dice.stage(injure, _injury(table, who, damage, armoured), labels)
    marks = {"lethal": injury.lethal, "bruise": injury.bruise}
    if text := " and ".join(f"{count} {kind}" for kind, count in marks.items() if count):
        table.say_harm(f"{lands} {table.noun(who).own} {injury.part}: {text}.", who)
    else:
        table.say(harmless, about=who)
    push = nearest(bearing_to(table, away_from, who), list(DIRECTIONS)) if away_from else None
    table.then(Hurt(who, cause, injury, push))


def foresee_injury(
    table: Table, who: Id, damage: Damage, lands: Fraction, armoured: bool = True
) -> Forecast:
    inputs, wounds = _injury(table, who, damage, armoured), table.world.get(who, Wounds)
    left = BOXES - wounds.boxes()
    harm = chance(injure, inputs, lambda it: it.lethal + it.bruise)
    down = chance(injure, inputs, lambda it: it.killed or it.lethal + it.bruise >= left)
    return Forecast({"hit": lands, "harm": lands * harm, "down": lands * down})


def suffer(table: Table, hurt: Hurt) -> None:
    who, injury = hurt.who, hurt.injury
    wounds = table.world.edit(who, Wounds)
    was_broken = wounds.broken(injury.part)
    for marked, count in ((wounds.lethal, injury.lethal), (wounds.bruise, injury.bruise)):
        if count:
            marked[injury.part] = marked.get(injury.part, 0) + count
    if injury.killed or wounds.boxes() >= BOXES:
        table.then(Fall(who, hurt.cause, dead=injury.killed))
        return
    if LOCATIONS[injury.part] == "limb" and wounds.broken(injury.part) and not was_broken:
        table.say_harm(f"{table.noun(who).own} {injury.part} is broken.", who)
    if not table.has(who, "unliving"):
        _roll_for_stun(table, who, injury)
        _roll_for_slow_death(table, hurt)
    if injury.knockback and hurt.push:
        _knock_back(table, who, hurt.push, injury.knockback)


def floor(table: Table, who: Id, turns: int) -> None:
    bearing = table.world.edit(who, Bearing)
    bearing.prone, bearing.lost_turns = True, max(turns, bearing.lost_turns)


def _injury(table: Table, who: Id, damage: Damage, armoured: bool) -> Injury:
    body = table.world.get(who, Body)
    armor, block = ARMOUR[gear.armour(table, who) if armoured else None]
    return Injury(damage, armor, block, body.bp, body.willpower, not table.has(who, "unliving"))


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

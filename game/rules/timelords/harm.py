"""Marking boxes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from game.dice.odds import odds, spread, weighted
from game.engine import gear
from game.engine.commands import Forecast
from game.engine.steps import Fall, Fate, Harm
from game.engine.table import Table
from game.rules.timelords import shock
from game.rules.timelords.armoury import armour
from game.rules.timelords.body import BOXES, Body, Wounds
from game.rules.timelords.facing import bearing_to, nearest
from game.rules.timelords.procedures.injuries import (
    LOCATIONS,
    Damage,
    Injured,
    Injury,
    Mark,
    injure,
)
from game.rules.timelords.procedures.landings import Landed
from game.world.components import Id
from game.world.grid import DIRECTIONS, Cell

REVIVAL = 900  # seconds


class Hurt(Harm, frozen=True, tag="timelords-harm"):
    injuries: tuple[Injured, ...]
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
    covered: tuple[Mark, ...] = ()


def inflict(
    table: Table, blow: Blow, landed: Landed, lands: str, harmless: str
) -> Sequence[Injured]:
    who, noun, injuries = blow.victim, table.noun(blow.victim), list[Injured]()
    labels = {"blocked": gear.armour_name(table, who), "score": "Willpower"}
    for _ in range(landed.hits):
        injury = table.dice.stage(injure, _injury(table, blow, landed.part), labels)
        injuries.append(
            injury := as_felt(table, who, injury, sum(it.lethal + it.bruise for it in injuries))
        )
        marks = {"lethal": injury.lethal, "bruise": injury.bruise}
        if text := " and ".join(f"{count} {kind}" for kind, count in marks.items() if count):
            where = noun if table.is_fixture(who) else f"{noun.own} {injury.part}"
            table.say_harm(f"{lands} {where}: {text}.", who)
        elif injury.stopped:
            table.dice.cited.append("T09")
            table.say(f"Cover stops a hit on {noun.own} {injury.part}.", about=who)
        else:
            table.say(harmless, about=who)
    pushed = blow.pushes and blow.by != who
    push = (
        nearest(bearing_to(table, blow.by, who), list(DIRECTIONS)) if blow.by and pushed else None
    )
    table.then(Hurt(who, blow.cause, blow.by, tuple(injuries), push))
    return injuries


def foresee_injury(
    table: Table, blow: Blow, landings: Mapping[Landed, Fraction], jars: int = 0
) -> Forecast:
    """`jars` is the boxes that any hit brings with it, which nothing worn keeps off."""
    left, preserved = (
        boxes_left(table, blow.victim),
        not jars and gear.preserver(table, blow.victim),
    )
    harms, fells = int(not jars), max(0, max(1, left) - jars)
    hits = [(share, it) for it, share in landings.items() if it.hits]
    injury = _injury(table, blow, None)
    tolls = [(share, _tails(replace(injury, called=it.part), it.hits)) for share, it in hits]
    harm = weighted(
        (share, at_least[harms]) for share, at_least in tolls if not preserved or left > 1
    )
    down = weighted((share, at_least[fells]) for share, at_least in tolls if not preserved)
    return Forecast({"hit": weighted((share, 1) for share, _ in hits), "harm": harm, "down": down})


def box_odds(table: Table, blow: Blow, landings: Mapping[Landed, Fraction]) -> dict[int, Fraction]:
    return _box_odds(_injury(table, blow, None), tuple(landings.items()))


@lru_cache(maxsize=1024)
def _box_odds(injury: Injury, landings: tuple[tuple[Landed, Fraction], ...]) -> dict[int, Fraction]:
    hits = [
        (share, _tolls(replace(injury, called=it.part), it.hits))
        for it, share in landings
        if it.hits
    ]
    marked = {n: weighted((share, tolls[n]) for share, tolls in hits) for n in range(1, BOXES + 1)}
    return marked | {0: 1 - weighted((share, 1) for share in marked.values())}


def as_felt(table: Table, who: Id, injury: Injured, coming: int = 0) -> Injured:
    """House: whoever is preserved keeps one box, and does not bleed."""
    if not gear.preserver(table, who):
        return injury
    room = max(0, boxes_left(table, who) - coming - 1)
    lethal = min(injury.lethal, room)
    return replace(
        injury, lethal=lethal, bruise=min(injury.bruise, room - lethal), through=0, killed=False
    )


def suffer(table: Table, hurt: Hurt) -> None:
    who, wounds = hurt.who, table.world.edit(hurt.who, Wounds)
    whole = [part for part, kind in LOCATIONS.items() if kind == "limb" and not wounds.broken(part)]
    for injury in hurt.injuries:
        for marked, count in ((wounds.lethal, injury.lethal), (wounds.bruise, injury.bruise)):
            if count:
                marked[injury.part] = marked.get(injury.part, 0) + count
    if fatal := [it.part for it in hurt.injuries if it.killed]:
        table.dice.cited.append("T48")
        table.then(Fall(who, hurt.cause, hurt.by, "killed", REVIVAL * ("head" not in fatal)))
    elif wounds.boxes() >= BOXES:
        table.then(Fall(who, hurt.cause, hurt.by, hurt.fells))
    elif not (table.is_fixture(who) or hurt.slow):
        for limb in filter(wounds.broken, whole):
            table.dice.cited.append("T46")
            table.say_harm(f"{table.noun(who).own} {limb} is broken.", who)
        shock.follow(table, who, hurt.injuries, hurt.cause, hurt.push)


def boxes_left(table: Table, who: Id) -> int:
    return BOXES - table.world.get(who, Wounds).boxes()


def _injury(table: Table, blow: Blow, part: Mark | None) -> Injury:
    who, body = blow.victim, table.world.get(blow.victim, Body)
    armor, block = armour(gear.worn(table, who) if blow.armoured else None)
    return Injury(
        blow.damage, armor, block, body.bp, body.willpower, table.living(who), part, blow.covered
    )


@lru_cache(maxsize=4096)
def _tolls(injury: Injury, hits: int) -> tuple[Fraction, ...]:
    """The chance of each number of boxes from so many hits. A death counts as all of them."""
    one = spread(odds(injure, injury), lambda it: BOXES if it.killed else it.lethal + it.bruise)
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for before, earlier in enumerate(_tolls(injury, hits - 1) if hits > 1 else (Fraction(1),)):
        for boxes, share in one.items():
            totals[min(BOXES, before + boxes)] += earlier * share
    return tuple(totals[boxes] for boxes in range(BOXES + 1))


@lru_cache(maxsize=4096)
def _tails(injury: Injury, hits: int) -> tuple[Fraction, ...]:
    """The chance of at least each number of boxes."""
    return tuple(accumulate(reversed(_tolls(injury, hits))))[::-1]

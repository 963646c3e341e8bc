"""Boons and hindrances: each is 1, for or against, on every roll."""

from collections.abc import Sequence
from typing import Any

from game.content.kinds import Boon
from game.dice.record import Roll, Terms
from game.engine.steps import Step
from game.engine.table import Table
from game.engine.words import duration
from game.rules.warlocks.character import Character, Status
from game.world.components import Id, Load

LUCK, MORALE, BLESSED, INSPIRED = BOONS = ("Luck", "Good Morale", "Blessed", "Inspired")
# A day's rest lifts these. The last two break a mind at the wound limit; that is house.
WEARINESS = ("Hurting", "Stressed", "Demoralized")
HOUR = 3600


class Lapse(Step, frozen=True, tag="warlocks-lapse"):
    boon: str


def current(table: Table, who: Id) -> list[Status]:
    statuses, now = table.world.get(who, Character).statuses, table.state.clock
    return [it for it in statuses if it.until is None or it.until > now]


def add(table: Table, who: Id, name: str, count: int = 1, seconds: int | None = None) -> None:
    until = None if seconds is None else table.state.clock + seconds
    if count:
        table.world.edit(who, Character).statuses = [
            *current(table, who),
            Status(name, count, until),
        ]


def boons(table: Table, who: Id) -> Terms:
    return _tally([it for it in current(table, who) if it.name in BOONS])


def ailments(table: Table, who: Id) -> Terms:
    """Every hindrance but those from load."""
    return _tally([it for it in current(table, who) if it.name not in BOONS])


def hindrances(table: Table, who: Id) -> Terms:
    burden = table.world.get(who, Load).burden
    return ailments(table, who) | ({"Encumbered": burden} if burden else {})


def conditions(
    table: Table, who: Id, passing: Terms | None = None
) -> tuple[int, int, dict[str, str | Terms]]:
    """The number of boons and of hindrances, and labels that name each one in a roll."""
    good, bad = boons(table, who), hindrances(table, who) | (passing or {})
    labels: dict[str, str | Terms] = {"boons": good, "harms": {k: -n for k, n in bad.items()}}
    return sum(good.values()), sum(bad.values()), labels


def cites(good: int, bad: int) -> tuple[str, ...]:
    return ("W04",) * bool(bad) + ("W05",) * bool(good)


def bless(table: Table, who: Id, boon: Boon) -> str:
    if boon == "luck":
        name, count, seconds = LUCK, 4, HOUR * table.dice.pool("W06", "hours", 1, 10)
    elif boon == "courage":
        name, count, seconds = MORALE, 1, HOUR * table.dice.pool("W07", "hours", 1, 6)
    else:
        name, count, seconds = BLESSED, 2, HOUR // 2
    table.world.edit(who, Character).lift(name)
    add(table, who, name, count, seconds)
    table.dice.cited.append("W05")
    return f"{name} +{count} for {duration(seconds)}"


def watch_luck(table: Table, who: Id, outcome: Any, rolls: Sequence[Roll]) -> None:
    if LUCK in boons(table, who) and any(roll.value.terms.get("d20") in (1, 20) for roll in rolls):
        table.then(Lapse(who, LUCK))


def lapse(table: Table, who: Id, boon: str) -> None:
    if boon in boons(table, who):
        table.world.edit(who, Character).lift(boon)
        table.dice.cited.append("W06" if boon == LUCK else "W07")
        table.say_harm(f"{table.noun(who).own} {boon} is gone.", who)


def _tally(statuses: list[Status]) -> Terms:
    counts: Terms = {}
    for it in statuses:
        counts[it.name] = counts.get(it.name, 0) + it.count
    return counts

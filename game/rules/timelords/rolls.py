"""The plain rolls under an attribute or a skill."""

from game.content.kinds import HazardKind
from game.dice.record import Terms
from game.dice.trial import Trial
from game.engine import gear
from game.engine.table import Table
from game.rules.timelords.body import Body, hampering
from game.rules.timelords.facing import sector_of
from game.rules.timelords.procedures.blows import FLANKING
from game.rules.timelords.procedures.chart import Check, check
from game.world.components import Id

CLATTER = {"medium": -3, "heavy": -6}


def under(table: Table, who: Id, rule: str, name: str, figure: str, steps: Terms) -> Trial:
    score = getattr(table.world.get(who, Body), figure)
    labels: dict[str, str | Terms] = {"score": title(figure), "modifier": steps}
    return Trial(check, Check(rule, name, score, sum(steps.values())), labels)


def title(figure: str) -> str:
    return figure.replace("_", " ").capitalize()


def sneak(table: Table, who: Id, watcher: Id) -> Trial:
    steps = {
        **hampering(table, who, "leg"),
        "asleep": 8 * (table.alertness(watcher) == "asleep"),
        "behind it": FLANKING[sector_of(table, watcher, who) - 1] // 2,
        "its Perception": 10 - table.world.get(watcher, Body).perception,
        gear.armour_name(table, who): CLATTER.get(gear.armour(table, who) or "", 0),
    }
    return under(table, who, "house", "sneak", "stealth", steps)


def spot(table: Table, who: Id, hazard: HazardKind) -> Trial:
    steps = {**hampering(table, who), "well hidden": -3 * (hazard.rank - 1)}
    return under(table, who, "house", "spot", "perception", steps)

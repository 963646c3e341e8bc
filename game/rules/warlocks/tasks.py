"""Skill checks and saving throws."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.content.terms import Skill
from game.dice.record import Roll
from game.dice.trial import Trial
from game.engine.asks import Force, Station, Task, station_by
from game.engine.steps import Step
from game.engine.table import Table
from game.rules.warlocks.character import STAT_FOR, STATS, Character
from game.rules.warlocks.conditions import MORALE, Lapse, cites, conditions, watch_luck
from game.rules.warlocks.procedures import checks
from game.world.components import Id

DIFFICULTIES: dict[str, checks.Difficulty] = {
    "easy": "simple", "routine": "easy", "fair": "medium",
    "hard": "hard", "severe": "very-hard", "extreme": "heroic",
}  # fmt: skip
UNSKILLED = 10
# House.
CIRCUMSTANCE, NEAR_MISS, WIDE_PASS = 2, 3, 8
MARGINS = (0, 3, WIDE_PASS, 13)  # for each degree of success
THREATS: dict[Skill, checks.Threat] = {
    "agility": "area affect", "endurance": "sickness", "perception": "illusions",
    "reason": "confusion", "might": "engulfment", "athletics": "binding",
}  # fmt: skip
SPELLS: dict[tuple[str, Skill], checks.Threat] = {
    ("charm", "courage"): "enchantment",
    ("hold", "courage"): "immobilization",
    ("harm", "agility"): "bolts",
}


class Inspire(Step, frozen=True, tag="warlocks-inspire"):
    pass


def attempt(table: Table, who: Id, task: Task) -> Trial:
    character, (good, bad, labels) = table.world.get(who, Character), conditions(table, who)
    stat, difficulty = STAT_FOR[task.skill], DIFFICULTIES[task.difficulty]
    edges = {why: CIRCUMSTANCE * size for why, size in task.circumstances.items() if size}
    edges |= {"helpers": len(task.helpers)}
    if task.against:
        foe, theirs = table.world.get(task.against[0], Character), task.against[1]
        edges[f"its {theirs}"] = -foe.stat(STAT_FOR[theirs]) - foe.training(theirs)
        difficulty = "medium"
    lacking, relic = task.expert and not skilled(table, who, task.skill), sum(task.relics.values())
    inputs = checks.Check(
        difficulty=difficulty,
        stat=character.stat(stat),
        skill=-UNSKILLED if lacking else character.training(task.skill),
        relic=relic,
        boons=good,
        harms=bad,
        foe=-sum(edges.values()),
    )
    skill = f"no {task.skill}" if lacking else task.skill
    labels |= {
        "check roll": task.name,
        "stat": stat.title(),
        "skill": skill,
        "relic": task.relics,
        "foe": edges,
    }
    target = checks.TARGETS[difficulty]
    numbers = {
        "W02": any((inputs.stat, inputs.skill, relic, inputs.foe)),
        "W03": lacking,
        "W19": task.name == "sneak",
    }
    return Trial(
        checks.check,
        inputs,
        labels,
        lambda it: sum(it.total - target >= least for least in MARGINS),
        cites(good, bad) + tuple(number for number, applies in numbers.items() if applies),
        {"near miss": lambda it: 0 < target - it.total <= NEAR_MISS} if task.deliberate else {},
        partial(_after_check, table, who, task, target),
    )


def resist(table: Table, who: Id, force: Force, threat: checks.Threat | None = None) -> Trial:
    character, (good, bad, labels) = table.world.get(who, Character), conditions(table, who)
    threat = threat or SPELLS.get((force.effect, force.skill)) or THREATS.get(force.skill, "mind")
    stats = {name: character.stat(name) for name in checks.SAVED_BY}
    # House: a foe has no points to spend on its saves, so its Rank stands in against a power.
    rank = (table.rank(who) - 1) * (force.supernatural and not table.is_hero(who))
    inputs = checks.Save(
        kind=threat, relic=1 - force.size + rank, boons=good, harms=bad, skill=0, **stats
    )
    labels |= {
        "relic": {force.name: 1 - force.size, "Rank": rank},
        "save roll": f"save against {threat}",
    }

    def after(saved: checks.Saved, rolls: Sequence[Roll]) -> None:
        watch_luck(table, who, saved, rolls)
        if not saved.success and saved.stat == "will":
            table.then(Lapse(who, MORALE))

    return Trial(checks.save, inputs, labels, lambda it: it.success, cites(good, bad), after=after)


def skilled(table: Table, who: Id, skill: Skill) -> bool:
    """The three skills that are also stats need no training."""
    return skill in STATS or table.world.get(who, Character).training(skill) > 0


def station(table: Table, who: Id) -> Station:
    character = table.world.get(who, Character)
    return station_by(character.training("persuasion"), character.training("rank"))


def _after_check(
    table: Table, who: Id, task: Task, target: int, checked: Any, rolls: Sequence[Roll]
) -> None:
    watch_luck(table, who, checked, rolls)
    if task.skill == "courage" and not checked.success:
        table.then(Lapse(who, MORALE))
    if task.deliberate and checked.total - target >= WIDE_PASS:
        table.then(Inspire(who))

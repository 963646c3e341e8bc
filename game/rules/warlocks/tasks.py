"""Skill checks and saving throws."""

from game.content.terms import Skill
from game.dice.trial import Trial
from game.engine.asks import Force, Station, Task, station_by
from game.engine.table import Table
from game.rules.warlocks.character import STAT_FOR, Character, conditions
from game.rules.warlocks.procedures.checks import (
    TARGETS,
    Check,
    Difficulty,
    Save,
    Threat,
    check,
    save,
)
from game.world.components import Id

# House, all.
DIFFICULTIES: dict[str, Difficulty] = {
    "easy": "simple",
    "routine": "easy",
    "hard": "hard",
    "extreme": "heroic",
}
CIRCUMSTANCE = 2
MARGINS = (0, 3, 8, 13)  # for each degree of success
THREATS: dict[Skill, Threat] = {
    "agility": "area affect",
    "endurance": "sickness",
    "perception": "illusions",
    "reason": "confusion",
    "might": "engulfment",
    "athletics": "binding",
}


def attempt(table: Table, who: Id, task: Task, printed: Difficulty | None = None) -> Trial:
    character, (good, bad, labels) = table.world.get(who, Character), conditions(table, who)
    stat, difficulty = STAT_FOR[task.skill], printed or DIFFICULTIES[task.difficulty]
    edges = {why: CIRCUMSTANCE * size for why, size in task.circumstances.items() if size}
    edges |= {"helpers": len(task.helpers)}
    if task.against:
        foe, theirs = table.world.get(task.against[0], Character), task.against[1]
        edges[f"its {theirs}"] = -foe.stat(STAT_FOR[theirs]) - foe.training(theirs)
        difficulty = "medium"
    inputs = Check(
        difficulty=difficulty,
        stat=character.stat(stat),
        skill=character.training(task.skill),
        boons=good,
        harms=bad,
        foe=-sum(edges.values()),
    )
    labels |= {"check roll": task.name, "stat": stat.title(), "skill": task.skill, "foe": edges}
    return Trial(
        check, inputs, labels, lambda it: sum(it.total - TARGETS[difficulty] >= n for n in MARGINS)
    )


def resist(table: Table, who: Id, force: Force) -> Trial:
    character, (good, bad, labels) = table.world.get(who, Character), conditions(table, who)
    stats = {
        name: character.stat(name)
        for name in ("strength", "agility", "reflexes", "tough", "wits", "will", "perception")
    }
    strength = force.size - 1
    inputs = Save(
        kind=THREATS.get(force.skill, "mind"),
        relic=-strength,
        boons=good,
        harms=bad,
        skill=0,
        **stats,
    )
    return Trial(save, inputs, labels | {"relic": force.name}, lambda saved: saved.success)


def station(table: Table, who: Id) -> Station:
    character = table.world.get(who, Character)
    return station_by(character.training("persuasion"), character.training("rank"))

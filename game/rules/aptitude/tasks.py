"""Task rolls and saves, and what Communication and Privilege amount to."""

from game.content.terms import Skill, Standing
from game.dice.record import Labels
from game.dice.trial import Trial
from game.engine.asks import Force, Station, Task
from game.engine.table import Table
from game.rules.aptitude.character import APTITUDE_FOR, GROUPS, Character, cited, score, strain
from game.rules.aptitude.procedures import tasks
from game.world.components import Id

DIFFICULTIES = {"easy": 1, "routine": 3, "fair": 4, "hard": 6, "severe": 7, "extreme": 9}
GRADES = ("failure", "bare", "solid", "strong", "exceptional")
OBJECT_RESISTANCE = {"fragile": 0, "light": 1, "strong": 2, "heavy": 4, "massive": 8}
# The least Privilege for each.
STANDINGS: dict[Standing, int] = {
    "sovereign": 6,
    "magnate": 4,
    "noble": 2,
    "burgher": 1,
    "commoner": 0,
    "serf": -1,
}
LARGEST_TEAM = 20


def attempt(table: Table, who: Id, task: Task) -> Trial:
    aptitude, character = APTITUDE_FOR[task.skill], table.world.get(who, Character)
    circumstances = (
        strain(table, who, aptitude in GROUPS["body"]) | task.circumstances | task.relics
    )
    circumstances["untrained"] = -int(task.expert and not skilled(table, who, task.skill))
    ours, modifier = character.score(aptitude), sum(circumstances.values())
    cites = cited(
        A01=True, A04=character.shorthand, A06=task.relics, A08=any(circumstances.values())
    )
    if task.against:
        opponent, theirs = task.against[0], APTITUDE_FOR[task.against[1]]
        labels: Labels = {
            "opposed roll": task.name,
            "actor": aptitude.title(),
            "opponent": theirs.title(),
            "modifier": circumstances,
        }
        contest = tasks.Opposed(ours, score(table, opponent, theirs), modifier)
        return Trial(tasks.opposed, contest, labels, lambda it: GRADES.index(it.degree), cites)
    helpers = tuple(score(table, it, aptitude) for it in task.helpers[:LARGEST_TEAM])
    inputs = tasks.Task(ours, modifier, DIFFICULTIES[task.difficulty], helpers)
    labels = {
        "task roll": task.name,
        "aptitude": aptitude.title(),
        "their aptitude": aptitude.title(),
        "modifier": circumstances,
    }
    return Trial(tasks.task, inputs, labels, lambda it: GRADES.index(it.degree), cites)


def resist(table: Table, who: Id, force: Force, damage: int = 0) -> Trial:
    character, kind = table.world.get(who, Character), table.creature(who)
    aptitude = APTITUDE_FOR[force.skill]
    label, bonus = aptitude.title(), character.score(aptitude)
    if kind.sturdiness:
        label, bonus = "sturdiness", OBJECT_RESISTANCE[kind.sturdiness]
    elif character.shorthand and force.supernatural:
        label, bonus = "Rank", kind.rank
    return Trial(
        tasks.power,
        tasks.Power(force.size, bonus, damage),
        {"aptitude": force.name, "resist": label},
        lambda it: not it.effective,
        cited(A04=label == "Rank", A38=force.supernatural),
    )


def skilled(table: Table, who: Id, skill: Skill) -> bool:
    return score(table, who, APTITUDE_FOR[skill]) > 0


def station(table: Table, who: Id) -> Station:
    eloquence, privilege = score(table, who, "communication"), score(table, who, "privilege")
    return Station(
        1 + max(0, eloquence),
        "good" if eloquence >= 0 else "poor" if eloquence == -1 else "none",
        next((name for name, least in STANDINGS.items() if privilege >= least), "outcast"),
    )

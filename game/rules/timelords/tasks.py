"""The plain rolls under an attribute or a skill. All but the roll itself is house."""

from typing import Any

from game.content.terms import SKILLS, Skill
from game.dice.record import Labels, Terms
from game.dice.rollers import Procedure
from game.dice.trial import Trial
from game.engine.asks import Force, Station, Task, station_by
from game.engine.table import Table
from game.rules.timelords.body import Body, cited, hampering
from game.rules.timelords.facing import sector_of
from game.rules.timelords.procedures.blows import FLANKING
from game.rules.timelords.procedures.chart import Check, Pair, check, graded
from game.world.components import Id

FIGURE_FOR: dict[Skill, str] = {
    "tactics": "melee", "endurance": "stamina", "agility": "dexterity", "stealth": "stealth",
    "might": "strength", "athletics": "dexterity",
    "locks": "dexterity", "deceit": "appeal", "reason": "intelligence", "lore": "intelligence",
    "medicine": "first_aid", "craft": "intelligence",
    "perception": "perception", "leadership": "appeal", "faith": "willpower",
    "courage": "willpower", "survival": "perception",
    "persuasion": "appeal", "contacts": "appeal", "rank": "appeal", "streetwise": "intelligence",
    "trade": "intelligence",
    "pacts": "willpower", "sorcery": "intelligence", "mutation": "stamina", "psychic": "willpower",
    "transcendence": "willpower",
}  # fmt: skip
UNTRAINED = (
    "tactics",
    "endurance",
    "agility",
    "stealth",
    "might",
    "reason",
    "medicine",
    "perception",
    "courage",
)
TRAINED = tuple(skill for skill in SKILLS if skill not in UNTRAINED)
PARTS = {
    "agility": "leg",
    "stealth": "leg",
    "athletics": "leg",
    "might": "arm",
    "locks": "arm",
    "craft": "arm",
}
# In chart steps.
DIFFICULTIES = {"easy": 12, "routine": 5, "fair": 0, "hard": -7, "severe": -11, "extreme": -15}
CIRCUMSTANCE, HELPER, UNTRAINED_STEPS = 4, 2, 10
RANK_RESISTS = 3  # steps against a power, for each Rank after the first


def under(table: Table, who: Id, rule: str, name: str, figure: str, steps: Terms) -> Trial:
    score = getattr(table.world.get(who, Body), figure)
    labels: Labels = {"score": title(figure), "modifier": steps}
    return Trial(check, Check(rule, name, score, sum(steps.values())), labels, cites=cited(steps))


def against(
    table: Table,
    procedure: Procedure[Any, Any],
    rule: str,
    name: str,
    *sides: tuple[Id, str, Terms],
    second: str = "against",
) -> Trial:
    """Two checks in one procedure, each by someone, on some figure, with its own steps."""
    checks, labels = [], dict[str, str | Terms]()
    for number, (who, figure, steps) in enumerate(sides):
        score, key = getattr(table.world.get(who, Body), figure), f"modifier {number}"
        checks.append(
            Check(
                rule,
                second if number else name,
                score,
                sum(steps.values()),
                title(figure),
                key,
            )
        )
        labels[key] = steps
    return Trial(procedure, Pair(*checks), labels, int, cited(sides[0][2]))


def title(figure: str) -> str:
    return "Body points" if figure == "bp" else figure.replace("_", " ").capitalize()


def attempt(table: Table, who: Id, task: Task) -> Trial:
    steps = {why: CIRCUMSTANCE * size for why, size in (task.circumstances | task.relics).items()}
    steps["untrained"] = -UNTRAINED_STEPS * (task.expert and not skilled(table, who, task.skill))
    steps["helpers"] = HELPER * len(task.helpers)
    if task.against is None:
        steps[task.difficulty] = DIFFICULTIES[task.difficulty]
    else:
        foe, theirs = task.against
        steps[f"its {theirs}"] = 10 - sum(_score(table, foe, theirs).values())
        steps["behind it"] = (
            FLANKING[sector_of(table, foe, who) - 1] // 2 * (task.skill == "stealth")
        )
    return _roll(table, who, task.name, task.skill, steps)


def resist(table: Table, who: Id, force: Force) -> Trial:
    rank = RANK_RESISTS * (table.rank(who) - 1) * force.supernatural
    return _roll(table, who, "resist", force.skill, {force.name: -2 - 3 * force.size, "Rank": rank})


def skilled(table: Table, who: Id, skill: Skill) -> bool:
    return skill in UNTRAINED or table.world.get(who, Body).training.get(skill, 0) > 0


def station(table: Table, who: Id) -> Station:
    training = table.world.get(who, Body).training
    return station_by(training.get("persuasion", 0) // 2, training.get("rank", 0) // 2)


def _roll(table: Table, who: Id, name: str, skill: Skill, steps: Terms) -> Trial:
    score = _score(table, who, skill)
    steps = hampering(table, who, *filter(None, [PARTS.get(skill)])) | steps
    inputs = Check("house", name, sum(score.values()), sum(steps.values()))
    return Trial(graded, inputs, {"score": score, "modifier": steps}, int)


def _score(table: Table, who: Id, skill: Skill) -> Terms:
    body, figure = table.world.get(who, Body), FIGURE_FOR[skill]
    return {title(figure): getattr(body, figure), skill: body.training.get(skill, 0)}

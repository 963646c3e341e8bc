"""Stats, skills, wounds and conditions."""

from game.content.terms import Skill
from game.dice.record import Terms
from game.engine.table import Table
from game.world.components import Component, Id, Load

STATS = (
    *("strength", "agility", "reflexes", "tough", "wits"),
    *("will", "perception", "stealth", "charisma"),
)
# House: the stat behind each skill. The three that share a stat's name take no training.
STAT_FOR: dict[Skill, str] = {
    "tactics": "wits", "endurance": "tough", "agility": "agility", "stealth": "stealth",
    "might": "strength", "athletics": "agility",
    "locks": "agility", "deceit": "charisma", "reason": "wits", "lore": "wits",
    "medicine": "wits", "craft": "wits",
    "perception": "perception", "leadership": "charisma", "faith": "will", "courage": "will",
    "survival": "perception",
    "persuasion": "charisma", "contacts": "charisma", "rank": "charisma", "streetwise": "wits",
    "trade": "wits",
    "pacts": "will", "sorcery": "wits", "mutation": "tough", "psychic": "will",
    "transcendence": "will",
}  # fmt: skip
COURAGE = 2  # boons


class Character(Component, tag="warlocks"):
    stats: dict[str, int]  # and skills
    skill: int  # with weapons
    limit: int
    wounds: int = 0
    stunned_until: list[int] = []
    bleeding: int = 0
    injured: int = 0
    hurting: int = 0  # the price of a partial success; a day's rest clears it
    stressed: int = (
        0  # house: this and the next lift with rest, and break a hero at the wound limit
    )
    demoralized: int = 0
    spent: int = 0  # power points
    aid_failed: bool = False  # since the latest wound
    dies_at: int | None = None
    dies_of: str = ""

    def stat(self, name: str) -> int:
        return self.stats.get(name, 0)

    def training(self, skill: Skill) -> int:
        return 0 if skill in STATS else self.stat(skill)


def boons(table: Table, who: Id) -> Terms:
    return {"Heartened": COURAGE} if table.heartened(who) else {}


def ailments(table: Table, who: Id) -> Terms:
    """Every hindrance but those from load."""
    it = table.world.get(who, Character)
    counts = {
        "Stunned": sum(until > table.state.clock for until in it.stunned_until),
        "Bleeding": it.bleeding,
        "Injured": it.injured,
        "Hurting": it.hurting,
        "Stressed": it.stressed,
        "Demoralized": it.demoralized,
    }
    return {name: count for name, count in counts.items() if count}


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

"""Stats, skills and wounds."""

from msgspec import Struct

from game.content.terms import Skill
from game.world.components import Component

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


class Status(Struct, omit_defaults=True):
    """Some of one named boon or hindrance."""

    name: str
    count: int = 1
    until: int | None = None


class Doom(Struct):
    at: int
    cause: str


class Character(Component, tag="warlocks"):
    stats: dict[str, int]  # and skills
    skill: int  # with weapons
    limit: int
    wounds: int = 0
    statuses: list[Status] = []
    spent: int = 0  # power points
    aid_failed: bool = False  # since the latest wound
    mends_at: int | None = None
    mortal: Doom | None = None
    poison: Doom | None = None

    def stat(self, name: str) -> int:
        return self.stats.get(name, 0)

    def training(self, skill: Skill) -> int:
        return 0 if skill in STATS else self.stat(skill)

    def count(self, *names: str) -> int:
        return sum(it.count for it in self.statuses if it.name in names)

    def lift(self, *names: str) -> None:
        self.statuses = [it for it in self.statuses if it.name not in names]

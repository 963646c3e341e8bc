"""Stats, wounds and conditions. What a creature's description turns into is house."""

from game.content.kinds import CreatureKind
from game.dice.record import Terms
from game.engine.table import Table
from game.world.components import Component, Id, Load

STATS = (
    *("strength", "agility", "reflexes", "tough", "wits"),
    *("will", "perception", "stealth", "charisma"),
)
HERO_LIMIT = 6  # plus Tough
LIMITS = {"tiny": 1, "small": 1, "medium": 2, "large": 4}  # for each rank
SIZE_STRENGTH = {"tiny": -4, "small": -1, "medium": 0, "large": 3}
COURAGE = 2  # boons


class Character(Component, tag="warlocks"):
    stats: dict[str, int]
    skill: int
    limit: int
    wounds: int = 0
    stunned_until: list[int] = []
    bleeding: int = 0
    injured: int = 0
    hurting: int = 0  # the price of a partial success; a day's rest clears it
    aid_failed: bool = False  # since the latest wound
    dies_at: int | None = None
    dies_of: str = ""

    def stat(self, name: str) -> int:
        return self.stats.get(name, 0)


def embody(kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
    given = dict(kind.figures.get("warlocks", {}))
    skill = given.pop("skill", kind.rank - 1)
    if hero:
        return (Character(given, skill, HERO_LIMIT + given.get("tough", 0)),)
    limit = given.pop("limit", LIMITS[kind.size] * kind.rank)
    derived = {
        "strength": SIZE_STRENGTH[kind.size],
        "agility": int(kind.role == "skirmisher"),
        "reflexes": {"skirmisher": 1, "fighter": 0, "brute": -2}[kind.role],
        "perception": 2 * ("keen" in kind.traits),
    }
    return (Character(derived | given, skill, limit),)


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

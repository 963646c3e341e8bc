"""Building a hero, and deriving anyone else. All but a new hero's 4 stat points is house."""

from collections.abc import Mapping, Sequence

from game.content.kinds import CreatureKind, PowerKind
from game.content.terms import SKILLS, SOURCES
from game.engine.asks import Budget, Purchase, powers_for_sale
from game.engine.table import Table
from game.rules.warlocks.character import STAT_FOR, STATS, Character
from game.world.components import Component, Id

HERO_LIMIT = 6  # plus Tough
LIMITS = {
    "tiny": 1,
    "small": 1,
    "medium": 2,
    "large": 4,
}  # at Rank 1, and half as many more for each Rank after
OBJECT_LIMITS = {"fragile": 1, "light": 2, "strong": 4, "heavy": 8, "massive": 16}
SIZE_STRENGTH = {"tiny": -4, "small": -1, "medium": 0, "large": 3}
TRAINED = tuple(skill for skill in SKILLS if skill not in STATS)
TALENT = 3
VITAL = {
    "tough": 4,
    "reflexes": 3,
    "strength": 2,
    "agility": 1,
    "will": 1,
    "medicine": 2,
    "courage": 1,
}


def embody(kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
    given: dict[str, int] = {
        **dict.fromkeys(kind.talents, TALENT),
        **kind.figures.get("warlocks", {}),
    }
    if hero:
        skill, limit = given.pop("skill", 0), given.pop("limit", HERO_LIMIT + given.get("tough", 0))
        return (Character(given, skill, max(1, limit)),)
    usual = (
        OBJECT_LIMITS[kind.sturdiness]
        if kind.sturdiness
        else LIMITS[kind.size] * (kind.rank + 1) // 2
    )
    skill, limit = given.pop("skill", kind.rank // 2), given.pop("limit", usual)
    derived = {
        "strength": SIZE_STRENGTH[kind.size],
        "agility": int(kind.role == "skirmisher"),
        "reflexes": {"skirmisher": 1, "fighter": 0, "brute": -2}[kind.role],
        "perception": 2 * ("keen" in kind.traits),
        "will": kind.rank - 1,
        "wits": kind.rank - 1,
        "sorcery": kind.rank * bool(kind.powers),
    }
    return (Character(derived | given, skill, max(1, limit)),)


def figure_names() -> Sequence[str]:
    return ("skill", "limit", "porter", "ep", "armour", *STATS, *TRAINED)


def budget(rank: int, powers: Mapping[str, PowerKind]) -> Budget:
    stats = (
        Purchase(it, it.title(), "Stats", "stat points", 0, 2 + rank, keeps_alive=VITAL.get(it, 0))
        for it in STATS
    )
    weapons = Purchase("skill", "Weapon skill", "Skills", "skill points", 0, 2 + rank, 2, "", 4)
    porter = Purchase(
        "porter", "Porter", "Skills", "skill points", 0, 1, 2, "+3 to the limit of your load.", 2
    )
    skills = (
        Purchase(
            it,
            it.title(),
            "Sources" if it in SOURCES else "Skills",
            "skill points",
            0,
            2 + rank,
            1,
            f"Adds to {STAT_FOR[it].title()}.",
            VITAL.get(it, 0),
            it in SOURCES,
        )
        for it in TRAINED
    )
    pools = {"stat points": 2 + 2 * rank, "skill points": 4 + 6 * rank}
    return Budget(
        pools, (*stats, weapons, porter, *skills, *powers_for_sale(powers, "skill points", 1))
    )


def fault(figures: Mapping[str, int], powers: int) -> str:
    sourced = any(figures.get(name, 0) > 0 for name in SOURCES)
    return "A power needs +1 in one of the five sources." if powers and not sourced else ""


def improve(table: Table, who: Id, figure: str) -> None:
    character = table.world.edit(who, Character)
    if figure == "skill":
        character.skill += 1
    else:
        character.stats[figure] = character.stat(figure) + 1
        character.limit += figure == "tough"

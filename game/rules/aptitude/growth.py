"""Building a hero by points, and anyone else by Rank."""

from collections.abc import Mapping, Sequence

from game.content.kinds import CreatureKind, PowerKind
from game.engine.asks import Budget, Purchase, powers_for_sale
from game.engine.table import Table
from game.rules.aptitude.character import APTITUDE_FOR, GROUPS, Character
from game.world.components import Component, Id

POINTS_A_RANK, RISE_A_RANK, POWER_COST = 12, 2, 2
HP_A_RANK = 4
VITAL = {"combat": 3, "constitution": 1, "dexterity": 1, "strength": 1, "wisdom": 1}
OBJECT_HP = {"fragile": 2, "light": 4, "strong": 8, "heavy": 16, "massive": 32}
MOVEMENT = {"slow": -1, "normal": 0, "fast": 1}
# House: what each kind of creature is good at, besides Combat.
SPECIALTIES = {"skirmisher": "dexterity", "brute": "strength", "keen": "awareness"}


def embody(kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
    scores = dict(kind.figures.get("aptitude", {}))
    talents = [APTITUDE_FOR[it] for it in kind.talents]
    hp = max(
        1,
        scores.pop("hp", OBJECT_HP[kind.sturdiness] if kind.sturdiness else HP_A_RANK * kind.rank),
    )
    if hero:
        return (Character(hp, hp, dict.fromkeys(talents, RISE_A_RANK) | scores),)
    specialties = [SPECIALTIES[it] for it in (kind.role, *kind.traits) if it in SPECIALTIES]
    derived = dict.fromkeys(GROUPS["power"], 0) | {"magic": kind.rank * bool(kind.powers)}
    derived |= dict.fromkeys(("combat", *specialties, *talents), kind.rank)
    scores = {"movement": MOVEMENT[kind.speed]} | derived | scores
    return (Character(hp, hp, scores, usual=kind.rank // 2, shorthand=True),)


def figure_names() -> Sequence[str]:
    return ("hp", *(name for names in GROUPS.values() for name in names))


def budget(rank: int, powers: Mapping[str, PowerKind]) -> Budget:
    points = POINTS_A_RANK * rank
    aptitudes = (
        Purchase(
            name,
            name.title(),
            group.title(),
            "points",
            0,
            RISE_A_RANK * rank,
            keeps_alive=VITAL.get(name, 0),
            source=group == "power",
        )
        for group, names in GROUPS.items()
        for name in names
    )
    hp = Purchase(
        "hp", "Hit points", "Health", "points", 0, points, 1, "Harm comes off these first.", 8
    )
    return Budget(
        {"points": points}, (hp, *aptitudes, *powers_for_sale(powers, "points", POWER_COST))
    )


def fault(figures: Mapping[str, int], powers: int) -> str:
    if powers and not any(figures.get(name, 0) > 0 for name in GROUPS["power"]):
        return "A power needs +1 in one of the five Power aptitudes."
    return "" if figures.get("hp", 0) > 0 else "A hero needs at least 1 hit point."


def improve(table: Table, who: Id, figure: str) -> None:
    character = table.world.edit(who, Character)
    if figure == "hp":
        character.hp += 1
        character.most_hp += 1
    else:
        character.scores[figure] = character.unreduced(figure) + 1

"""Building a hero, and deriving anyone else. The notes have no characters, so it is all house."""

from collections.abc import Mapping, Sequence

from game.content.kinds import CreatureKind, PowerKind
from game.content.terms import SOURCES
from game.engine.asks import Budget, Purchase, powers_for_sale
from game.engine.table import Table
from game.rules.timelords.armoury import Arm
from game.rules.timelords.body import Bearing, Body, Guard, Tempo, Wounds
from game.rules.timelords.tasks import FIGURE_FOR, TRAINED, title
from game.world.components import Component, Id

BODY_POINTS = {"tiny": 5, "small": 11, "medium": 16, "large": 30}
OBJECT_POINTS = {"fragile": 4, "light": 8, "strong": 20, "heavy": 40, "massive": 80}
STRENGTH = {"tiny": 5, "small": 8, "medium": 10, "large": 13}
SPEED = {"slow": 6, "normal": 9, "fast": 12}
TALENT = 4
VITAL = {
    "bp": 4,
    "melee": 3,
    "missile": 1,
    "dexterity": 1,
    "strength": 2,
    "willpower": 2,
    "stamina": 1,
}
SKILLS = {"melee": 10, "missile": 10, "stealth": 10, "first_aid": 14}
ATTRIBUTES = {
    "bp": 24, "strength": 10, "dexterity": 10, "speed": 9, "stamina": 10, "willpower": 12,
    "perception": 10, "intelligence": 10, "appeal": 10,
}  # fmt: skip


def embody(kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
    figures = ATTRIBUTES | SKILLS if hero else _derived(kind)
    for skill in kind.talents:
        name = skill if skill in TRAINED else FIGURE_FOR[skill]
        figures[name] = figures.get(name, 0) + TALENT
    figures |= kind.figures.get("timelords", {})
    training: dict[str, int] = {skill: figures.pop(skill) for skill in TRAINED if skill in figures}
    guard: Guard = "dodge" if "beast" in kind.traits or kind.role == "skirmisher" else "block"
    if kind.role == "brute" or "mindless" in kind.traits or kind.sturdiness:
        guard = "none"
    positive = {name: max(1, value) for name, value in figures.items() if name not in Arm._fields}
    return Body(**positive, training=training), Wounds(), Bearing(guard), Tempo()


def figure_names() -> Sequence[str]:
    return (*ATTRIBUTES, *SKILLS, *TRAINED, *Arm._fields, "armour", "block")


def budget(rank: int, powers: Mapping[str, PowerKind]) -> Budget:
    most = 5 + 2 * rank
    own = (
        Purchase(name, title(name), group, "points", least, least + most, 1, "", VITAL.get(name, 0))
        for group, figures in (("Attributes", ATTRIBUTES), ("Skills", SKILLS))
        for name, least in figures.items()
    )
    trained = (
        Purchase(
            it,
            title(it),
            "Sources" if it in SOURCES else "Skills",
            "points",
            0,
            most,
            1,
            f"Adds to {title(FIGURE_FOR[it])}.",
            source=it in SOURCES,
        )
        for it in TRAINED
    )
    return Budget(
        {"points": 28 + 12 * rank}, (*own, *trained, *powers_for_sale(powers, "points", 3))
    )


def fault(figures: Mapping[str, int], powers: int) -> str:
    sourced = any(figures.get(name, 0) > 1 for name in SOURCES)
    return "A power needs 2 in one of the five sources." if powers and not sourced else ""


def improve(table: Table, who: Id, figure: str) -> None:
    body = table.world.edit(who, Body)
    if figure in TRAINED:
        body.training[figure] = body.training.get(figure, 0) + 1
    else:
        setattr(body, figure, getattr(body, figure) + 1)


def _derived(kind: CreatureKind) -> dict[str, int]:
    rank, sturdiness = kind.rank, kind.sturdiness
    derived = {
        "bp": OBJECT_POINTS[sturdiness] if sturdiness else BODY_POINTS[kind.size] * (3 + rank) // 4,
        "strength": STRENGTH[kind.size] + rank // 2,
        "dexterity": 7 + rank,
        "speed": SPEED[kind.speed],
        "willpower": 9 + 2 * rank,
        "perception": 13 if "keen" in kind.traits else 10,
        "melee": 8 + rank + rank // 2,
        "missile": 8 + rank,
    }
    return ATTRIBUTES | SKILLS | derived | ({"sorcery": 2 * rank} if kind.powers else {})

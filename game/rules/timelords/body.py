"""A creature's figures, its wounds and how it stands. All the figures are house rules."""

from typing import Literal

from game.content.kinds import CreatureKind
from game.dice.record import Terms
from game.engine.table import Table
from game.world.components import Component, Id, Load
from game.world.grid import Cell

Guard = Literal["block", "parry", "dodge", "none"]

BOXES = 20  # with this many marked, a creature is out of the fight
BROKEN = 10  # lethal boxes in one limb
COURAGE = 4
BODY_POINTS = {"tiny": 5, "small": 11, "medium": 16, "large": 30}
STRENGTH = {"tiny": 5, "small": 8, "medium": 10, "large": 13}
SPEED = {"slow": 6, "normal": 9, "fast": 12}


class Body(Component, tag="timelords"):
    bp: int
    strength: int
    dexterity: int
    speed: int
    stamina: int
    willpower: int
    perception: int
    melee: int
    missile: int
    stealth: int
    first_aid: int


class Wounds(Component, tag="timelords-wounds"):
    lethal: dict[str, int] = {}  # boxes, by part
    bruise: dict[str, int] = {}
    dies_at: int | None = None
    dies_of: str = ""

    def boxes(self, *parts: str) -> int:
        marked = [*self.lethal.items(), *self.bruise.items()]
        return sum(count for part, count in marked if not parts or part in parts)

    def broken(self, limb: str) -> bool:
        return self.lethal.get(limb, 0) >= BROKEN


class Bearing(Component, tag="timelords-bearing"):
    guard: Guard
    stance: int = 0
    facing: Cell = (0, 1)
    guards: int = 0  # rolled in this phase
    last_guard: Guard = "none"  # until the next attack
    steady: bool = False
    holding: bool = False
    passed_over: list[Id] = []  # foes that a held shot has let by
    lost_turns: int = 0
    dazed: int = 0  # by how much a stun roll failed
    prone: bool = False


class Spent(Component, tag="timelords-spent"):
    """A launcher has been fired since it was last loaded."""

    shots: int
    jammed: bool = False


def embody(kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
    rank, beast = kind.rank, "beast" in kind.traits
    derived = {
        "bp": BODY_POINTS[kind.size] * (3 + rank) // 4,
        "strength": STRENGTH[kind.size] + rank - 1,
        "dexterity": 7 + rank,
        "speed": SPEED[kind.speed],
        "stamina": 10,
        "willpower": 9 + 2 * rank,
        "perception": 13 if "keen" in kind.traits else 10,
        "melee": 7 + 2 * rank,
        "missile": 7 + 2 * rank,
        "stealth": 10,
        "first_aid": 14,
    }
    guard: Guard = "dodge" if beast or kind.role == "skirmisher" else "block"
    if kind.role == "brute" or "mindless" in kind.traits:
        guard = "none"
    return Body(**derived | kind.figures.get("timelords", {})), Wounds(), Bearing(guard)


def hampering(table: Table, who: Id, *parts: str) -> Terms:
    """The chart steps that a creature's state puts on an act which uses these parts."""
    wounds = table.world.get(who, Wounds)
    return {
        "wounds": -(wounds.boxes("head", "torso", *parts) // 2),
        "broken limb": -5 * any(map(wounds.broken, parts)),
        "load": -table.world.get(who, Load).burden,
        "heartened": COURAGE * bool(table.heartened(who)),
    }

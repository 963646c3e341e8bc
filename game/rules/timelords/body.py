"""A creature's figures, its wounds and how it stands. All the figures are house rules."""

from typing import Literal

from game.dice.record import Terms
from game.engine.table import Table
from game.world.components import Component, Id, Load
from game.world.grid import Cell

Guard = Literal["block", "parry", "dodge", "none"]

BOXES = 20  # with this many marked, a creature is out of the fight
BROKEN = 10  # lethal boxes in one limb
COURAGE = 4
NERVES = "nerves"  # where shock and the strain of powers are marked, as bruises


class Body(Component, tag="timelords"):
    bp: int
    strength: int
    dexterity: int
    speed: int
    stamina: int
    willpower: int
    perception: int
    intelligence: int
    appeal: int
    melee: int
    missile: int
    stealth: int
    first_aid: int
    training: dict[str, int] = {}  # added to an attribute, for any other skill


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


def hampering(table: Table, who: Id, *parts: str) -> Terms:
    """The chart steps that a creature's state puts on an act which uses these parts."""
    wounds = table.world.get(who, Wounds)
    return {
        "wounds": -(wounds.boxes("head", "torso", NERVES, *parts) // 2),
        "broken limb": -5 * any(map(wounds.broken, parts)),
        "load": -table.world.get(who, Load).burden,
        "heartened": COURAGE * bool(table.heartened(who)),
    }

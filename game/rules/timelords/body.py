"""A creature's figures, its wounds and how it stands. All the figures are house rules."""

from typing import Literal

from game.dice.record import Terms
from game.engine.table import Table
from game.world.components import Component, Id, Load
from game.world.grid import Cell

Guard = Literal["block", "parry", "dodge", "none"]
Aim = Literal["plain", "hip-again", "steady", "braced"]
Stroke = Literal["chop", "thrust", "flat"]
Posture = Literal["standing", "kneeling", "prone"]

BOXES = 20  # with this many marked, a creature is out of the fight
BROKEN = 10  # lethal boxes in one limb
COURAGE, CAUGHT, WINDED = 4, 10, 2  # steps
RULES = {
    "wounds": "T46", "broken limb": "T46", "staggered": "T23", "winded": "T28", "stance": "T26",
    "entangled": "T36", "grabbed": "T37", "pinned": "T41", "range": "T08", "stock": "T12",
    "one hand": "T13", "two guns": "T13", "called": "T14", "spray": "T17", "new target": "T19",
    "close quarters": "T29", "lunge": "T29", "lunged": "T29", "advance": "T32", "retreat": "T32",
    "after a parry": "T34", "feint": "T35", "whip": "T36", "charging": "T40", "foe charging": "T40",
    "thrown": "T43",
}  # fmt: skip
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
        return sum([count for part, count in marked if not parts or part in parts])

    def broken(self, limb: str) -> bool:
        return self.lethal.get(limb, 0) >= BROKEN


class Bearing(Component, tag="timelords-bearing"):
    """Standing orders, and how a creature stands."""

    guard: Guard
    blow: Stroke = "chop"
    next_guard: Guard | None = None  # these two wait for the next initiative
    next_blow: Stroke | None = None
    stance: int = 0
    grip: Literal["usual", "two hands", "one hand"] = "usual"
    off_hand: Id | None = None
    facing: Cell | None = None
    posture: Posture = "standing"


class Tempo(Component, tag="timelords-tempo"):
    """What the last second or two has left a creature with."""

    guards: int = 0  # rolled in this phase
    last_guard: Guard = "none"  # until the next attack
    lunged: bool = False
    fooled: Id | None = None  # by a feint, which is worth this many steps:
    opening: int = 0
    aim: Aim = "plain"
    mark: Id | None = None  # the target of its latest shot, and when that was
    shot_at: int = 0
    holding: bool = False
    passed_over: list[Id] = []  # foes that a held shot has let by
    lost_turns: int = 0
    owed_a_turn: bool = False
    dazed: int = 0  # by how much a stun roll failed
    floored: bool = False  # it gets up when its lost turns are over
    staggered: int = 0  # steps, for this many more turns:
    staggers: int = 0
    winded: int = 0


class Caught(Component, tag="timelords-caught"):
    by: Id
    how: Literal["entangled", "grabbed", "pinned"]
    reach: int = 1  # metres
    knots: int = 0  # the actions needed to get out of a tangle


class Spent(Component, tag="timelords-spent"):
    """A launcher has been fired since it was last loaded."""

    shots: int
    jammed: bool = False


class Worn(Component, tag="timelords-worn"):
    points: int  # that a weapon has lost


def impairment(table: Table, who: Id, *parts: str) -> Terms:
    """The chart steps that harm and holds put on an act which uses these parts."""
    wounds, tempo = table.world.get(who, Wounds), table.world.get(who, Tempo)
    caught = table.world.find(who, Caught)
    return {
        "wounds": -(wounds.boxes("head", "torso", NERVES, *parts) // 2),
        "broken limb": -5 * any(map(wounds.broken, parts)),
        "staggered": -tempo.staggered,
        **({caught.how: -CAUGHT} if caught else {}),
    }


def hampering(table: Table, who: Id, *parts: str) -> Terms:
    """All that a creature's state puts on such an act."""
    return impairment(table, who, *parts) | {
        "winded": -WINDED * table.world.get(who, Tempo).winded,
        "load": -table.world.get(who, Load).burden,
        "heartened": COURAGE * bool(table.heartened(who)),
    }


def prone(table: Table, who: Id) -> bool:
    return table.world.get(who, Bearing).posture == "prone" or table.world.get(who, Tempo).floored


def cited(steps: Terms, **others: object) -> tuple[str, ...]:
    """The rules behind whichever of these modifiers count."""
    by_steps = (RULES[name] for name, size in steps.items() if size and name in RULES)
    return ("T01",) * any(steps.values()) + (
        *by_steps,
        *(it for it, true in others.items() if true),
    )

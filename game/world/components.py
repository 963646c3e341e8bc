"""The components that every ruleset shares. Saves name them by tag, so a tag never changes."""

from typing import Literal

from msgspec import Struct

from game.world.grid import Cell

Id = int
# A feuding creature is fighting others, and has not noticed the hero.
Alertness = Literal["asleep", "idle", "feuding", "lured", "hunting", "fleeing"]
Order = Literal["follow", "stay", "keep back"]


class Component(Struct, tag_field="is"):
    """Defaults are written too. msgspec omits by identity, so equal states could differ."""


class Place(Component, tag="place"):
    cell: Cell


class Creature(Component, tag="creature"):
    """A hero, a monster, a companion or a fixture."""

    kind: str
    faction: str
    scene: str = ""


class Down(Component, tag="down"):
    """Senseless, or broken. It blocks nothing."""

    rises_at: int | None = None
    lost_at: int | None = None  # it is dead, but until then a potion could bring it back


class Item(Component, tag="item"):
    kind: str
    count: int = 1


class Drained(Component, tag="drained"):
    """An item's charges that were gone at some time. They may have refilled since."""

    charges: int
    at: int


class Hazard(Component, tag="hazard"):
    kind: str
    hidden: bool = False
    missed: bool = False  # the hero has had one chance to spot it
    lit_at: int | None = None  # None for a trap, or a fire that stays in its hearth
    until: int | None = None  # for whatever will die down or thin


class Sign(Component, tag="sign"):
    """Words to read out when the hero comes near, or a scene to open on entry."""

    text: str = ""
    scene: str = ""


class Secret(Component, tag="secret"):
    terrain: str
    missed: bool = False


class Seen(Component, tag="seen"):
    """The hero remembers this thing where it lies."""

    examined: bool = False  # by standing on it


class Pack(Component, tag="pack"):
    items: list[Id] = []
    weapon: Id | None = None
    armour: Id | None = None
    shield: Id | None = None
    passenger: Id | None = None
    doused: bool = False


class Mind(Component, tag="mind"):
    alertness: Alertness
    next_look: int = 0
    last_saw: int = 0
    chased: int = 0  # seconds spent running without a chance to strike
    next_blow: int = 0  # for fights that go on outside the hero's rounds
    lure: Id | None = None
    shaken: bool = False  # it has tested its nerve for its own wounds
    order: Order = "follow"


class Patrol(Component, tag="patrol"):
    stops: list[Cell]  # the next one first


class Career(Component, tag="career"):
    """What the hero has become."""

    rank: int
    figures: dict[str, int]  # as bought
    began: dict[str, int]
    merciful: bool = False


class Load(Component, tag="load"):
    carried: float = 0.0
    limit: float = 0.0  # where the first penalty begins
    unit: str = ""
    burden: int = 0  # the size of the penalty, in the ruleset's own terms


class Stride(Component, tag="stride"):
    """Movement in a creature's latest turn, in tiles."""

    to_act: int = 0  # how far it may go and still act
    to_run: int = 0
    spent: int = 0
    start: Cell | None = None
    brushed: list[Id] = []  # foes whose reach it has been in


class Heartened(Component, tag="heartened"):
    until: int


class Scorched(Component, tag="scorched"):
    """Fire harms a creature at most once a round."""

    at: int


class Timer(Struct, omit_defaults=True):
    hazard: str
    since: int
    due: int
    until: int | None = None


class Timers(Component, tag="timers"):
    running: list[Timer]


class Resting(Component, tag="resting"):
    since: int
    spell_ends: int
    carer: Id | None = None
    disturbed: bool = False  # a wanderer will come when the first spell ends
    dressed_at: float = -1  # the hero's health at the latest first aid


class Charmed(Component, tag="charmed"):
    until: int
    faction: str  # to go back to


class Summoned(Component, tag="summoned"):
    until: int


class Held(Component, tag="held"):
    until: int
    power: str
    potency: int


class Concentrating(Component, tag="concentrating"):
    power: str
    on: Id


class Conjured(Component, tag="conjured"):
    """An illusion, or the spot from which a seer watches."""

    effect: str
    power: str
    potency: int
    until: int
    believers: list[Id] = []
    doubters: list[Id] = []


SHARED = (
    *(Place, Creature, Down, Item, Hazard, Sign, Secret, Seen, Pack, Mind, Career, Load, Stride),
    *(Heartened, Scorched, Timers, Resting, Charmed, Held, Concentrating, Conjured, Patrol),
    *(Drained, Summoned),
)

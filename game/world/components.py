"""The components that every ruleset shares. Saves name them by tag, so a tag never changes."""

from typing import Literal

from msgspec import Struct

from game.world.grid import Cell

Id = int
Alertness = Literal["asleep", "idle", "hunting"]


class Component(Struct, tag_field="is", omit_defaults=True):
    pass


class Place(Component, tag="place"):
    cell: Cell


class Creature(Component, tag="creature"):
    kind: str


class Item(Component, tag="item"):
    kind: str
    count: int = 1


class Hazard(Component, tag="hazard"):
    kind: str
    hidden: bool = False
    missed: bool = False  # the hero has had one chance to spot it
    lit_at: int | None = None  # None for a trap, or a fire that stays in its hearth


class Sign(Component, tag="sign"):
    """Words to read out when the hero comes near."""

    text: str


class Seen(Component, tag="seen"):
    """The hero remembers this thing where it lies."""

    examined: bool = False  # by standing on it


class Pack(Component, tag="pack"):
    items: list[Id] = []
    weapon: Id | None = None
    armour: Id | None = None
    shield: Id | None = None


class Mind(Component, tag="mind"):
    alertness: Alertness
    next_look: int = 0
    last_saw: int = 0
    chased: int = 0  # seconds spent running without a chance to strike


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


SHARED = (Place, Creature, Item, Hazard, Sign, Seen, Pack, Mind, Load, Stride, Heartened, Scorched)

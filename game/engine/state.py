"""What a run remembers that belongs to no one entity."""

from msgspec import Struct, field

from game.dice.rollers import Stream
from game.engine.commands import Command
from game.world.components import Component, Id
from game.world.grid import Cell

HERO: Id = 1


class Slot(Struct, frozen=True):
    who: Id
    score: int | None = None


class Ending(Struct, frozen=True):
    won: bool
    headline: str
    text: str = ""
    cause: str = ""  # of a death


class Luck(Struct):
    """How the rolls for and against the hero fell, beside their odds."""

    rolls: int = 0
    won: int = 0  # those that went the hero's way
    expected: float = 0
    variance: float = 0

    def count(self, chance: float, won: bool) -> None:
        if 0 < chance < 1:
            self.rolls += 1
            self.won += won
            self.expected += chance
            self.variance += chance * (1 - chance)


class State(Struct):
    dice: Stream
    fortune: Stream  # the game master's own dice, kept apart from the rules'
    depth: int = 0
    visited: list[int] = []
    last_id: Id = HERO
    clock: int = 0  # seconds
    round: int = 0  # 0 while there is no threat
    round_seconds: int = 0
    order: list[Slot] = []
    waiting: list[Id] = []
    turn: Id | None = None
    active: list[Id] = []  # all but the hero who take turns
    fires: list[Id] = []
    clouds: list[Id] = []  # and pools, that will thin
    conjured: list[Id] = []
    lying: list[Id] = []  # the fallen whose fate is on the clock
    peace: list[str] = []  # factions
    flags: dict[str, None] = {}  # a set that keeps its order
    used: list[Id] = []  # items whose power has been used in this battle
    slain: dict[str, int] = {}
    room: str = ""  # the one that the hero is in
    fired: dict[int, int] = {}  # triggers, each with the command in which it last did
    lead: int = 0  # seconds, in the chase
    caught: int = 0  # times, on this level
    luck: Luck = field(default_factory=Luck)
    commands: int = 0
    ending: Ending | None = None


class Busy(Component, tag="busy"):
    """A creature is part of the way through a long act."""

    command: Command
    until: int


class Paused(Component, tag="paused"):
    """A long act was broken off. Begun again from the same spot, it goes on where it stopped."""

    command: Command
    left: int
    cell: Cell

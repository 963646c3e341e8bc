"""What a player, a bot or a creature asks to do, and what is on offer."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from game.world.grid import Cell

Param = Literal["item", "target", "cell", "direction", "choice"]
# What a verb is for, so that a mind or a bot can use one that it has never heard of.
Purpose = Literal["", "attack", "ready", "tactic", "mend", "habit"]

ANSWER = "answer"


class Command(Struct, frozen=True, omit_defaults=True):
    verb: str
    item: int | None = None
    target: int | None = None
    cell: Cell | None = None
    direction: Cell | None = None
    choice: str | None = None
    degree: int = 0  # of success, once that is known
    # For a bargain over a near miss: what follows if it comes off, and if not.
    then: "Command | None" = None
    otherwise: "Command | None" = None


class Forecast(Struct, frozen=True):
    """Exact odds by name. An attack gives `hit`, `harm` and `down`."""

    odds: dict[str, Fraction] = {}
    note: str = ""
    gain: float = 0  # any advantage that the odds leave out; 1 is as good as sure harm

    @property
    def worth(self) -> float:
        return 2 * float(self.of("down")) + float(self.of("harm")) + self.gain

    def of(self, name: str) -> Fraction:
        return self.odds.get(name, Fraction(0))


class Offer(Struct, frozen=True):
    verb: str
    label: str
    cost: str
    params: tuple[Param, ...]
    purpose: Purpose
    commands: tuple[Command, ...]  # those open now; a `cell` is left for the player to pick
    why_not: str


class Stakes(Struct, frozen=True, omit_defaults=True):
    """What a scene's choice shows of itself, as figures."""

    chance: float | None = None  # None if it is sure
    price: int = 0
    heals: bool = False
    joins: bool = False
    gives: tuple[str, ...] = ()  # in a trade
    takes: tuple[str, ...] = ()
    grave: bool = False  # it may mean a fight, or a fall
    fatal: bool = False  # it loses the run


class Option(Struct, frozen=True):
    """One answer to a question asked in mid-action."""

    label: str
    command: Command | None = None
    detail: str = ""  # its odds and price, or why it is barred
    barred: bool = False
    stakes: Stakes = Stakes()
    place: int | None = None  # in its scene, so that its key is the same when others are gone

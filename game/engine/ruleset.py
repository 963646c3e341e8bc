"""What the engine asks of a rulebook. Each part of one is a module with these functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Protocol

from game.content.kinds import Boon, CreatureKind, HazardKind, ItemKind, PowerKind
from game.content.terms import Skill
from game.dice.trial import Trial
from game.engine.asks import Budget, Care, Force, Peril, Station, Task, Toll
from game.engine.commands import Command, Forecast
from game.engine.portrait import Portrait, Section
from game.engine.state import Slot
from game.engine.steps import Harm, Step, Strike
from game.world.components import Component, Id, Load
from game.world.grid import Cell

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.engine.verb import Verb


class Growth(Protocol):
    def embody(self, kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
        """Derive a creature's figures from its neutral description."""

    def figure_names(self) -> Sequence[str]:
        """Those that content may set, on a creature or an item."""

    def budget(self, rank: int, powers: Mapping[str, PowerKind]) -> Budget:
        """A power is bought as a figure of 1, under its own id."""

    def fault(self, figures: Mapping[str, int], powers: int) -> str:
        """What is wrong with a hero who is within the budget, if anything."""

    def improve(self, table: "Table", who: Id, figure: str) -> None: ...


class Turn(Protocol):
    def heft(self, item: ItemKind) -> float:
        """The weight of one, in the unit of a load."""

    def weigh(self, table: "Table", who: Id, items: Sequence[Id]) -> Load: ...

    def order(self, table: "Table", fighters: Sequence[Id]) -> list[Slot]: ...

    def pace(self, table: "Table", who: Id) -> int:
        """The tiles that a creature can move and still act."""

    def seconds(self, table: "Table", who: Id, command: Command) -> int:
        """How long an action takes."""

    def forbids(self, table: "Table", who: Id, command: Command) -> str:
        """Why this rulebook does not allow a command that the engine would, if it does not."""


class Attacks(Protocol):
    """Each preview runs the procedures that the roll itself will."""

    def reach(self, table: "Table", who: Id, item: ItemKind) -> int:
        """The tiles that it can be shot or thrown."""

    def strike(self, table: "Table", strike: Strike) -> Toll:
        """Roll it, log it and queue its harm."""

    def foresee_strike(self, table: "Table", strike: Strike) -> Forecast: ...


class Tasks(Protocol):
    def attempt(self, table: "Table", who: Id, task: Task) -> Trial: ...

    def resist(self, table: "Table", who: Id, force: Force) -> Trial: ...

    def skilled(self, table: "Table", who: Id, skill: Skill) -> bool: ...

    def station(self, table: "Table", who: Id) -> Station: ...


class Perils(Protocol):
    def expose(self, table: "Table", who: Id, peril: Peril) -> None: ...

    def foresee_peril(self, table: "Table", who: Id, peril: Peril) -> Forecast: ...


class Healing(Protocol):
    def come_round(self, table: "Table", who: Id) -> int:
        """Put the fallen in a state to stand, and give the seconds that this takes."""

    def heal(self, table: "Table", who: Id) -> str:
        """Apply a healing potion, and say what it did."""

    def renew(self, table: "Table", who: Id) -> None:
        """Undo all harm, even what no rest would."""

    def recover(self, table: "Table", who: Id, care: Care) -> None:
        """Apply `rest_seconds` of rest."""

    def rests_needed(self, table: "Table", who: Id, care: Care) -> float:
        """On average, to be well."""

    def repair(self, table: "Table", who: Id, task: Task) -> Trial:
        """An hour's work. It gives the points to `restore`."""

    def restore(self, table: "Table", who: Id, points: int) -> None: ...

    def wreck(self, table: "Table", fixture: Id) -> None: ...


class Magic(Protocol):
    """`read` is for a power that is not known, but read from a book or a scroll."""

    def potency(self, table: "Table", who: Id, read: bool) -> int:
        """0 for a creature that cannot use a power now."""

    def price(self, table: "Table", who: Id, read: bool) -> str: ...

    def pay(self, table: "Table", who: Id, read: bool) -> None: ...

    def study(self, table: "Table") -> int:
        """The seconds that reading one out takes, this time."""

    def keep_focus(self, table: "Table", harm: Any) -> Trial | None:
        """The roll to go on concentrating, if this harm calls for one."""


class Sheets(Protocol):
    def portrait(self, table: "Table", who: Id) -> Portrait: ...

    def sheet(self, table: "Table", who: Id) -> list[Section]: ...

    def describe(self, item: ItemKind) -> str: ...


@dataclass(frozen=True)
class Ruleset:
    round_name: str
    round_seconds: int
    rest_seconds: int
    tile: tuple[int, str]  # its length, and the unit
    components: tuple[type[Component], ...]
    verbs: tuple["Verb", ...]
    harm: type[Harm]
    suffer: Callable[["Table", Any], None]  # applies that harm, and queues a `Fall` if need be
    growth: Growth
    turn: Turn
    attacks: Attacks
    tasks: Tasks
    perils: Perils
    healing: Healing
    magic: Magic
    sheets: Sheets
    # The rest are for a rulebook that has its own way with something.
    vitals: tuple[
        type[Component], ...
    ] = ()  # if not all of its components: those of load and health
    steps: tuple[type[Step], ...] = ()
    react: Callable[["Table", Step], None] | None = None  # after the systems, at each step
    bless: Callable[["Table", Id, Boon], str] | None = None  # gives a boon, and says what it does
    poison: Callable[["Table", Id, HazardKind], None] | None = None
    purge: Callable[["Table", Id], str] | None = None  # ends that poison, and names it
    # Offers terms for a failed task, given the commands for success and failure. False if none.
    bargain: Callable[["Table", Trial, Any, Command, Command], bool] | None = None
    # The chance that some one of these bodily harms, coming in turn, puts a creature down.
    foresee_fall: Callable[["Table", Id, Sequence[Strike | Peril]], Fraction] | None = None
    vantage: Callable[["Table", Id, Cell], int] | None = None  # of striking someone from a cell

"""What the engine asks of a rulebook."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar

from game.content.kinds import CreatureKind, HazardKind, ItemKind
from game.dice.trial import Trial
from game.engine.commands import Command, Forecast
from game.engine.portrait import Portrait, Section
from game.engine.state import Slot
from game.engine.steps import Harm, Step, Strike
from game.world.components import Component, Id, Load

if TYPE_CHECKING:
    from game.engine.table import Table
    from game.engine.verb import Verb

H = TypeVar("H", bound=Harm)


class Ruleset(Protocol[H]):
    harm: type[H]
    components: tuple[type[Component], ...]
    verbs: tuple["Verb", ...]
    round_name: str
    round_seconds: int
    rest_seconds: int
    tile: tuple[int, str]  # its length, and the unit

    def embody(self, kind: CreatureKind, hero: bool) -> tuple[Component, ...]:
        """Derive a creature's figures from its neutral description."""

    # The turn.
    def weigh(self, table: "Table", who: Id) -> Load: ...

    def order(self, table: "Table", fighters: Sequence[Id]) -> list[Slot]: ...

    def pace(self, table: "Table", who: Id) -> int:
        """The tiles that a creature can move and still act."""

    def seconds(self, table: "Table", who: Id, command: Command) -> int:
        """How long an action takes."""

    def forbids(self, table: "Table", who: Id, command: Command) -> str:
        """Why this rulebook does not allow a command that the engine would, if it does not."""

    def react(self, table: "Table", step: Step) -> None:
        """Called after the systems have applied each step."""

    # Rolls. Each preview runs the procedures that the roll itself will.
    def throw_range(self, table: "Table", who: Id, item: ItemKind) -> int: ...

    def strike(self, table: "Table", strike: Strike) -> None: ...

    def foresee_strike(self, table: "Table", strike: Strike) -> Forecast: ...

    def expose(self, table: "Table", who: Id, hazard: HazardKind) -> None: ...

    def foresee_hazard(self, table: "Table", who: Id, hazard: HazardKind) -> Forecast: ...

    def sneak(self, table: "Table", who: Id, watcher: Id) -> Trial: ...

    def spot(self, table: "Table", who: Id, hazard: HazardKind) -> Trial: ...

    # Harm and healing.
    def suffer(self, table: "Table", harm: H) -> None:
        """Apply harm, and queue a `Fall` if it is too much."""

    def come_round(self, table: "Table", who: Id) -> int:
        """Put a fallen hero in a state to stand, and give the seconds that this takes."""

    def heal(self, table: "Table", who: Id) -> str:
        """Apply a healing potion, and say what it did."""

    def recover(self, table: "Table", who: Id) -> None:
        """Apply `rest_seconds` of rest."""

    def foresee_rest(self, table: "Table", who: Id) -> Forecast: ...

    # Descriptions.
    def portrait(self, table: "Table", who: Id) -> Portrait: ...

    def sheet(self, table: "Table", who: Id) -> list[Section]: ...

    def describe(self, item: ItemKind) -> str: ...

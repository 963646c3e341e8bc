"""Where a procedure's dice come from."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from hashlib import blake2b
from typing import Protocol, TypeVar

from msgspec import Raw, Struct
from msgspec.json import encode
from msgspec.structs import replace

from game.dice.pools import Pool, pool
from game.dice.record import Labels, Roll, Source, Sum

In = TypeVar("In", bound=Hashable)
Out = TypeVar("Out", bound=Hashable)


class Roller(Protocol):
    def roll(self, sides: int) -> int: ...

    def stage(self, procedure: "Procedure[In, Out]", inputs: In) -> Out:
        """Run a procedure inside another. For odds, its equal outcomes count as one branch."""

    def note(self, rule: str, name: str, value: Sum, against: Sum | None = None) -> None:
        """Put a piece of arithmetic on the record."""


Procedure = Callable[[In, Roller], Out]


class DiceError(ValueError):
    """The faces that somebody gave do not fit the dice that a procedure rolls."""


class Stream(Struct):
    """Seeded dice. The state is one counter, so it costs nothing to save after every command."""

    seed: str
    drawn: int = 0

    def roll(self, sides: int) -> int:
        self.drawn += 1
        digest = blake2b(f"{self.seed}/{self.drawn}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1


def given(faces: Iterable[int]) -> Callable[[int], int]:
    """Dice that show these faces, in order."""
    waiting = list(faces)[::-1]

    def roll(sides: int) -> int:
        if not waiting:
            raise DiceError(f"too few dice: this roll needs another d{sides}, 1 to {sides}")
        face = waiting.pop()
        if not 1 <= face <= sides:
            raise DiceError(f"a d{sides} shows 1 to {sides}, not {face}")
        return face

    return roll


class Throw:
    """A roller for one procedure, which keeps the faces that came up and their arithmetic."""

    def __init__(self, next_face: Callable[[int], int]) -> None:
        self._next_face = next_face
        self.faces: list[int] = []
        self.rolls: list[Roll] = []

    def roll(self, sides: int) -> int:
        self.faces.append(self._next_face(sides))
        return self.faces[-1]

    def stage(self, procedure: Procedure[In, Out], inputs: In) -> Out:
        return procedure(inputs, self)

    def note(self, rule: str, name: str, value: Sum, against: Sum | None = None) -> None:
        self.rolls.append(Roll(rule, name, value, against))


class Dice:
    """The table's dice, which keep the record of what they roll."""

    def __init__(self, faces: Callable[[int], int]) -> None:
        self.faces = faces
        self._record: list[Roll] = []
        self.cited: list[str] = []  # rules that bore on the rolls, besides each roll's own

    def roll(self, sides: int) -> int:
        return self.faces(sides)

    def stage(
        self,
        procedure: Procedure[In, Out],
        inputs: In,
        labels: Labels | None = None,
        faces: Callable[[int], int] | None = None,
    ) -> Out:
        """Roll a procedure, on the record. `faces` is for dice that are not the rules' own."""
        throw = Throw(faces or self.faces)
        outcome = procedure(inputs, throw)
        if rolls := [it.labelled(labels) for it in throw.rolls] if labels else throw.rolls:
            source = Source(procedure.__name__, Raw(encode(inputs)), tuple(throw.faces))
            self._record += replace(rolls[0], source=source), *rolls[1:]
        return outcome

    def note(self, rule: str, name: str, value: Sum, against: Sum | None = None) -> None:
        self._record.append(Roll(rule, name, value, against))

    def pool(self, rule: str, name: str, count: int, sides: int) -> int:
        """Roll for a duration or an amount, on the record."""
        return self.stage(pool, Pool(count, sides, rule=rule, name=name)).total

    @property
    def record(self) -> Sequence[Roll]:
        return self._record

    def take_record(self) -> tuple[Roll, ...]:
        record, self._record = tuple(self._record), []
        return record

"""The numbers that procedures take, with the limits that keep every one of them quick."""

from typing import Annotated

from msgspec import Meta, Struct

LIMIT = 100_000

Score = Annotated[int, Meta(ge=-LIMIT, le=LIMIT)]
Count = Annotated[int, Meta(ge=0, le=LIMIT)]
Positive = Annotated[int, Meta(ge=1, le=LIMIT)]
Weight = Annotated[float, Meta(ge=0, le=1e15)]
Label = Annotated[str, Meta(max_length=200)]  # for the record; it has no bearing on the outcome


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    """A procedure's inputs or outcome. Frozen, so that odds can be cached on them."""


def half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def clamp(value: int, size: int) -> int:
    return max(-size, min(size, value))

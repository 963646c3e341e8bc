"""A handful of like dice added up, as every rulebook rolls for a duration or an amount."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from game.dice.figures import Count, Figures, Label
from game.dice.record import add

if TYPE_CHECKING:
    from game.dice.rollers import Roller


class Pool(Figures, frozen=True):
    count: Annotated[int, Meta(ge=0, le=10)] = 1
    sides: Annotated[int, Meta(ge=1, le=20)] = 6
    needs: Count = 0
    rule: Label = "house"
    name: Label = "roll"


class Pooled(Figures, frozen=True):
    total: int
    enough: bool


def pool(it: Pool, dice: "Roller") -> Pooled:
    total = dice.stage(_sum_of, (it.count, it.sides))
    rolled = add({f"{it.count if it.count > 1 else ''}d{it.sides}": total})
    dice.note(it.rule, it.name, rolled, add({"": it.needs}) if it.needs else None)
    return Pooled(total, total >= it.needs)


def _sum_of(handful: tuple[int, int], dice: "Roller") -> int:
    count, sides = handful
    if count < 2:
        return dice.roll(sides) if count else 0
    return dice.stage(_sum_of, (count // 2, sides)) + dice.stage(
        _sum_of, (count - count // 2, sides)
    )

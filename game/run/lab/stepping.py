"""The values next to an input's present one: a step either way, or a sweep across them."""

from math import floor, log10
from typing import Any

from game.run.lab.inputs import Choice, Kind, Number, Several

POINTS = 21  # in a sweep


def stepped(kind: Kind, value: Any, by: int) -> Any:
    """A choice goes round, a number stops at its limit, and a list grows or shrinks."""
    match kind:
        case Choice(values):
            return values[(values.index(value) + by) % len(values)]
        case Number():
            moved = _tidy(value + by * _stride(kind, value))
            return moved if kind.holds(moved) else value
        case Several(each, most):
            if by < 0 or len(value) >= most:
                return value[:-1] if by < 0 else value
            if isinstance(each, Choice):
                return (*value, next(it for it in each.values if it not in value))
            return (*value, value[-1] if value else 0)


def sweep(kind: Kind, value: Any) -> list[Any]:
    """In order, with the present value among them."""
    match kind:
        case Choice(values):
            return list(values)
        case Number():
            stride = _stride(kind, value)
            near = (_tidy(value + by * stride) for by in sorted(range(-POINTS, POINTS), key=abs))
            return sorted([it for it in near if kind.holds(it)][:POINTS])
        case Several(_, most):
            lists = [value[:length] for length in range(len(value) + 1)]
            while len(lists) <= most:
                lists.append(stepped(kind, lists[-1], 1))
            return lists


def _stride(kind: Number, value: float) -> float:
    """A weight or a distance goes in round steps, of about a tenth of itself."""
    if kind.whole or not value:
        return 1
    power = 10.0 ** floor(log10(max(value, 0.01)))
    return power / (2 if value >= 4 * power else 10 if value < 2 * power else 5)


def _tidy(number: float) -> float:
    return number if isinstance(number, int) else float(f"{number:.15g}")

"""Exact odds, from running the real procedure down every branch of its dice."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import gcd, lcm
from typing import Any

from game.dice.record import Sum
from game.dice.rollers import In, Out, Procedure, Roller

# Each branch is a value with its chance's numerator and denominator, which all the branches of
# one procedure share: Fractions are too slow here.
Branches = tuple[tuple[Any, int, int], ...]


def odds(procedure: Procedure[In, Out], inputs: In) -> Mapping[Out, Fraction]:
    return _shares(procedure, inputs)


def chance(procedure: Procedure[In, Out], inputs: In, wanted: Callable[[Out], object]) -> Fraction:
    branches = _outcomes(procedure, inputs)
    return Fraction(sum([ways for out, ways, _ in branches if wanted(out)]), branches[0][2])


def weighted(terms: Iterable[tuple[Fraction, Fraction | int]]) -> Fraction:
    """The sum of the products, reduced once and not at every step."""
    ways, of = 0, 1
    for share, weight in terms:
        if weight:
            below = share.denominator * weight.denominator
            ways, of = ways * below + share.numerator * weight.numerator * of, of * below
    return Fraction(ways, of)


def certain(procedure: Procedure[In, Out], inputs: In) -> Out:
    """The outcome of a procedure that rolls no dice, kept off the record."""
    outcome: Out
    ((outcome, _, _),) = _outcomes(procedure, inputs)
    return outcome


def spread(outcomes: Mapping[Out, Fraction], part: Callable[[Out], In]) -> dict[In, Fraction]:
    """The odds of one part of an outcome."""
    merged: dict[In, Fraction] = {}
    for outcome, share in outcomes.items():
        key = part(outcome)
        merged[key] = merged[key] + share if key in merged else share
    return merged


def percent(share: Fraction) -> str:
    """Rounded, but never to a false certainty."""
    whole = int(share * 100 + Fraction(1, 2))
    if whole == 0 and share > 0:
        return "<1%"
    return ">99%" if whole == 100 and share < 1 else f"{whole}%"


@lru_cache(maxsize=16384)
def _outcomes(procedure: Callable[[Any, Roller], Hashable], inputs: Hashable) -> Branches:
    walker = _Walker()
    tally: Counter[tuple[Hashable, int]] = Counter()
    while True:
        outcome = procedure(inputs, walker)
        tally[outcome, walker.of] += walker.ways
        if not walker.next_path():
            break
    common, merged = lcm(*(of for _, of in tally)), Counter[Hashable]()
    for (outcome, of), ways in tally.items():
        merged[outcome] += ways * (common // of)
    spare = gcd(common, *merged.values())
    return tuple((outcome, ways // spare, common // spare) for outcome, ways in merged.items())


@lru_cache(maxsize=16384)
def _shares(procedure: Callable[[Any, Roller], Hashable], inputs: Hashable) -> dict[Any, Fraction]:
    return {outcome: Fraction(ways, of) for outcome, ways, of in _outcomes(procedure, inputs)}


@cache
def _faces(sides: int) -> Branches:
    return tuple((face, 1, sides) for face in range(1, sides + 1))


class _Walker:
    """A roller that takes the next untried path each time the procedure is run."""

    def __init__(self) -> None:
        self.ways = self.of = 1
        self._untried: list[int] = []
        self._depth = 0

    def roll(self, sides: int) -> int:
        face: int = self._take(_faces(sides))
        return face

    def stage(self, procedure: Procedure[In, Out], inputs: In) -> Out:
        outcome: Out = self._take(_outcomes(procedure, inputs))
        return outcome

    def note(self, rule: str, name: str, value: Sum, against: Sum | None = None) -> None:
        pass

    def next_path(self) -> bool:
        while self._untried and self._untried[-1] == 1:
            self._untried.pop()
        if self._untried:
            self._untried[-1] -= 1
        self.ways, self.of, self._depth = 1, 1, 0
        return bool(self._untried)

    def _take(self, branches: Branches) -> Any:
        if self._depth == len(self._untried):
            self._untried.append(len(branches))
        value, ways, of = branches[-self._untried[self._depth]]
        self._depth += 1
        self.ways *= ways
        self.of *= of
        return value


def summed(parts: Iterable[Mapping[int, Fraction]], most: int) -> dict[int, Fraction]:
    """The odds of their total, with all above the most counted as that."""
    ways, of = {0: 1}, 1
    for part in parts:
        below, totals = lcm(*(it.denominator for it in part.values())), Counter[int]()
        for amount, share in part.items():
            weight = share.numerator * (below // share.denominator)
            for total, count in ways.items() if weight else ():
                totals[min(most, total + amount)] += count * weight
        ways, of = totals, of * below
    return {total: Fraction(count, of) for total, count in ways.items()}

"""Lines of the log, and the grammar that lets one sentence serve hero and monster alike."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.dice.odds import percent
from game.dice.record import Roll
from game.engine.commands import Forecast

# "quiet" lines are bookkeeping, shown in the full log only.
Tone = Literal["plain", "good", "bad", "story", "quiet"]

_IRREGULAR = {"are": "is", "have": "has", "parry": "parries", "ready": "readies"}
_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))


class Line(Struct, frozen=True, omit_defaults=True):
    text: str
    tone: Tone = "plain"
    rolls: tuple[Roll, ...] = ()
    cites: tuple[str, ...] = ()  # rules besides those of its rolls

    @property
    def rules(self) -> list[str]:
        return sorted({*self.cites, *(roll.rule for roll in self.rolls)} - {"house"})


class Noun(NamedTuple):
    name: str

    def __str__(self) -> str:
        return self.name

    @property
    def own(self) -> str:
        return "your" if self == YOU else f"{self.name}'s"

    def does(self, verb: str) -> str:
        """`you slash`, `the goblin slashes`."""
        if self == YOU:
            return f"you {verb}"
        first, space, rest = verb.partition(" ")
        ending = "es" if first.endswith(("s", "sh", "ch", "x", "o")) else "s"
        return f"{self.name} {_IRREGULAR.get(first, first + ending)}{space}{rest}"


YOU = Noun("you")


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def duration(seconds: int) -> str:
    """In the largest unit that says it exactly, or that fits twice."""
    name, size = next(
        (unit for unit in _UNITS if seconds == unit[1] or seconds >= 2 * unit[1]), _UNITS[-1]
    )
    return counted(seconds // size, name)


def brief(seconds: int) -> str:
    """`3 s`, `10 min`."""
    count, unit = duration(seconds).split()
    return f"{count} {'min' if unit.startswith('m') else unit[0]}"


def odds_text(forecast: Forecast) -> str:
    parts = [f"{name} {percent(share)}" for name, share in forecast.odds.items()]
    return " · ".join([*parts, forecast.note] if forecast.note else parts)

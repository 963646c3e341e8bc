"""What can be asked of the arena, and fighters as they are written: `goblin:3@2+mail/knife`."""

import re
from typing import NamedTuple

from game.content.mistakes import Mistake

RUNS, MOST_RUNS = 200, 100_000
APART, FARTHEST = 6, 30  # tiles, from one front rank to the other
MOST_A_SIDE = 30
MOST_RANK = 50
MOST_CHANGES = 20  # to one fighter's gear
LONGEST = 2000  # characters
FORM = "write NAME, then any of :COUNT, @RANK, +ITEM (add), /ITEM (remove), =ITEM (only)"

_MARKS = re.compile(r"([:@+/=])")


class Contender(NamedTuple):
    name: str
    number: int = 1
    rank: int | None = None  # its own
    bare: bool = False  # of its own gear
    less: tuple[str, ...] = ()
    more: tuple[str, ...] = ()

    @property
    def gear(self) -> str:
        """The changes to it, as they are written."""
        less, more = "".join(f"/{it}" for it in self.less), "".join(f"+{it}" for it in self.more)
        return f"={more[1:]}{less}" if self.bare else less + more

    def given(self, item: str) -> "Contender":
        """It comes first, and so is in use."""
        return self._replace(more=(item, *self.more))

    def without(self, item: str) -> "Contender":
        if item in self.more:
            return self._replace(more=tuple(it for it in self.more if it != item))
        return self._replace(less=(*self.less, item))

    def __str__(self) -> str:
        number, rank = f":{self.number}" * (self.number > 1), f"@{self.rank}" * bool(self.rank)
        return f"{self.name}{number}{rank}{self.gear}"


Team = tuple[Contender, ...]


def spelt(team: Team) -> str:
    return ",".join(map(str, team))


def read_team(text: str) -> Team:
    if len(text) > LONGEST:
        raise Mistake(f"a side can be at most {LONGEST} characters long")
    return checked(tuple(map(read_contender, text.split(","))))


def checked(team: Team) -> Team:
    if not team:
        raise Mistake("a side needs at least one fighter")
    if sum(it.number for it in team) > MOST_A_SIDE:
        raise Mistake(f"a side can have at most {MOST_A_SIDE} fighters")
    return team


def read_contender(text: str) -> Contender:
    name, *rest = (it.strip().casefold() for it in _MARKS.split(text))
    if not name:
        raise Mistake(f"a name is missing in {text[:60]!r}: {FORM}")
    one = Contender(name)
    for mark, word in zip(rest[::2], rest[1::2], strict=True):
        if mark == ":":
            one = one._replace(number=_whole(word, "a count", MOST_A_SIDE))
        elif mark == "@":
            one = one._replace(rank=_whole(word, "a Rank", MOST_RANK))
        elif mark == "=":
            one = one._replace(bare=True, less=(), more=(word,) if word else ())
        elif not word:
            raise Mistake(f"an item is missing after {mark} in {text[:60]!r}: {FORM}")
        elif mark == "+":
            one = one._replace(more=(*one.more, word))
        else:
            one = one._replace(less=(*one.less, word))
        if len(one.more) + len(one.less) > MOST_CHANGES:
            raise Mistake(f"a fighter's gear can have at most {MOST_CHANGES} changes")
    return one


def _whole(word: str, what: str, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", word) and 1 <= int(word) <= most):
        raise Mistake(f"{what} goes from 1 to {most}, so {word[:20]!r} will not do")
    return int(word)

"""The day's run, the same for everyone. The title screen shows it, so it needs no engine."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from msgspec import Struct

from game.content.files import read_asset
from game.run.rulebooks import RULEBOOKS


class Billing(Struct):
    """As much of a stock hero as the draw needs."""

    name: str = ""
    rank: int = 0
    extends: str = ""


class Daily(NamedTuple):
    day: date
    seed: int
    rules: str
    hero: str


def today() -> date:
    return datetime.now(UTC).date()


def daily(day: date, rulebooks: Sequence[str] = ()) -> Daily:
    """Rulebooks take turns. The hero is drawn, so that any hero may meet any rulebook."""
    books, heroes = sorted(rulebooks or RULEBOOKS), sorted(novices())
    hero = heroes[_drawn(day, "hero") % len(heroes)]
    return Daily(day, int(f"{day:%Y%m%d}"), books[day.toordinal() % len(books)], hero)


@cache
def novices() -> dict[str, str]:
    """The names of the stock heroes of Rank 1, by id."""
    heroes = read_asset("heroes", dict[str, Billing])
    for hero in heroes.values():
        hero.rank = hero.rank or (heroes[hero.extends].rank if hero.extends else 1)
    return {name: it.name for name, it in heroes.items() if it.rank == 1}


def _drawn(day: date, what: str) -> int:
    return int.from_bytes(blake2b(f"{day}/{what}".encode(), digest_size=8).digest())

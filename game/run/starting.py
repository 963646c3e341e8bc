"""A player's choice of a new game, from the command line or a screen."""

from datetime import date
from typing import NamedTuple

from game.content.scenarios import find_scenario
from game.run.adventures import DEFAULT_ADVENTURE, public_name
from game.run.daily import daily
from game.run.saves.saving import SavedRun, begin
from game.run.setup import Setup, allowed_rulebooks, set_up


class Start(NamedTuple):
    """It has been checked, and no file is made until it begins."""

    setup: Setup
    adventure: str
    daily: date | None = None

    def begin(self) -> SavedRun:
        return begin(self.setup, self.adventure, self.daily)


def chosen_start(
    adventure: str, rules: str | None, hero: str | None, seed: int | None, difficulty: str | None
) -> Start:
    return Start(set_up(adventure, rules, hero, seed, difficulty), public_name(adventure))


def daily_start(
    day: date,
    adventure: str = DEFAULT_ADVENTURE,
    rules: str | None = None,
    hero: str | None = None,
    difficulty: str | None = None,
) -> Start:
    open_to_all = adventure == DEFAULT_ADVENTURE  # which spares loading it twice
    drawn = daily(day, () if open_to_all else allowed_rulebooks(find_scenario(adventure).adventure))
    rules, hero = drawn.rules if rules is None else rules, drawn.hero if hero is None else hero
    return chosen_start(adventure, rules, hero, drawn.seed, difficulty)._replace(daily=day)

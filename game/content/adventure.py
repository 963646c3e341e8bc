"""The scenario format."""

from typing import Annotated

from msgspec import Meta

from game.content.kinds import Data

START = "@"
MOST_TILES_A_SIDE = 1000
MOST_LEVELS = 200
MOST_THINGS = 20_000

Title = Annotated[str, Meta(max_length=200)]
Prose = Annotated[str, Meta(max_length=10_000)]


class Placing(Data, frozen=True):
    """What one glyph of a map stands for."""

    terrain: str = "floor"
    creature: str = ""
    asleep: bool = False
    item: str = ""
    count: Annotated[int, Meta(ge=1, le=1000)] | None = None
    hazard: str = ""
    text: Prose = ""  # read out when the hero first comes near

    @property
    def things(self) -> int:
        return sum(map(bool, (self.creature, self.item, self.hazard, self.text)))


class LevelPlan(Data, frozen=True):
    map: str
    name: Title = ""
    text: Prose = ""
    legend: dict[str, Placing] = {}
    wanderers: tuple[str, ...] = ()


class Deeds(Data, frozen=True):
    """Some words, and what the hero must have done for them to apply."""

    text: Prose = ""
    carrying: str = ""
    slain: str = ""


class Adventure(Data, frozen=True):
    levels: Annotated[tuple[LevelPlan, ...], Meta(min_length=1, max_length=MOST_LEVELS)]
    title: Title = ""
    about: Prose = ""
    goal: Deeds = Deeds()
    endings: tuple[Deeds, ...] = ()

"""The scenario format."""

from typing import Annotated

from msgspec import Meta

from game.content.scenes import Condition
from game.content.terms import Data, Figure, Prose, Several, Title

START = "@"
MOST_TILES_A_SIDE = 1000
MOST_LEVELS = 200
MOST_THINGS = 20_000

# Every adventure has these factions. The hero's side is at peace with the bystanders.
PARTY, MONSTERS, BYSTANDERS = "party", "monsters", "bystanders"


class Placing(Data, frozen=True):
    """What one glyph of a map stands for."""

    terrain: str = "floor"
    secret: str = ""  # the terrain that it proves to be, once found
    creature: str = ""
    asleep: bool = False
    alert: bool = False
    faction: str = ""
    fixture: str = ""
    broken: bool = False
    item: str = ""
    count: Several | None = None
    hazard: str = ""
    text: Prose = ""  # read out when the hero first comes near
    scene: str = ""  # the creature's or the fixture's; with neither, it opens once, on entry

    @property
    def things(self) -> int:
        placed = (self.creature, self.fixture, self.item, self.hazard, self.secret)
        return sum(map(bool, (*placed, self.text or self.scene)))


class LevelPlan(Data, frozen=True):
    map: str
    name: Title = ""
    text: Prose = ""
    legend: dict[str, Placing] = {}
    wanderers: tuple[str, ...] = ()
    dark: bool = False
    outdoors: bool = False  # powers reach three times as far
    sight: Annotated[int, Meta(ge=2, le=250)] = 9  # tiles
    climate: str = ""


class Deeds(Condition, frozen=True):
    """Some words, and what the hero must have done for them to apply."""

    text: Prose = ""


class Faction(Data, frozen=True):
    peaceful: bool = False  # towards the hero, at the start
    foes: tuple[str, ...] = ()


class Walkthrough(Data, frozen=True):
    script: Prose
    title: Title = ""
    rules: str = ""
    level: Several = 1
    seed: int = 0
    # Without a hero, these three describe one.
    hero: str = ""
    figures: dict[str, Figure] = {}
    gear: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    powers: tuple[str, ...] = ()


class Adventure(Data, frozen=True):
    levels: Annotated[tuple[LevelPlan, ...], Meta(min_length=1, max_length=MOST_LEVELS)]
    title: Title = ""
    about: Prose = ""
    goal: Deeds = Deeds()
    endings: tuple[Deeds, ...] = ()
    kit: dict[str, Several] = {}  # given to any hero
    needs: tuple[str, ...] = ()
    factions: dict[str, Faction] = {}
    walkthroughs: tuple[Walkthrough, ...] = ()

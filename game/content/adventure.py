"""The scenario format."""

from typing import Annotated, Any

from msgspec import Meta

from game.content.plans import LevelPlan
from game.content.scenes import Condition, Outcome
from game.content.terms import Data, Figure, Percent, Prose, Seconds, Several, Small, Title

MOST_LEVELS = 200
EVENTS = ("enter", "take", "kill", "use", "flag", "time")

# Every adventure has these factions. The hero's side is at peace with the bystanders.
PARTY, MONSTERS, BYSTANDERS = "party", "monsters", "bystanders"


class Trigger(Data, frozen=True):
    """It waits for one of the events. With none, it fires as soon as `when` holds."""

    enter: str = ""  # a room or a level
    take: str = ""
    kill: str = ""  # or otherwise beat
    use: str = ""  # an item, a fixture or a creature
    flag: str = ""
    time: Seconds = 0
    when: Condition = Condition()
    then: Outcome = Outcome()
    repeat: bool = False

    @property
    def events(self) -> list[str]:
        return [it for it in EVENTS if getattr(self, it)]


class Deeds(Condition, frozen=True):
    """Some words, and what the hero must have done for them to apply."""

    text: Prose = ""


class Faction(Data, frozen=True):
    peaceful: bool = False  # towards the hero, at the start
    foes: tuple[str, ...] = ()


class Age(Data, frozen=True):
    """A run of levels that share a look."""

    name: Title
    reskin: dict[str, str] = {}
    scales: dict[str, Percent] = {}
    pursuer: str = ""  # in place of the chase's own
    # For a run that starts here: what a hero would have come to, and found, on the way.
    rank: Annotated[int, Meta(ge=1, le=50)] = 1  # before any that entering it earns
    kit: dict[str, Several] = {}


class Chase(Data, frozen=True):
    """Something is on the hero's trail. The figures are seconds of the hero's lead."""

    name: Title
    pursuer: str
    text: Prose = ""  # when it catches up
    lead: Seconds = 1200  # at the start, and at most
    gain: Seconds = 600  # for each new level
    rest: Seconds = 300  # lost to a rest, or to any one long delay
    respite: Annotated[int, Meta(ge=30, le=86_400)] = 180  # between pursuers


class Challenge(Data, frozen=True):
    """A difficulty setting. It changes what there is to meet and find, and never a rule."""

    about: Prose = ""
    scales: dict[str, Percent] = {}
    kit: dict[str, Several] = {}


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
    milestones: Annotated[tuple[Deeds, ...], Meta(max_length=50)] = ()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=1000)] = ()
    tags: tuple[str, ...] = ()  # the themes that it contains
    rules: tuple[str, ...] = ()  # the rulebooks that it allows; all, if none is named
    overrides: dict[str, dict[str, Any]] = {}  # by rulebook
    rank: Annotated[int, Meta(ge=1, le=50)] = 1  # the least that a hero starts at
    kit: dict[str, Several] = {}  # given to any hero
    needs: tuple[str, ...] = ()
    factions: dict[str, Faction] = {}
    walkthroughs: tuple[Walkthrough, ...] = ()
    ages: dict[str, Age] = {}
    one_way: bool = False  # generated levels have no stairs back
    followers: Small | None = None  # the most companions who will take stairs with the hero
    chase: Chase | None = None
    scales: dict[str, Percent] = {}
    difficulties: dict[str, Challenge] = {}
    difficulty: str = ""  # the usual one; the first, if left out

    def age(self, depth: int) -> Age:
        return self.ages.get(self.levels[depth].age) or Age(self.title)

    def reskin(self, depth: int) -> dict[str, str]:
        return self.age(depth).reskin | self.levels[depth].reskin

    def scale(self, depth: int, name: str) -> float:
        return self.scales.get(name, 100) * self.age(depth).scales.get(name, 100) / 100**2

    def openings(self) -> list[int]:
        """The level at which each age begins."""
        ages = [it.age for it in self.levels]
        return [ages.index(it) for it in dict.fromkeys(ages)]

    @property
    def all_triggers(self) -> tuple[Trigger, ...]:
        earned = (Trigger(when=it, then=Outcome(it.text, milestone=True)) for it in self.milestones)
        return (*self.triggers, *earned)

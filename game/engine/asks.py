"""What the engine asks a rulebook to settle, in neutral terms."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.content.kinds import HazardKind, PowerKind
from game.content.terms import STANDINGS, Difficulty, Realm, Skill, Standing
from game.dice.record import Terms
from game.world.components import Id

# How well a task went. A trial for one gives an index into this.
DEGREES = ("failure", "bare success", "solid success", "strong success", "exceptional success")
SOLID, STRONG, EXCEPTIONAL = 2, 3, 4


# What an attack did.
Toll = Literal["nothing", "bruises", "blood"]


class Task(NamedTuple):
    name: str
    skill: Skill
    difficulty: Difficulty = "hard"
    circumstances: Terms = {}  # 1 is a clear help, and -1 a clear hindrance
    helpers: tuple[Id, ...] = ()
    against: tuple[Id, Skill] | None = None  # in place of the difficulty
    relics: Terms = {}  # circumstances that come of things carried
    expert: bool = False
    deliberate: bool = False


class Force(NamedTuple):
    """Something to be resisted."""

    name: str
    size: int
    skill: Skill
    effect: str = ""  # if it is a power's

    @property
    def supernatural(self) -> bool:
        return bool(self.effect)


class Peril(NamedTuple):
    """Harm that comes from no weapon."""

    name: str
    verb: str
    damage: int  # 2 is a round in a fire, and 6 a stroke of lightning
    realm: Realm = "body"
    pace: Literal["sudden", "searing", "slow"] = "sudden"  # searing comes again each round
    save: Force | None = None
    armour_helps: bool = False
    wasting: bool = False
    by: Id | None = None

    @classmethod
    def of(cls, hazard: HazardKind, by: Id | None = None) -> "Peril":
        sudden, searing = hazard.nature in ("trap", "sudden"), hazard.nature in ("fire", "pool")
        return cls(
            hazard.name if hazard.nature == "need" or hazard.wasting else f"the {hazard.name}",
            hazard.verb,
            hazard.damage,
            hazard.realm,
            "sudden" if sudden else "searing" if searing else "slow",
            Force(hazard.name, hazard.rank, hazard.save) if hazard.save and sudden else None,
            hazard.armour_helps,
            hazard.wasting,
            by,
        )


class Care(NamedTuple):
    """What helps a rest along."""

    carer: Id | None = None
    ley: int = 0


class Station(NamedTuple):
    """How a creature stands in society."""

    languages: int
    reading: Literal["none", "poor", "good"]
    standing: Standing


def station_by(eloquence: int, rank: int) -> Station:
    """Where a rulebook is silent, each point buys a language, or a step up from commoner."""
    step = STANDINGS.index("commoner") + rank
    return Station(1 + max(0, eloquence), "good", STANDINGS[max(0, min(step, len(STANDINGS) - 1))])


POWERS = "Powers"  # a group of purchases


class Purchase(NamedTuple):
    """A figure that points can raise."""

    id: str
    label: str
    group: str
    pool: str
    least: int
    most: int
    cost: int = 1
    about: str = ""
    keeps_alive: int = 0  # how much it does to, beside the others
    source: bool = False  # of powers


class Budget(NamedTuple):
    pools: dict[str, int]
    purchases: tuple[Purchase, ...]

    def left(self, figures: dict[str, int]) -> dict[str, int]:
        left = dict(self.pools)
        for it in self.purchases:
            left[it.pool] -= (figures.get(it.id, it.least) - it.least) * it.cost
        return left

    def purchase(self, figure: str) -> Purchase:
        return next(it for it in self.purchases if it.id == figure)

    def raised(self, figures: dict[str, int], figure: str, by: int = 1) -> dict[str, int]:
        return figures | {figure: figures.get(figure, self.purchase(figure).least) + by}


def powers_for_sale(powers: Mapping[str, PowerKind], pool: str, cost: int) -> list[Purchase]:
    learnt = {name: it for name, it in powers.items() if not (it.innate or it.difficulty)}
    return [
        Purchase(name, it.name, POWERS, pool, 0, 1, cost, it.about) for name, it in learnt.items()
    ]

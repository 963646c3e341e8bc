"""A level as its author plans it, and as it is laid out for one game."""

from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.terms import Data, Prose, Seconds, Several, Small, Title

START = "@"
END = "end"  # where the last stairs lead
MOST_TILES_A_SIDE = 1000
MOST_THINGS = 20_000

Ordinal = Annotated[int, Meta(ge=1, le=MOST_TILES_A_SIDE)]  # a column or a row
Box = tuple[Ordinal, Ordinal, Ordinal, Ordinal]  # left, top, right, bottom
Side = Annotated[int, Meta(ge=20, le=200)]
Rotation = Literal[0, 90, 180, 270, "any"]
Mirroring = bool | Literal["any"]
Style = Literal["rooms", "caves", "halls", "glade", "town", "bunker", "ship", "warp"]


class Placing(Data, frozen=True):
    """What is on one tile."""

    terrain: str = "floor"
    secret: str = ""  # the terrain that it proves to be, once found
    key: str = ""  # makes it a door that this item unlocks
    key_only: bool = False  # it cannot be picked or forced
    leads_to: str = ""  # for stairs
    creature: str = ""
    band: Annotated[dict[str, Small], Meta(max_length=10)] = {}  # creatures, on the tiles about
    asleep: bool = False
    alert: bool = False
    faction: str = ""
    patrol: Annotated[str, Meta(max_length=20)] = ""  # glyphs to visit in turn
    carries: dict[str, Several] = {}
    fixture: str = ""
    broken: bool = False
    item: str = ""
    count: Several | None = None
    items: dict[str, Several] = {}
    hazard: str = ""
    text: Prose = ""  # read out when the hero first comes near
    scene: str = ""  # the creature's or the fixture's; with neither, it opens once, on entry

    @property
    def things(self) -> int:
        placed = (self.creature, self.fixture, self.item, self.hazard, self.secret)
        loose = len(self.items) + len(self.carries) + sum(self.band.values())
        return sum(map(bool, (*placed, self.text or self.scene))) + loose

    @property
    def creatures(self) -> list[str]:
        return [it for it in (self.creature, *self.band) if it]

    def under(self, other: "Placing") -> "Placing":
        """This, with whatever the other gives laid over it."""
        pairs = zip(_placed(self), _placed(other), strict=True)
        return Placing(*[theirs or ours for ours, theirs in pairs])


_placed = attrgetter(*Placing.__struct_fields__)


class Chance(Placing, frozen=True):
    terrain: str = ""
    weight: Several = 1


class SpawnTable(Data, frozen=True):
    one_of: Annotated[tuple[Chance, ...], Meta(min_length=1, max_length=100)]


class Marking(Placing, frozen=True, dict=True):
    """What one glyph of a map stands for."""

    one_of: Annotated[tuple[Chance, ...], Meta(max_length=100)] = ()
    table: str = ""  # in place of `one_of`
    together: bool = False  # one roll serves all of its tiles

    @cached_property
    def possibilities(self) -> tuple[Placing, ...]:
        return tuple(map(self.under, self.one_of or (Chance(),)))


class Spot(Marking, frozen=True):
    """Something put on a tile by its coordinates, or on so many tiles at random."""

    terrain: str = ""
    at: tuple[Ordinal, Ordinal] | None = None
    number: Annotated[int, Meta(ge=1, le=MOST_THINGS)] = 1
    room: str = ""
    patch: Annotated[int, Meta(ge=1, le=200)] = 1  # the tiles that each one covers
    scale: str = ""  # the one of the adventure's `scales` that its number goes by


class Room(Data, frozen=True):
    name: Title
    area: Box
    text: Prose = ""


class Generation(Data, frozen=True):
    style: Style = "rooms"
    width: Side = 60
    height: Side = 24


class Drawing(Data, frozen=True):
    map: str = ""
    map_file: str = ""
    legend: dict[str, Marking] = {}
    name: Title = ""
    text: Prose = ""
    rotate: Rotation = 0  # clockwise
    mirror: Mirroring = False


class Vault(Drawing, frozen=True):
    """A drawn room, to be set into a generated level."""

    rotate: Rotation = "any"
    mirror: Mirroring = "any"
    deck: str = ""  # that levels deal it from


class LevelPlan(Drawing, frozen=True):
    generate: Generation | None = None
    vaults: Annotated[tuple[str, ...], Meta(max_length=50)] = ()
    deal: dict[str, Small] = {}  # more vaults, at random, by deck
    place: Annotated[tuple[Spot, ...], Meta(max_length=MOST_THINGS)] = ()
    rooms: Annotated[tuple[Room, ...], Meta(max_length=2000)] = ()
    wanderers: tuple[str, ...] | dict[str, Small] = ()
    alertness: Literal["idle", "asleep", "alert"] = "idle"  # of its monsters
    dark: bool = False
    outdoors: bool = False  # powers reach three times as far
    sight: Annotated[int, Meta(ge=2, le=250)] = 9  # tiles
    climate: str = ""
    age: str = ""
    reskin: dict[str, str] = {}  # terrain, with what stands in for it here
    refuge: bool = False  # the chase stops at its door
    journey: dict[str, Seconds] = {}  # by need: how much nearer the way here brings it

    @property
    def varies(self) -> bool:
        """Whether it differs from seed to seed."""
        rolled = any(it.one_of for it in (*self.legend.values(), *self.place))
        scattered = any(it.at is None for it in self.place)
        return bool(self.generate) or rolled or scattered or "any" in (self.rotate, self.mirror)

    def wandering_table(self) -> list[str]:
        """Each creature, as many times as its weight."""
        if isinstance(self.wanderers, tuple):
            return list(self.wanderers)
        return [name for name, weight in self.wanderers.items() for _ in range(weight)]

    def possible_vaults(self, vaults: dict[str, Vault]) -> list[str]:
        return [*self.vaults, *(name for name, it in vaults.items() if it.deck in self.deal)]

    def possibilities(self, vaults: dict[str, Vault]) -> Iterator[Placing]:
        """All that any seed might put on a tile."""
        drawings = (self, *(vaults[name] for name in self.possible_vaults(vaults)))
        for marking in (*(it for one in drawings for it in one.legend.values()), *self.place):
            yield from marking.possibilities


class Layout(Struct, frozen=True):
    """A level with every roll made. Tiles that differ have different glyphs."""

    map: str
    legend: dict[str, Placing]
    drawn_as: dict[str, str]  # the author's glyph, for each that was made up
    rooms: tuple[Room, ...]

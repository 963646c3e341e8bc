"""A level as its author plans it, and as it is laid out for one game."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.terms import Data, Prose, Several, Small, Title

START = "@"
END = "end"  # where the last stairs lead
MOST_TILES_A_SIDE = 1000
MOST_THINGS = 20_000

Ordinal = Annotated[int, Meta(ge=1, le=MOST_TILES_A_SIDE)]  # a column or a row
Box = tuple[Ordinal, Ordinal, Ordinal, Ordinal]  # left, top, right, bottom
Side = Annotated[int, Meta(ge=20, le=200)]
Rotation = Literal[0, 90, 180, 270, "any"]
Mirroring = bool | Literal["any"]


class Placing(Data, frozen=True):
    """What is on one tile."""

    terrain: str = "floor"
    secret: str = ""  # the terrain that it proves to be, once found
    key: str = ""  # makes it a door that this item unlocks
    key_only: bool = False  # it cannot be picked or forced
    leads_to: str = ""  # for stairs
    creature: str = ""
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
        loose = len(self.items) + len(self.carries)
        return sum(map(bool, (*placed, self.text or self.scene))) + loose

    def under(self, other: "Placing") -> "Placing":
        """This, with whatever the other gives laid over it."""
        fields = Placing.__struct_fields__
        return Placing(*(getattr(other, it) or getattr(self, it) for it in fields))


class Chance(Placing, frozen=True):
    terrain: str = ""
    weight: Several = 1


class Marking(Placing, frozen=True):
    """What one glyph of a map stands for."""

    one_of: Annotated[tuple[Chance, ...], Meta(max_length=100)] = ()
    together: bool = False  # one roll serves all of its tiles

    def possibilities(self) -> list[Placing]:
        return [self.under(it) for it in self.one_of or (Chance(),)]


class Spot(Marking, frozen=True):
    """Something put on a tile by its coordinates, or on so many tiles at random."""

    terrain: str = ""
    at: tuple[Ordinal, Ordinal] | None = None
    number: Annotated[int, Meta(ge=1, le=MOST_THINGS)] = 1
    room: str = ""


class Room(Data, frozen=True):
    name: Title
    area: Box
    text: Prose = ""


class Generation(Data, frozen=True):
    style: Literal["rooms", "caves"] = "rooms"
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


class LevelPlan(Drawing, frozen=True):
    generate: Generation | None = None
    vaults: Annotated[tuple[str, ...], Meta(max_length=50)] = ()
    place: Annotated[tuple[Spot, ...], Meta(max_length=MOST_THINGS)] = ()
    rooms: Annotated[tuple[Room, ...], Meta(max_length=2000)] = ()
    wanderers: tuple[str, ...] | dict[str, Small] = ()
    alertness: Literal["idle", "asleep", "alert"] = "idle"  # of its monsters
    dark: bool = False
    outdoors: bool = False  # powers reach three times as far
    sight: Annotated[int, Meta(ge=2, le=250)] = 9  # tiles
    climate: str = ""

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

    def possibilities(self, vaults: dict[str, Vault]) -> Iterator[Placing]:
        """All that any seed might put on a tile."""
        drawings = (self, *(vaults[name] for name in self.vaults))
        for marking in (*(it for one in drawings for it in one.legend.values()), *self.place):
            yield from marking.possibilities()


class Layout(Struct, frozen=True):
    """A level with every roll made. Tiles that differ have different glyphs."""

    map: str
    legend: dict[str, Placing]
    drawn_as: dict[str, str]  # the author's glyph, for each that was made up
    rooms: tuple[Room, ...]

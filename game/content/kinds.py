"""What things are, in terms that belong to no rulebook. Each ruleset derives its own figures."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Heft = Literal["light", "medium", "heavy"]
Size = Literal["tiny", "small", "medium", "large"]
Role = Literal["fighter", "skirmisher", "brute"]
Trait = Literal[
    "beast",  # cannot open doors, and blunders into traps
    "mindless",  # blunders into traps and fire, and never tires
    "unliving",  # neither bleeds nor faints
    "keen",  # notices from farther off
    "robber",  # robs a fallen hero instead of killing
    "chief",  # gets a hero's chances, where a rulebook tells the two apart
    "spinner",  # crosses webs freely
]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
Glyph = Annotated[str, Meta(min_length=1, max_length=1)]


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Kind(Data, frozen=True):
    name: str
    glyph: Glyph
    colour: Colour
    about: str


class Terrain(Kind, frozen=True):
    shade: Colour = "#17171d"
    cost: Annotated[int, Meta(ge=0, le=9)] = 1  # tiles of move to enter; 0 is solid
    clear: bool = True
    cover: bool = False
    web: bool = False
    wet: bool = False
    stairs: Literal[-1, 0, 1] = 0
    opens_to: str = ""
    shuts_to: str = ""
    burns_to: str = ""


class Weapon(Data, frozen=True):
    heft: Heft
    verb: str
    two_handed: bool = False
    long: bool = False
    balanced: bool = False  # made to be thrown
    mechanism: Literal["bow", "crossbow", "revolver"] | None = None
    ammo: str = ""
    relic: int = 0


class ItemKind(Kind, frozen=True):
    pounds: float = 0
    article: str = "a"
    plural: str = ""
    bundle: int = 1  # how many are found together
    natural: bool = False  # part of a creature's body
    weapon: Weapon | None = None
    armour: Heft | None = None
    shield: bool = False
    potion: Literal["healing", "courage"] | None = None
    bursts: str = ""  # the hazard that it scatters when thrown
    treasure: int = 0

    @property
    def wearable(self) -> bool:
        return self.shield or self.armour is not None

    def called(self, count: int) -> str:
        if count == 1:
            return f"{self.article} {self.name}".strip()
        return f"{count} {self.plural or self.name + 's'}"


class HazardKind(Kind, frozen=True):
    nature: Literal["fire", "trap"]
    verb: str
    rank: int = 1


class CreatureKind(Kind, frozen=True):
    rank: Annotated[int, Meta(ge=1)] = 1
    size: Size = "medium"
    role: Role = "fighter"
    speed: Literal["slow", "normal", "fast"] = "normal"
    traits: tuple[Trait, ...] = ()
    gear: tuple[str, ...] = ()
    # By ruleset id: figures that replace the ones which that ruleset would derive.
    figures: dict[str, dict[str, int]] = {}


class Catalogue(Data, frozen=True):
    terrain: dict[str, Terrain]
    creatures: dict[str, CreatureKind]
    heroes: dict[str, CreatureKind]
    items: dict[str, ItemKind]
    hazards: dict[str, HazardKind]

"""What things are, in terms that belong to no rulebook. Each ruleset derives its own figures."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.plans import SpawnTable, Vault
from game.content.scenes import Scene
from game.content.terms import (
    Amount,
    Colour,
    Data,
    Difficulty,
    Figure,
    Glyph,
    Heft,
    Prose,
    Range,
    Realm,
    Role,
    Seconds,
    Several,
    Size,
    Skill,
    Small,
    Sturdiness,
    Title,
    Trait,
)

Effect = Literal[
    "harm", "charm", "hold", "repel", "watch", "lure", "scare", "hide", "teleport",
    "push", "pull", "swap", "banish", "frighten", "lull", "disarm",
    "burst", "summon", "mend", "hearten", "blink", "reveal",
]  # fmt: skip
Mechanism = Literal[
    "bow", "crossbow", "musket", "revolver", "shotgun", "rifle", "automatic", "beam", "cannon"
]
Boon = Literal["courage", "luck", "blessing"]
Nature = Literal["trap", "fire", "pool", "cloud", "sudden", "climate", "affliction", "need"]
Relief = Literal["food", "water", "sleep"]
Way = Literal[-1, 0, 1]


class Kind(Data, frozen=True):
    name: Title
    glyph: Glyph = "?"
    colour: Colour = "#d8d4c8"
    about: Prose = ""


class Terrain(Kind, frozen=True):
    shade: Colour = "#17171d"
    cost: Annotated[int, Meta(ge=0, le=9)] = 1  # tiles of move to enter; 0 is solid
    clear: bool = True
    air: bool = False  # solid to walkers only
    cover: bool = False  # solid, unless it burns
    high: bool = False
    web: bool = False
    wet: bool = False
    ley: Small = 0  # how much it helps a power to recover
    stairs: Way = 0
    opens_to: str = ""
    shuts_to: str = ""
    burns_to: str = ""
    flashes: bool = False  # fire runs the length of it at once
    breaks_to: str = ""
    freezes_to: str = ""
    flow: tuple[Way, Way] = (0, 0)  # east and south
    climate: str = ""  # a hazard to whoever stays in it
    scene: str = ""


class Weapon(Data, frozen=True):
    heft: Heft
    verb: Title = "strike"
    two_handed: bool = False
    long: bool = False
    balanced: bool = False  # made to be thrown
    flexible: bool = False  # a whip or a tentacle
    focus: bool = False  # a wand or a staff, which leaves the hands free to cast
    mechanism: Mechanism | None = None
    range: Range = "short-throw"
    ammo: str = ""
    relic: Small = 0
    explosive: bool = False
    venom: str = ""
    power: str = ""  # works on whoever it draws blood from
    bane: Trait | Literal["unaware"] | None = None  # whom it is keener against

    @property
    def firearm(self) -> bool:
        return self.mechanism not in (None, "bow", "crossbow")


class ItemKind(Kind, frozen=True):
    pounds: Annotated[float, Meta(ge=0, le=100_000)] = 0.0
    article: Title = "a"
    plural: Title = ""
    bundle: Several = 1  # how many are found together
    natural: bool = False  # part of a creature's body
    weapon: Weapon | None = None
    armour: Heft | None = None
    shield: bool = False
    potion: Literal["healing", "courage", "luck", "cure", "none"] | None = None
    doses: Annotated[int, Meta(ge=1, le=20)] = 1  # of healing, in one draught
    taint: str = ""  # the hazard that drinking it brings
    fits: str = ""  # the ammunition that it can stand in for
    keen: Small = 0  # how much better it is than that
    spell: str = ""  # a power that can be read from it
    bursts: str = ""  # the hazard that it scatters when thrown
    treasure: Amount = 0
    relieves: Relief | None = None
    light: Annotated[int, Meta(ge=0, le=9)] = 0  # tiles
    # These work for whoever carries it.
    aids: dict[Skill, Small] = {}
    protects: tuple[str, ...] = ()
    grants: tuple[Trait, ...] = ()
    power: str = ""  # free to use: once a battle, or for a charge
    potency: Annotated[int, Meta(ge=1, le=20)] = 2  # of that power, or its weapon's
    battery: bool = False  # each one pays for a casting, or each charge does
    charges: Small = 0
    refills: Seconds = 0  # a charge; without this it is gone with the last
    revives: bool = False  # it is spent to undo its bearer's death
    preserves: bool = False  # no bodily harm can fell its bearer
    # By ruleset id: figures that replace the ones which that ruleset would derive.
    figures: dict[str, dict[str, Annotated[float, Meta(ge=-20, le=1000)]]] = {}

    @property
    def wearable(self) -> bool:
        return self.shield or self.armour is not None

    @property
    def single_use(self) -> bool:
        return not self.refills and (self.charges == 1 or (self.battery and not self.charges))

    @property
    def thrown_only(self) -> bool:
        return bool(self.bursts or (self.weapon and self.weapon.explosive and not self.weapon.ammo))

    def called(self, count: int) -> str:
        if count == 1:
            return f"{self.article} {self.name}".strip()
        return f"{count} {self.plural or self.name + 's'}"


class Fading(Data, frozen=True):
    after: Seconds
    damage: Small
    every: Annotated[int, Meta(ge=1)]


class HazardKind(Kind, frozen=True):
    """
    trap: hidden, and harms on entry. fire, pool, cloud: harm on entry and each round; fire
    spreads, and a cloud that has burst thins. sudden: harms once. climate: harms while one is in
    it. affliction: harms for as long as it lasts. need: harms from its onset until it is relieved.
    """

    nature: Nature = "sudden"
    verb: Title = "harms"
    damage: Small = 2
    realm: Realm = "body"
    save: Skill | None = None
    rank: Small = 1  # how hard it is to spot, or to resist
    armour_helps: bool = False
    every: Annotated[int, Meta(ge=1)] = 60  # seconds
    lasts: Seconds = 0
    onset: Seconds = 0
    incubates: Small = 0  # the sides of a die of days
    poison: Literal["weak", "moderate", "strong"] | None = None
    airless: bool = False
    fades: tuple[Fading, ...] = ()
    relief: Relief | None = None
    wasting: bool = False  # a want of something: it stops healing, and no charm keeps it off
    scene: str = ""
    topic: str = ""  # for the rulebook to cite
    flammable: bool = False
    blinds: bool = False
    bursts: str = ""  # a trap lets this loose, and is spent
    # What it does where it bursts.
    radius: Annotated[int, Meta(ge=0, le=8)] = 1
    kindles: bool = False
    shatters: bool = False
    freezes: bool = False
    quenches: bool = False  # fires and other clouds
    conducts: bool = False  # through water
    shoves: Annotated[int, Meta(ge=-8, le=8)] = 0  # tiles outward; below 0 it sucks inward
    noise: Small = 0

    @property
    def sears(self) -> bool:
        """Whether it harms whoever stays in it, round after round."""
        return self.nature in ("fire", "pool", "cloud") and self.damage > 0

    @property
    def harmless(self) -> bool:
        return self.nature in ("cloud", "sudden") and not self.damage


class PowerKind(Kind, frozen=True):
    """Its potency is the caster's, and the figures marked `each` are for each point of that."""

    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)] = ("harm",)  # the caster picks one
    tiles: Annotated[int, Meta(ge=0, le=50)] = 12
    tiles_each: Small = 0
    seconds_each: Seconds = 0
    resist: Skill = "courage"
    difficulty: Difficulty | None = None  # to resist, in place of a contest
    realm: Realm = "body"
    concentration: bool = False
    topic: str = ""
    hazard: str = ""  # that bursts
    creature: str = ""  # that is summoned
    innate: bool = False  # no hero can learn it


class CreatureKind(Kind, frozen=True):
    rank: Annotated[int, Meta(ge=1, le=50)] = 1
    size: Size = "medium"
    role: Role = "fighter"
    speed: Literal["slow", "normal", "fast"] = "normal"
    proper: bool = False  # its name takes no "the"
    traits: tuple[Trait, ...] = ()
    talents: tuple[Skill, ...] = ()
    gear: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    powers: tuple[str, ...] = ()
    languages: tuple[str, ...] = ("common",)  # as many as the rulebook allows, from the first
    faction: str = "monsters"
    scene: str = ""
    bursts: str = ""  # the hazard that it lets loose as it falls
    leaves: Annotated[tuple[str, ...], Meta(max_length=8)] = ()  # creatures, as it falls
    trail: str = ""  # a fire, a pool or a cloud, on each tile that it treads
    sturdiness: Sturdiness | None = None  # a fixture has this, and no will of its own
    light: Annotated[int, Meta(ge=0, le=9)] = 0
    topic: str = ""
    # By ruleset id: figures that replace the ones which that ruleset would derive.
    figures: dict[str, dict[str, Figure]] = {}


class Theme(Data, frozen=True):
    """Something that a player may ask not to be shown."""

    name: Title
    words: dict[Title, Title] = {}  # each with what to say instead


class Catalogue(Data, frozen=True):
    terrain: Annotated[dict[str, Terrain], Meta(max_length=250)]
    creatures: dict[str, CreatureKind]
    heroes: dict[str, CreatureKind]
    fixtures: dict[str, CreatureKind]
    items: dict[str, ItemKind]
    hazards: dict[str, HazardKind]
    powers: dict[str, PowerKind]
    scenes: dict[str, Scene]
    themes: dict[str, Theme]
    vaults: dict[str, Vault]
    tables: dict[str, SpawnTable]

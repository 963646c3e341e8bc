"""The neutral words in which content asks for things. Each ruleset says what they come to."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Skill = Literal[
    "tactics", "endurance", "agility", "stealth", "might", "athletics",
    "locks", "deceit", "reason", "lore", "medicine", "craft",
    "perception", "leadership", "faith", "courage", "survival",
    "persuasion", "contacts", "rank", "streetwise", "trade",
    "pacts", "sorcery", "mutation", "psychic", "transcendence",
]  # fmt: skip
Difficulty = Literal["easy", "routine", "fair", "hard", "severe", "extreme"]
Realm = Literal["body", "mind", "spirit", "power"]
Standing = Literal["outcast", "serf", "commoner", "burgher", "noble", "magnate", "sovereign"]
Heft = Literal["light", "medium", "heavy"]
Size = Literal["tiny", "small", "medium", "large"]
Role = Literal["fighter", "skirmisher", "brute"]
Sturdiness = Literal["fragile", "light", "strong", "heavy", "massive"]
Range = Literal["short-throw", "long-throw", "short-shot", "long-shot", "distant"]
Trait = Literal[
    "beast",  # cannot open doors or surrender, and blunders into traps
    "mindless",  # blunders into traps and fire, and never tires, flees or is fooled
    "unliving",  # neither bleeds, faints, sickens nor loses heart, and cannot be charmed
    "keen",  # notices from farther off
    "night-eyed",  # sees in the dark
    "robber",  # robs a fallen hero instead of killing
    "thief",  # snatches something as it lands a blow, and runs
    "chief",  # never flees, and gets a hero's chances where a rulebook tells the two apart
    "spinner",  # crosses webs freely
    "flying",  # crosses chasms, water and whatever lies on the ground
    "drilled",  # uses every manoeuvre that the rulebook has, as a chief does
    "regenerates",  # heals each turn, and rises again unless burnt or beheaded
    "camouflaged",  # is hard to notice, and to aim at
    "horror",  # harms the mind at first sight
    "rooted",  # never moves
    "swimmer",  # moves only through water, however deep
    "skittish",  # backs away from a foe that comes near, so as to shoot or cast
    "lurks",  # ignores noise, and notices only what comes very close
    "pack",  # runs as soon as the last of its fellows falls
    "shrieks",  # is heard from far off when it notices the hero
    "bound",  # never leaves its level, even as a friend
    "fae",  # these two do nothing but make it the prey of a weapon's bane
    "machine",
]

SKILLS: tuple[Skill, ...] = get_args(Skill)
SOURCES = SKILLS[-5:]  # of powers
STANDINGS: tuple[Standing, ...] = get_args(Standing)

Colour = Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
Glyph = Annotated[str, Meta(min_length=1, max_length=1)]
Title = Annotated[str, Meta(max_length=200)]
Prose = Annotated[str, Meta(max_length=10_000)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
Several = Annotated[int, Meta(ge=1, le=1000)]
Small = Annotated[int, Meta(ge=0, le=20)]
Percent = Annotated[int, Meta(ge=0, le=1000)]
Figure = Annotated[int, Meta(ge=-10, le=1000)]
Seconds = Annotated[int, Meta(ge=0, le=100 * 86_400)]


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass

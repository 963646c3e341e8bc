"""Scenes: text with choices. A talk, a lock, a chasm and a shrine are all written this way."""

from typing import Annotated

from msgspec import Meta

from game.content.terms import (
    Amount,
    Data,
    Difficulty,
    Prose,
    Seconds,
    Several,
    Skill,
    Small,
    Standing,
    Title,
)


class Condition(Data, frozen=True):
    flags: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()  # flags
    carrying: str = ""
    slain: str = ""  # or otherwise beaten
    alongside: str = ""  # a companion
    standing: Standing | None = None
    skilled: Skill | None = None
    working: bool = False  # the fixture is not broken


class Test(Data, frozen=True):
    skill: Skill
    difficulty: Difficulty = "hard"
    against: Skill | None = None  # the subject's own, in place of a difficulty
    tool: str = ""
    careful: bool = False
    expert: bool = False  # far harder for the untrained
    alone: bool = False


class Outcome(Data, frozen=True):
    """The subject is whatever the scene was opened on: a creature, a fixture, a trap or a tile."""

    text: Prose = ""
    set: tuple[str, ...] = ()
    clear: tuple[str, ...] = ()
    take: dict[str, Several] = {}
    give: dict[str, Several] = {}
    sells: bool = False  # all the hero's treasure, for its worth in pence
    breaks_tool: bool = False
    noise: Small = 0  # tiles
    hazard: str = ""
    springs: bool = False  # the subject, a trap
    cure: bool = False
    hearten: bool = False
    heal: Small = 0  # doses
    renew: bool = False  # as well as ever, injuries and all
    sate: bool = False  # hunger and thirst
    bursts: str = ""  # a hazard, at the subject
    lead: Annotated[int, Meta(ge=-86_400, le=86_400)] = 0  # seconds, in the chase
    reveal: Annotated[int, Meta(ge=0, le=100)] = 0  # tiles of map
    becomes: str = ""  # the subject's tile
    change: dict[str, str] = {}  # every tile drawn with a glyph, to a terrain
    spawn: dict[str, str] = {}  # at every tile drawn with a glyph, a creature
    here: bool = False  # those two reach no farther than the subject's room
    wanderer: bool = False
    cross: bool = False  # the hero, to the far side of the subject's terrain
    spills: bool = False  # the subject drops all that it has
    vanish: bool = False
    joins: bool = False
    peace: str = ""  # with a faction
    war: str = ""
    milestone: bool = False
    nurse: bool = False  # a rest, in the subject's care
    goto: str = ""
    win: bool = False
    lose: Title = ""  # what the hero was undone by


class Choice(Data, frozen=True):
    label: Title
    when: Condition = Condition()
    pay: Amount = 0  # coins
    fluent: bool = False  # pidgin will not do
    once: bool = False
    seconds: Seconds = 0
    test: Test | None = None
    success: Outcome = Outcome()
    extra: Outcome | None = None  # as well, on a strong success
    failure: Outcome = Outcome()


class Scene(Data, frozen=True):
    text: Prose
    title: Title = ""
    choices: Annotated[tuple[Choice, ...], Meta(max_length=20)] = ()
    leave: Title = "Leave"  # empty, and a choice must be made
    language: str = ""
    written: bool = False
    pidgin: Prose = ""  # the text, for a hero without the language
    theme: str = ""
    veiled: Prose = ""  # the text, with that theme veiled

"""How a ruleset describes a creature to the screens, which know no rules."""

from msgspec import Struct


class Gauge(Struct, frozen=True):
    label: str
    filled: float
    text: str


class Tag(Struct, frozen=True):
    """A condition or a standing order."""

    text: str
    bad: bool = False
    routine: bool = False  # no news, and left out in a fight, which needs the room


class Portrait(Struct, frozen=True):
    gauge: Gauge  # nearness to defeat; full when a rest would add nothing
    tags: tuple[Tag, ...] = ()
    mark: str = ""  # one character, such as an arrow for facing
    dying: bool = False


class Section(Struct, frozen=True):
    """Part of a character sheet."""

    title: str
    rows: tuple[tuple[str, str], ...]

"""What is remembered of a finished run."""

from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.state import Luck
from game.engine.words import Tone

# It names the run's files, and is read from saves that may be a stranger's.
RunId = Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,100}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**15)]


class Origin(Struct, frozen=True):
    """What a save knows of its run besides the setup."""

    id: RunId
    adventure: str = ""  # as `dicebound play` takes it
    daily: date | None = None


class Moment(Struct, frozen=True):
    text: str
    tone: Tone
    rolls: tuple[tuple[str, str], ...]  # each a rule's number and the arithmetic


class Record(Struct, frozen=True, kw_only=True):
    id: RunId
    when: Annotated[datetime, Meta(tz=True)]
    adventure: str
    title: str
    hero: str  # nothing for a demo's own
    name: str
    rules: str
    difficulty: str
    seed: int
    daily: date | None
    result: Literal["won", "died"]
    cause: str
    headline: str
    epilogue: str
    place: str
    age: str
    depth: Count  # from 1
    levels: Count
    rank: Count
    moves: Count
    seconds: Count
    treasure: Count
    gear: tuple[str, ...]
    beaten: dict[str, Count]
    last: tuple[Moment, ...]
    luck: Luck

    def __post_init__(self) -> None:
        luck = self.luck
        tallies = (luck.won, luck.expected, luck.variance)
        if not all(0 <= it <= luck.rolls < 10**15 for it in tallies):
            raise ValueError("its luck does not add up")
        if not 1970 < self.when.year < 3000:
            raise ValueError("its date is out of range")

    @property
    def won(self) -> bool:
        return self.result == "won"

    @property
    def fate(self) -> str:
        return "won" if self.won else f"died: {self.cause}" if self.cause else "died"

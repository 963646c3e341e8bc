"""What a save holds, read into the game's own types."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from msgspec import ValidationError
from msgspec.json import Decoder, decode

from game import RELEASE
from game.content.mistakes import Mistake
from game.engine.words import Line
from game.run.errors.patience import patience
from game.run.past.record import Origin
from game.run.run import LOG_LINES
from game.run.saves.savefile import Entry, Key, SaveFile, reading
from game.run.saves.shelf import checked_rows, summary_in
from game.run.saves.soundness import check_content
from game.run.saves.tally import ABOUT, Tally
from game.run.setup import Setup

SETUP: Key = (-1, "setup")
ORIGIN: Key = (ABOUT, "origin")

read_lines = Decoder(list[Line]).decode


class Saved(NamedTuple):
    setup: Setup
    origin: Origin
    tally: Tally
    latest: Entry | None  # None for a run that is yet to begin
    log: list[Line]
    releases: tuple[str, ...]


@contextmanager
def loading(path: Path) -> Iterator[tuple[Saved, SaveFile]]:
    """Any failure inside it is put down to the save."""
    with reading(path) as file, patience():
        tally, releases = checked_rows(file), summary_in(file).releases
        try:
            check_content(setup := decode(tally.rows[SETUP], type=Setup), tally.rows)
            origin = decode(tally.rows[ORIGIN], type=Origin)
            yield Saved(setup, origin, tally, file.latest(), _recent(file), releases), file
        except ValidationError as error:
            if others := other_releases(releases):
                raise Mistake(f"saved by {others}, with something new: {error}") from error
            raise


def other_releases(releases: tuple[str, ...]) -> str:
    others = " and ".join(it[:20] for it in releases[:5] if it != RELEASE)
    return others and f"Dicebound {others} (this is {RELEASE})"


def _recent(file: SaveFile) -> list[Line]:
    lines: list[Line] = []
    for entry in file.journal("DESC"):
        lines += reversed(read_lines(entry.lines))
        if len(lines) >= LOG_LINES:
            break
    return lines[:LOG_LINES][::-1]

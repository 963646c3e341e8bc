"""What the player has done since a run was opened, in case an error has to be reported."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Literal

from game.run.errors.patience import patience
from game.run.player.settings import Settings, settings
from game.run.saves.savefile import Key, Rows

# A line typed in plain text, or else the method of the pages that was called.
Input = Literal["type", "press", "click", "hover", "scroll", "tick", "draw"]


class Witness:
    def __init__(self) -> None:
        self.rows: Rows = {}
        self.log = b"[]"
        self.settings = Settings()
        self.inputs: list[tuple[Input, tuple[str | int, ...]]] = []

    def watch(self, rows: Mapping[Key, bytes], log: bytes) -> None:
        """Start again, from a run that stands so."""
        self.rows, self.log, self.settings, self.inputs = dict(rows), log, settings(), []

    def taking(self, what: Input, *details: str | int) -> AbstractContextManager[None]:
        """For as long as the game is at work on it."""
        self.inputs.append((what, details))
        return patience()


witness = Witness()

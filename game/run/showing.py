"""Something to be watched a beat at a time: a demo, a fight between bots, or a replay."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from game.dice.rollers import Stream
from game.run.run import Run


class Beat(NamedTuple):
    """What goes with one moment of a show."""

    caption: str = ""
    doing: str = ""  # the command that has just been given
    notes: tuple[str, ...] = ()  # such as a roll in full
    fixed: str = ""  # which of its dice were not left to chance
    seconds: float = 0.5  # on screen, at normal speed
    spotlight: str = ""  # words on the screen to draw the eye to
    veiled: tuple[str, ...] = ()  # themes, besides the viewer's own


class Show:
    """A subclass sets `title` and `run`, and writes `advance` and `rewind`."""

    title: str
    run: Run  # any step or seek may put another in its place
    beat = Beat()
    position = 0  # beats gone by
    length: int | None = None  # the last position; None until it is known
    chapters: Sequence[int] = ()  # positions worth skipping to
    band = 1  # rows that its captions and notes usually need
    can_take_over = False

    def advance(self) -> bool:
        """Play the next beat, or give False if there is none. `step` keeps the count."""
        raise NotImplementedError

    def rewind(self) -> None:
        """Close the run, and set up the opening again."""
        raise NotImplementedError

    def take_over(self) -> Run:
        """A run as things now stand, for the viewer to play and to close. The show is unmoved."""
        raise NotImplementedError

    def step(self) -> bool:
        """One beat on. False at the end."""
        if self.position != self.length and self.advance():
            self.position += 1
            return True
        self.length = self.position
        return False

    def seek(self, position: int) -> None:
        """To that beat, or as near as there is."""
        if max(0, position) < self.position:
            self.rewind()
            self.position = 0
        while self.position < position and self.step():
            pass

    def within_reach(self, position: int) -> int:
        """That position, or as far towards it as can be gone without keeping the viewer waiting."""
        return position

    def close(self) -> None:
        self.run.close()


def with_honest_dice(run: Run) -> Run:
    """Whatever had fixed its dice, from now on nobody knows how they will fall."""
    table = run.table
    table.state.dice = Stream(secrets.token_hex(8))
    table.dice.faces = table.state.dice.roll
    return run

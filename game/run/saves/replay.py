"""A saved run played again from its seed, with each command checked against the journal."""

from itertools import pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple

from msgspec.json import decode, encode

from game.content.mistakes import Mistake
from game.engine.commands import ANSWER, Command
from game.engine.words import Line
from game.run.errors.patience import patience
from game.run.run import Run
from game.run.saves.loading import SETUP, loading, other_releases, read_lines
from game.run.saves.savefile import Entry, Rows
from game.run.saves.tally import Tally
from game.run.showing import Beat, Show
from game.world.grid import DIRECTIONS

MARK_EVERY = 100  # commands
QUIET, EVENTFUL, QUESTION = 0.1, 0.8, 2.0  # seconds on screen


class Mark(NamedTuple):
    """A point to seek from."""

    rows: Rows
    log: tuple[Line, ...]
    beat: Beat


class Replay(Show):
    """A beat is a command. The file is read once, and is free to be played meanwhile."""

    def __init__(self, path: Path) -> None:
        with loading(path) as (saved, file):
            self._journal = list(file.journal())
        self._saved, setup = saved, saved.setup
        self.title = f"Replay: {setup.adventure.title}"
        self.length = len(self._journal) - 1
        self.chapters = [b.number for a, b in pairwise(self._journal) if a.level != b.level]
        self.difference = ""  # the first from the journal. The show goes no further.
        self._marks: dict[int, Mark] = {}
        try:
            with patience():
                self.run = Run(setup)
        except Exception as error:
            raise Mistake(f"{path}: {self._differs(0, None, _failed(error))}") from error
        self._tally = Tally({SETUP: saved.tally.rows[SETUP]})
        if how := self._compared(self._journal[0], 0):
            self.close()
            raise Mistake(f"{path}: {self._differs(0, None, how)}")
        self.beat = self._told("")
        self._mark(0)

    def advance(self) -> bool:
        number, doing = self.position + 1, "it cannot be read"
        try:
            command = decode(self._journal[number].command, type=Command)
            doing = self._worded(command)
            with patience():
                refusal = self.run.submit(command)
            how = refusal and f'it is refused: "{refusal}"'
            how = how or self._compared(self._journal[number], number)
        except Exception as error:
            how = _failed(error)
        if how:
            self.difference = self._differs(number, doing, how)
            self.length = self.position
            self._go_back(self.position)  # to be rid of the command that went astray
            self.seek(self.length)
            self.beat = Beat(f"The replay stops here: {self.difference}")
            return False
        self.beat = self._told(doing)
        if number % MARK_EVERY == 0:
            self._mark(number)
        return True

    def rewind(self) -> None:
        self._go_back(0)

    def seek(self, position: int) -> None:
        """From the nearest mark, if that is nearer than where it is."""
        position = max(0, position)
        if not self._mark_before(position) <= self.position <= position:
            self._go_back(position)
        super().seek(position)

    def within_reach(self, position: int) -> int:
        return min(position, max(self.position, *self._marks) + MARK_EVERY)

    def _mark(self, number: int) -> None:
        if number not in self._marks:
            self._marks[number] = Mark(dict(self._tally.rows), tuple(self.run.log), self.beat)

    def _mark_before(self, position: int) -> int:
        return max(it for it in self._marks if it <= position)

    def _go_back(self, position: int) -> None:
        self.position = self._mark_before(position)
        rows, log, self.beat = self._marks[self.position]
        self.run.close()
        self.run, self._tally = Run(self._saved.setup, rows, log), Tally(rows)

    def _compared(self, entry: Entry, number: int) -> str:
        """How the run now differs from the journal, if it does."""
        self._tally.enter(self.run.take_changes())
        if entry.number != number:
            return "the journal lacks it"
        if encode(self.run.news) != entry.lines:
            for was, now in zip_longest(read_lines(entry.lines), read_lines(encode(self.run.news))):
                if was != now:
                    return f"the log had {_quoted(was)}, and now has {_quoted(now)}"
        return "its state check fails" * (self._tally.checksum != entry.checksum)

    def _differs(self, number: int, doing: str | None, how: str) -> str:
        where = f"command {number} ({doing})" if number else "the opening"
        others = other_releases(self._saved.releases)
        why = f" It was played with {others}, and can still be resumed." * bool(others)
        return f"{where} differs from the save: {how}.{why}"

    def _worded(self, command: Command) -> str:
        view = self.run.view
        if command.verb == ANSWER and view.question:
            labels = {str(at): it.label for at, it in enumerate(view.question.options)}
            return labels.get(command.choice or "", ANSWER)
        items = (it.kind.name for it in view.pack if it.id == command.item) if command.item else ()
        whom = (it.name for it in view.company if it.id == command.target) if command.target else ()
        way = DIRECTIONS.get(command.direction or (0, 0))
        return " ".join(filter(None, (command.verb, command.choice, *items, *whom, way)))[:80]

    def _told(self, doing: str) -> Beat:
        setup, view = self._saved.setup, self.run.view
        hero = setup.catalogue.heroes[setup.hero].name
        news = any(it.tone != "quiet" for it in self.run.news)
        seconds = QUESTION if view.question else EVENTFUL if news else QUIET
        return Beat(
            f"{hero}, under the {setup.rules} rules, on seed {setup.seed}.", doing, seconds=seconds
        )


def _quoted(line: Line | None) -> str:
    return f'"{" | ".join([line.text, *map(str, line.rolls)])[:300]}"' if line else "no more"


def _failed(error: Exception) -> str:
    return f"it fails with {type(error).__name__}: {str(error)[:200]}"

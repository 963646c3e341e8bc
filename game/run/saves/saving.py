"""A run that stores each command as it is made."""

import secrets
import time
from collections.abc import Mapping
from datetime import UTC, date, datetime
from pathlib import Path

from msgspec.json import decode, encode

from game import RELEASE
from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.engine.words import counted
from game.run.errors.patience import patience
from game.run.errors.witness import witness
from game.run.past.reckoning import record_of
from game.run.past.record import Origin, Record
from game.run.past.records import keep_record
from game.run.player.heroes import slug
from game.run.player.home import saves_folder
from game.run.run import Run
from game.run.saves.loading import ORIGIN, SETUP, Saved, loading, read_lines
from game.run.saves.savefile import Key
from game.run.saves.scribe import Scribe, Taken
from game.run.saves.shelf import RECORD, SUFFIX, SUMMARY, Summary
from game.run.saves.soundness import check_run
from game.run.saves.tally import Tally
from game.run.setup import Setup


class SavedRun(Run):
    def __init__(self, path: Path, saved: Saved) -> None:
        """`begin` and `resume` make one."""
        super().__init__(saved.setup, saved.tally.rows, saved.log)
        self.file, self.origin, self.tally = Scribe(path, saved.latest), saved.origin, saved.tally
        self.record: Record | None = None  # once it has ended
        self.loss = ""  # once it is closed: what could not be stored
        self._releases = tuple(dict.fromkeys((*saved.releases, RELEASE)))
        self._unrecorded, self._half_done = "", False
        if not saved.latest:
            self._enter(None, {SETUP: encode(self.setup), ORIGIN: encode(self.origin)})
            return
        self.news = read_lines(saved.latest.lines)  # so that the screen is as it was left
        self.logged = len(self.news)
        if self.table.state.ending:
            self.record = decode(self.tally.rows[RECORD], type=Record)

    @property
    def trouble(self) -> str:
        if failure := self.file.failure:
            return f"Not saved: {failure}. Still trying."
        if self.file.unsynced:
            return f"Perhaps not saved: {self.file.unsynced}."
        return self._unrecorded

    def submit(self, command: Command) -> str:
        """After an error it takes no more, so that nothing built on half a command is stored."""
        if self._half_done:
            raise RuntimeError("an earlier command was left half done")
        self._half_done = True
        try:
            with patience():
                refusal = super().submit(command)
            if not refusal:
                self._enter(command, {})
        except Mistake as mistake:  # which would pass for a refusal
            raise RuntimeError(mistake) from mistake
        self._half_done = False
        if not refusal:
            self.store()
        return refusal

    def store(self) -> None:
        """The save has a record first, and owes it to the past runs until they have it too."""
        if self.file.waiting or self.file.failure or not self.record:
            self.file.flush()
        if not self.record:
            return
        try:
            keep_record(self.record)
        except Mistake as mistake:
            self._unrecorded = f"Not yet in your past runs, but kept in the save: {mistake}"
            return
        self._unrecorded = ""
        if decode(self.tally.rows[SUMMARY], type=Summary).owed:
            self.file.change(self.tally.enter({SUMMARY: self._summary(owed=False)}))
            self.file.flush()

    def catch_up(self) -> None:
        """Try again any write that has failed."""
        if self.trouble:
            self.store()

    def close(self) -> None:
        self.catch_up()
        if (file := self.file).waiting:
            moves = counted(len(file.waiting), "move")
            self.loss = f"Not saved: {file.failure}. The save lacks your last {moves}."
            if spare := file.rescue(self.tally.rows):
                self.loss += f" A copy with every move is at {spare}"
        file.close()
        super().close()

    def _enter(self, command: Command | None, more: Mapping[Key, bytes]) -> None:
        changes, record = {**self.take_changes(), **more}, None
        if self.table.state.ending:
            record = record_of(self, self.origin, datetime.now(UTC))
            changes[RECORD] = encode(record)
        changes[SUMMARY], lines = self._summary(owed=bool(record)), encode(self.news)
        read_lines(lines)  # what could not be read back is an error now, and not a spoilt save
        self.file.change(self.tally.enter(changes))
        self.file.add(encode(command), lines, self.table.state.depth, self.tally.checksum)
        self.record = record

    def _summary(self, owed: bool) -> bytes:
        setup, ending = self.setup, self.table.state.ending
        return encode(
            Summary(
                self.origin.id,
                self.origin.adventure or setup.adventure.title,
                setup.adventure.title,
                setup.rules,
                setup.catalogue.heroes[setup.hero].name,
                self.table.world.level.plan.name,
                self._releases,
                "" if ending is None else "won" if ending.won else "died",
                owed,
            )
        )


def begin(setup: Setup, adventure: str = "", daily: date | None = None) -> SavedRun:
    """`adventure` is the name by which to play it again."""
    name = f"{time.strftime('%Y-%m-%d')}-{slug(setup.hero)}-{secrets.token_hex(4)}"
    blank = Saved(setup, Origin(name, adventure, daily), Tally({}), None, [], ())
    run = _opened(SavedRun(saves_folder() / f"{name}{SUFFIX}", blank))
    if run.file.waiting:
        _abandon(run)
        advice = "DICEBOUND_HOME can name another folder."
        raise Mistake(f"cannot make a save in {saves_folder()}: {run.file.failure}. {advice}")
    return run


def resume(path: Path) -> SavedRun:
    """A file that cannot be written is no bar to playing. Another game that has it is."""
    with loading(path) as (saved, _):
        run = SavedRun(path, saved)
        check_run(run)
    if isinstance(_opened(run).file.failure, Taken):
        _abandon(run)
        raise Mistake(f"{path}: cannot open this save: {run.file.failure}")
    return run


def _opened(run: SavedRun) -> SavedRun:
    run.store()
    witness.watch(run.tally.rows, encode(list(run.log)))
    return run


def _abandon(run: SavedRun) -> None:
    run.file.close()
    Run.close(run)

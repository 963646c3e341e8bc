"""A run that stores each command as it is made."""

import secrets
import sqlite3
import time
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime
from hashlib import blake2b
from itertools import count
from pathlib import Path

import msgspec
from msgspec.json import encode

from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.engine.words import Line
from game.run.heroes import slug
from game.run.home import saves_folder
from game.run.reckoning import record_of
from game.run.record import Origin, Record
from game.run.records import keep_record
from game.run.run import LOG_LINES, Run
from game.run.savefile import Key, SaveFile, explained
from game.run.setup import Setup
from game.run.shelf import RECORD, SUFFIX, SUMMARY, Summary

SETUP: Key = (-1, "setup")
ORIGIN: Key = (-1, "origin")


class SavedRun(Run):
    def __init__(
        self,
        file: SaveFile,
        setup: Setup,
        origin: Origin,
        rows: Mapping[Key, bytes] | None = None,
        log: Iterable[Line] = (),
    ) -> None:
        super().__init__(setup, rows, log)
        self.file, self.origin = file, origin
        self.record: Record | None = None  # once it has ended
        self._unsaved = ""  # why the latest commands are not yet stored
        self._unrecorded = ""
        self._commands: list[bytes] = []
        self._rows: dict[Key, bytes | None] = {}
        self._lines: list[bytes] = []
        if rows is None:
            self._rows |= {SETUP: encode(setup), ORIGIN: encode(origin)}
            self._store(None)
        elif RECORD in rows:
            self._keep(msgspec.json.decode(rows[RECORD], type=Record))
        elif self.table.state.ending:
            self._keep(record_of(self, origin, datetime.fromtimestamp(file.played_at(), UTC)))

    @property
    def trouble(self) -> str:
        return self._unsaved or self._unrecorded

    def submit(self, command: Command) -> str:
        refusal = super().submit(command)
        if not refusal:
            self._store(command)
        return refusal

    def catch_up(self) -> None:
        """Try again any write that has failed."""
        if self.record and self._unrecorded:
            self._keep(self.record)
        self._flush()

    def close(self) -> None:
        self.catch_up()
        self.file.close()
        super().close()

    def _store(self, command: Command | None) -> None:
        self._commands.append(encode(command))
        self._rows |= self.take_changes()
        if self.table.state.ending:
            # The record goes first, so that no kill can leave a finished save without one.
            self._keep(record_of(self, self.origin, datetime.now(UTC)))
            self._rows[RECORD] = encode(self.record)
        self._rows[SUMMARY] = encode(self._summary())
        self._lines += map(encode, self.news)
        self._flush()

    def _keep(self, record: Record) -> None:
        self.record, self._unrecorded = record, ""
        try:
            keep_record(record)
        except Mistake as mistake:
            self._unrecorded = f"Not yet in your past runs, but kept in the save: {mistake}"

    def _flush(self) -> None:
        try:
            if self._commands:
                self.file.store(self._commands, self._rows, self._lines)
        except sqlite3.Error as error:
            self._unsaved = f"Not saved: {error}. The game tries again after each move."
        else:
            self._unsaved, self._commands, self._rows, self._lines = "", [], {}, []

    def _summary(self) -> Summary:
        setup, ending = self.setup, self.table.state.ending
        return Summary(
            setup.adventure.title,
            setup.rules,
            setup.catalogue.heroes[setup.hero].name,
            self.table.world.level.plan.name,
            "" if ending is None else "won" if ending.won else "died",
            bool(self._unrecorded),
        )


def begin(setup: Setup, adventure: str = "", daily: date | None = None) -> SavedRun:
    """`adventure` is the name by which to play it again."""
    # A save's name is free again once it is deleted, and so cannot name the record.
    origin = Origin(
        f"{time.strftime('%Y-%m-%d')}-{_tag(setup, secrets.token_bytes())}", adventure, daily
    )
    return SavedRun(SaveFile(_claim_path(setup), new=True), setup, origin)


def resume(path: Path) -> SavedRun:
    file = SaveFile(path)
    try:
        with explained(path):
            rows = file.rows()
            setup = msgspec.json.decode(rows[SETUP], type=Setup)
            log = map(msgspec.json.Decoder(Line).decode, file.lines(LOG_LINES))
            if ORIGIN in rows:
                origin = msgspec.json.decode(rows[ORIGIN], type=Origin)
            else:
                origin = Origin(_tag(setup, rows[SETUP] + bytes(Path(path.name))))
            return SavedRun(file, setup, origin, rows, log)
    except Mistake:
        file.close()
        raise


def _tag(setup: Setup, salt: bytes) -> str:
    return f"{slug(setup.hero)}-{blake2b(salt, digest_size=4).hexdigest()}"


def _claim_path(setup: Setup) -> Path:
    """A new, empty file. Its name holds nothing that a scenario's author wrote."""
    folder = saves_folder()
    stem = f"{time.strftime('%Y-%m-%d-%H%M')}-{slug(setup.hero)}-{setup.rules}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        names = (f"{stem}{f'-{number}' * (number > 1)}{SUFFIX}" for number in count(1))
        path = next(folder / name for name in names if not (folder / name).exists())
        path.touch(exist_ok=False)
    except OSError as error:
        raise Mistake(f"cannot make a save in {folder}: {error.strerror}") from error
    return path

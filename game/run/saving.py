"""A run that stores each command as it is made."""

import sqlite3
import time
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path

import msgspec
from msgspec.json import encode

from game.content.mistakes import Mistake
from game.engine.commands import Command
from game.engine.words import Line
from game.run.heroes import slug
from game.run.home import saves_folder
from game.run.run import LOG_LINES, Run
from game.run.savefile import Key, SaveFile, explained
from game.run.setup import Setup
from game.run.shelf import SUFFIX, SUMMARY, Summary

SETUP: Key = (-1, "setup")


class SavedRun(Run):
    def __init__(
        self,
        file: SaveFile,
        setup: Setup,
        rows: Mapping[Key, bytes] | None = None,
        log: Iterable[Line] = (),
    ) -> None:
        super().__init__(setup, rows, log)
        self.file = file
        self.trouble = ""  # why the latest commands are not yet stored
        self._commands: list[bytes] = []
        self._rows: dict[Key, bytes | None] = {}
        self._lines: list[bytes] = []
        if rows is None:
            self._rows[SETUP] = encode(setup)
            self._store(None)

    def submit(self, command: Command) -> str:
        refusal = super().submit(command)
        if not refusal:
            self._store(command)
        return refusal

    def close(self) -> None:
        self._flush()
        self.file.close()
        super().close()

    def _store(self, command: Command | None) -> None:
        self._commands.append(encode(command))
        self._rows |= self.take_changes()
        self._rows[SUMMARY] = encode(self._summary())
        self._lines += map(encode, self.news)
        self._flush()

    def _flush(self) -> None:
        try:
            if self._commands:
                self.file.store(self._commands, self._rows, self._lines)
        except sqlite3.Error as error:
            self.trouble = f"Not saved: {error}. The game tries again after each move."
        else:
            self.trouble, self._commands, self._rows, self._lines = "", [], {}, []

    def _summary(self) -> Summary:
        setup, ending = self.setup, self.table.state.ending
        return Summary(
            setup.adventure.title,
            setup.rules,
            setup.catalogue.heroes[setup.hero].name,
            self.table.world.level.plan.name,
            "" if ending is None else "won" if ending.won else "died",
        )


def begin(setup: Setup) -> SavedRun:
    return SavedRun(SaveFile(_claim_path(setup), new=True), setup)


def resume(path: Path) -> SavedRun:
    file = SaveFile(path)
    try:
        with explained(path):
            rows = file.rows()
            setup = msgspec.json.decode(rows[SETUP], type=Setup)
            log = map(msgspec.json.Decoder(Line).decode, file.lines(LOG_LINES))
            return SavedRun(file, setup, rows, log)
    except Mistake:
        file.close()
        raise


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

"""Writing a run's SQLite file. It knows rows and bytes, and nothing of what they mean."""

import os
import sqlite3
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp
from threading import Event

from game.content.mistakes import Mistake
from game.run.player.disk import drafting, sync
from game.run.saves.savefile import (
    APPLICATION,
    FORMAT,
    TABLES,
    Entry,
    Key,
    connect,
    log_beside,
    reading,
)

Changes = Mapping[Key, bytes | None]

SYNC_AFTER = 0.5  # seconds, which leaves the disk as long again
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the save is read-only",
    sqlite3.SQLITE_CANTOPEN: "the save's folder cannot be written",
}


class Unwritten(Exception):
    """Nothing was stored. The message says why."""


class Taken(Unwritten):
    """Another game has the run."""


class Scribe:
    """The one writer of a save. Others may read it meanwhile."""

    def __init__(self, path: Path, latest: Entry | None) -> None:
        """`latest` is the end of its journal, if there is a file yet."""
        self.path, self._latest = path, latest
        self.waiting: list[Entry] = []
        self._rows: dict[Key, bytes | None] = {}
        self.failure: Unwritten | None = None  # why they wait
        self.unsynced = ""  # why what was stored may not have reached the disk
        self._db: sqlite3.Connection | None = None
        self._syncer, self._due, self._closing = ThreadPoolExecutor(1), False, Event()

    def add(self, command: bytes, lines: bytes, level: int, checksum: int) -> None:
        number = len(self.waiting) + (self._latest.number + 1 if self._latest else 0)
        self.waiting.append(Entry(number, command, lines, level, checksum, time.time()))

    def change(self, rows: Changes) -> None:
        self._rows |= rows

    def flush(self) -> None:
        """Store all that waits, or none of it. With nothing to store, it takes hold of the file."""
        try:
            if not self._latest:
                create(self.path, self.waiting, self._rows)
                self._stored()
            self._db = self._db or self._claim()
            if self.waiting or self._rows:
                _write(self._db, self.waiting, self._rows)
                self._stored()
                self._sync_soon()
            self.failure = None
        except (sqlite3.Error, OSError, Unwritten) as error:
            self.failure = _explained(error)

    def rescue(self, rows: Changes) -> Path | None:
        """A whole copy, with what waits. Temporary files are often on another disk."""
        with suppress(Mistake, sqlite3.Error, OSError):
            with reading(self.path) as file:
                stored = list(islice(file.journal(), self.waiting[0].number))
            create(
                spare := Path(mkdtemp(prefix="dicebound-"), self.path.name),
                stored + self.waiting,
                rows,
            )
            return spare
        return None

    def close(self) -> None:
        self._closing.set()
        self._syncer.shutdown()
        if self._db:
            # Closing does this too, but not while someone else is reading.
            with closing(self._db), suppress(sqlite3.Error):
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._db = None

    def _stored(self) -> None:
        self._latest = self.waiting[-1] if self.waiting else self._latest
        self.waiting, self._rows = [], {}

    def _claim(self) -> sqlite3.Connection:
        """Every connection to a logged database shares a lock, so a game that can have it to
        itself for a moment is the only one. The system frees the lock however a game ends."""
        if self.path.exists() and not os.access(self.path, os.W_OK):
            # SQLite would open it even so, and leave a read-only log to bar any later write.
            raise Unwritten(_CAUSES[sqlite3.SQLITE_READONLY])
        db = connect(self.path, "mode=rw")
        try:
            db.executescript("""
                PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON;
                SELECT 1 FROM journal LIMIT 1;
                PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; PRAGMA locking_mode = NORMAL;
                DELETE FROM journal WHERE number < 0; COMMIT;
            """)
            found = db.execute("SELECT * FROM journal ORDER BY number DESC LIMIT 1").fetchone()
            if found != self._latest:
                raise Taken("it has been played in another window")
        except BaseException:
            db.close()
            raise
        return db

    def _sync_soon(self) -> None:
        """A commit survives a kill at once, and a power cut once the log is synced. A checkpoint
        would do that, but the commit after one waits for the disk, and so would a key."""
        if not self._due:
            self._due = True
            self._syncer.submit(self._sync)

    def _sync(self) -> None:
        self._closing.wait(SYNC_AFTER)
        self._due = False
        try:
            sync(log_beside(self.path))
            self.unsynced = ""
        except OSError as error:
            self.unsynced = str(error.strerror).lower()


def create(path: Path, entries: Sequence[Entry], rows: Changes) -> None:
    """The file appears whole, or not at all."""
    with drafting(path) as draft:
        draft.write_bytes(b"")
        with closing(connect(draft, "mode=rw")) as db:
            db.executescript(f"""
                PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF;
                PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {FORMAT};
                {";".join(TABLES)};
            """)
            _write(db, entries, rows)
            db.execute("PRAGMA journal_mode = WAL")


def _write(db: sqlite3.Connection, entries: Sequence[Entry], rows: Changes) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        for key, row in rows.items():
            if row is None:
                db.execute("DELETE FROM rows WHERE level = ? AND name = ?", key)
            else:
                db.execute(
                    "INSERT INTO rows VALUES (?, ?, ?)"
                    " ON CONFLICT (level, name) DO UPDATE SET row = excluded.row",
                    (*key, row),
                )
        db.executemany("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?)", entries)


def _explained(error: sqlite3.Error | OSError | Unwritten) -> Unwritten:
    if not isinstance(error, sqlite3.Error):
        return Unwritten(str(error.strerror).lower()) if isinstance(error, OSError) else error
    code = error.sqlite_errorcode & 0xFF  # the rest says at which step
    if code == sqlite3.SQLITE_BUSY:
        return Taken("it is open in another window")
    return Unwritten(_CAUSES.get(code, str(error)))

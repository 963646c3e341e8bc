"""A run's SQLite file. It knows rows and bytes, and nothing of what they mean."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path

from game.content.mistakes import Mistake

Key = tuple[int, str]

FORMAT = 1
APPLICATION = int.from_bytes(b"DICE")
SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {FORMAT};
CREATE TABLE rows (level INTEGER, name TEXT, row BLOB NOT NULL, PRIMARY KEY (level, name));
CREATE TABLE journal (number INTEGER PRIMARY KEY, command BLOB, checksum INTEGER, made_at REAL);
CREATE TABLE log (number INTEGER PRIMARY KEY, line BLOB NOT NULL);
COMMIT;
"""


class SaveFile:
    """Open for as long as its run is, and locked so that no second game can play it."""

    def __init__(self, path: Path, new: bool = False) -> None:
        self.path = path
        self._hashes: dict[Key, int] = {}
        self._checksum = 0
        with explained(path):
            self._db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=0)
            try:
                self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
                # With a write-ahead log, this survives a kill and never spoils the file.
                self._db.execute("PRAGMA synchronous = NORMAL")
                if new:
                    self._db.executescript(SCHEMA)
                self._check_format()
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    def store(
        self, commands: Sequence[bytes], rows: Mapping[Key, bytes | None], lines: Sequence[bytes]
    ) -> None:
        """All or nothing."""
        hashes = {key: _hash(key, row) for key, row in rows.items()}
        changed = [key for key in rows if hashes[key] != self._hashes.get(key, 0)]
        checksum = self._checksum
        for key in changed:
            checksum ^= hashes[key] ^ self._hashes.get(key, 0)
        with self._db as db:
            for key in changed:
                if rows[key] is None:
                    db.execute("DELETE FROM rows WHERE level = ? AND name = ?", key)
                else:
                    db.execute(
                        "INSERT INTO rows VALUES (?, ?, ?) "
                        "ON CONFLICT DO UPDATE SET row = excluded.row",
                        (*key, rows[key]),
                    )
            # Commands that waited out a full disk are stored together; the last has the check.
            for number, command in enumerate(commands, 1):
                entry = command, checksum if number == len(commands) else None, time.time()
                db.execute("INSERT INTO journal VALUES (NULL, ?, ?, ?)", entry)
            for line in lines:
                db.execute("INSERT INTO log VALUES (NULL, ?)", (line,))
        self._hashes |= hashes
        self._checksum = checksum

    def rows(self) -> dict[Key, bytes]:
        """Every row, checked against the journal."""
        found = self._db.execute("SELECT level, name, row FROM rows")
        rows = {(level, name): row for level, name, row in found}
        self._hashes, self._checksum = {key: _hash(key, row) for key, row in rows.items()}, 0
        for value in self._hashes.values():
            self._checksum ^= value
        if self._latest("checksum") != self._checksum:
            raise ValueError("its contents do not match its journal")
        return rows

    def row(self, key: Key) -> bytes:
        found = self._db.execute("SELECT row FROM rows WHERE level = ? AND name = ?", key)
        row: bytes = found.fetchone()[0]
        return row

    def lines(self, count: int) -> list[bytes]:
        found = self._db.execute("SELECT line FROM log ORDER BY number DESC LIMIT ?", (count,))
        return [line for (line,) in found][::-1]

    def played_at(self) -> float:
        return float(self._latest("made_at"))

    def _latest(self, column: str) -> float:
        found = self._db.execute(f"SELECT {column} FROM journal ORDER BY number DESC LIMIT 1")
        value: float = found.fetchone()[0]
        return value

    def _check_format(self) -> None:
        (application,) = self._db.execute("PRAGMA application_id").fetchone()
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION:
            raise Mistake(f"{self.path}: this is not a Dicebound save")
        if version > FORMAT:
            raise Mistake(f"{self.path}: saved by a newer Dicebound; upgrade to open it")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Whatever goes wrong in reading a stranger's save, say so in words."""
    try:
        yield
    except sqlite3.OperationalError as error:
        busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        why = "it is open in another window" if busy else error
        raise Mistake(f"{path}: cannot open this save: {why}") from error
    except (sqlite3.Error, ValueError, TypeError, LookupError, RecursionError) as error:
        raise Mistake(f"{path}: this save is damaged: {error}") from error


def _hash(key: Key, row: bytes | None) -> int:
    if row is None:
        return 0
    return int.from_bytes(blake2b(f"{key[0]}/{key[1]}/".encode() + row, digest_size=7).digest())

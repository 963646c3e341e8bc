"""Reading a run's SQLite file, which may be damaged or a stranger's. Reading never alters it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import quote

from msgspec import Meta, convert

from game.content.mistakes import Mistake, within

Key = tuple[int, str]  # a level, and a name
Rows = dict[Key, bytes]

FORMAT = 1
APPLICATION = int.from_bytes(b"DICE")
TABLES = (
    "CREATE TABLE rows (level INTEGER, name TEXT, row BLOB NOT NULL, PRIMARY KEY (level, name))",
    "CREATE TABLE journal (number INTEGER PRIMARY KEY,"
    " command BLOB, lines BLOB, level INTEGER, checksum INTEGER, made_at REAL)",
)
MOST_BYTES, MOST_ROWS = 250_000_000, 1_000_000
LONGEST_ROW, MOST_PARTS = 32_000_000, 1_000_000
PATIENCE = 0.3  # seconds to wait for another program that is only looking


class Entry(NamedTuple):
    """One command of the journal. Number 0 is the opening, and has none."""

    number: Annotated[int, Meta(ge=0, le=10**12)]
    command: bytes
    lines: bytes  # those that it added to the log
    level: int  # that it left the hero on
    checksum: int  # of the state after it
    made_at: Annotated[float, Meta(ge=0, le=10**10)]


class SaveFile:
    """The file as it stood when it was opened, even if a game is adding to it."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, LONGEST_ROW)
        db.execute("BEGIN")
        (application,) = db.execute("PRAGMA application_id").fetchone()
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION:
            raise Mistake("this is not a Dicebound save, or it is damaged")
        if version > FORMAT:
            raise Mistake(f"saved by a newer Dicebound, in format {version}; upgrade to open it")
        # A view, a trigger or a computed column would be a stranger's code.
        found = db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL").fetchmany(9)
        if version != FORMAT or {sql for (sql,) in found} != {*TABLES}:
            raise ValueError("its tables are not those of a save")

    def examine(self) -> None:
        """Every page, so that no move is added to a file that is already broken."""
        if self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise ValueError("some of its pages are spoilt")

    def rows(self) -> Rows:
        found = self._select(tuple[int, str, bytes], "* FROM rows")
        return {(level, name): row for level, name, row in found}

    def row(self, key: Key) -> bytes:
        for (row,) in self._select(tuple[bytes], "row FROM rows WHERE (level, name) = (?, ?)", key):
            return bytes(row)
        raise ValueError(f"it has no {key[1]}")

    def journal(self, order: Literal["ASC", "DESC"] = "ASC") -> Iterator[Entry]:
        return self._select(Entry, f"* FROM journal ORDER BY number {order}")

    def latest(self) -> Entry:
        for entry in self.journal("DESC"):
            return entry
        raise ValueError("its journal is empty")

    def _select(self, shape: Any, what: str, values: tuple[object, ...] = ()) -> Iterator[Any]:
        size = 0  # pages that point at each other can hold more than the file does
        for count, found in enumerate(self._db.execute(f"SELECT {what}", values)):
            size += sum(len(it) for it in found if isinstance(it, bytes | str))
            if size > MOST_BYTES or count > MOST_ROWS or any(map(_swells, found)):
                raise ValueError("it holds more than any run could")
            yield convert(found, shape, builtin_types=[bytes])


def _swells(value: object) -> bool:
    """A few bytes of JSON can ask for an object of some hundreds."""
    if not isinstance(value, bytes) or len(value) < MOST_PARTS:
        return False
    return sum(map(value.count, (b'{"', b"{}", b"],", b'",'))) > MOST_PARTS


@contextmanager
def reading(path: Path) -> Iterator[SaveFile]:
    with explained(path):
        if (size := path.stat().st_size) > MOST_BYTES:
            raise Mistake(f"at {size:,} bytes, it is over the limit of {MOST_BYTES:,}")
        if not path.is_file():
            raise Mistake("this is not an ordinary file")
        with closing(_to_read(path)) as db:
            yield SaveFile(db)


def _to_read(path: Path) -> sqlite3.Connection:
    if not log_beside(path).exists():  # so it is whole, and SQLite need not make a log to read it
        return connect(path, "immutable=1")
    db = connect(path, "mode=ro")
    try:
        db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        db.close()
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
            raise
        # A full or read-only disk has no room for the log's index, which can only be in memory
        # under a lock. No game can be writing there, so the lock need not be real.
        db = connect(path, f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none")
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def connect(path: Path, how: str) -> sqlite3.Connection:
    # Unlike `as_uri`, this leaves a Windows share in the path, where SQLite wants it.
    address = f"file:{quote(bytes(path.resolve()), safe='')}?{how}"
    return sqlite3.connect(address, PATIENCE, isolation_level=None, uri=True)


def log_beside(path: Path) -> Path:
    """SQLite's write-ahead log. It is there while a game has the run, or after a kill."""
    return Path(f"{path.resolve()}-wal")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Whatever goes wrong in reading a stranger's save, say so in words."""
    with within(str(path)):
        try:
            yield
        except Mistake:
            raise
        except OSError as error:
            raise Mistake(f"cannot open this save: {error.strerror}") from error
        except sqlite3.OperationalError as error:
            raise Mistake(f"cannot open this save: {error}") from error
        except Exception as error:
            why = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
            raise Mistake(f"this save is damaged: {why[:200] or 'it makes no sense'}") from error

"""Saves that have been spoilt by chance, or forged by someone who knows the format."""

import json
import random
import sqlite3
from contextlib import closing, suppress
from functools import cache

from game.run.saves import saving
from game.run.saves.tally import Tally
from game.run.setup import set_up
from tests.proofs.dabbler import any_command
from tests.proofs.mutants import garbled, twisted

LARGE = (-1, 0, 99, 1001, 10**5, 10**7, 2**31, 2**62, -(10**7))
MEDDLING = (
    "CREATE TRIGGER t AFTER INSERT ON journal BEGIN DELETE FROM rows; END",
    "DROP TABLE journal; CREATE VIEW journal AS"
    " WITH RECURSIVE n(number) AS (SELECT 0 UNION ALL SELECT number + 1 FROM n) SELECT * FROM n",
    "ALTER TABLE rows ADD COLUMN bomb AS (zeroblob(900000000))",
    "CREATE INDEX i ON rows (length(zeroblob(level + 9)))",
    "UPDATE journal SET number = number + 9000000000000000000",
    "UPDATE journal SET made_at = 1e300",
    "UPDATE journal SET lines = NULL",
    "UPDATE journal SET command = 'text'",
    "DELETE FROM journal WHERE number = 2",
    "UPDATE rows SET name = CAST(x'ff' || name AS TEXT) WHERE name = 'e1'",
    "PRAGMA journal_mode = DELETE",
    "PRAGMA user_version = 0",
)


@cache
def played_save(adventure, rules, seed):
    """The bytes of one, some way into the run."""
    dice = random.Random(seed)
    with closing(saving.begin(set_up(adventure, rules, "nimue", seed))) as run:
        for _ in range(dice.randrange(3, 120)):
            if not run.view.ending:
                run.submit(any_command(run, dice))
    content = run.file.path.read_bytes()
    run.file.path.unlink()
    return content


def spoil(path, dice):
    way = dice.choices((_rot, _meddle, _forge_journal, _forge_row), (3, 1, 1, 12))[0]
    way(path, dice)


def forge(path, changes):
    """With a checksum to match. `changes` is given the rows, and gives those to replace."""
    with closing(sqlite3.connect(path)) as db, db:
        tally = Tally({(a, b): row for a, b, row in db.execute("SELECT * FROM rows")})
        for key, row in tally.enter(changes(tally.rows)).items():
            db.execute("DELETE FROM rows WHERE (level, name) = (?, ?)", key)
            db.executemany("INSERT INTO rows VALUES (?, ?, ?)", [(*key, row)] * (row is not None))
        db.execute(
            "UPDATE journal SET checksum = ? WHERE number = (SELECT max(number) FROM journal)",
            (tally.checksum,),
        )


def _rot(path, dice):
    content = bytearray(path.read_bytes())
    for _ in range(dice.choice((1, 1, 20))):  # the start of a page says how to read the rest
        page = dice.choice((0, dice.randrange(len(content) // 4096))) * 4096
        content[page + dice.randrange(dice.choice((16, 128, 4096)))] = dice.randrange(256)
    path.write_bytes(garbled(bytes(content), dice) if dice.random() < 0.2 else content)


def _meddle(path, dice):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dice.choice(MEDDLING))


def _forge_journal(path, dice):
    column = dice.choice(("command", "lines"))
    with closing(sqlite3.connect(path)) as db, db:
        found = db.execute(f"SELECT number, {column} FROM journal WHERE length({column}) > 4")
        number, value = dice.choice(found.fetchall())
        db.execute(f"UPDATE journal SET {column} = ? WHERE number = ?", (_odd(value, dice), number))


def _forge_row(path, dice):
    def changes(rows):
        state = json.loads(rows[-1, "state"])
        busy = [(state["depth"], f"e{it}") for it in (1, 1, *state["active"])]
        core = [(-1, "state"), (-1, "state"), (-1, "stack"), (-1, "setup"), (0, "layout")]
        key = dice.choice(dice.choice((busy, busy, core, core, list(rows))))
        if dice.random() < 0.05:
            return {
                key: None,
                (dice.choice((0, -1, 7)), dice.choice(("e0", "x", "c9,9"))): rows[key],
            }
        return {key: _odd(rows[key], dice)}

    forge(path, changes)


def _odd(row, dice):
    with suppress(ValueError, IndexError):  # ground is not JSON, and some rows hold no number
        data = json.loads(row)
        if dice.random() < 0.4:
            return json.dumps(twisted(data, dice)).encode()
        holder, key = dice.choice(list(_numbers(data)))
        holder[key] = dice.choice(LARGE)
        return json.dumps(data).encode()
    return garbled(row, dice)


def _numbers(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from [(data, key)] if type(data[key]) is int else _numbers(data[key])
